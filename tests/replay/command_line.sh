#!/usr/bin/env bash
# Checks the options that the engine gives every native game, on the arcade program in $1.
set -euo pipefail

arcade=$1
cd "$(mktemp -d)"
trap 'rm -rf "$PWD"' EXIT

# expect STATUS TEXT OPTION...
expect() {
    local status=0 output
    output=$("$arcade" "${@:3}" 2>&1) || status=$?
    [[ $status == "$1" && $output == *"$2"* ]] && return
    echo "${*:3}: expected status $1 and \"$2\", but got status $status and: $output"
    exit 1
}

expect 0 "ticks=90 hash=" sokoban --headless --seed 1 --ticks 90 --window 320x200 --screenshot shot.png --record run
[[ $(od -An -tx1 -j16 -N8 shot.png | tr -d ' ') == 00000140000000c8 ]]
expect 0 "ticks=90 hash=" --headless --replay run

# A picture that is asked for while the first scene loads is that of the scene.
expect 0 "ticks=2 hash=" minesweeper --headless --ticks 2 --window 320x200 --screenshot early.png
(($(wc -c <early.png) > 5000))

# A replay is recorded anew, as far as it goes.
expect 0 "ticks=30 hash=" --headless --replay run --ticks 30 --record part
expect 0 "ticks=30 hash=" --headless --replay part

# A game that opens a recording as its file gives way to it.
expect 0 "$("$arcade" --headless --replay run)" minesweeper run --headless --ticks 200 --record opened
expect 0 "ticks=90 hash=" --headless --replay opened

head -c 60 run >short
expect 1 "short: the recording is damaged or cut short" --headless --replay short
expect 1 "shot.png: this is not a Skiff recording" --headless --replay shot.png
expect 1 "missing: No such file" --headless --replay missing
expect 1 "nowhere/run: No such file" --headless --ticks 1 --record nowhere/run
expect 1 "could not load" --headless --ticks 30 --assets .
expect 2 "say when to end" --headless
expect 2 '"ten" is not a whole number' --headless --ticks ten
expect 2 "WIDTHxHEIGHT" --window 5
