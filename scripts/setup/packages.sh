# shellcheck shell=bash
# System packages, by their names in Debian.

packages_of() {
    case $1 in
    build)
        echo g++ cmake ninja-build pkg-config ccache python3 git zip libutfcpp-dev nlohmann-json3-dev \
            librapidxml-dev zlib1g-dev libzstd-dev libpng-dev libexif-dev libcli11-dev librsvg2-bin lame \
            python3-fonttools libgtest-dev librapidcheck-dev libsdl2-dev libsdl2-image-dev libsdl2-mixer-dev \
            libfreetype-dev libharfbuzz-dev libfribidi-dev libfontconfig-dev libgles-dev libegl-dev \
            libegl-mesa0 libgl1-mesa-dri fonts-dejavu-core
        ;;
    test) echo chromium xvfb xauth xdotool tiled imagemagick dpkg-dev file unzip ;;
    firefox) echo firefox-esr ;;
    lint) echo clang-format-19 clang-tidy-22 shellcheck libsfml-dev ;;
    bench) echo chromium sgt-puzzles libsfml-dev xvfb xauth ;;
    reference) echo doxygen ;;
    sanitize) echo clang-19 libclang-rt-19-dev llvm-19 ;;
    package) echo dpkg-dev file ;;
    node) echo nodejs npm ;;
    emsdk) echo git python3 xz-utils ca-certificates ;;
    esac
}

is_installed() {
    [[ $(dpkg-query --show --showformat '${db:Status-Status}\n' "$1" 2>/dev/null) == installed* ]]
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# need_packages GROUP...: installs what is missing of these groups.
need_packages() {
    local group package wanted=() missing=()
    for group; do
        for package in $(packages_of "$group"); do wanted+=("$package"); done
    done
    if ! have apt-get; then
        say "This system has no apt. If a step below fails, install your system's equivalents of: ${wanted[*]}"
        return
    fi
    for package in "${wanted[@]}"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    ((EUID == 0)) || have sudo || fail "as root, run this and then try again: apt-get install ${missing[*]}"

    say "Installing system packages: ${missing[*]}"
    as_root apt-get update -qq || say "Some package lists could not be updated; trying with those at hand"
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -q --no-install-recommends "${missing[@]}"
}
