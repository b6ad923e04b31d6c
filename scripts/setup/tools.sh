# shellcheck shell=bash
# Installs Emscripten in the user's cache folder. cmake/Emscripten.cmake looks in the same places.

emscripten_version=3.1.58
cache_folder=${XDG_CACHE_HOME:-$HOME/.cache}/skiff

# Prints the folder of the Emscripten that builds use, or fails if there is none.
emscripten_root() {
    cmake -P cmake/Emscripten.cmake 2>/dev/null | sed 's/^-- //' | grep .
}

install_with_conda() {
    local tool prefix=$cache_folder/emscripten-$emscripten_version
    for tool in micromamba mamba conda; do
        have "$tool" || continue
        say "Installing Emscripten $emscripten_version from conda-forge with $tool, in $prefix"
        rm -rf "$prefix"
        "$tool" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
            "emscripten=$emscripten_version" && return
        rm -rf "$prefix"
    done
    return 1
}

install_with_emsdk() {
    local emsdk=$cache_folder/emsdk
    need_packages emsdk
    say "Installing Emscripten $emscripten_version with emsdk, in $emsdk"
    [[ -d $emsdk/.git ]] || git clone --depth 1 https://github.com/emscripten-core/emsdk.git "$emsdk" || return
    "$emsdk/emsdk" install "$emscripten_version" && "$emsdk/emsdk" activate "$emscripten_version" >/dev/null
}

need_emscripten() {
    emscripten_root >/dev/null && return
    mkdir -p "$cache_folder"
    install_with_conda || install_with_emsdk || true
    emscripten_root >/dev/null ||
        fail "Emscripten could not be installed. Put em++ $emscripten_version or newer on PATH and try again."
}
