# shellcheck shell=bash
source scripts/common.sh

(($# == 0)) || refuse_argument "$1"

need_packages native package
build_preset native
build_site

say "Packaging"
packages=$PWD/build/packages
staging=$(mktemp -d)
trap 'rm -rf "$staging"' EXIT
mkdir -p "$packages"
cpack --config build/native/CPackConfig.cmake -B "$staging"
# dist/ may hold files of the user's own, so the zip is made from a new copy.
copy_site "$staging/site"
(cd "$staging/site" && zip -q -r ../skiff-arcade-site.zip .)
mv "$staging"/*.deb "$staging"/*.tar.gz "$staging"/*.zip "$packages"
ls -1 "$packages"/*
