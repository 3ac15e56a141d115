#!/bin/sh
# Checks what users install, on Debian or the like: the installed tree, the example built in each of
# three ways, the exported names, the .deb and the source archive.
#
#     tools/check-install.sh [FOLDER]
#
# FetchContent clones this repository, and so sees only what has been committed.
set -eu

source=$(cd "$(dirname "$0")/.." && pwd)
example=$source/examples/best_move
mkdir -p "${1:-build-install}"
cd "${1:-build-install}"
rm -rf prefix unpacked packages found fetched reviewer
exec 3>&1 >log 2>&1
trap '[ $? -eq 0 ] || echo "FAILED; see $PWD/log" >&3' EXIT

passed() {
    echo "ok: $1" >&3
}

names_a_move() {
    "$@" f5d6c3 | grep -E '^[A-H][1-8] [-+][0-9]'
}

plays_a_game() {
    engine="'$1' --threads 1 --depth 2"
    "$1" match "$engine" "$engine" --games 2 --json | grep '"games":2,.*"faults":\[0,0\]'
}

cmake -S "$source" -B build -DOUTFLANK_TESTS=OFF -DCMAKE_INSTALL_LIBDIR=lib
cmake --build build
cmake --install build --prefix "$PWD/prefix"
plays_a_game prefix/bin/outflank
man --warnings -l prefix/share/man/man6/outflank.6 2>man-warnings | grep Othello
[ ! -s man-warnings ]
passed 'the installed program and its manual page'

{ nm -D --defined-only prefix/lib/liboutflank.so && nm -g --defined-only prefix/lib/liboutflank.a; } |
    awk 'NF == 3 { print $3 }' >names
[ "$(grep -c '^outflank_create$' names)" -eq 2 ]
[ "$(grep -vc '^outflank_' names)" -eq 0 ]
passed 'both libraries export only outflank_ names'

export PKG_CONFIG_PATH="$PWD/prefix/lib/pkgconfig"
# shellcheck disable=SC2046 # The flags are separate words.
cc -o shared "$example/best_move.c" $(pkg-config --cflags --libs outflank)
names_a_move env LD_LIBRARY_PATH=prefix/lib ./shared
# shellcheck disable=SC2046
cc -static -o static "$example/best_move.c" $(pkg-config --static --cflags --libs outflank)
names_a_move ./static
passed 'the example by pkg-config, shared and static'

cmake -S "$example" -B found -DCMAKE_PREFIX_PATH="$PWD/prefix"
cmake --build found
names_a_move found/best_move
passed 'the example by find_package'

cmake -S "$source/examples/review_game" -B reviewer -DCMAKE_PREFIX_PATH="$PWD/prefix"
cmake --build reviewer
reviewer/review_game "$source/tests/review/wipe-out.txt" 4 | grep 'is better'
python3 "$source/examples/python/best_moves.py" prefix/lib/liboutflank.so f5d6c3 | grep '^[A-H][1-8] '
passed 'the examples that review a game and that use Python'

cmake -S "$example" -B fetched -DOUTFLANK_URL="file://$source" \
    -DOUTFLANK_TAG="$(git -C "$source" rev-parse HEAD)"
cmake --build fetched
names_a_move fetched/best_move
passed 'the example by FetchContent'

cpack --config build/CPackConfig.cmake -B "$PWD/packages"
dpkg-deb --extract packages/outflank_*.deb unpacked
plays_a_game unpacked/usr/bin/outflank
passed 'the .deb'

cpack --config build/CPackSourceConfig.cmake -B "$PWD/packages"
tar -xf packages/outflank-*.tar.gz -C unpacked
[ -z "$(find unpacked -name .git -o -name CMakeCache.txt)" ]
cmake -S unpacked/outflank-* -B unpacked/build -DOUTFLANK_TESTS=OFF
cmake --build unpacked/build --target outflank
plays_a_game unpacked/build/outflank
passed 'a build from the source archive'
