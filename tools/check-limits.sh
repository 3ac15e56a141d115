#!/bin/bash
# Gives Outflank hostile input under a 1 GiB cap on its address space. Each case must get a short
# error within ten seconds, and a game in progress must survive.
#
#     tools/check-limits.sh [OUTFLANK]
set -u

outflank=$(realpath "${1:-build/outflank}")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit 1
ulimit -v 1048576

huge=1234567890123456789012345678901234567890
cases=0
failures=0
slowest_ms=0

# repeat TEXT BYTES writes TEXT over and over, with no line end.
repeat() { yes "$1" | tr -d '\n' | head -c "$2"; }

# The same bytes each time.
noise() { seq 300000 | gzip -cn; }

# timed COMMAND... leaves all that it wrote in the file `output`.
timed() {
    local start_ns status ms
    start_ns=$(date +%s%N)
    timeout 10 "$@" >output 2>&1
    status=$?
    ms=$((($(date +%s%N) - start_ns) / 1000000))
    slowest_ms=$((ms > slowest_ms ? ms : slowest_ms))
    return $status
}

# judge NAME STATUS counts a case, which also fails if it wrote a long line.
judge() {
    cases=$((cases + 1))
    if (($2 != 0)) || LC_ALL=C grep -aq '.\{500\}' output; then
        failures=$((failures + 1))
        echo "FAILED: $1: $(tail -n 3 output | cut -c 1-200)"
    fi
}

# Each of these two runs a command that writes lines, and sends them in the middle of a game.
gtp() {
    timed "$outflank" --depth 4 < <(echo 'play b f5' && "$@" && printf '\ntranscript\n7 genmove w\n') &&
        grep -aq '^? ' output && grep -aqx '= f5' output && grep -aq '^=7 [DF][46]$' output
    judge "GTP: ${*:1:3}" $?
}

nboard() {
    timed "$outflank" --depth 4 < <(printf 'nboard 2\nmove F5\n' && "$@" && printf '\ngo\n') &&
        grep -aq '^status Error' output && grep -aq '^=== [DF][46]' output
    judge "NBoard: ${*:1:3}" $?
}

# refuses STATUS ARGUMENT...
refuses() {
    timed "$outflank" "${@:2}"
    (($? == $1)) && grep -aq '^outflank' output
    judge "outflank ${*:2}" $?
}

# shellcheck disable=SC2016 # The inner shell expands it.
timed sh -c '"$0" </dev/zero | head -n 1' "$outflank" && grep -q '^? .* 1 MiB' output
judge 'an endless line' $?
gtp repeat x 20000000
gtp head -c 20000000 /dev/zero
gtp noise
gtp repeat 'play b ' 900000
gtp echo "$huge name"
for number in nan inf 1e999 -1e999 "$huge"; do
    for command in boardsize undo hint solve analyze handicap; do
        gtp echo "$command $number"
    done
    gtp echo "time_settings $number 0 0"
    gtp echo "time_left w $number 0"
    for option in threads hash depth nodes move-time overhead size seed; do
        gtp echo "set $option $number"
        refuses 2 "--$option" "$number" </dev/null
    done
    nboard echo "set depth $number"
    refuses 2 perft "$number"
    refuses 2 match engine engine --games "$number"
    refuses 2 match engine engine --time "$number"
done
nboard repeat x 20000000

# After a refused game, the engine waits for a good one.
nested_game() {
    echo "set game $(repeat '(;GM[Othello]' 900000)"
    echo 'set game (;GM[Othello]TY[8]B[F5];)'
}
nboard nested_game

noise >noise.bin
{ echo '(;GM[2]' && repeat '(;' 900000; } >deep.sgf
{ echo '(;GM[2]C[' && yes text | head -c 20000000; } >comment.sgf
{ echo '[Black "x"]' && yes '{ (' | head -c 20000000; } >comment.pgn
{ printf 'moves,notes\nf5,"' && yes text | head -c 20000000; } >quote.csv
repeat f5 20000000 >line.txt
yes '' | head -c 20000000 >blank.txt
for file in /dev/zero . noise.bin deep.sgf comment.sgf comment.pgn quote.csv line.txt blank.txt; do
    gtp echo "load $file"
    refuses 1 convert "$file" --to sgf
    refuses 1 review "$file"
    refuses 1 play --from "$file" </dev/null
    refuses 1 match --report "$file"
    refuses 1 match engine engine --openings "$file"
done
for file in /dev/zero . noise.bin line.txt blank.txt; do
    refuses 1 solve "$file"
done
refuses 1 convert - --to sgf < <(yes)
refuses 1 solve - < <(yes '')

# Asking for too much is no error: the engine says so, and moves with less.
for greed in '--hash 131072' '--threads 256' '--hash 131072 --threads 256'; do
    # shellcheck disable=SC2086 # The flags are separate words.
    timed "$outflank" --move-time 0.1 $greed <<<$'play b f5\n7 genmove w' &&
        grep -q '^=7 [DF][46]$' output
    judge "$greed" $?
done

echo "$((cases - failures)) of $cases cases passed; the slowest took $slowest_ms ms"
((failures == 0))
