#!/usr/bin/env bash
# Matches over rough lines, the cost of a rollback in a browser, and one relay under load.
set -euo pipefail

cmake --preset native >/dev/null
cmake --build build/native --target bench-matches >/dev/null
cmake --build build/web --target duel_site >/dev/null

build/native/bin/bench-matches
node bench/web/rollback.js
node bench/web/relay.js
