name: Desktop bundles

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install the libraries that Qt needs, so that they are bundled
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libegl1 libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 \
            libxcb-image0 libxcb-keysyms1 libxcb-render-util0 libxcb-shape0
      - run: python -m pip install ".[bundle]"
      - run: python packaging/bundle/build.py
      - name: Try the bundle, which must find its rules compiled
        run: |
          export DECKBUILDER_CACHE="$RUNNER_TEMP/cache"
          dist/deck-lab/deckbuilder --library "$RUNNER_TEMP/library" simulate "Shell Garden"
          test -z "$(find "$DECKBUILDER_CACHE" -path '*analysis.loop*')"
      - uses: actions/upload-artifact@v4
        with:
          name: deck-lab-${{ matrix.system }}
          path: dist/deck-lab-*
