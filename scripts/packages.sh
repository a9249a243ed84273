# shellcheck shell=bash
# Sourced by the other scripts: installs the Debian or Ubuntu packages that are missing.

# shellcheck disable=SC2034
build_packages=(g++ cmake ninja-build zlib1g-dev libdeflate-dev liblz4-dev libfast-float-dev libzstd-dev libbrotli-dev
    libxxhash-dev libgl-dev qt6-base-dev qt6-qpa-plugins qt6-tools-dev qt6-tools-dev-tools
    qt6-l10n-tools qt6-translations-l10n libqt6svg6-dev fonts-dejavu-core)
# shellcheck disable=SC2034
test_packages=(python3 git)

is_installed() {
    # By what they provide too, since Debian and Ubuntu name the Qt SVG package differently.
    dpkg-query -W -f '${db:Status-Abbrev} ${Package}, ${Provides},\n' | sed -n 's/^.i *//p' \
        | tr ',' '\n' | awk -v wanted="$1" '$1 == wanted { found = 1 } END { exit !found }'
}

install_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "Not Debian or Ubuntu, so nothing is installed. Savewright needs a C++20 compiler, CMake 3.22," \
            "zlib, LZ4, xxHash, fast_float, Zstandard, Brotli and Qt 6.2 (Core, Widgets, Svg, Test, LinguistTools), and is faster with libdeflate." \
            "As Debian packages: $*" >&2
        return
    fi
    local missing=() package
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    local as_root=()
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing: ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}
