#!/usr/bin/env bash
# package.sh BUILD_FOLDER
# Installs Skiff, makes a new game, packages it for Windows and runs what the zip holds. Needs wine.sh.
set -euo pipefail

build=$(cd "$1" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

cmake --install "$build" --prefix "some where" >/dev/null
PATH="$work/some where/bin:$PATH"
skiff new "my games/catcher"
echo bonjour >"my games/catcher/assets/héros.txt"
skiff package --windows "my games/catcher"

unzip -q "my games/catcher/dist/catcher-windows.zip"
cd catcher
for file in catcher.ico catcher-assets/héros.txt SDL2.dll licences/{Skiff,SDL2,FreeType,HarfBuzz,FriBidi}.txt; do
    [[ -s $file ]] || fail "the zip lacks $file"
done
headers=$(x86_64-w64-mingw32-objdump --private-headers catcher.exe)
[[ $headers == *"(Windows GUI)"* ]] || fail "the game would open a console window"
[[ $(x86_64-w64-mingw32-windres -J coff -O rc catcher.exe) == *RT_GROUP_ICON* ]] || fail "the program has no icon"

# Only the zip's own DLLs are in reach.
env -u WINEPATH wine catcher.exe --headless --seed 1 --ticks 60 --screenshot shot.png
[[ -s shot.png ]] || fail "the game drew nothing"
