/* Saving never loses what a file held. */
#include <sys/resource.h>

#include "cli/run.h"
#include "cli/scratch.h"
#include "outflank/games.h"
#include "platform/file.h"

static const char CLUB[] = "[Black \"Ann\"]\n\n1. f5 d6 *\n\n[Black \"Cy\"]\n\n1. c4 *\n";
static const char LONG_GAME[] = "f5d6c3d3c4f4f6f3e6e7";

typedef struct {
    Outflank *engine;
    Run run;
} Fixture;

static int set_up(void **state)
{
    static Fixture fixture;
    scratch_enter(BUILD_DIR "/tests/saving-scratch");
    fixture = (Fixture){.engine = outflank_create()};
    *state = &fixture;
    return fixture.engine == NULL || !outflank_play_transcript(fixture.engine, LONG_GAME);
}

static int tear_down(void **state)
{
    Fixture *const fixture = *state;
    outflank_destroy(fixture->engine);
    run_release(&fixture->run);
    return 0;
}

static struct stat status_of(const char *path)
{
    struct stat status;
    assert_int_equal(lstat(path, &status), 0);
    return status;
}

static bool save_within(Outflank *engine, const char *path, rlim_t bytes)
{
    struct rlimit limit;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &limit), 0);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, limit.rlim_max}), 0);
    const bool saved = outflank_save(engine, path);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
    return saved;
}

static void the_library_replaces_the_start_of_its_game_but_keeps_a_collection(void **state)
{
    Outflank *const engine = ((Fixture *)*state)->engine;
    scratch_write("one.txt", "f5d6\n");
    assert_true(outflank_save(engine, "one.txt"));
    assert_null(outflank_take_warning(engine));

    scratch_write("club.pgn", CLUB);
    scratch_write("club.pgn.1", "older");
    assert_int_equal(chmod("club.pgn", 0640), 0);
    assert_true(outflank_save(engine, "club.pgn"));
    assert_string_equal(outflank_take_warning(engine), "what club.pgn held is kept as club.pgn.2");
    assert_true(outflank_save(engine, "club.pgn"));
    assert_string_equal(scratch_read("club.pgn.2"), CLUB);
    assert_string_equal(scratch_read("club.pgn.1"), "older");
    assert_int_equal(status_of("club.pgn.2").st_mode & 0777, 0640);
    assert_int_equal(scratch_count(false), 4);
}

static void a_file_that_we_did_not_write_is_kept_once(void **state)
{
    static const char *const FILES[][2] = {
        {"b.txt", "f5\nf5\n"},
        {"c.txt", "f5d6 perpendicular\n"},
        {"f.sgf", "(;GM[2]SZ[8]GN[Final];B[fe])"},
        {"h.pgn", "[Annotator \"Cy\"]\n\n1. f5 d6 *\n"},
    };
    Outflank *const engine = ((Fixture *)*state)->engine;
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        const char *const path = FILES[i][0];
        scratch_write(path, FILES[i][1]);
        assert_true(outflank_load(engine, path, 1, 0) && outflank_save(engine, path));
        assert_string_equal(scratch_read(strrchr(outflank_take_warning(engine), ' ') + 1),
                            FILES[i][1]);
        assert_true(outflank_load(engine, path, 1, 0) && outflank_save(engine, path));
        assert_null(outflank_take_warning(engine));
    }
}

