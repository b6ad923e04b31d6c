# shellcheck shell=bash
# Gives the shell that sources this a new Windows and a display of their own, which end with it.

wine_folder=$(mktemp -d)
export WINEPREFIX=$wine_folder/prefix WINEDEBUG=-all LC_ALL=C.UTF-8
# These would offer to download .NET and a browser, add to the user's menus, and wait in a debugger's window.
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe=d"

mkfifo "$wine_folder/display"
Xvfb -displayfd 1 -screen 0 1280x1280x24 -nolisten tcp -noreset >"$wine_folder/display" &
wine_display_server=$!
trap 'wineserver --kill || true; kill $wine_display_server; rm -rf "$wine_folder"' EXIT
read -r wine_display <"$wine_folder/display"
export DISPLAY=:$wine_display
unset WAYLAND_DISPLAY

# Wine's own processes stay, and must not inherit a pipe whose end somebody waits for.
mkdir "$WINEPREFIX"
wineserver --persistent
wine wineboot --init >"$wine_folder/log" 2>&1
wine winecfg -v win10 >>"$wine_folder/log" 2>&1
