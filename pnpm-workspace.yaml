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
