#!/usr/bin/env bash
# How many levels of public collections the Sokoban solver solves, on one core. The files are read from
# $SKIFF_CORPUS/sokoban; SOKOBAN_ALL=1 adds five more collections. The command line replays every solution by the
# game's rules, and fails if one is wrong.
set -euo pipefail
export LC_ALL=C

# Arguments: name, seconds a level, files.
row() {
  local name=$1 seconds=$2 file
  shift 2
  for file in "$@"; do
    build/native/bin/skiff-sokoban solve "$file" --time "$seconds" --json
  done | awk -v name="$name" -v seconds="$seconds" '
    { match($0, /"ms": *[0-9]+/); ms = substr($0, RSTART + 5, RLENGTH - 5); total += ms }
    /"status": *"solved"/ { solved++; match($0, /"[lurdLURD]*", *"ms"/); moves += index(substr($0, RSTART + 1), "\"") - 1 }
    END { printf "%-14s %8s %7d/%-4d %8.1f %8d\n", name, seconds, solved, NR, total / 1000, moves }'
}

printf '%-14s %8s %12s %8s %8s\n' collection "limit, s" solved "CPU, s" moves
row "Skiff's own" 1 games/sokoban/assets/levels/*.sok

corpus=${SKIFF_CORPUS:-}/sokoban
if [[ -z ${SKIFF_CORPUS:-} || ! -d $corpus ]]; then
  echo "Set SKIFF_CORPUS to a folder that holds sokoban/microban.xsb and sokoban/XSokoban_90.xsb for the rest."
  exit 0
fi
row Microban 1 "$corpus/microban.xsb"
row XSokoban 1 "$corpus/XSokoban_90.xsb"
row XSokoban 10 "$corpus/XSokoban_90.xsb"
if [[ -n ${SOKOBAN_ALL:-} ]]; then
  row SokEvo 1 "$corpus/SokEvo.sok"
  row Picokosmos 1 "$corpus/Picokosmos.sok"
  row Petitesse 1 "$corpus/Petitesse.slc"
  row YASGen 1 "$corpus/YASGen.sok"
  row "Sven 20" 1 "$corpus/Sven_Egevad_20.sok"
fi
