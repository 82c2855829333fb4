# A tag such as v0.1.0 builds a download on each system, tries it there, and drafts a release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: windows-latest
            target: x86_64-pc-windows-msvc
            program: gridmark.exe
            flags: -C target-feature=+crt-static -C link-arg=-STACK:8388608
          - os: macos-latest
            target: aarch64-apple-darwin
            program: gridmark
            flags: ""
          - os: macos-15-intel
            target: x86_64-apple-darwin
            program: gridmark
            flags: ""
          - os: ubuntu-latest
            target: x86_64-unknown-linux-gnu
            program: gridmark
            flags: -C target-feature=+crt-static
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      PROGRAM: ${{ matrix.program }}
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: rustup toolchain install 1.95 --profile minimal --target "$TARGET" --no-self-update
      - run: rustup default 1.95
      - run: cargo build --locked --release --target "$TARGET"
        env:
          RUSTFLAGS: ${{ matrix.flags }} -C strip=symbols
      - run: python .ci/pack.py "$TARGET" "target/$TARGET/release/$PROGRAM"
      - run: python tests/downloads/test_downloads.py target/dist/gridmark-*
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: target/dist/gridmark-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Check that the tag is the program's version
        run: ls "gridmark-${GITHUB_REF_NAME#v}"-*
      - run: sha256sum gridmark-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "gridmark $GITHUB_REF_NAME" gridmark-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
