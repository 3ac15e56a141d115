/* Every command that writes a file, against every way of losing one. They run as real processes. */
#include <sys/wait.h>

#include "cli/scratch.h"

#define ENGINE "outflank --threads 1 --hash 1 --book none --depth 1"
#define BOOK "--threads 1 --hash 1 --book none --depth 1 --out $OUT"
#define MATCH "outflank match '" ENGINE "' '" ENGINE "' --games 2 --openings $IN"

/* The shell lines of a row read $IN and write $OUT. $MOVE, the reply to f5, tells two runs apart,
 * and so does $SEED. */
typedef struct {
    const char *extension;
    const char *make_input;
    const char *write;
    const char *holds; /* Succeeds if the file $FILE has what that run wrote. */
} Writer;

#define MOVES "echo f5$MOVE >$IN"
#define NO_REFUSAL " | { ! grep '^?'; }"
#define HOLDS_GAME "outflank convert $FILE --to transcript | grep -q ^f5$MOVE"
#define HOLDS_LINE                                                                                 \
    "printf \"play_moves f5$MOVE\\nbook_moves\\n\" | outflank --book $FILE | grep -q '^= [A-H]'"
#define GAMES                                                                                      \
    "outflank-train play --games 150 --depth 1 --empties 4 --threads 1 --size 6 --seed $SEED"
#define SAME_AS(command) "OUT=again$SEED; rm -f $OUT; " command " && cmp $OUT $FILE"
#define FIT(step) "outflank-train " step " --alone --threads 1 --out $OUT $IN"

static const Writer WRITERS[] = {
    {"html", MOVES, "outflank review $IN --depth 1 --hash 1 --html $OUT", "grep -q $IN $FILE"},
    {"log", MOVES,
     "echo name $MOVE | outflank --repertoire $IN --log $OUT 2>&1 | { ! grep cannot; }",
     "grep -q $MOVE $FILE"},
    {"txt", MOVES, "outflank convert $IN --to transcript >>$OUT", HOLDS_GAME},
    {"sgf", MOVES,
     "printf \"load $IN\\nplay_moves c4\\nsave $OUT\\n\" | outflank --repertoire $IN" NO_REFUSAL,
     HOLDS_GAME},
    {"pgn", MOVES,
     "printf \"f5\\n$MOVE\\n\" | outflank play --white human --repertoire $IN --save $OUT",
     HOLDS_GAME},
    {"bin", MOVES, "outflank book add $IN " BOOK, HOLDS_LINE},
    {"dat", MOVES, "outflank book add $IN " BOOK, HOLDS_LINE},
    {"bin", "OUT=$IN; outflank book add f5$MOVE " BOOK, "outflank book merge $IN --out $OUT",
     HOLDS_LINE},
    {"bin", MOVES, "outflank book grow --positions 20 " BOOK, "outflank book info $FILE"},
    {"bin", MOVES,
     "printf \"nboard 2\\nmove f5\\nmove $MOVE\\nlearn\\nping 1\\n\" | " ENGINE
     " --repertoire $IN --learn $OUT 2>&1 | { ! grep -iE 'cannot|error'; }",
     HOLDS_LINE},
    {"jsonl", MOVES, MATCH " --results $OUT", HOLDS_GAME},
    {"ggf", MOVES, MATCH " --save $OUT", HOLDS_GAME},
    {"games", "cp " SOURCE_DIR "/data/margins.bin $IN", GAMES " --weights $IN --out $OUT",
     SAME_AS(GAMES " --weights $IN --out $OUT")},
    {"bin", GAMES " --out $IN", FIT("fit --passes 1"), SAME_AS(FIT("fit --passes 1"))},
    {"bin", GAMES " --out $IN", FIT("calibrate --positions 10"),
     SAME_AS(FIT("calibrate --positions 10"))},
};

static char printed[4096];

/* Runs `line` as run 1 or 2 of `writer`. What it prints goes to a pipe, which no limit fills. */
static FILE *start(const Writer *writer, int run, const char *before, const char *line)
{
    char script[2048];
    (void)snprintf(script, sizeof script,
                   "exec 2>&1 </dev/null; PATH='" BUILD_DIR "':$PATH; SEED=%d MOVE=%s IN=in%d.txt "
                   "OUT=out.%s; %s; %s",
                   run, run == 1 ? "d6" : "f4", run, writer->extension, before, line);
    FILE *const shell = popen(script, "r");
    assert_non_null(shell);
    return shell;
}

