# shellcheck shell=bash
source scripts/common.sh

all=false
for argument; do
    if [[ $argument == --all ]]; then all=true; else refuse_argument "$argument"; fi
done

run_ctest() {
    local preset=$1
    shift
    say "Running the tests of build/$preset"
    ctest --preset "$preset" --parallel "$cores" --no-tests=error "$@"
}

need_packages build test
need_emscripten
build_preset native
build_site
need_recent_node

if $all; then
    need_packages firefox sanitize
    export SKIFF_TEST_ALL=1
    run_ctest native
else
    run_ctest native --label-exclude long
fi

say "Running the browser tests"
node node_modules/@playwright/test/cli.js test

say "Checking the download sizes"
node scripts/sizes.js

if $all; then
    for preset in debug sanitize; do
        build_preset "$preset"
        run_ctest "$preset" --label-exclude long
    done
    say "Replaying one compiler's recordings in the others' builds"
    for game in minesweeper sokoban platformer bubbles; do
        tests/replay/monkey.sh "$game" build/{native,debug,sanitize}/bin/skiff-arcade
    done
    build_reference
fi
say "All tests passed"
