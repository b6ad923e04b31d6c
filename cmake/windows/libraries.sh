#!/usr/bin/env bash
# Cross-builds the libraries of a Windows game from this system's source packages, once, in the user's cache.
# Prints the folder that holds them: DLLs in bin/, and in licences/ what must ship with a game.
# Usage: libraries.sh [--develop]     --develop adds what Skiff's own tests need
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
# Raise the number when a change here must reach those who have built the libraries already.
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/skiff/windows-1
work=$prefix/work
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
# None of this runs in each frame, and higher levels take much longer to compile.
optimise=-O1

packages=(libsdl2 libwebp libsdl2-image libsdl2-mixer mpg123 freetype harfbuzz fribidi libzstd libpng1.6 libexif cli11)
[[ ${1:-} != --develop ]] || packages+=(googletest libsndfile)

fail() {
    echo "$*" >&2
    exit 1
}

check_tools() {
    local tool debian="g++-mingw-w64-x86-64-posix libz-mingw-w64-dev dpkg-dev cmake ninja-build make g++"
    for tool in apt-get dpkg-source x86_64-w64-mingw32-g++-posix ninja make; do
        command -v $tool >/dev/null ||
            fail "Building for Windows needs $tool. On Debian or Ubuntu, also in WSL: apt install $debian"
    done
    [[ -f /usr/x86_64-w64-mingw32/include/zlib.h ]] || fail "Building for Windows needs: apt install $debian"
}

# Runs an apt program on lists of our own, so that it needs no root and the system's stay as they are.
with_source_lists() {
    "$1" -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$work/apt/sources" \
        -o "Dir::State::Lists=$work/apt/lists" -o "Dir::Cache=$work/apt/cache" "${@:2}"
}

update_source_lists() {
    local list
    mkdir -p "$work"/apt/{sources,lists/partial,cache}
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/{debian,ubuntu}.sources; do
        [[ ! -f $list ]] ||
            sed -E '/^deb-src /d; s/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$list" >"$work/apt/sources/${list##*/}"
    done
    with_source_lists apt-get update
}

# Unpacks the newest version of a package that the mirror holds into ./source, and sets `version`.
fetch() {
    local part
    for version in $(with_source_lists apt-cache showsrc --only-source "$1" | sed -n 's/^Version: //p' | sort -rV); do
        # Some mirrors lack the upstream signature, which nothing here reads. apt checks each part that it fetches.
        for part in dsc tar diff; do
            with_source_lists apt-get source --only-source --download-only --$part-only "$1=$version" || continue 2
        done
        dpkg-source --no-check --no-copy --extract "$1_${version#*:}.dsc" source
        return
    done
    fail "The source package $1 could not be fetched."
}

# with_cmake FOLDER OPTION...
with_cmake() {
    cmake -S "$1" -B build -G Ninja --toolchain "$here/MinGW.cmake" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_{C,CXX}_FLAGS_RELEASE="$optimise -DNDEBUG" -DCMAKE_{INSTALL_PREFIX,FIND_ROOT_PATH}="$prefix" \
        -DCMAKE_POLICY_VERSION_MINIMUM=3.5 -DBUILD_SHARED_LIBS=ON "${@:2}"
    cmake --build build --parallel "$jobs"
    cmake --install build --strip
}

# licence NAME FILE...
licence() {
    cat "${@:2}" >"$prefix/licences/$1.txt"
}

# The LGPL asks that the library be a DLL, which a player could replace, and that its source go with it.
lgpl_licence() {
    licence "$1" source/COPYING
    tar -cJf "$prefix/licences/$1-source.tar.xz" --exclude={'*Test*.txt','*.po','*.jpg',.pc} source
}