static bool succeeds(FILE *shell)
{
    printed[fread(printed, 1, sizeof printed - 1, shell)] = '\0';
    while (getc(shell) != EOF) {
    }
    const int status = pclose(shell);
    return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

static void expect(bool expected, const Writer *writer, int run, const char *before,
                   const char *line)
{
    if (succeeds(start(writer, run, before, line)) != expected) {
        fail_msg("%s\n%s; %s\n%s:\n%s", writer->write, before, line,
                 expected ? "failed" : "succeeded", printed);
    }
}

static void expect_held(const Writer *writer, int run)
{
    char line[1024];
    (void)snprintf(line, sizeof line, "for FILE in out.*; do (%s) && exit; done; false",
                   writer->holds);
    expect(true, writer, run, ":", line);
}

static void prepare(const Writer *writer)
{
    scratch_enter(BUILD_DIR "/tests/guard-scratch");
    expect(true, writer, 1, ":", writer->make_input);
    expect(true, writer, 2, ":", writer->make_input);
}

static void its_own_input(const Writer *writer)
{
    expect(true, writer, 1, ":", "cp $IN kept && ln -s $IN $OUT");
    (void)succeeds(start(writer, 1, ":", writer->write));
    /* GTP's save may be meant to update the file that it loaded, and then keeps a copy. */
    expect(true, writer, 1, ":",
           strstr(writer->write, "load $IN") != NULL ? "cmp $OUT.1 kept" : "cmp $IN kept");
}

/* A text may be added to, but anything else must stay as it is, in its place or in a copy. */
static void a_foreign_file(const Writer *writer)
{
    expect(true, writer, 1, ":", "printf 'GIF89a\\0\\1 a picture' | tee kept >$OUT");
    if (strstr(writer->write, ">>") == NULL) {
        (void)succeeds(start(writer, 1, ":", writer->write));
        expect(true, writer, 1, ":", "cmp $OUT kept || cmp $OUT.1 kept");
    }
    expect(true, writer, 1, ":", "rm out.*; echo 'Our club meets on Fridays' | tee kept >$OUT");
    (void)succeeds(start(writer, 1, ":", writer->write));
    expect(true, writer, 1, ":", "head -n 1 $OUT | cmp - kept || cmp $OUT.1 kept");
}

static void a_path_that_cannot_be_written(const Writer *writer)
{
    const int32_t file_count = scratch_count(false);
    expect(false, writer, 1, "OUT=missing/$OUT", writer->write);
    assert_non_null(strstr(printed, "missing/out."));
    assert_int_equal(scratch_count(false), file_count);
}

static void a_full_disk(const Writer *writer)
{
    expect(true, writer, 1, ":", writer->write);
    expect(true, writer, 1, ":", "cp $OUT kept");
    const int32_t file_count = scratch_count(false);
    expect(false, writer, 2, "ulimit -f 0", writer->write);
    expect(true, writer, 1, ":", "cmp $OUT kept");
    assert_int_equal(scratch_count(false), file_count);
}

static void a_second_writer(const Writer *writer)
{
    FILE *const first = start(writer, 1, ":", writer->write);
    FILE *const second = start(writer, 2, ":", writer->write);
    const bool wrote[] = {succeeds(first), succeeds(second)};
    assert_true(wrote[0] || wrote[1]);
    for (int run = 1; run <= 2; run++) {
        if (wrote[run - 1]) {
            expect_held(writer, run);
        }
    }
}

typedef struct {
    void (*try)(const Writer *writer);
} Hazard;

static void nothing_is_lost(void **state)
{
    for (size_t i = 0; i < sizeof WRITERS / sizeof WRITERS[0]; i++) {
        prepare(&WRITERS[i]);
        ((const Hazard *)*state)->try(&WRITERS[i]);
    }
}

#define AGAINST(hazard)                                                                            \
    {                                                                                              \
#hazard, nothing_is_lost, NULL, NULL, &(Hazard)                                            \
        {                                                                                          \
            hazard                                                                                 \
        }                                                                                          \
    }

int main(void)
{
    const struct CMUnitTest tests[] = {
        AGAINST(its_own_input), AGAINST(a_foreign_file),  AGAINST(a_path_that_cannot_be_written),
        AGAINST(a_full_disk),   AGAINST(a_second_writer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
