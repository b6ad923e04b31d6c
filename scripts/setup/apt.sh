# shellcheck shell=bash
# Installs packages with apt.

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Whether this user may install packages. sudo asks for its password here, if it needs one.
can_use_apt() {
    have apt-get || return
    ((EUID == 0)) || { have sudo && { sudo -n true 2>/dev/null || { [[ -t 0 ]] && sudo -v; }; }; }
}

# apt_missing PACKAGE...: prints those that are not installed.
apt_missing() {
    local package
    for package; do
        [[ $(dpkg-query --show --showformat '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] ||
            echo "$package"
    done
}

apt_updated=false
apt_update() {
    $apt_updated && return
    apt_updated=true
    as_root apt-get update -qq || say "Some package lists could not be updated; trying with those at hand"
}

# apt_offers PACKAGE [OLDEST_VERSION]: whether it can be installed. Ubuntu's browsers only stand in for snaps,
# which cannot be driven from outside their sandbox, so they do not count.
apt_offers() {
    local version
    can_use_apt || return
    apt_update
    version=$(LC_ALL=C apt-cache policy "$1" | sed -n 's/^ *Candidate: \([0-9]*:\)\{0,1\}\([0-9].*\)/\2/p')
    [[ -n $version && $version != *snap* ]] && dpkg --compare-versions "$version" ge "${2:-0}"
}

# apt_install PACKAGE...: installs those that are missing. Without apt, it only names them.
apt_install() {
    local missing
    if ! have apt-get; then
        say "This system has no apt. If a step below fails, install your system's equivalents of: $*"
        return
    fi
    missing=$(apt_missing "$@" | xargs)
    [[ -n $missing ]] || return 0
    can_use_apt || fail "as root, run this and then try again: apt-get install $missing"
    say "Installing system packages: $missing"
    apt_update
    # shellcheck disable=SC2086 # a word for each package
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -q --no-install-recommends $missing
}