# Its source package has no configure script, and the library needs none of that script's findings.
build_libexif() {
    lgpl_licence libexif
    cd source
    : >config.h
    echo '#include <stdint.h>' >libexif/_stdint.h
    x86_64-w64-mingw32-gcc-posix $optimise -s -shared -I. -DGETTEXT_PACKAGE='""' -DLOCALEDIR='""' libexif/*.c libexif/*/*.c \
        -o "$prefix/bin/libexif.dll" -Wl,--out-implib,"$prefix/lib/libexif.dll.a"
    mkdir -p "$prefix/include/libexif"
    cp libexif/*.h "$prefix/include/libexif"
}

build_fribidi() {
    lgpl_licence FriBidi
    cd source
    ./configure --host=x86_64-w64-mingw32 --prefix=/ --disable-static --disable-debug --disable-maintainer-mode \
        CC=x86_64-w64-mingw32-gcc-posix CFLAGS=$optimise
    make -C lib -j "$jobs" install-strip DESTDIR="$PWD/../installed"
    cp -R ../installed/{bin,include,lib} "$prefix"
}

build() {
    case $1 in
    libsdl2)
        with_cmake source -DSDL_{STATIC,TEST,RENDER,RENDER_D3D,VULKAN,POWER}=OFF
        licence SDL2 source/LICENSE.txt source/src/hidapi/LICENSE-orig.txt source/src/video/yuv2rgb/LICENSE
        ;;
    libwebp)
        with_cmake source -DWEBP_{ENABLE_SIMD,USE_THREAD}=OFF \
            -DWEBP_BUILD_{ANIM_UTILS,CWEBP,DWEBP,GIF2WEBP,IMG2WEBP,VWEBP,WEBPINFO,LIBWEBPMUX,WEBPMUX,EXTRAS}=OFF
        rm "$prefix"/bin/libwebpdecoder*.dll
        licence libwebp source/COPYING
        ;;
    libsdl2-image)
        with_cmake source -DSDL2IMAGE_{WEBP,BACKEND_STB}=ON \
            -DSDL2IMAGE_{SAMPLES,VENDORED,DEPS_SHARED,AVIF,JXL,TIF,SVG,QOI,JPG_SAVE}=OFF
        licence SDL2_image source/LICENSE.txt
        ;;
    libsdl2-mixer)
        with_cmake source -DSDL2MIXER_VORBIS=STB \
            -DSDL2MIXER_{SAMPLES,VENDORED,FLAC_LIBFLAC,MOD,MIDI,OPUS,WAVPACK,GME}=OFF
        licence SDL2_mixer source/LICENSE.txt
        ;;
    mpg123)
        lgpl_licence mpg123
        with_cmake source/ports/cmake -DBUILD_{LIBOUT123,PROGRAMS}=OFF
        rm -f "$prefix"/bin/libsyn123*.dll
        ;;
    freetype)
        with_cmake source -DFT_DISABLE_{BZIP2,PNG,HARFBUZZ,BROTLI}=ON
        licence FreeType <(echo "This program uses FreeType, the work of the FreeType Team (www.freetype.org).") \
            source/docs/FTL.TXT
        ;;
    harfbuzz)
        with_cmake source -DHB_HAVE_FREETYPE=ON -DHB_BUILD_SUBSET=OFF
        licence HarfBuzz source/COPYING
        ;;
    fribidi) build_fribidi ;;
    libzstd)
        with_cmake source/build/cmake -DBUILD_SHARED_LIBS=OFF \
            -DZSTD_{LEGACY_SUPPORT,MULTITHREAD_SUPPORT,BUILD_PROGRAMS,BUILD_TESTS,BUILD_SHARED}=OFF
        licence Zstandard source/LICENSE
        ;;
    cli11)
        with_cmake source -DCLI11_BUILD_{TESTS,EXAMPLES,DOCS}=OFF
        licence CLI11 source/LICENSE
        ;;
    libpng1.6)
        with_cmake source -DPNG_{SHARED,TESTS,EXECUTABLES,TOOLS}=OFF
        licence libpng source/LICENSE
        ;;
    libexif) build_libexif ;;
    # Only the asset step reads WAV, and a game for Windows is packed by this system's own.
    libsndfile) with_cmake source -DBUILD_{SHARED_LIBS,PROGRAMS,EXAMPLES,TESTING,REGTEST}=OFF -DENABLE_{EXTERNAL_LIBS,MPEG,CPACK}=OFF ;;
    googletest) optimise=-O0 with_cmake source -DBUILD_SHARED_LIBS=OFF -DBUILD_GMOCK=OFF ;;
    esac
}

# Runs a step with its output in a log, which is shown only if it fails.
logged() {
    local status
    set +e
    (set -e && "$@") >"$work/log" 2>&1
    status=$?
    set -e
    ((status == 0)) || fail "$(tail -n 30 "$work/log")"$'\n'"The whole log is $work/log"
}

fetch_and_build() {
    rm -rf "${work:?}/$1"
    mkdir "$work/$1"
    cd "$work/$1"
    fetch "$1"
    build "$1"
    echo "$1 $version" >>"$prefix/versions.txt"
}

mkdir -p "$prefix/licences"
exec 9>"$prefix/lock"
flock 9
touch "$prefix/versions.txt"
# What chose the game's compiler must not reach the libraries.
unset CC CXX CFLAGS CXXFLAGS LDFLAGS CMAKE_TOOLCHAIN_FILE

listed=false
for package in "${packages[@]}"; do
    grep -q "^$package " "$prefix/versions.txt" && continue
    if ! $listed; then
        check_tools
        echo "Building the libraries for Windows in $prefix. This happens once, and takes some minutes." >&2
        mkdir -p "$work"
        logged update_source_lists
        licence MinGW-w64 /usr/share/doc/mingw-w64-common/copyright
        licence zlib <(sed '/\*\//q' /usr/x86_64-w64-mingw32/include/zlib.h)
        listed=true
    fi
    echo "  $package" >&2
    logged fetch_and_build "$package"
done
rm -rf "$work"
echo "$prefix"
