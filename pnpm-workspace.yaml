packages:
  - packages/*
  - apps/server
  - apps/simulator
  - apps/web
  - apps/terminal

engineStrict: true

# Both ship their binaries, so nobody needs a compiler.
allowBuilds:
  "@photostructure/sqlite": false
  esbuild: false

# Later versions need Node 22.
overrides:
  light-my-request: 6.6.0

# It made a new array of all edges for every pair, which was most of its time. The tournament package bundles the
# patched copy, so the patch also puts the licence where a bundle keeps it.
patchedDependencies:
  edmonds-blossom-fixed@1.0.1: patches/edmonds-blossom-fixed@1.0.1.patch
