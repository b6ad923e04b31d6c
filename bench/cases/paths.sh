#!/usr/bin/env bash
# A* and a flow field natively, beside PathFinding.js. The lengths show that both found equally short ways.
set -euo pipefail

cmake --preset native >/dev/null
cmake --build build/native --target bench-paths >/dev/null

printf '%-48s %10s %14s\n' "" ms "whole length"
build/native/bin/bench-paths
node bench/peers/paths.js
