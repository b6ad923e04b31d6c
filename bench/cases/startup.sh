#!/usr/bin/env bash
# What the starter game costs to download, and how soon it shows on a slow line, beside Phaser. Then how
# soon each game of the arcade takes a move.
set -euo pipefail
cmake --build build/web --target starter_site skiff-arcade_site >/dev/null
node bench/web/startup.js
node bench/web/first_move.js
