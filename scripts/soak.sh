#!/usr/bin/env bash
# scripts/soak.sh [TICKS] [GAME...]
# Lets the monkey play each game for a million ticks under AddressSanitizer and UBSan. It fails on any finding,
# and if the heap at the end is more than 8 MB above that of a run a tenth as long.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source scripts/common.sh

ticks=${1:-1000000}
games=("${@:2}")
((${#games[@]} > 0)) || games=(minesweeper sokoban platformer bubbles)
need_packages sanitize
build_preset sanitize skiff-arcade

# Prints the peak resident memory in KB. A small quarantine keeps freed memory from counting.
peak_memory() {
    ASAN_OPTIONS=quarantine_size_mb=4 /usr/bin/time -f %M -o build/sanitize/peak \
        build/sanitize/bin/skiff-arcade "$1" --headless --monkey --seed 1 --ticks "$2" >&2 || return
    cat build/sanitize/peak
}

for game in "${games[@]}"; do
    short=$(peak_memory "$game" $((ticks / 10)))
    long=$(peak_memory "$game" "$ticks")
    say "$game: $((short / 1024)) MB after $((ticks / 10)) ticks, $((long / 1024)) MB after $ticks"
    ((long - short <= 8192)) || fail "$game's memory grows."
done
