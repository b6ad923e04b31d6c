#!/usr/bin/env bash
# tools.sh WINDOWS_PROGRAMS LINUX_PROGRAMS
# The Windows build of the tools must give what the Linux one gives. Needs wine.sh.
set -euo pipefail

windows=$(realpath "$1")
linux=$(realpath "$2")
data=$(realpath "$(dirname "$0")/../formats/data")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export XDG_CACHE_HOME=$work/cache

mkdir -p "żółw 亀/art/tiles.atlas"
cp -R "$data/maps" "żółw 亀"
cp "$data"/maps/{tiles,tall}.png "żółw 亀/art/tiles.atlas"
"$linux/skiff" pack "żółw 亀=game" --web --output linux --state linux.json
wine "$windows/skiff.exe" pack 'żółw 亀=game' --web --output windows --state windows.json
diff -r linux windows

"$linux/skiff" render "żółw 亀/maps/level.tmx" linux.png
wine "$windows/skiff.exe" render 'żółw 亀\maps\level.tmx' windows.png
cmp linux.png windows.png

# In the place of rsvg-convert, skiff-pack complains of the options that it is given.
mkdir programs
cp "$windows/skiff-pack.exe" programs/rsvg-convert.exe
echo '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>' >"żółw 亀/my icon.svg"
complaint=$(WINEPATH="$work/programs;${WINEPATH:-}" wine "$windows/skiff-pack.exe" --windows-icon "żółw 亀/my icon.svg" \
    --output icon.ico 2>&1) && exit 1
[[ $complaint == *--width*"my icon.svg: rsvg-convert could not draw it"* ]] || {
    echo "FAILED: another program was not run as it should be: $complaint" >&2
    exit 1
}
