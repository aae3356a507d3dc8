# Builds the wheels and the downloads, and keeps them as artifacts. It publishes nothing.
# docs/download.md says which of these have been run.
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
        # A download runs on the release of its system that built it and on later ones, so these are old.
        system: [ubuntu-22.04, windows-2022, macos-15, macos-15-intel]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"

      - name: Choose GCC, since Microsoft's compiler cannot build the kernel
        if: runner.os == 'Windows'
        run: |
          printf '[build_ext]\ncompiler = mingw32\n' > "$RUNNER_TEMP/gcc.cfg"
          echo "DIST_EXTRA_CONFIG=$RUNNER_TEMP/gcc.cfg" >> "$GITHUB_ENV"

      - name: Build the wheels
        run: pipx run "cibuildwheel>=3" --output-dir wheels
      - uses: actions/upload-artifact@v4
        with:
          name: wheels-${{ matrix.system }}
          path: wheels/*.whl
          if-no-files-found: error

      - name: Build the download
        run: |
          python -m pip install "$(echo wheels/*-cp311-*.whl)[dev]"
          python -m app
      - name: Drive it, with no Python on the path
        run: |
          python -m playwright install --with-deps chromium
          KS_CHROMIUM=$(python -c 'from playwright.sync_api import sync_playwright as p; print(p().start().chromium.executable_path)')
          KS_DOWNLOAD=$(echo dist/kid-sudoku-*)
          export KS_CHROMIUM KS_DOWNLOAD
          python -m pytest tests/download
      - uses: actions/upload-artifact@v4
        with:
          name: download-${{ matrix.system }}
          path: dist/kid-sudoku-*
          if-no-files-found: error
