#!/usr/bin/env bash
# programs.sh STEP PREFIX WORK_FOLDER
# Holds the Skiff that is installed under PREFIX to what each release's programs and recordings expect.
#   native      builds the programs, and runs their tests
#   web         builds their sites, and opens them in Chromium
#   options     runs a built one, and the tools, with the options that the manual showed
#   recordings  replays the recordings
set -euo pipefail

step=$1
prefix=$(cd "$2" && pwd)
mkdir -p "$3"
work=$(cd "$3" && pwd)
here=$(cd "$(dirname "$0")" && pwd)
PATH=$prefix/bin:$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

configure() {
    cmake -S "$release/programs" -G Ninja --log-level=WARNING "-DCMAKE_PREFIX_PATH=$prefix" "$@"
}

native() {
    # GCC takes this for the header wherever that is the first thing that a file includes.
    mkdir -p precompiled/skiff
    echo "#include <skiff/skiff.hpp>" >all.h
    "${CXX:-c++}" -std=gnu++20 -ffp-contract=off -isystem "$prefix/include" -x c++-header all.h \
        -o precompiled/skiff/skiff.hpp.gch
    # A build type with no flags compiles quickest.
    configure -B "$built" -DCMAKE_BUILD_TYPE=None "-DCMAKE_CXX_FLAGS=-I$scratch/precompiled"
    cmake --build "$built"
    ctest --test-dir "$built" --output-on-failure --no-tests=error
    [[ -f $built/elsewhere/hello-assets/extra/art.json ]] || fail "OUTPUT_DIRECTORY or a prefix of ASSETS was ignored"
}

web() {
    # Unoptimised, the engine compiles in half the time.
    configure -B "$built-web" --toolchain "$prefix/share/skiff/cmake/Emscripten.cmake" -DCMAKE_BUILD_TYPE=Debug \
        -DCMAKE_CXX_FLAGS_DEBUG=-O0 \
        -DSKIFF_WEB_QUICK=ON "-DSKIFF_PACKER=$prefix/bin/skiff-pack"
    cmake --build "$built-web" --target starter_site gallery_site hello_site hello_single
    node "$here/open_pages.js" "$built-web/site"
}

options() {
    local gallery=$built/bin/gallery recorded
    cp -R "$gallery-assets" moved
    recorded=$("$gallery" particles --headless --monkey --seed 3 --ticks 90 --record run.skiffrun --window 200x100 \
        --pixel-ratio 2 --data-dir data --assets moved --screenshot shot.png)
    [[ $(identify -format %wx%h shot.png) == 400x200 ]] || fail "--window or --pixel-ratio was ignored"
    [[ $("$gallery" --headless --replay run.skiffrun) == "$recorded" ]] || fail "a new recording does not replay"
    [[ $("$gallery" --example particles --headless --monkey --seed 3 --ticks 90 --window 200x100 --pixel-ratio 2) == \
        "$recorded" ]] || fail "a parameter by name differs from one by position"

    skiff pack "$release/programs/starter/assets=art" -o packed --web
    [[ $(skiff inspect packed/art/art.json --json) == *boat* ]] || fail "skiff inspect does not list the frames"
    skiff render packed/art/art.json atlas.png
    identify atlas.png
}

# Passes if all but a hundredth of the pixels are alike; systems draw the edges of letters differently.
looks_the_same() {
    local share
    share=$(convert "$1" "$2" -alpha off -compose difference -composite -separate -evaluate-sequence max \
        -threshold 12% -format '%[fx:ceil(mean * 1000)]' info:)
    ((share <= 10))
}

recordings() {
    local name program result output status
    while read -r name program result; do
        status=0
        if [[ $program == skiff-arcade ]]; then
            output=$(skiff-arcade --headless --replay "$release/recordings/$name.skiffrun" 2>&1) || status=$?
            [[ $output == *"recorded with version ${release##*/},"* ]] ||
                fail "$name does not open with the version warning: $output"
        else
            output=$("$built/bin/$program" --headless --replay "$release/recordings/$name.skiffrun" --window 200x200 \
                --screenshot "$name.png" 2>&1) || status=$?
            looks_the_same "$name.png" "$release/recordings/$name.png" || fail "$name ends on another picture"
        fi
        # Nothing but warnings about the file itself may come before the result.
        [[ $status == 0 && $(grep -v '\.skiffrun: warning: ' <<<"$output") == "$result" ]] ||
            fail "$name should end with $result, but gives: $output"
        echo "$name: $result"
    done <"$release/recordings/simulation.txt"
}

for release in "$here"/[0-9]*; do
    built=$work/${release##*/}
    case $step in
    native | web | options | recordings) "$step" ;;
    *) fail "there is no step \"$step\"" ;;
    esac
done
