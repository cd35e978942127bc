name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: actions/setup-go@v5
        with:
          go-version: stable
          cache-dependency-path: e2e/**/*.sum
      # Ubuntu's chromium is a snap, so the browser tests take the runner's Chrome or Chromium.
      - name: Install Redis, nginx, Luacheck, Sidekiq and ActiveJob
        run: sudo apt-get update && sudo apt-get install -y --no-install-recommends redis-server nginx lua-check ruby-sidekiq ruby-activejob
      - name: Install Valkey
        uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: valkey
          create-args: -c conda-forge valkey-server
          init-shell: none
      - name: Put Valkey alone on PATH
        run: sudo ln -s "$MAMBA_ROOT_PREFIX/envs/valkey/bin/valkey-server" /usr/local/bin/
      - run: .ci/run
