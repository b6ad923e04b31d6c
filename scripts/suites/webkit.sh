# shellcheck shell=bash
# Plays each game in WebKit, the engine of Safari, and replays what was played natively.

apt_install webkit2gtk-driver xvfb xauth xdotool
build_preset native skiff-arcade
build_preset web skiff-arcade_site

say "Running the tests in WebKit"
node node_modules/@playwright/test/cli.js test --config tests/webkit
