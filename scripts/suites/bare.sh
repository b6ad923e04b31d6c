# shellcheck shell=bash
# ./dev play for a user with no apt, no root, no compiler and no Node.js, as on a new Mac, Fedora or Arch.
source scripts/roots.sh

make_root trixie
as_root rm -f "$root"/usr/bin/{apt,apt-*,dpkg,dpkg-*}
# Without these, CMake downloads them from their makers.
need_sources
as_root mkdir -p "$root/home/nobody/.cache/skiff"
as_root cp -R "${CACHE_FOLDER:?}/sources" "$root/home/nobody/.cache/skiff/"
as_root chroot "$root" chown -R nobody /skiff /home/nobody
# Without one on PATH, ./dev fetches its own.
if have micromamba; then as_root cp -L "$(command -v micromamba)" "$root/usr/local/bin/"; fi
play_in_root nobody
