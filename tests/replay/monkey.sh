#!/usr/bin/env bash
# monkey.sh GAME RECORDER [PLAYER...]
# Lets the monkey play GAME in the arcade program RECORDER. The recording must replay to the same last line in
# that program and in every PLAYER, with no warning about the nodes, and the engine must report no misuse.
set -euo pipefail

game=$1
shift
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# From a title screen, the monkey may leave for the menu before it has played at all.
case $game in
minesweeper) start=(--mode intermediate) ;;
bubbles) start=(--mode arcade) ;;
*) start=(--level 2) ;;
esac
recorded=$("$1" "$game" "${start[@]}" --headless --monkey --seed 7 --ticks 5000 --record "$scratch/run" 2>"$scratch/errors") ||
    echo "The run failed with status $?." >>"$scratch/errors"
if [[ -s $scratch/errors || $recorded != "ticks=5000 hash="* ]]; then
    cat "$scratch/errors"
    echo "It ended with: $recorded"
    exit 1
fi
if [[ $recorded == "$("$1" --headless --seed 7 --ticks 5000)" ]]; then
    echo "The monkey's run has the state of one that stayed in the menu."
    exit 1
fi
for player; do
    replayed=$("$player" --headless --replay "$scratch/run" 2>&1) || replayed+=" (status $?)"
    echo "$game in $player: $replayed"
    [[ $replayed == "$recorded" ]]
done
