#!/usr/bin/env bash
# What the four games' frames cost on a slow phone's processor, and what importing a large file of levels does.
set -euo pipefail
cmake --build build/web --target skiff-arcade_site >/dev/null
node bench/web/games.js
node bench/web/import.js
