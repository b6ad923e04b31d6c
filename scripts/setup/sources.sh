# shellcheck shell=bash
# Gets the libraries that cmake/SkiffFetch.cmake pins from Debian, so that a Debian system needs no other supplier.

# source_apt FOLDER PROGRAM ARGUMENT...: runs apt on lists of its own in the folder, which needs no root.
source_apt() {
    "$2" -o "Dir::Etc::SourceList=$1/sources.list" -o Dir::Etc::SourceParts=/dev/null -o "Dir::State::Lists=$1/lists" \
        -o "Dir::Cache=$1/cache" -o APT::Sandbox::User="$(id -un)" "${@:3}"
}

# Prints the address of this system's Debian mirror, or fails if it has none.
debian_mirror() {
    have apt-get || return
    # shellcheck disable=SC2016 # apt fills it in
    apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE)' |
        sed -En '/\/debian\/ [a-z]+$/{s/ .*//p;q;}' | grep .
}

# unpack_source WORK_FOLDER PACKAGE_VERSION FOLDER: unpacks the makers' archive that a source package holds.
# CMake reads xz by itself, where tar needs a program that a new system lacks.
unpack_source() {
    (cd "$1" && source_apt "$1" apt-get source -qq --only-source --tar-only "${2%_*}" >/dev/null) &&
        mkdir "$1/$2" && (cd "$1/$2" && cmake -E tar xf "$1/$2".orig.tar.*z) && mv "$1/$2"/* "$3"
}

# What is not to be had this way, CMake downloads from its makers.
need_sources() {
    local store=$CACHE_FOLDER/sources work='' mirror folder archive
    mirror=$(debian_mirror) || return 0
    while read -r _ folder archive; do
        [[ ! -d $store/$folder ]] || continue
        if [[ -z $work ]]; then
            say "Fetching libraries' sources from Debian 13 into $store"
            mkdir -p "$store"
            work=$(mktemp -d "$store/.work-XXXXXX")
            mkdir -p "$work"/{lists/partial,cache}
            echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" >"$work/sources.list"
            source_apt "$work" apt-get update -qq || break
        fi
        unpack_source "$work" "$archive" "$store/$folder" || say "Debian has no $archive, so it will come from its makers"
    done < <(cmake -P cmake/SkiffFetch.cmake)
    [[ -z $work ]] || rm -rf "$work"
}
