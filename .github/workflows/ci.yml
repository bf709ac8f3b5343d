name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          package-manager-cache: false
      # The test of a real keyring is skipped without these.
      - run: sudo apt-get update && sudo apt-get install --yes --no-install-recommends dbus gnome-keyring libsecret-tools
      - run: npm test
      - run: npm run smoke:pack
