#!/usr/bin/env bash
# The cost of a frame in Chromium, beside PixiJS, Phaser and melonJS.
# Options: --only CASE,CASE, --who PATTERN (of the peers to run) and --rounds N.
exec node bench/web/frames.js "$@"
