#!/bin/bash
# Times the games database over GTP, as a front end sees it, and reads its memory from Linux.
#
#     tools/time-database.sh PATH [COPIES]
#
# PATH is a file or a folder of games, which is loaded COPIES times over. Each kind of query is
# asked at every move of one game. $OUTFLANK is the program, build/outflank by default.
set -euo pipefail

if [[ $# -lt 1 ]]; then
    echo "usage: tools/time-database.sh PATH [COPIES]" >&2
    exit 2
fi
outflank=${OUTFLANK:-build/outflank}
paths=$(for ((i = 0; i < ${2:-1}; i++)); do printf ' "%s"' "$1"; done)

# Only the first line of a reply is kept, since the shell would be slow to read the rest.
coproc ENGINE { exec "$outflank" > >(grep --line-buffered -E '^[=?]|"type":"(loaded|error)"'); }

# Pipelines cannot use the descriptors of a coprocess, but they can use copies.
exec 3<&"${ENGINE[0]}" 4>&"${ENGINE[1]}"

# Sends a command, and sets $reply and $microseconds.
ask() {
    local start=${EPOCHREALTIME/[.,]/}
    echo "$1" >&4
    while read -r reply <&3 && [[ $1 == load_games* && $reply != *'"loaded"'* ]]; do
        [[ $reply != '?'* && $reply != *'"error"'* ]] || break
    done
    microseconds=$((${EPOCHREALTIME/[.,]/} - start))
    if [[ $reply == '?'* || $reply == *'"error"'* ]]; then
        echo "time-database.sh: $reply" >&2
        exit 1
    fi
}

ask "load_games$paths"
echo "${reply#= }"
echo "Loaded in $((microseconds / 1000)) ms, with a peak of" \
    "$(awk '/^VmHWM/ { print int($2 / 1024) }' "/proc/$ENGINE_PID/status") MiB"

ask "explore_games 1"
field() { sed "s/.*\"$1\":\"\{0,1\}\([^\",]*\).*/\1/" <<<"$reply"; }
player=$(field black)
ask "load \"$(field file)\" game $(field game)"
queries=("explore search off" "explore" "explore_games 100")
[[ -z $player ]] || queries+=("explore player \"$player\" as black" "explore_games against \"$player\"")

for query in "${queries[@]}"; do
    for node in {0..50}; do
        ask "goto $node"
        ask "$query"
        echo "$microseconds"
    done | sort -n | awk -v query="$query" '{ time[NR] = $1 / 1000 }
        END { printf "%-50s median %5.1f ms, worst %5.1f ms\n", query, time[int((NR + 1) / 2)], time[NR] }'
done
ask quit
