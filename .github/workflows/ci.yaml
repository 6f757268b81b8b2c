name: ci
on:
  push:
    branches: [main]
  pull_request:
  workflow_call:
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
    - uses: actions/checkout@v4
    - uses: actions/setup-go@v5
      with:
        go-version: "1.26"
        cache-dependency-path: "**/go.sum"
    - run: make verify lint image
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        control-plane: [conda, source]
    steps:
    - uses: actions/checkout@v4
    - uses: actions/setup-go@v5
      with:
        go-version: "1.26"
        cache-dependency-path: "**/go.sum"
    - uses: mamba-org/setup-micromamba@v2
      if: matrix.control-plane == 'conda'
    - uses: actions/cache@v4
      with:
        path: ~/.cache/syncstate
        key: control-plane-${{ matrix.control-plane }}-${{ hashFiles('hack/controlplane.sh', 'hack/controlplane/go.sum') }}
    - run: make test test-mutations
      env:
        CONTROL_PLANE: ${{ matrix.control-plane }}
  install:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
    - uses: actions/checkout@v4
    - uses: actions/setup-go@v5
      with:
        go-version: "1.26"
        cache-dependency-path: "**/go.sum"
    - uses: mamba-org/setup-micromamba@v2
    - uses: azure/setup-helm@v4
    - run: sudo apt-get update && sudo apt-get install --yes --no-install-recommends prometheus
    - run: make test-install
  node:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        target: [test-node, test-operators]
    steps:
    - uses: actions/checkout@v4
      with:
        # The test of an upgrade builds an earlier commit.
        fetch-depth: 0
    - uses: actions/setup-go@v5
      with:
        go-version: "1.26"
        cache-dependency-path: "**/go.sum"
    - uses: mamba-org/setup-micromamba@v2
    - uses: azure/setup-helm@v4
    - uses: actions/cache@v4
      with:
        path: ~/.cache/syncstate
        key: ${{ matrix.target }}-${{ hashFiles('hack/controlplane.sh', 'hack/node/runtime.sh', 'hack/operators/**', 'test/operators/operator_*') }}
    - run: sudo --preserve-env env "PATH=$PATH" "HOME=$HOME" make ${{ matrix.target }}
    - name: Give the caches back to the runner's user, who saves them
      run: sudo chown --recursive "$USER" ~/.cache ~/go
