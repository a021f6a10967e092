#!/bin/bash
# Turns the base64 secrets for $TARGET into files and settings for the release workflow's build.
set -euo pipefail
umask 077

unpack() { printf %s "$1" | base64 --decode >"$RUNNER_TEMP/$2"; }
remember() { echo "$1=$2" >>"$GITHUB_ENV"; }

require() {
    if [ -z "$1" ]; then
        echo "::warning::No signing secrets for $TARGET: this package is for trying out only."
        exit 0
    fi
}

import_certificate() {
    local keychain="$RUNNER_TEMP/signing.keychain-db" password
    password=$(uuidgen)
    unpack "$1" certificate.p12
    security create-keychain -p "$password" "$keychain"
    security set-keychain-settings -lut 7200 "$keychain"
    security unlock-keychain -p "$password" "$keychain"
    security import "$RUNNER_TEMP/certificate.p12" -k "$keychain" \
        -P "$APPLE_CERTIFICATE_PASSWORD" -T /usr/bin/codesign
    security set-key-partition-list -S apple-tool:,apple: -k "$password" "$keychain" >/dev/null
    security list-keychains -d user -s "$keychain" login.keychain-db
}

profile_field() { security cms -D -i "$RUNNER_TEMP/profile" | plutil -extract "$1" raw -o - -; }

case "$TARGET" in
apk | aab)
    require "$ANDROID_KEYSTORE"
    unpack "$ANDROID_KEYSTORE" android.jks
    remember FLET_ANDROID_SIGNING_KEY_STORE "$RUNNER_TEMP/android.jks"
    ;;
ipa)
    require "$IOS_CERTIFICATE"
    import_certificate "$IOS_CERTIFICATE"
    unpack "$IOS_PROFILE" profile
    id=$(profile_field UUID)
    profiles="$HOME/Library/MobileDevice/Provisioning Profiles"
    mkdir -p "$profiles"
    cp "$RUNNER_TEMP/profile" "$profiles/$id.mobileprovision"
    remember IOS_PROFILE_ID "$id"
    remember IOS_TEAM_ID "$(profile_field TeamIdentifier.0)"
    ;;
macos)
    require "$MACOS_CERTIFICATE"
    import_certificate "$MACOS_CERTIFICATE"
    unpack "$APPLE_NOTARY_KEY" notary.p8
    remember APPLE_API_KEY "$RUNNER_TEMP/notary.p8"
    remember MACOS_DISTRIBUTION developer-id
    ;;
esac
