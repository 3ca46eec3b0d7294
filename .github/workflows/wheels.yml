name: Build the Python package

on:
  push:
    tags: ["v*"]
  pull_request:
    paths: ["python/**", ".github/workflows/wheels.yml"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  wheel:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --manifest-path python/Cargo.toml --out dist
          manylinux: "2_28"
      - name: Test the wheel
        run: |
          wheels=(dist/*.whl)
          pip install "${wheels[0]}[envs]" pytest
          pytest python
      - uses: actions/upload-artifact@v6
        with:
          name: wheel-${{ matrix.runner }}
          path: dist

  source:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --manifest-path python/Cargo.toml --out dist
      - uses: actions/upload-artifact@v6
        with:
          name: source
          path: dist
