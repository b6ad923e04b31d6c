#!/usr/bin/env bash
# Runs the setup functions on made-up systems, whose apt, sudo and micromamba only note what they are asked.
set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
ln -s "$PWD/scripts" "$work/scripts"
cd "$work"

program() {
    printf '#!%s\n%s\n' "$BASH" "$2" >"bin/$1"
    chmod +x "bin/$1"
}

# system [PACKAGE=VERSION...]: a system with nothing installed, whose apt offers these. With none, it has no apt.
system() {
    rm -rf bin cache build
    mkdir bin
    : >asked
    for name in cat chmod env getconf grep head ln mkdir mv sed xargs echo; do ln -s "$(type -P $name)" bin/; done
    program uname "echo Linux\${1/-sm/ x86_64} | sed 's/-s//'"
    # shellcheck disable=SC2016
    program micromamba 'mkdir -p "$5/bin"; echo "conda ${*:9}" >>asked'
    (($# > 0)) || return 0
    ln -s "$(type -P dpkg)" bin/
    program dpkg-query 'exit 1'
    # shellcheck disable=SC2016
    program sudo '[[ $1 == -n ]] || "$@"'
    # shellcheck disable=SC2016
    program apt-get '[[ $1 == update ]] || echo "apt ${*:5}" >>asked'
    printf '%s\n' "$@" >offers
    # shellcheck disable=SC2016
    program apt-cache 'sed -n "s/^$2=/  Candidate: /p" offers'
}

# expect COMMANDS PATTERN: what the commands ask for, and print, must match.
expect() {
    local got
    PATH=$work/bin XDG_CACHE_HOME=$work/cache SKIFF_FIREFOX='' "$BASH" -c "source scripts/common.sh; $1" >>asked 2>errors ||
        echo failed >>asked
    got=$(tr '\n' ';' <asked)
    # shellcheck disable=SC2053 # it is a pattern
    [[ $got == $2 ]] || { echo "$1: expected $2, but got $got $(<errors)" && exit 1; }
}

system cmake=3.25.1-1
expect need_web_tools 'apt g++ cmake *;'
! grep -E 'sdl|egl|gtest' asked || { echo "The web route asks for the native host's libraries." && exit 1; }

system
expect 'need_web_tools; need_web_tools' 'conda cmake>=3.25 * cxx-compiler;'
: >asked
expect "need_web_tools; echo \${PATH%%:*}" "$work/cache/skiff/tools/bin;"

# Ubuntu 22.04 and 24.04.
system cmake=3.22.1-1ubuntu1
expect need_web_tools 'conda cmake*;'
system cmake=3.28.3-1build7 clang-format-19=1:19.1.1-1 clang-tidy-22='(none)'
expect need_linters 'apt shellcheck *;apt clang-format-19;conda clang-tools=22;'
system cmake=3.28.3-1build7 chromium-browser=2:1snap1-0ubuntu2
program firefox 'exec /snap/bin/firefox'
program chromium-browser 'exec /snap/bin/chromium'
expect 'need_firefox; find_browser chromium-browser || apt_offers chromium-browser || echo none' 'conda firefox;none;'

# With no installer on PATH, the first run fetches one and the second finds it.
system
mv bin/micromamba fetched
# shellcheck disable=SC2016
program curl 'cat fetched >"$6"; echo "curl ${7##*/}" >>asked'
expect 'conda_install a one; conda_install b two' 'curl micromamba-linux-64;conda one;conda two;'
echo "Every system gets its tools."
