#!/bin/sh
# Solves a file of positions with Outflank and with a rival, in the order A-B-B-A, and compares them.
#
#     tools/race.sh FILE THREADS RIVAL [ARGUMENT...]
#
# The rival runs as RIVAL ARGUMENT... FILE, so its arguments must set its own threads and table. It
# may be another build of Outflank, as "old/outflank solve --json", or any solver that prints its
# totals as "N nodes in [MINUTES:]SECONDS". Each side's time is the one that it reports, so start-up
# counts for neither. $OUTFLANK is our program, build/outflank by default, and $FLAGS its flags.
#
# For a file of long positions, ONCE=1 halves the work: A-B on one position, B-A on the next.
set -eu

if [ $# -lt 3 ]; then
    echo "usage: tools/race.sh FILE THREADS RIVAL [ARGUMENT...]" >&2
    exit 2
fi
file=$1 threads=$2
shift 2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Runs a side's command on $file, and notes its nodes and seconds.
run() {
    side=$1
    shift
    echo "$* $file" >&2
    "$@" "$file" >"$scratch/output" </dev/null || { echo "race.sh: $1 failed" >&2 && exit 1; }
    awk -v side="$side" '
        /"nodes":/ { split($0, part, /"nodes":|,"seconds":|}/); nodes += part[2]; seconds += part[3] }
        match($0, /[0-9]+ nodes in +[0-9:.]+/) {
            split(substr($0, RSTART, RLENGTH), word, " ")
            nodes = word[1]; seconds = 0; places = split(word[4], time, ":")
            for (i = 1; i <= places; i++) seconds = seconds * 60 + time[i]
        }
        END {
            if (seconds <= 0) { print "race.sh: " side " reported no time" >"/dev/stderr"; exit 1 }
            printf "%s %.0f %f\n", side, nodes, seconds
        }' "$scratch/output" >>"$scratch/runs"
}

# Runs the sides in the order given first, such as "A B".
race() {
    order=$1
    shift
    for turn in $order; do
        if [ "$turn" = A ]; then
            # shellcheck disable=SC2086 # There may be several flags.
            run Outflank "$program" solve --json --threads "$threads" --hash 256 ${FLAGS:-}
        else
            run rival "$@"
        fi
    done
}

program=${OUTFLANK:-build/outflank} passes=2
if [ -z "${ONCE:-}" ]; then
    race 'A B B A' "$@"
else
    grep '[XO]' "$file" >"$scratch/all.obf"
    file=$scratch/one.obf passes=1 order='B A'
    while read -r line; do
        printf '%s\n' "$line" >"$file"
        [ "$order" = 'A B' ] && order='B A' || order='A B'
        race "$order" "$@"
    done <"$scratch/all.obf"
fi
awk -v passes=$passes '
    { nodes[$1] += $2 / passes / 1e6; seconds[$1] += $3 / passes }
    function row(format, name, time, count) { printf format, name, time, count, count / time }
    END {
        printf "%-9s %9s %11s %9s\n", "", "seconds", "M nodes", "M nodes/s"
        row("%-9s %9.2f %11.1f %9.1f\n", "Outflank", seconds["Outflank"], nodes["Outflank"])
        row("%-9s %9.2f %11.1f %9.1f\n", "rival", seconds["rival"], nodes["rival"])
        row("%-9s %9.3f %11.3f %9.3f\n", "ratio", seconds["Outflank"] / seconds["rival"],
            nodes["Outflank"] / nodes["rival"])
    }' "$scratch/runs"
