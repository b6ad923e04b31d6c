#!/usr/bin/env bash
# Runs the Windows arcade as if it were the Linux one, for the tests that take a program's path.
set -euo pipefail

# scripts/suites/windows.sh says why addresses are not random.
setarch --addr-no-randomize wine "$(dirname "$0")/../../build/windows/bin/skiff-arcade.exe" "$@" | tr -d '\r'
