#!/usr/bin/env bash
# Runs fuzz targets under libFuzzer, AddressSanitizer and UBSan.
# Usage: scripts/fuzz.sh [SECONDS_EACH [NAME...]]      The default is 300 seconds and every target.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/common.sh
export LSAN_OPTIONS=suppressions=$PWD/tests/support/leaks.supp:print_suppressions=0

seconds=${1:-300}
names=("${@:2}")
bin=build/fuzz/fuzz-bin

need_packages native sanitize
need_npm_packages
cmake --preset fuzz >/dev/null
if ((${#names[@]} == 0)); then
  for seeds in "$bin"/fuzz-*.seeds; do
    name=$(basename "$seeds" .seeds)
    names+=("${name#fuzz-}")
  done
fi
cmake --build build/fuzz --target "${names[@]/#/fuzz-}"

status=0
for name in "${names[@]}"; do
  work=build/fuzz/runs/$name
  mkdir -p "$work/corpus"
  if "$bin/fuzz-$name" "$work/corpus" "$(<"$bin/fuzz-$name.seeds")" -max_total_time="$seconds" -timeout=10 \
    -malloc_limit_mb=256 -artifact_prefix="$work/" >"$work/log" 2>&1; then
    echo "$name: $(tail -n 1 "$work/log")"
  else
    echo "$name: FAILED; the report is $work/log and the input is beside it"
    status=1
  fi
done
exit "$status"
