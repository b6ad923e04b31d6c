# shellcheck shell=bash
source scripts/common.sh

(($# > 0)) || set -- native web
for what; do
    case $what in
    native) build_preset native ;;
    web) build_site ;;
    windows) source scripts/windows.sh && build_windows ;;
    bench) build_benchmarks ;;
    reference) build_reference ;;
    *) refuse_argument "$what" ;;
    esac
done
