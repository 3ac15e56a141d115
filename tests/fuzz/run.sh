#!/bin/sh
# Usage: tests/fuzz/run.sh SECONDS [TARGET...]
#
# Fuzzes each target, or those named, for SECONDS under AddressSanitizer and UBSan. Needs Clang.
# The build, the growing corpus, the logs and any failing input stay in $FUZZ_DIR.
set -eu

seconds=${1:?usage: tests/fuzz/run.sh SECONDS [TARGET...]}
shift
here=$(cd "$(dirname "$0")" && pwd)
mkdir -p "${FUZZ_DIR:=$here/../../build-fuzz}"
build=$(cd "$FUZZ_DIR" && pwd)
sanitizers='-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all'
sanitizers="$sanitizers '-fsanitize-coverage-ignorelist=$here/unguided.txt'"

cmake -S "$here/../.." -B "$build" -DCMAKE_C_COMPILER="${CLANG:-clang}" -DCMAKE_BUILD_TYPE=Debug \
    -DCMAKE_C_FLAGS="-O2 $sanitizers" -DOUTFLANK_FUZZ=ON >/dev/null
cd "$build/tests/fuzz"

status=0
for target in ${*:-$(cut -d ' ' -f 1 targets.txt)}; do
    fuzzer=$(sed -n "s/^$target //p" targets.txt)
    cmake --build "$build" --target "${fuzzer:?there is no target $target}" >build.log ||
        { cat build.log; exit 1; }
    if "../$fuzzer" -max_total_time="$seconds" -max_len=2048 -timeout=20 -dict="$here/words.dict" \
        -artifact_prefix="$target-" "corpus/$target" 2>"$target.log"; then
        echo "$target: $(tail -n 1 "$target.log")"
    else
        echo "$target: FAILED; see $PWD/$target.log"
        status=1
    fi
done
exit $status
