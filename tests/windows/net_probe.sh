#!/usr/bin/env bash
# Runs the network probe for Windows as if it were the Linux one, for the tests that take a program's path.
set -euo pipefail

# scripts/suites/windows.sh says why addresses are not random.
setarch --addr-no-randomize wine "$(dirname "$0")/../../build/windows/bin/net-probe.exe" "$@" | tr -d '\r'
