# shellcheck shell=bash
# Gets each tool from wherever this system can have it: PATH, apt or conda-forge.

# The compiler, libraries and programs of the asset step, and CMake: all that a web build needs but Emscripten.
web_tools_ready=false
need_web_tools() {
    $web_tools_ready && return
    web_tools_ready=true
    # shellcheck disable=SC2046 # a word for each package
    if have apt-get && [[ -z $(apt_missing $(packages_of web)) ]] || apt_offers cmake 3.25; then
        need_packages web
    else
        conda_install tools $(conda_web_packages)
        use_conda tools
    fi
}

# Prints the folder of the Emscripten that builds use, or fails if there is none.
emscripten_root() {
    cmake -P cmake/Emscripten.cmake 2>/dev/null | sed 's/^-- //' | grep .
}

need_emscripten() {
    local version=3.1.58
    need_web_tools
    emscripten_root >/dev/null && return
    if apt_offers emscripten $version; then
        apt_install emscripten
    else
        conda_install emscripten-$version emscripten=$version
    fi
    emscripten_root >/dev/null ||
        fail "Emscripten could not be installed. Put em++ $version or newer on PATH and try again."
}

# need_clang_tool TOOL VERSION CONDA_PACKAGE: puts TOOL-VERSION on PATH. Other versions would judge differently.
need_clang_tool() {
    have "$1-$2" && return
    if [[ ! -d $CACHE_FOLDER/$1-$2 ]] && apt_offers "$1-$2"; then
        apt_install "$1-$2"
    else
        conda_install "$1-$2" "$3=$2"
        use_conda_program "$1-$2" "$1" "$1-$2"
    fi
}

need_linters() {
    need_packages lint
    need_clang_tool clang-format 19 clang-format
    need_clang_tool clang-tidy 22 clang-tools
}

# Prints the first of these programs that is on PATH and is no snap.
find_browser() {
    local name path
    for name; do
        path=$(command -v "$name") || continue
        [[ $path == /snap/* ]] || head -c 4096 "$path" | grep -q -a '/snap/bin/' || { echo "$path" && return; }
    done
    return 1
}

need_chromium() {
    export SKIFF_CHROMIUM
    SKIFF_CHROMIUM=${SKIFF_CHROMIUM:-$(find_browser chromium chromium-browser google-chrome)} && return
    if apt_offers chromium; then
        apt_install chromium
        SKIFF_CHROMIUM=$(find_browser chromium)
    else
        need_npm_packages
        say "Installing Playwright's own Chromium"
        node node_modules/@playwright/test/cli.js install --with-deps --no-shell chromium
        SKIFF_CHROMIUM=$(node --print 'require("@playwright/test").chromium.executablePath()')
    fi
}

# Chromium's engine without a browser's own windows, which take a third of a short test's time.
need_chromium_shell() {
    if [[ -z ${SKIFF_CHROMIUM:-} ]] && apt_offers chromium-headless-shell; then
        apt_install chromium-headless-shell
        SKIFF_CHROMIUM=$(find_browser chromium-headless-shell)
    fi
    need_chromium
}

need_firefox() {
    export SKIFF_FIREFOX
    SKIFF_FIREFOX=${SKIFF_FIREFOX:-$(find_browser firefox-esr firefox)} && return
    if apt_offers firefox-esr; then
        apt_install firefox-esr
        SKIFF_FIREFOX=$(find_browser firefox-esr)
    else
        conda_install firefox firefox
        SKIFF_FIREFOX=$CACHE_FOLDER/firefox/bin/firefox
    fi
}
