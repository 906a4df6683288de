name: Publish the apps

on: workflow_dispatch

permissions: {}

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # An app needs a Linux that is no older than the one that built it.
        system: [windows-latest, macos-latest, macos-15-intel, ubuntu-24.04]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python scripts/build_app.py dist
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.system }}
          path: dist/Saucer-*
          if-no-files-found: error

  # Anyone can download a release, but an artifact needs an account.
  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "apps-$GITHUB_RUN_NUMBER" dist/* --target "$GITHUB_SHA" --title Saucer --notes "$NOTES"
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          NOTES: Download the file for your computer, unpack it, and open Saucer. The apps are not signed, so Windows and macOS warn you the first time.
