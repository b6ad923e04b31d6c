#!/usr/bin/env bash
# play.sh ZIP LINUX_ARCADE
# Unpacks the arcade as a player would, and solves a level in its window with a real mouse and real keys, on a
# screen of twice the usual density. Linux must replay the run. Needs wine.sh.
set -euo pipefail

zip=$(realpath "$1")
linux=$(realpath "$2")
work=$(mktemp -d)
density() {
    wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d "$1" /f >/dev/null
}
trap 'density 96; rm -rf "$work"' EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# until_saved NAME XDOTOOL_WORD...: repeats the input until the game has written such a save.
until_saved() {
    for _ in {1..60}; do
        xdotool "${@:2}"
        sleep 2
        if compgen -G "$saves/$1.save" >/dev/null; then return; fi
    done
    fail "\"${*:2}\" never led to $1.save"
}

saves=$(winepath --unix "$(wine cmd /c echo %APPDATA% | tr -d '\r')")/skiff-arcade
rm -rf "$saves"
unzip -q "$zip" -d "$work/Gry żółwia 亀"
cd "$work"
density 192
env -u WINEPATH wine "Gry żółwia 亀/skiff-arcade/skiff-arcade.exe" sokoban --window 500x500 \
    --record "partia 亀" >played &
game=$!
window=$(timeout 120 xdotool search --sync --onlyvisible --name '^Skiff')
[[ $(xdotool getwindowgeometry "$window") == *1000x1000* ]] || fail "500 points are not 1,000 pixels"

until_saved sokoban.bookmark mousemove --window "$window" 500 812 click 1
until_saved 'sokoban.record.*' key --delay 300 Down d Right Right
grep -q drRR "$saves"/sokoban.record.*.save || fail "the save lacks the moves"
xdotool key alt+F4
wait $game

played=$(tr -d '\r' <played)
[[ $played == ticks=* && $("$linux" --headless --replay "partia 亀") == "$played" ]] ||
    fail "Linux did not end with $played"
echo "Played on Windows and replayed on Linux: $played"
