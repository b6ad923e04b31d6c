# shellcheck shell=bash
# The cross build for Windows.

# build_windows [TARGET...]: by default the arcade, as a program and as a zip.
# shellcheck disable=SC2120
build_windows() {
    need_packages native windows
    cmake/windows/libraries.sh --develop >/dev/null
    build_preset native skiff-pack
    configure windows "-DSKIFF_PACKER=$PWD/build/native/bin/skiff-pack"
    build_preset windows "${@:-skiff-arcade_windows}"
    say "The arcade is build/windows/bin/skiff-arcade.exe, and zipped in build/windows/packages/"
}
