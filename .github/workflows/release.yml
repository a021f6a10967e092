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

env:
  PYTHONUTF8: "1"

jobs:
  test:
    uses: ./.github/workflows/test.yml

  portable:
    name: wheel and web app
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Check that the tag is the app's version
        if: github.ref_type == 'tag'
        run: |
          version=$(python -c "import companion; print(companion.__version__)")
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but companion/__init__.py says $version."
            exit 1
          fi
      - run: python build/dev.py wheel
      - run: python build/dev.py web
      - run: python -m zipfile --create dist/companion-web.zip dist/web
      - uses: actions/upload-artifact@v6
        with:
          name: companion-portable
          path: dist/companion-*

  native:
    name: ${{ matrix.target }}
    needs: test
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: apk, os: ubuntu-latest }
          - { target: aab, os: ubuntu-latest }
          - { target: ipa, os: macos-latest }
          - { target: linux, os: ubuntu-24.04 } # Not the latest: an older glibc runs on more machines.
          - { target: macos, os: macos-latest }
          - { target: windows, os: windows-latest }
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"

      - name: Install the Linux toolchain that Flet asks for
        if: matrix.target == 'linux'
        run: |
          python build/dev.py package linux --stage-only
          sudo apt-get update
          .venv/bin/flet --version --json | jq -r '.linux_dependencies[]' |
            xargs sudo apt-get install --yes --no-install-recommends

      - name: Unpack the signing keys
        run: bash .github/signing.sh
        env:
          ANDROID_KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
          IOS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          IOS_PROFILE: ${{ secrets.IOS_PROFILE }}
          MACOS_CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_NOTARY_KEY: ${{ secrets.APPLE_NOTARY_KEY }}

      - name: Build
        run: >-
          python build/dev.py package "$TARGET" --install-sdks
          --build-number="$GITHUB_RUN_NUMBER"
          --ios-team-id="$IOS_TEAM_ID"
          --ios-export-method="$IOS_EXPORT_METHOD"
          --ios-provisioning-profile="$IOS_PROFILE_ID"
          --ios-signing-certificate="Apple Distribution"
          --macos-distribution="$MACOS_DISTRIBUTION"
        env:
          FLET_ANDROID_SIGNING_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
          FLET_ANDROID_SIGNING_KEY_STORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          APPLE_API_KEY_ID: ${{ secrets.APPLE_NOTARY_KEY_ID }}
          APPLE_API_ISSUER: ${{ secrets.APPLE_NOTARY_ISSUER }}
          IOS_EXPORT_METHOD: app-store-connect

      # An artifact loses permissions and links, so folders travel in an archive.
      - name: Collect
        run: |
          mkdir dist/release
          case "$TARGET" in
            apk | aab) cp dist/"$TARGET"/*."$TARGET" dist/release/ ;;
            ipa) cp dist/ipa/*.ipa dist/release/ || tar -czf dist/release/companion-ios-unsigned.tar.gz -C dist ipa ;;
            linux) tar -czf dist/release/companion-linux.tar.gz -C dist linux ;;
            macos) ditto -c -k dist/macos dist/release/companion-macos.zip ;;
            windows) python -m zipfile --create dist/release/companion-windows.zip dist/windows ;;
          esac
      - uses: actions/upload-artifact@v6
        with:
          name: companion-${{ matrix.target }}
          path: dist/release/*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [portable, native]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: companion-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
