# shellcheck shell=bash
source scripts/common.sh

play_natively() {
    local root=$PWD
    build_preset native-quick skiff-arcade
    cd "$SKIFF_CALLER" || exit
    exec node "$root/web/tools/serve.js" "$root/build/native-quick/arcade/skiff-arcade.serve.json" -- "$@"
}

play_in_browser() {
    local options=()
    while (($# > 0)); do
        case $1 in
        --host | --port)
            if [[ $1 == --host && ${2:--} == -* ]]; then
                options+=(--host 0.0.0.0)
            else
                (($# > 1)) || fail "$1 needs a value."
                options+=("$1" "$2")
                shift
            fi
            ;;
        --host=* | --port=*) options+=("$1") ;;
        *)
            [[ $1 != -* && -d games/$1/scenes ]] || refuse_argument "$1"
            options+=(--query "game=$1")
            ;;
        esac
        shift
    done
    [[ -d build/web-quick/bin ]] ||
        say "The first run sets up tools, compiles the engine and four games, and draws their art: a few minutes"
    build_preset web-quick skiff-arcade
    exec node web/tools/serve.js build/web-quick/arcade/skiff-arcade.serve.json --open "${options[@]}"
}

native=false
arguments=()
for argument; do
    if [[ $argument == --native ]]; then native=true; else arguments+=("$argument"); fi
done
if $native; then play_natively "${arguments[@]}"; else play_in_browser "${arguments[@]}"; fi
