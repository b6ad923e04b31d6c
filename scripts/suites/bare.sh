# shellcheck shell=bash
# ./dev play for a user with no apt, no root, no compiler and no Node.js, as on a new Mac, Fedora or Arch.
source scripts/roots.sh

make_root trixie
as_root rm -f "$root"/usr/bin/{apt,apt-*,dpkg,dpkg-*}
as_root mkdir -p "$root/home/nobody"
as_root chroot "$root" chown -R nobody /skiff /home/nobody
# Without one on PATH, ./dev fetches its own.
if have micromamba; then as_root cp -L "$(command -v micromamba)" "$root/usr/local/bin/"; fi
play_in_root nobody
