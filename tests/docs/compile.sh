#!/usr/bin/env bash
# compile.sh blocks|headers COMPILER
# Compiles each C++ block of the manual, or each public header, as a file of its own.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

if [[ $1 == headers ]]; then
    for header in include/skiff/*.hpp include/skiff/*/*.hpp; do echo "#include <${header#include/}>" >"$scratch/${header//\//-}.cpp"; done
else
    awk -v folder="$scratch" '
        /^```cpp$/ { out = folder "/" ++count ".cpp"; print "#line " FNR + 1 " \"" FILENAME "\"" > out; next }
        /^```/ { if (out) close(out); out = "" }
        out { print > out }' README.md docs/*.md
fi

sources=("$scratch"/*.cpp)
compile=("$2" -std=c++20 -Wall -Wextra -Wno-missing-field-initializers -Werror -I"$scratch" -Iinclude -Iarcade -Igames)
# GCC takes this for the header wherever that is the first thing that a file includes.
mkdir "$scratch/skiff"
echo "#include <skiff/skiff.hpp>" >"$scratch/all.h"
"${compile[@]}" -x c++-header "$scratch/all.h" -o "$scratch/skiff/skiff.hpp.gch"
for source in "${sources[@]}"; do
    grep -q '^#include <skiff/skiff.hpp>' "$source" || continue
    sed -i -e 's|^#include <skiff/skiff.hpp>||' -e '1i #include <skiff/skiff.hpp>' "$source"
done
"${compile[@]}" -fsyntax-only "${sources[@]}"
echo "${#sources[@]} $1 compile"
