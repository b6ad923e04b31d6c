# shellcheck shell=bash
# What every command of ./dev starts with. Commands run in the root of the checkout.
set -euo pipefail
# macOS has bash 3.2, for which an empty array is an unset variable.
((BASH_VERSINFO[0] >= 5)) || set +u

say() {
    echo "==> $*" >&2
}

fail() {
    echo "dev: $*" >&2
    exit 1
}

refuse_argument() {
    echo "dev: unexpected argument \"$1\". See ./dev help." >&2
    exit 2
}

have() {
    command -v "$1" >/dev/null
}

cores=$(getconf _NPROCESSORS_ONLN)
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$cores}
# ccache takes the compiler's list of headers, and does not preprocess each source a second time.
export CCACHE_DEPEND=1
# CMake's files look for what is installed here too.
CACHE_FOLDER=${XDG_CACHE_HOME:-$HOME/.cache}/skiff

source scripts/setup/packages.sh
source scripts/setup/apt.sh
source scripts/setup/conda.sh
source scripts/setup/tools.sh
source scripts/setup/node.sh
source scripts/setup/sources.sh
source scripts/builds.sh
