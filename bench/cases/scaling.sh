#!/usr/bin/env bash
# Each feature at 1x and 10x, natively, and the memory of a game that goes through 1,000 scenes.
# Argument: the start of the names of the features to run, or "scenes".
set -euo pipefail

cmake --preset native >/dev/null
cmake --build build/native --target bench-scaling >/dev/null

exec build/native/bin/bench-scaling "$@"
