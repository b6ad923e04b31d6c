# shellcheck shell=bash
# Installs programs from conda-forge into the user's cache folder, which needs neither apt nor root.

# Prints the installer to use. If there is none, it first fetches micromamba, a single file, from its makers.
conda_program() {
    local program platform own=$CACHE_FOLDER/micromamba
    for program in micromamba mamba conda "$own"; do
        if have "$program"; then echo "$program" && return; fi
    done
    case $(uname -sm) in
    "Linux x86_64") platform=linux-64 ;;
    "Linux aarch64") platform=linux-aarch64 ;;
    "Darwin x86_64") platform=osx-64 ;;
    "Darwin arm64") platform=osx-arm64 ;;
    *) fail "there are no ready-made tools for $(uname -sm). On Windows, run ./dev in WSL." ;;
    esac
    say "Fetching micromamba into $CACHE_FOLDER"
    have curl || apt_install curl ca-certificates >&2
    mkdir -p "$CACHE_FOLDER"
    curl --fail --location --silent --show-error --output "$own.part" \
        "https://github.com/mamba-org/micromamba-releases/releases/latest/download/micromamba-$platform" ||
        fail "micromamba could not be fetched. Put micromamba, mamba or conda on PATH and try again."
    chmod +x "$own.part"
    mv "$own.part" "$own"
    echo "$own"
}

# conda_install NAME PACKAGE...: makes $CACHE_FOLDER/NAME hold these packages, unless it does already.
conda_install() {
    local prefix=$CACHE_FOLDER/$1 program action=create
    shift
    [[ -f $prefix/.packages && $(<"$prefix/.packages") == "$*" ]] && return
    program=$(conda_program)
    say "Installing from conda-forge into $prefix: $*"
    # Build folders refer to what is there, so it is added to, not replaced.
    [[ ! -f $prefix/conda-meta/history ]] || action=install
    MAMBA_ROOT_PREFIX=${MAMBA_ROOT_PREFIX:-$CACHE_FOLDER/conda} \
        "$program" $action --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2 ||
        fail "conda-forge's packages could not be installed."
    echo "$*" >"$prefix/.packages"
}

# use_conda NAME: lets the commands that follow find the programs and libraries of $CACHE_FOLDER/NAME.
use_conda() {
    export PATH=$CACHE_FOLDER/$1/bin:$PATH
    export CMAKE_PREFIX_PATH=$CACHE_FOLDER/$1${CMAKE_PREFIX_PATH:+:$CMAKE_PREFIX_PATH}
    hash -r
}

# use_conda_program NAME PROGRAM [ALIAS]: puts one program of $CACHE_FOLDER/NAME on PATH, without its neighbours.
use_conda_program() {
    mkdir -p build/programs
    ln -sf "$CACHE_FOLDER/$1/bin/$2" "build/programs/${3:-$2}"
    export PATH=$PWD/build/programs:$PATH
    hash -r
}
