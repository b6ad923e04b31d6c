#!/usr/bin/env bash
# Does what a newcomer does, outside the checkout: `skiff new`, then build, test and package the game.
# Usage: run.sh BUILD_FOLDER CASE...
#   native   unpack the built package, build and test a new game against it, and run the installed arcade
#   configs  the same game under a multi-config generator; configs-web builds its site with one
#   web      the same game as a site, a zip and a single file
#   git      a new game that fetches Skiff from a local git URL, natively and for the web
set -euo pipefail

checkout=$(cd "$(dirname "$0")/../.." && pwd)
build=$(cd "$1" && pwd)
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export CMAKE_GENERATOR=Ninja

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

build_and_test() {
    cmake -S "$1" -B "$1/build" --log-level=WARNING
    cmake --build "$1/build"
    ctest --test-dir "$1/build" --output-on-failure --no-tests=error
    "$1/build/$1" --headless --seed 1 --ticks 60 --data-dir data --screenshot "$1.png"
    [[ -s $1.png ]] || fail "$1 drew nothing"
}

package_and_play() {
    mkdir -p "$1/dist/$1/.git"
    echo example.org >"$1/dist/$1/CNAME"
    cp "$1/assets/art.atlas/star.svg" "$1/assets/héros.svg"
    LC_ALL=C skiff package "$1"
    [[ -d $1/dist/$1/.git && -s $1/dist/$1/CNAME ]] || fail "packaging removed the maker's files"
    skiff package "$1" --single-file
    LC_ALL=C.UTF-8 unzip -q "$1/dist/$1.zip" -d "$1-unzipped"
    diff -r -x .git -x CNAME -x .skiff-site.json "$1/dist/$1" "$1-unzipped"
    [[ ! -e $1-unzipped/.git && ! -e $1-unzipped/CNAME ]] || fail "the zip holds the maker's files"
    node "$checkout/tests/consumer/open_pages.js" "$1-unzipped" "$1/dist/$1.html"
}

# Makes the new game FOLDER use rigid bodies.
add_rigid_bodies() {
    cat >"$1/pile.cpp" <<'CPP'
#include <skiff/rigid/rigid_physics.hpp>
void drop(skiff::Stage& stage) { stage.use<skiff::RigidPhysics>().add(stage.add.circle({}, 5)); }
CPP
    sed -i 's/^skiff_add_game(\(.*\) SOURCES /skiff_add_game(\1 LINK Skiff::Rigid SOURCES pile.cpp /' "$1/CMakeLists.txt"
    grep -q Skiff::Rigid "$1/CMakeLists.txt" || fail "$1 has no skiff_add_game"
}

cpack --config "$build/CPackConfig.cmake" -G TGZ -B packages >/dev/null
mkdir "some where"
tar -xf packages/*.tar.gz -C "some where" --strip-components 1
PATH="$work/some where/bin:$PATH"
skiff new from-package

for case in "$@"; do
    case $case in
    native)
        build_and_test from-package
        # Only whole paths count: a checkout in /skiff is also the end of share/skiff.
        if grep -qF -e " $checkout/" -e "=$checkout/" -e "\"$checkout/" -e "-I$checkout/" from-package/build/build.ninja; then
            fail "the package leans on the checkout"
        fi
        skiff new rigid
        add_rigid_bodies rigid
        cmake -S rigid -B rigid/build --log-level=WARNING -DCMAKE_BUILD_TYPE=None
        cmake --build rigid/build --target rigid
        skiff-arcade minesweeper --headless --seed 1 --ticks 60 --data-dir data --screenshot arcade.png 2>arcade.log
        [[ -s arcade.png && ! -s arcade.log ]] || fail "the installed arcade did not run cleanly: $(<arcade.log)"
        ;;
    configs)
        cmake -S from-package -B configs -G "Ninja Multi-Config" --log-level=WARNING
        for config in Debug Release; do
            cmake --build configs --config $config --target from-package
            configs/$config/from-package --headless --ticks 60 || fail "the $config program finds no assets"
        done
        cmake -S from-package -B configs-web -G "Ninja Multi-Config" --log-level=WARNING -DSKIFF_WEB_QUICK=ON \
            --toolchain "$work/some where/share/skiff/cmake/Emscripten.cmake"
        ;;
    configs-web)
        CMAKE_GENERATOR="Ninja Multi-Config" package_and_play from-package
        cmake --build configs-web --config Debug
        node "$checkout/tests/consumer/open_pages.js" configs-web/site/from-package from-package/dist/from-package.html
        ;;
    web)
        package_and_play from-package
        [[ -z $(find from-package -name node_modules) ]] || fail "the package needed npm"
        [[ -z $(find from-package -name 'box2d*.o') ]] || fail "a game with no rigid bodies compiled Box2D"
        add_rigid_bodies from-package
        skiff package from-package --site-only
        grep -q "Erin Catto" from-package/dist/from-package/licences.txt || fail "the site lacks Box2D's licence"
        ;;
    git)
        skiff new from-git --git "file://$checkout"
        build_and_test from-git
        sources=from-git/build/_deps/skiff-src
        extras=$(
            find from-git/build -path "$sources" -prune -o \
                \( -name 'skiff-arcade*' -o -name '*_tests*' -o -name 'fuzz-*' -o -name 'bench-*' \) -print
            git -C "$sources" status --porcelain --ignored
        )
        [[ -z $extras ]] || fail "as a dependency Skiff built $extras"
        package_and_play from-git
        ;;
    *) fail "unknown case $case" ;;
    esac
done
