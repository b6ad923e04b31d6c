# shellcheck shell=bash
# ./dev play and ./dev test on a new Debian 13, which has only apt to get its tools from.
source scripts/roots.sh

make_root trixie
play_in_root root
in_root root ./dev test
