name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    runs-on: ubuntu-latest
    # .ci/run installs Debian's packages, Firefox and WebKit among them.
    container:
      image: node:${{ matrix.node }}-bookworm
      # The browsers keep their frames in shared memory, of which a container has only 64 MB.
      options: --shm-size=1g
    timeout-minutes: 35
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      # Debian has no actionlint, so .ci/run installs it with this.
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: bash .ci/run

  # Tests that need a program which the runner lacks, such as Redis, are skipped here.
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
        node: [20, 22, 24]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - run: npm run setup
      - run: npx playwright install chromium
        working-directory: packages/testing
      - run: npm run lint
      - run: npm test
