#!/usr/bin/env bash
# scripts/soak.sh [TICKS] [GAME...]
# Lets the monkey play each game for a million ticks under AddressSanitizer and UBSan. It fails on any finding,
# and if the heap in the last quarter of the run is more than 1 MB above that in the second.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source scripts/common.sh
export LSAN_OPTIONS=suppressions=$PWD/tests/support/leaks.supp:print_suppressions=0

ticks=${1:-1000000}
games=("${@:2}")
((${#games[@]} > 0)) || games=(minesweeper sokoban platformer bubbles)
need_packages sanitize
build_preset sanitize skiff-arcade
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
clang++-19 -shared -fPIC tests/soak/heap_watch.cpp -o "$work/watch.so"

# median_of_quarter N: in KB. A median leaves out the moments in which a large picture is being decoded.
median_of_quarter() {
    local count=$((${#samples[@]} / 4))
    printf '%s\n' "${samples[@]:($1 - 1) * count:count}" | sort -n | sed -n "$((count / 2 + 1))p"
}

for game in "${games[@]}"; do
    LD_PRELOAD=$work/watch.so build/sanitize/bin/skiff-arcade "$game" --headless --monkey --seed 1 \
        --ticks "$ticks" 3>"$work/heap" || fail "$game did not survive."
    samples=()
    while read -r sample; do samples+=("$sample"); done <"$work/heap"
    ((${#samples[@]} >= 8)) || fail "$ticks ticks are too few to measure memory."
    early=$(median_of_quarter 2)
    late=$(median_of_quarter 4)
    say "$game: $early KB of heap in the second quarter of $ticks ticks, $late KB in the last"
    ((late - early <= 1024)) || fail "$game's memory grows."
done
