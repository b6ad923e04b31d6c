# shellcheck shell=bash
# The Windows build under Wine: its unit tests, a game played in its window, its recordings on the other hosts,
# and the zip that a game maker gets.
source scripts/windows.sh

need_packages test wine
need_chromium
build_windows all skiff-arcade_windows
build_preset native
build_preset web skiff-arcade_site
linux=$PWD/build/native/bin/skiff-arcade
windows=$PWD/tests/windows/arcade.sh

source tests/windows/wine.sh

say "Running the unit tests under Wine"
windowed='^(RealWindow|WindowsDialog|Crash)\.'
# Debian's Wine now and then fails to start, in silence, when a randomly placed heap lies on an address that it needs.
setarch --addr-no-randomize \
    ctest --preset windows --parallel "${cores:?}" --no-tests=error --label-exclude long --exclude-regex "$windowed"
# These take the focus from each other.
ctest --preset windows --no-tests=error --tests-regex "$windowed"

say "Crossing recordings between Windows, Linux and the web"
for game in minesweeper sokoban platformer bubbles; do
    tests/replay/monkey.sh "$game" "$windows" "$linux"
    tests/replay/monkey.sh "$game" "$linux" "$windows"
done
tests/replay/command_line.sh "$windows"
SKIFF_ARCADE=$windows node node_modules/@playwright/test/cli.js test tests/browser/replay.spec.js \
    --grep "replays from the browser"

say "Talking to servers"
SKIFF_NET_PROBE=$PWD/tests/windows/net_probe.sh node node_modules/@playwright/test/cli.js test tests/browser/net.spec.js \
    --grep "a window"

say "Playing the zipped arcade in a window"
tests/windows/play.sh build/windows/packages/skiff-arcade-windows.zip "$linux"

say "Comparing the tools of Windows and Linux"
WINEPATH=$(cmake/windows/libraries.sh)/bin tests/windows/tools.sh build/{windows,native}/bin

say "Packaging a new game with an installed Skiff"
tests/windows/package.sh build/native
