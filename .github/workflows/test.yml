# Runs the tests on Linux, and a few commands on Windows and macOS. This workflow has not yet been run on GitHub.
name: Test

on:
  push:
    branches-ignore: [main]
  pull_request:
  # On main, pages.yml runs it before it publishes.
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      # The runner comes with Chrome, Firefox and g++. These variables make a missing one a failure, and not a skip.
      - run: npm test
        env:
          CHROME_PATH: /usr/bin/google-chrome
          REQUIRE_BROWSER: 1
          REQUIRE_FIREFOX: 1
          REQUIRE_CXX: 1

  commands:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    defaults:
      run:
        # Bash stops at the first command that fails, which PowerShell does not.
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: npm start -- list
      - run: |
          node dist/snakegame.cjs check classic
          node dist/snakegame.cjs convert test/fixtures/maps/cp949.txt
          node dist/snakegame.cjs solve puzzles/1 --record out/clear.json
          node dist/snakegame.cjs replay out/clear.json --verify
          node dist/snakegame.cjs sim course/1 --autopilot --seed 1
          node dist/snakegame.cjs tournament arena/1 easy hard --games 2 --seed 1 --out out/tournament
          node dist/snakegame.cjs export out/data.json
          node dist/snakegame.cjs import out/data.json
          node dist/snakegame.cjs web --out out/site
