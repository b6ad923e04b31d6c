# shellcheck shell=bash
# ./dev play for a user with no apt, no root, no compiler and no Node.js, as on a new Mac, Fedora or Arch.
source scripts/roots.sh

make_root trixie
as_root rm -f "$root"/usr/bin/{apt,apt-*,dpkg,dpkg-*}
grep -q '^maker:' "$root/etc/passwd" || as_root chroot "$root" useradd --create-home maker
as_root chroot "$root" chown -R maker:maker /skiff
# Without one on PATH, ./dev fetches its own.
if have micromamba; then as_root cp -L "$(command -v micromamba)" "$root/usr/local/bin/"; fi
play_in_root maker