static void our_own_file_is_kept_exactly_when_it_holds_more_than_the_game(void **state)
{
    static const char OLD[] = "(;GM[2]PB[Ann]TM[60]RE[B+2];B[fe]BL[50](;W[df]V[1])(;W[ff]C[idea]))";
    static const struct {
        const char *game;
        bool loses;
    } CASES[] = {
        {OLD, false},
        {"(;GM[2]PB[Ann]PW[Bo]TM[60]RE[B+2];B[fe]BL[50]C[new](;W[df]V[1];B[cc])(;W[fd])(;W[ff]C["
         "idea]))",
         false},
        {"(;GM[2]PB[Cy]TM[60]RE[B+2];B[fe]BL[50](;W[df]V[1])(;W[ff]C[idea]))", true},
        {"(;GM[2]PB[Ann]TM[90]RE[B+2];B[fe]BL[50](;W[df]V[1])(;W[ff]C[idea]))", true},
        {"(;GM[2]PB[Ann]TM[60];B[fe]BL[50](;W[df]V[1])(;W[ff]C[idea]))", true},
        {"(;GM[2]PB[Ann]TM[60]RE[B+2];B[fe](;W[df]V[1])(;W[ff]C[idea]))", true},
        {"(;GM[2]PB[Ann]TM[60]RE[B+2];B[fe]BL[50](;W[df])(;W[ff]C[idea]))", true},
        {"(;GM[2]PB[Ann]TM[60]RE[B+2];B[fe]BL[50](;W[df]V[1])(;W[ff]))", true},
        {"(;GM[2]PB[Ann]TM[60]RE[B+2];B[fe]BL[50];W[df]V[1])", true},
        {"(;GM[2]PB[Ann]TM[60]RE[B+2];B[fe]BL[50](;W[ff]C[idea])(;W[df]V[1]))", true},
    };
    Outflank *const engine = ((Fixture *)*state)->engine;
    for (size_t i = 0; i < 2 * COUNT_OF(CASES); i++) {
        const char *const path = i % 2 ? "a.sgf" : "a.pgn";
        (void)remove(path);
        assert_true(outflank_load_text(engine, OLD) && outflank_save(engine, path));
        assert_true(outflank_load_text(engine, CASES[i / 2].game) && outflank_save(engine, path));
        if ((outflank_take_warning(engine) != NULL) != CASES[i / 2].loses) {
            fail_msg("%s: %s", path, CASES[i / 2].game);
        }
    }
}

/* Each move is saved twice: by the engine that plays, and by one that has never seen the file. */
static void saving_after_every_move_makes_no_copy(void **state)
{
    static const char *const PATHS[] = {"a.sgf", "a.pgn", "a.ggf", "a.txt", "a.obf"};
    Outflank *const engine = ((Fixture *)*state)->engine;
    Outflank *const other = outflank_create();
    for (size_t i = 0; i < COUNT_OF(PATHS); i++) {
        outflank_new_game(engine);
        assert_true(outflank_set_time_control(
            engine, (OutflankTimeControl){OUTFLANK_INCREMENT, .main_s = 300, .extra_s = 0.5}));
        while (!outflank_status(engine).finished) {
            OutflankMoves legal;
            outflank_legal_moves(engine, &legal);
            assert_true(outflank_save(engine, PATHS[i]));
            assert_true(outflank_play_timed(engine, outflank_status(engine).to_move, legal.moves[0],
                                            1.23456));
            assert_true(outflank_copy_game(other, engine) && outflank_save(other, PATHS[i]));
        }
        assert_int_equal(scratch_count(false), i + 1);
    }
    outflank_destroy(other);
}

static void a_limit_on_file_size_is_an_error_that_changes_nothing(void **state)
{
    Outflank *const engine = ((Fixture *)*state)->engine;
    scratch_write("a.txt", "f5\n");
    scratch_write("club.pgn", CLUB);
    assert_false(save_within(engine, "a.txt", 10));
    assert_int_equal(link("a.txt", "b.txt"), 0);
    assert_false(save_within(engine, "a.txt", 10));
    assert_false(save_within(engine, "club.pgn", 10));
    expect_part(outflank_error(engine), "cannot keep a copy of club.pgn");
    assert_string_equal(scratch_read("a.txt"), "f5\n");
    assert_string_equal(scratch_read("club.pgn"), CLUB);
    assert_int_equal(scratch_count(false), 3);
}

