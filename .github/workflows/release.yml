# Pushing a tag such as v2.0.0 tests and builds on each system. Only if all of that succeeds does it
# make the release and publish the playground. A run that failed can be run again.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # With musl the program needs no library, so it also runs in an autograder's image.
          - { os: ubuntu-latest, wheel: x86_64-unknown-linux-gnu, archive: x86_64-unknown-linux-musl }
          - { os: ubuntu-24.04-arm, wheel: aarch64-unknown-linux-gnu, archive: aarch64-unknown-linux-musl }
          - { os: macos-latest, wheel: aarch64-apple-darwin, archive: aarch64-apple-darwin }
          - { os: macos-15-intel, wheel: x86_64-apple-darwin, archive: x86_64-apple-darwin }
          - { os: windows-latest, wheel: x86_64-pc-windows-msvc, archive: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - run: cargo test --locked
      - uses: taiki-e/upload-rust-binary-action@v1
        id: archive
        with:
          bin: mazestep
          target: ${{ matrix.archive }}
          include: README.md,LICENSE,licenses
          locked: true
          # It makes a zip for Windows, and a tar.gz for the others. The job `publish` uploads them.
          dry-run: true
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.wheel }}
          manylinux: "2014"
          args: --release --out wheels
      - uses: actions/upload-artifact@v7
        with:
          name: release-${{ matrix.archive }}
          overwrite: true
          path: |
            wheels/*.whl
            ${{ steps.archive.outputs.archive }}.*

  playground:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: playground/build
      - run: zip -r ../../mazestep-playground.zip .
        working-directory: target/site
      - uses: actions/upload-artifact@v7
        with:
          name: release-playground
          overwrite: true
          path: mazestep-playground.zip
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/site

  publish:
    needs: [build, playground]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          merge-multiple: true
      # This also updates a release that already exists.
      - uses: softprops/action-gh-release@v2
        with:
          fail_on_unmatched_files: true
          files: |
            wheels/*.whl
            mazestep-*

  pages:
    needs: publish
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v4
