#!/bin/sh
# Solves a file of positions with Outflank and with a rival, in the order A-B-B-A, and compares them.
#
#     tools/race.sh FILE THREADS RIVAL [ARGUMENT...]
#
# The rival runs as RIVAL ARGUMENT... FILE, so its arguments must set its own threads and table. It
# may be another build of Outflank, as "old/outflank solve --json", or any solver that prints its
# totals as "N nodes in [MINUTES:]SECONDS". Each side's time is the one that it reports, so start-up
# counts for neither. $OUTFLANK is our command, build/outflank by default, and may include flags.
# $ONCE=1 stops after A-B, for files that take long.
set -eu

if [ $# -lt 3 ]; then
    echo "usage: tools/race.sh FILE THREADS RIVAL [ARGUMENT...]" >&2
    exit 2
fi
file=$1 threads=$2
shift 2
output=$(mktemp)
trap 'rm -f "$output"' EXIT

# Runs a command on the file, and prints its nodes and seconds.
run() {
    echo "$* $file" >&2
    "$@" "$file" >"$output" || { echo "race.sh: $1 failed" >&2 && return 1; }
    awk -v solver="$1" '
        /"nodes":/ { split($0, part, /"nodes":|,"seconds":|}/); nodes += part[2]; seconds += part[3] }
        match($0, /[0-9]+ nodes in +[0-9:.]+/) {
            split(substr($0, RSTART, RLENGTH), word, " ")
            nodes = word[1]; seconds = 0; places = split(word[4], time, ":")
            for (i = 1; i <= places; i++) seconds = seconds * 60 + time[i]
        }
        END {
            if (seconds <= 0) { print "race.sh: " solver " reported no time" >"/dev/stderr"; exit 1 }
            printf "%.0f %f\n", nodes, seconds
        }' "$output"
}

run_ours() {
    # shellcheck disable=SC2086 # The command may have arguments.
    set -- ${OUTFLANK:-build/outflank}
    program=$1
    shift
    run "$program" solve --json --threads "$threads" --hash 256 "$@"
}

a1=$(run_ours)
b1=$(run "$@")
a2=$a1 b2=$b1
[ -n "${ONCE:-}" ] || { b2=$(run "$@") && a2=$(run_ours); } || exit 1
echo "$a1 $a2 $b1 $b2" | awk -v once="${ONCE:-}" '
    function row(name, nodes, first, second) {
        printf "%-9s %9.2f %11.1f %9.1f%s\n", name, (first + second) / 2, nodes / 2e6,
            nodes / (first + second) / 1e6, once ? "" : sprintf("   (%.2f and %.2f s)", first, second)
    }
    {
        printf "%-9s %9s %11s %9s\n", "", "seconds", "M nodes", "M nodes/s"
        row("Outflank", $1 + $3, $2, $4)
        row("rival", $5 + $7, $6, $8)
        time = ($2 + $4) / ($6 + $8); nodes = ($1 + $3) / ($5 + $7)
        printf "%-9s %9.3f %11.3f %9.3f\n", "ratio", time, nodes, nodes / time
    }'
