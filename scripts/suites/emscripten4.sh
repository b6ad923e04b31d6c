# shellcheck shell=bash
# The optimised arcade, built with Emscripten 4, plays and exchanges recordings with the native one.

need_chromium
build_preset native skiff-arcade skiff-pack
conda_install emscripten-4 emscripten=4
# conda-forge pairs it with a Binaryen that is too old for it, so that comes from its makers' npm package.
binaryen=$CACHE_FOLDER/binaryen-123
[[ -d $binaryen/node_modules/binaryen ]] || npm install --prefix "$binaryen" --no-audit --no-fund binaryen@123
export EM_BINARYEN_ROOT=$binaryen/node_modules/binaryen
# The toolchain file takes the Emscripten on PATH.
export PATH=$CACHE_FOLDER/emscripten-4/bin:$PATH
[[ $(emscripten_root) == *emscripten-4* ]] || fail "Emscripten 4 is not the one that builds would use."

cmake --preset web -B build/emscripten4 --log-level=WARNING "-DSKIFF_PACKER=$PWD/build/native/bin/skiff-pack" \
    -DCMAKE_EXE_LINKER_FLAGS=-Werror
cmake --build build/emscripten4 --target skiff-arcade_site
SKIFF_SITES=build/emscripten4/site node node_modules/@playwright/test/cli.js test tests/browser/replay.spec.js \
    --grep "replays from the browser"
