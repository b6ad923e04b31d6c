# shellcheck shell=bash
source scripts/common.sh

all=false
suites=()
for argument; do
    if [[ $argument == --all ]]; then
        all=true
    elif [[ $argument != */* && -f scripts/suites/$argument.sh ]]; then
        suites+=("scripts/suites/$argument.sh")
    else
        refuse_argument "$argument"
    fi
done

run_ctest() {
    local preset=$1
    shift
    say "Running the tests of build/$preset"
    ctest --preset "$preset" --parallel "$cores" --no-tests=error "$@"
}

test_this_system() {
    need_packages native test
    need_emscripten
    if $all; then need_chromium; else need_chromium_shell; fi
    build_preset native
    build_site

    if $all; then
        need_firefox
        need_packages proxy
        export SKIFF_TEST_ALL=1
        run_ctest native
    else
        run_ctest native --label-exclude long
    fi

    say "Running the browser tests"
    node node_modules/@playwright/test/cli.js test

    say "Checking the download sizes"
    node scripts/sizes.js
}

test_other_builds() {
    local preset game
    need_packages sanitize
    for preset in debug sanitize; do
        build_preset "$preset"
        run_ctest "$preset" --label-exclude long
    done
    say "Replaying one compiler's recordings in the others' builds"
    for game in minesweeper sokoban platformer bubbles; do
        tests/replay/monkey.sh "$game" build/{native,debug,sanitize}/bin/skiff-arcade
    done
    build_reference
}

if $all || ((${#suites[@]} == 0)); then test_this_system; fi
if $all; then
    test_other_builds
    suites=(scripts/suites/*.sh)
fi
for suite in "${suites[@]}"; do
    say "Running the suite $(basename "$suite" .sh)"
    # A shell of its own keeps a suite's traps and variables from the next.
    bash -c 'source scripts/common.sh && source "$0"' "$suite"
done
say "All tests passed"
