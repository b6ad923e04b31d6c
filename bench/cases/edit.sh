#!/usr/bin/env bash
# How long a maker waits, from `skiff serve` to playing and from a change to playing on.
set -euo pipefail
exec node bench/web/edit.js
