# shellcheck shell=bash
# Tries the checkout on a new system: a Debian root folder, made for the purpose and entered with chroot.

# make_root RELEASE [PACKAGE...]: sets `root` to a minimal Debian with a copy of the checkout in /skiff.
# It is removed at the end, unless SKIFF_ROOT names the folder, which later runs then use again.
make_root() {
    local release=$1 mirror
    shift
    have apt-get || fail "this suite needs a Debian system to make its root from."
    need_packages roots
    root=${SKIFF_ROOT:-$(mktemp -d "${TMPDIR:-/var/tmp}/skiff-root-XXXXXX")}
    [[ -n ${SKIFF_ROOT:-} ]] || trap 'as_root rm -rf --one-file-system "$root"' EXIT
    if [[ ! -d $root/etc ]]; then
        say "Making a Debian $release in $root"
        apt_update
        # shellcheck disable=SC2016 # apt fills it in
        mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
        as_root mmdebstrap --quiet --variant=apt --include="ca-certificates git $*" "$release" "$root" ${mirror:+"$mirror"}
        # The root reaches the network as this system does.
        as_root cp -L /etc/hosts /etc/resolv.conf "$root/etc/"
        as_root cp -RL /usr/local/share/ca-certificates "$root/usr/local/share/"
        as_root chroot "$root" update-ca-certificates >/dev/null 2>&1
    fi
    as_root mkdir -p "$root/skiff"
    as_root find "$root/skiff" -mindepth 1 -maxdepth 1 ! -name build ! -name node_modules -exec rm -rf {} +
    git ls-files --cached --others --exclude-standard | while IFS= read -r file; do
        [[ ! -e $file ]] || echo "$file"
    done | tar --create --files-from - | as_root tar --extract --no-same-owner --directory "$root/skiff"
}

# in_root USER COMMAND...: runs it in /skiff with a clean environment. All that it starts ends with it.
in_root() {
    local user=$1 home=/home/$1 certificates=/etc/ssl/certs/ca-certificates.crt
    shift
    [[ $user != root ]] || home=/root
    # shellcheck disable=SC2016 # the inner shell expands them
    as_root unshare --mount --pid --fork --kill-child bash -ec '
        mount --bind "$0" "$0"
        mount -t proc proc "$0/proc"
        mount --rbind /dev "$0/dev"
        exec chroot --userspec "$1" "$0" env --ignore-environment --chdir /skiff "${@:2}"' "$root" "$user" \
        HOME="$home" PATH=/usr/local/bin:/usr/sbin:/usr/bin SSL_CERT_FILE=$certificates \
        NODE_EXTRA_CA_CERTS=$certificates CMAKE_BUILD_PARALLEL_LEVEL="$CMAKE_BUILD_PARALLEL_LEVEL" "$@"
}

# play_in_root USER: runs ./dev play there, and plays its arcade in this system's Chromium.
play_in_root() {
    local log=build/root-play.log started=$SECONDS playing status=0
    need_npm_packages
    need_chromium
    mkdir -p build
    : >"$log"
    as_root rm -f "$root/tmp/stop"
    # shellcheck disable=SC2016 # the inner shell expands it
    in_root "$1" bash -c './dev play --port 0 & while kill -0 $! && [[ ! -e /tmp/stop ]]; do sleep 1; done' \
        </dev/null > >(tee "$log") 2>&1 &
    playing=$!
    until grep -q '^Play at ' "$log"; do
        kill -0 $playing 2>/dev/null || fail "./dev play ended before it served the arcade."
        sleep 1
    done
    say "./dev play served the arcade after $((SECONDS - started)) s, downloads included"
    node tests/setup/play_arcade.js "$(sed -n 's/^Play at \([^ ]*\).*/\1/p' "$log")" || status=$?
    as_root touch "$root/tmp/stop"
    wait $playing
    return $status
}
