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

static void the_library_replaces_one_game_but_keeps_a_collection(void **state)
{
    Outflank *const engine = ((Fixture *)*state)->engine;
    scratch_write("one.txt", "c4\n");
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

static void a_file_is_kept_exactly_when_it_holds_more_than_the_game(void **state)
{
    static const struct {
        const char *path;
        const char *text;
        bool holds_more;
    } FILES[] = {
        {"a.txt", "F5 D6\r\n", false},
        {"b.txt", "f5\nf5\n", true},
        {"c.txt", "f5d6 perpendicular\n", true},
        {"d.sgf", "(;GM[2]PB[Ann]SZ[8];B[fe]C[usual];W[df])", false},
        {"e.sgf", "(;GM[2]SZ[8];B[fe](;W[df])(;W[ff]))", true},
        {"f.sgf", "(;GM[2]SZ[8]GN[Final];B[fe])", true},
        {"g.pgn", "[Black \"Ann\"]\n\n1. f5 d6 *\n", false},
        {"h.pgn", "[Annotator \"Cy\"]\n\n1. f5 d6 *\n", true},
    };
    Outflank *const engine = ((Fixture *)*state)->engine;
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        scratch_write(FILES[i].path, FILES[i].text);
        assert_true(outflank_load(engine, FILES[i].path, 1, 0));
        assert_true(outflank_save_keeping(engine, FILES[i].path));
        if ((outflank_take_warning(engine) != NULL) != FILES[i].holds_more) {
            fail_msg("%s", FILES[i].text);
        }
    }
}

static void a_limit_on_file_size_is_an_error_that_changes_nothing(void **state)
{
    Outflank *const engine = ((Fixture *)*state)->engine;
    scratch_write("a.txt", "c4\n");
    scratch_write("club.pgn", CLUB);
    assert_false(save_within(engine, "a.txt", 10));
    assert_int_equal(link("a.txt", "b.txt"), 0);
    assert_false(save_within(engine, "a.txt", 10));
    assert_false(save_within(engine, "club.pgn", 10));
    expect_part(outflank_error(engine), "cannot keep a copy of club.pgn");
    assert_string_equal(scratch_read("a.txt"), "c4\n");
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

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_library_replaces_one_game_but_keeps_a_collection),
        TEST(a_file_is_kept_exactly_when_it_holds_more_than_the_game),
        TEST(a_limit_on_file_size_is_an_error_that_changes_nothing),
        TEST(links_of_every_kind_survive),
        TEST(the_owner_survives),
        TEST(a_file_is_known_under_any_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
