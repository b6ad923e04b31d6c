# shellcheck shell=bash
# What each job needs, by the names of Debian and of conda-forge. tools.sh has what differs between systems.

packages_of() {
    case $1 in
    web)
        echo g++ cmake ninja-build ccache python3 python3-fonttools libutfcpp-dev rapidjson-dev \
            libfast-float-dev zlib1g-dev libzstd-dev libpng-dev libexif-dev libsndfile1-dev libcli11-dev librsvg2-bin lame glslang-tools
        ;;
    native)
        packages_of web
        echo pkg-config git libgtest-dev librapidcheck-dev libsdl2-dev libsdl2-image-dev libsdl2-mixer-dev \
            libmpg123-dev libfreetype-dev libharfbuzz-dev libfribidi-dev libfontconfig-dev libgles-dev libegl-dev \
            libegl-mesa0 libgl1-mesa-dri fonts-dejavu-core libcurl4-openssl-dev libwebsockets-dev
        ;;
    test) echo fonts-noto-color-emoji xvfb xauth xdotool tiled imagemagick dpkg-dev file unzip openssl procps ;;
    proxy) echo nginx-light ;;
    windows) echo g++-mingw-w64-x86-64-posix libz-mingw-w64-dev dpkg-dev xz-utils make ;;
    wine) echo wine wine64 libgl1 libglx-mesa0 ;;
    lint) echo shellcheck libsfml-dev g++-mingw-w64-x86-64-posix ;;
    bench) echo sgt-puzzles libsfml-dev love xvfb xauth ;;
    reference) echo doxygen ;;
    sanitize) echo clang-19 libclang-rt-19-dev llvm-19 ;;
    package) echo dpkg-dev file zip ;;
    roots) echo mmdebstrap debian-archive-keyring git ;;
    *) fail "there is no group of packages named \"$1\"." ;;
    esac
}

# The group `web`, for a system with no apt or a user who is not root.
conda_web_packages() {
    echo 'cmake>=3.25' ninja 'nodejs>=20' fonttools utfcpp rapidjson \
        fast_float zlib zstd libpng libexif libsndfile cli11 librsvg lame glslang
    # On macOS any compiler needs Apple's command line tools, which bring their own.
    [[ $(uname -s) == Darwin ]] || echo binutils cxx-compiler
}

# need_packages GROUP...: installs what is missing of these groups, with apt.
need_packages() {
    local group wanted=
    for group; do wanted+=" $(packages_of "$group")"; done
    # shellcheck disable=SC2086 # a word for each package
    apt_install $wanted
}
