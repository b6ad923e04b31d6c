#!/usr/bin/env bash
# 50,000 moving sprites natively, beside SFML and LÖVE. Each is run three times in turn, and the middle run is shown.
set -euo pipefail
export LC_ALL=C

cmake --preset native >/dev/null
cmake --build build/native --target bench-native >/dev/null

display=()
[[ -n ${DISPLAY:-} ]] || display=(xvfb-run -a)
game=build/native/bench/love
mkdir -p "$game"
cp bench/peers/love_sprites.lua "$game/main.lua"
cp build/native/bin/bench-native-assets/dot-0.png "$game/dot.png"
echo 'function love.conf(settings) settings.modules.audio = false end' >"$game/conf.lua"

run() {
    if [[ $1 == love-batch ]]; then
        "${display[@]}" love "$game"
    else
        "${display[@]}" build/native/bin/bench-native "$1"
    fi
}

contenders=(skiff skiff-no-gl sfml-sprites sfml-batched love-batch)
runs=$(for _ in 1 2 3; do
    for name in "${contenders[@]}"; do echo "$name $(run "$name")"; done
done)

printf '%-14s %16s %18s\n' "ms a frame" "tick and draw" "with rasterising"
for name in "${contenders[@]}"; do
    grep "^$name " <<<"$runs" | sort -k3 -n | awk 'NR == 2 { printf "%-14s %16s %18s\n", $1, $2, $3 }'
done
