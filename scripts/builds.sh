# shellcheck shell=bash
# The builds that several commands share.

# configure PRESET [OPTION...]
configure() {
    [[ -f build/$1/build.ninja ]] && return
    say "Configuring build/$1"
    cmake --log-level=WARNING --preset "$@"
}

# build_preset PRESET [TARGET...]
build_preset() {
    local preset=$1 packer=
    shift
    if [[ $preset == web* ]]; then need_emscripten; else need_packages native; fi
    need_npm_packages
    need_sources
    # A web build packs its assets with a native program. It builds its own, unless the native build has one.
    if [[ $preset == web && -x build/native/bin/skiff-pack ]]; then
        cmake --build build/native --target skiff-pack
        packer=-DSKIFF_PACKER=$PWD/build/native/bin/skiff-pack
    fi
    configure "$preset" ${packer:+"$packer"}
    if [[ $preset == web ]] && ! grep -qxF "SKIFF_RELAY:STRING=${SKIFF_RELAY:-}" build/web/CMakeCache.txt; then
        cmake --log-level=WARNING build/web "-DSKIFF_RELAY=${SKIFF_RELAY:-}"
    fi
    say "Building ${*:-everything} in build/$preset"
    cmake --build "build/$preset" --target "${@:-all}"
}

# copy_site FOLDER: puts the arcade and the examples there, replacing only what an earlier copy wrote.
copy_site() {
    node web/tools/package.js build/web/site/skiff-arcade "$1"
    node web/tools/package.js build/web/site/gallery "$1/examples"
    local game
    for game in catapult torchlight duel; do
        node web/tools/package.js "build/web/site/$game" "$1/examples/$game"
    done
}

build_site() {
    build_preset web
    copy_site dist
    say "The site is in dist/"
}

build_reference() {
    need_packages reference
    mkdir -p build
    doxygen docs/Doxyfile
    say "The API reference starts at build/reference/index.html"
}

build_benchmarks() {
    need_packages bench
    need_chromium
    if [[ -f bench/package-lock.json ]]; then need_npm_packages bench; fi
    build_preset web bench
}
