#!/bin/sh
# Builds Outflank for each platform and runs it, natively or under an emulator. Each must count the
# same bench nodes as GCC's build, and finish a short match. The build for macOS is only linked.
#
#     tools/check-platforms.sh [FOLDER [PLATFORM...]]
#
# A platform whose tools are missing is reported as skipped. docs/installing.md lists the tools.
set -eu

source=$(cd "$(dirname "$0")/.." && pwd)
mkdir -p "${1:-build-platforms}"
cd "${1:-build-platforms}"
[ $# -eq 0 ] || shift
[ $# -gt 0 ] || set -- clang iso no-avx2 aarch64 windows macos
export WINEPREFIX="$PWD/wine" WINEDEBUG=-all

# Sets what a platform needs: its tools, build folder, CMake flag and emulator, and whether it runs
# a match itself or only plays in one that GCC's build runs.
describe() {
    folder=$1 emulator='' program=outflank referee=native
    case $1 in
    gcc) tools=gcc flag=-DCMAKE_C_COMPILER=gcc ;;
    clang) tools=clang flag=-DCMAKE_C_COMPILER=clang referee=own ;;
    iso) tools=cc flag=-DOUTFLANK_ISO_ONLY=ON ;;
    no-avx2)
        tools=qemu-x86_64 flag=-DCMAKE_C_COMPILER=gcc folder=gcc
        emulator='qemu-x86_64 -cpu qemu64' referee=own
        [ "$(uname -m)" = x86_64 ] || tools=an-x86-64-host
        ;;
    aarch64)
        tools='aarch64-linux-gnu-gcc qemu-aarch64' referee=own
        flag=--toolchain=$source/cmake/toolchains/aarch64-linux-gnu.cmake
        emulator='qemu-aarch64 -L /usr/aarch64-linux-gnu'
        ;;
    windows)
        tools='x86_64-w64-mingw32-gcc wine' referee=own
        flag=--toolchain=$source/cmake/toolchains/x86_64-w64-mingw32.cmake
        emulator=wine program=outflank.exe
        ;;
    macos) tools=zig flag=--toolchain=$source/cmake/toolchains/aarch64-macos.cmake ;;
    *) echo "unknown platform: $1" >&2 && exit 2 ;;
    esac
}

# Prints the value of the field $1 in the last line of JSON.
field() {
    tail -n 1 | sed -n "s/.*\"$1\":\"\{0,1\}\([0-9a-z]*\).*/\1/p"
}

build() {
    cmake -S "$source" -B "$folder" "$flag" -DOUTFLANK_STRICT=ON -DOUTFLANK_TESTS=OFF >&2 &&
        cmake --build "$folder" "$@" >&2
}

# shellcheck disable=SC2086 # The emulator is a command with arguments.
build_and_bench() {
    build && $emulator "$folder/$program" bench --depth 8 --hash 16 --json
}

# Two copies at one depth must split every pair, with no fault.
# shellcheck disable=SC2086
plays_level() {
    limits='--threads 1 --hash 1 --depth 3'
    player="$emulator $folder/$program $limits" rival="gcc/outflank $limits" runner=gcc/outflank
    [ $referee = native ] || runner="$emulator $folder/$program"
    [ "$emulator" != wine ] || player="$folder/$program $limits" rival=$player
    $runner match "$player" "$rival" --games 4 --concurrency 2 --json | tee -a "$log" |
        grep -q '"pairs":\[0,0,2,0,0\],"mean_margin":0,.*"faults":\[0,0\]'
}

status=0 expected=''
for platform in gcc "$@"; do
    describe "$platform"
    log=$platform.log
    for tool in $tools; do
        command -v "$tool" >/dev/null || { echo "$platform: skipped, for want of $tool" && continue 2; }
    done
    if [ "$platform" = macos ]; then
        if build --target outflank outflank-train 2>"$log"; then
            echo "$platform: both programs link; nothing here can run them"
        else
            echo "$platform: FAILED to build; see $PWD/$log"
            status=1
        fi
        continue
    fi
    bench=$(build_and_bench 2>"$log") || bench=''
    nodes=$(echo "$bench" | field nodes)
    : "${expected:=$nodes}"
    if [ -n "$nodes" ] && [ "$nodes" = "$expected" ] && plays_level 2>>"$log"; then
        echo "$platform: $nodes nodes with $(echo "$bench" | field isa), and a level match"
    else
        echo "$platform: FAILED, with ${nodes:-no} nodes of $expected; see $PWD/$log"
        status=1
    fi
done
exit $status