static void links_of_every_kind_survive(void **state)
{
    Outflank *const engine = ((Fixture *)*state)->engine;
    assert_int_equal(symlink("real.txt", "soft.txt"), 0);
    assert_true(outflank_save(engine, "soft.txt"));
    assert_int_equal(link("real.txt", "hard.txt"), 0);
    assert_true(outflank_undo(engine, 8) && outflank_save(engine, "soft.txt"));
    assert_string_equal(scratch_read("hard.txt"), "f5d6\n");
    assert_true(outflank_play_transcript(engine, "c3") && outflank_save(engine, "hard.txt"));
    assert_string_equal(scratch_read("real.txt"), "f5d6c3\n");
    assert_true(S_ISLNK(status_of("soft.txt").st_mode));
    assert_int_equal(scratch_count(false), 3);
}

static void the_owner_survives(void **state)
{
    scratch_write("a.txt", "c4\n");
    if (chown("a.txt", 1234, 5678) != 0) {
        skip();
    }
    assert_true(outflank_save(((Fixture *)*state)->engine, "a.txt"));
    assert_int_equal(status_of("a.txt").st_uid, 1234);
    assert_int_equal(status_of("a.txt").st_gid, 5678);
}

static void a_file_is_known_under_any_name(void **state)
{
    (void)state;
    assert_int_equal(symlink("a", "soft"), 0);
    assert_true(file_is_same("soft", "../saving-scratch/a"));
    assert_false(file_is_same("a", "b"));
    scratch_write("a", "");
    scratch_write("b", "");
    assert_int_equal(link("a", "hard"), 0);
    assert_true(file_is_same("soft", "./hard"));
    assert_false(file_is_same("a", "b"));
    assert_false(file_is_same(".", "."));

    FILE *const stream = fopen("hard", "rb");
    assert_true(file_is_stream("soft", stream));
    assert_false(file_is_stream("b", stream));
    assert_int_equal(fclose(stream), 0);
}

static void play_keeps_what_a_file_held_once(void **state)
{
    Run *const run = &((Fixture *)*state)->run;
    scratch_write("club.pgn", CLUB);
    RUN(run, "c3\nd3\n", "play", "--white=human", "--from=club.pgn", "--save=./club.pgn");
    assert_string_equal(run->err, "outflank: what ./club.pgn held is kept as ./club.pgn.1\n");
    assert_string_equal(scratch_read("club.pgn.1"), CLUB);
    RUN(run, "c4\nundo\n", "play", "--white=human", "--from=club.pgn", "--save=club.pgn");
    expect_part(scratch_read("club.pgn"), "[Black \"Ann\"]");
    assert_int_equal(scratch_count(false), 2);
}

static void play_keeps_each_game_that_another_replaces(void **state)
{
    Run *const run = &((Fixture *)*state)->run;
    scratch_write("mine.txt", "f5d6c3\n");
    RUN(run, "c4\nnew\nd3\nc5\n", "play", "--white=human", "--save=mine.txt");
    RUN(run, "undo\nc3\n", "play", "--white=human", "--from=mine.txt", "--save=mine.txt");
    assert_string_equal(scratch_read("mine.txt.1"), "f5d6c3\n");
    assert_string_equal(scratch_read("mine.txt.2"), "c4\n");
    assert_string_equal(scratch_read("mine.txt.3"), "d3c5\n");
    assert_string_equal(scratch_read("mine.txt"), "d3c3\n");
}

static void the_save_request_is_as_careful(void **state)
{
    Run *const run = &((Fixture *)*state)->run;
    scratch_write("my game.txt", "c4\n");
    RUN(run, "save\nsave a.doc\nf5\nsave my game.txt \nd6\nSAVE \"my game.txt\"\n", "play",
        "--white=human");
    const char *const rest = expect_part(run->out, "Save needs a file's name");
    expect_part(expect_part(rest, "must end in .sgf"), "Saved as my game.txt\n");
    assert_string_equal(scratch_read("my game.txt"), "f5d6\n");
    assert_string_equal(scratch_read("my game.txt.1"), "c4\n");
    assert_int_equal(scratch_count(false), 2);
}

