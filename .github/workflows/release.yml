# Pushing a tag such as v1.2.0 tests and builds on each system, and attaches the programs to a release.
name: Release

on:
  push:
    tags: ["v*"]

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # With musl it needs no library, so it also runs in an autograder's image.
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, extension: .exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - run: rustup target add ${{ matrix.target }}
      - run: cargo test --locked
      - run: cargo build --locked --release --target ${{ matrix.target }}
      - run: tar -czf mazestep-${{ matrix.target }}.tar.gz README.md LICENSE licenses -C target/${{ matrix.target }}/release mazestep${{ matrix.extension }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: mazestep-*.tar.gz

  publish:
    needs: build
    # The programs that were built are published even if another system failed.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --title "mazestep $GITHUB_REF_NAME" --notes "" mazestep-*.tar.gz
        env:
          GH_TOKEN: ${{ github.token }}
