# shellcheck shell=bash
source scripts/common.sh

cases=(bench/cases/*.sh)
if (($# > 0)); then
    known=$(basename -s .sh -a "${cases[@]}" | xargs)
    cases=()
    while (($# > 0)) && [[ $1 != -* ]]; do
        [[ -f bench/cases/$1.sh ]] || fail "there is no benchmark \"$1\". There are: $known"
        cases+=("bench/cases/$1.sh")
        shift
    done
    ((${#cases[@]} > 0)) || refuse_argument "$1"
fi

need_packages native bench
build_preset native
# Only the cases that open pages need Emscripten and the peers.
if grep -q -e build/web -e 'node ' "${cases[@]}"; then
    build_benchmarks
fi
for script in "${cases[@]}"; do
    say "Benchmark: $(basename "$script" .sh)"
    "$script" "$@"
done