static void a_saved_game_has_its_players_date_clocks_and_resignation(void **state)
{
    static const char *const PATHS[] = {"a.sgf", "a.ggf", "a.pgn"};
    Fixture *const fixture = *state;
    Outflank *const engine = fixture->engine;
    for (size_t i = 0; i < COUNT_OF(PATHS); i++) {
        RUN(&fixture->run, "f5\nresign\n", "play", "--depth=1", "--time=5:00", "--save", PATHS[i]);
        assert_true(outflank_load(engine, PATHS[i], 1, 0) && outflank_restore_clocks(engine));
        assert_string_equal(outflank_result(engine).text, "W+Resign");
        assert_string_equal(outflank_tag(engine, OUTFLANK_TAG_BLACK), "Human");
        assert_string_equal(outflank_tag(engine, OUTFLANK_TAG_WHITE), "Outflank");
        assert_int_equal(outflank_tag(engine, OUTFLANK_TAG_DATE)[0], '2');

        RUN(&fixture->run, "", "play", "--from", PATHS[i], "--save", PATHS[i]);
        assert_string_equal(fixture->run.err, "");
    }
}

static void a_resumed_game_has_its_clocks_unless_others_are_given(void **state)
{
    Run *const run = &((Fixture *)*state)->run;
    scratch_write("a.sgf", "(;GM[2]TM[300];B[fe]BL[250];W[df]WL[100])");
    RUN(run, "undo\n", "play", "--from=a.sgf");
    expect_part(expect_part(run->out, "[4:10.0]   O White 3 [1:40.0]"), "[5:00.0]");
    RUN(run, "save a.pgn\nsave a.ggf\n", "play", "--from=a.sgf");
    RUN(run, "", "play", "--from=a.pgn");
    expect_part(run->out, "[4:10.0]   O White 3 [1:40.0]");
    RUN(run, "", "play", "--from=a.ggf");
    expect_part(run->out, "[4:10.0]   O White 3 [1:40.0]");
    RUN(run, "", "play", "--from=a.sgf", "--time=60");
    expect_part(run->out, "[1:00.0]   O White 3 [1:00.0]");
    RUN(run, "", "play", "--from=a.sgf", "--empties=58");
    expect_part(run->out, "X Black 3   O White 3\n");
}

static void a_handicap_goes_with_its_transcript_and_into_a_file(void **state)
{
    /* Only the disc on A1 makes the last move legal. */
    static const char MOVES[] = "d3c3b3b2f6";
    Run *const run = &((Fixture *)*state)->run;
    RUN(run, "", "play", "--white=human", "--handicap=2", "--from=d3e3", "--save=a.sgf");
    expect_part(run->out, "X Black 5   O White 3");
    RUN(run, "", "play", "--white=human", "--from=a.sgf");
    expect_part(run->out, "X Black 5   O White 3");

    scratch_write("a.txt", MOVES);
    RUN(run, "", "play", "--white=human", "--from=a.txt");
    assert_int_equal(run->status, STATUS_BAD_INPUT);
    RUN(run, "", "play", "--white=human", "--handicap=1", "--from=a.txt");
    expect_part(run->out, MOVES);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_library_replaces_the_start_of_its_game_but_keeps_a_collection),
        TEST(a_file_that_we_did_not_write_is_kept_once),
        TEST(our_own_file_is_kept_exactly_when_it_holds_more_than_the_game),
        TEST(saving_after_every_move_makes_no_copy),
        TEST(a_limit_on_file_size_is_an_error_that_changes_nothing),
        TEST(links_of_every_kind_survive),
        TEST(the_owner_survives),
        TEST(a_file_is_known_under_any_name),
        TEST(play_keeps_what_a_file_held_once),
        TEST(play_keeps_each_game_that_another_replaces),
        TEST(the_save_request_is_as_careful),
        TEST(a_saved_game_has_its_players_date_clocks_and_resignation),
        TEST(a_resumed_game_has_its_clocks_unless_others_are_given),
        TEST(a_handicap_goes_with_its_transcript_and_into_a_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
