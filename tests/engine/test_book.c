/* Playing from a book or a repertoire, names, and reviews, through the public calls. */
#include <math.h>

#include "book/fixtures.h"
#include "cli/scratch.h"
#include "outflank/outflank.h"
#include "platform/contents.h"

static int set_up(void **state)
{
    scratch_enter(BUILD_DIR "/engine-book");
    save_sample_book("sample.bin");
    *state = outflank_create();
    return *state == NULL || !outflank_set(*state, "book", "sample.bin") ||
           !outflank_set(*state, "threads", "2") || !outflank_set(*state, "hash", "8") ||
           !outflank_set(*state, "depth", "2") || !outflank_set(*state, "seed", "1");
}

static int tear_down(void **state)
{
    outflank_destroy(*state);
    return 0;
}

static void start_with(Outflank *engine, const char *transcript)
{
    outflank_new_game(engine);
    assert_true(transcript[0] == '\0' || outflank_play_transcript(engine, transcript));
}

static OutflankName reply_to(Outflank *engine, const char *transcript, OutflankSource expected)
{
    OutflankMove move = 0;
    OutflankResult choice;
    OutflankSource source = OUTFLANK_SOURCE_FORCED;
    start_with(engine, transcript);
    assert_true(outflank_make_move(engine, outflank_status(engine).to_move, NULL, &move) &&
                outflank_last_choice(engine, &choice, &source));
    assert_int_equal(source, expected);
    assert_true(source != OUTFLANK_SOURCE_BOOK || choice.nodes == 0);
    return outflank_move_name(engine, move);
}

static int32_t count_book_moves(Outflank *engine)
{
    OutflankResult book;
    outflank_book_moves(engine, &book);
    return book.line_count;
}

static void the_book_is_played_until_it_ends_but_not_with_a_skill(void **state)
{
    Outflank *const engine = *state;
    assert_string_equal(reply_to(engine, "f5", OUTFLANK_SOURCE_BOOK).text, "F6");
    assert_string_equal(reply_to(engine, "d3", OUTFLANK_SOURCE_BOOK).text, "C3");
    (void)reply_to(engine, "f5f4", OUTFLANK_SOURCE_SEARCH);
    assert_true(outflank_set(engine, "skill", "9"));
    (void)reply_to(engine, "f5", OUTFLANK_SOURCE_SKILL);
    assert_true(outflank_set(engine, "skill", "max") && outflank_set(engine, "book", "NONE"));
    assert_string_equal(outflank_get(engine, "book"), "none");
    (void)reply_to(engine, "f5", OUTFLANK_SOURCE_SEARCH);
}

static OutflankSource source_of_choice(Outflank *engine, double clock_s)
{
    const OutflankTimeControl control = {clock_s > 0 ? OUTFLANK_INCREMENT : OUTFLANK_UNTIMED,
                                         clock_s, 0, 0};
    OutflankMove move = 0;
    OutflankResult choice;
    OutflankSource source = OUTFLANK_SOURCE_FORCED;
    assert_true(outflank_set_time_control(engine, control) &&
                outflank_choose_move(engine, outflank_status(engine).to_move, NULL, &move) &&
                outflank_last_choice(engine, &choice, &source));
    return source;
}

static void a_long_clock_outdoes_only_the_ends_of_the_built_in_lines(void **state)
{
    Outflank *const engine = *state;
    start_with(engine, "f5");
    outflank_stop(engine); /* So that the long clock costs nothing. */
    assert_true(outflank_set(engine, "depth", "none"));
    assert_int_equal(source_of_choice(engine, 3600), OUTFLANK_SOURCE_BOOK);
    assert_true(outflank_set(engine, "book", "builtin"));
    assert_int_equal(source_of_choice(engine, 3600), OUTFLANK_SOURCE_BOOK);

    start_with(engine, "f5d6c7f4");
    assert_int_equal(source_of_choice(engine, 3600), OUTFLANK_SOURCE_SEARCH);
    assert_int_equal(source_of_choice(engine, 0.5), OUTFLANK_SOURCE_BOOK);
    assert_int_equal(source_of_choice(engine, 0), OUTFLANK_SOURCE_BOOK);
    assert_true(outflank_set(engine, "depth", "2"));
    assert_int_equal(source_of_choice(engine, 3600), OUTFLANK_SOURCE_BOOK);
}

static void variety_draws_among_the_book_moves_that_it_can_afford(void **state)
{
    Outflank *const engine = *state;
    for (int32_t generous = 0; generous < 2; generous++) {
        int32_t second_best = 0;
        assert_true(outflank_set(engine, "variety", generous ? "6" : "1"));
        for (int32_t game = 0; game < 40; game++) {
            const OutflankName reply = reply_to(engine, "f5", OUTFLANK_SOURCE_BOOK);
            assert_string_not_equal(reply.text, "F4");
            second_best += strcmp(reply.text, "D6") == 0;
        }
        assert_in_range(second_best, generous ? 10 : 0, generous ? 30 : 0);
    }
}

static void other_games_have_no_book_and_no_names(void **state)
{
    Outflank *const engine = *state;
    static const char *const OTHERS[][3] = {
        {"size", "10", "8"}, {"rules", "anti", "standard"}, {"handicap", "1", "0"}};
    for (size_t i = 0; i < COUNT_OF(OTHERS); i++) {
        assert_int_equal(count_book_moves(engine), 4);
        assert_true(outflank_set(engine, OTHERS[i][0], OTHERS[i][1]));
        assert_int_equal(count_book_moves(engine), 0);
        (void)outflank_play_transcript(engine, "f5d6");
        assert_string_equal(outflank_opening_name(engine, NULL), "");
        assert_false(outflank_start_opening(engine, "Tiger"));
        assert_true(outflank_set(engine, OTHERS[i][0], OTHERS[i][2]));
    }
}

static void a_bad_file_leaves_the_old_book(void **state)
{
    Outflank *const engine = *state;
    scratch_write("notes.txt", "f5d6c3\nf5a1\n");
    assert_false(outflank_set(engine, "book", "notes.txt"));
    assert_false(outflank_set(engine, "book", "missing.bin"));
    assert_int_equal(outflank_error_code(engine), OUTFLANK_ERROR_SYSTEM);
    assert_false(outflank_set(engine, "learn", "notes.txt"));
    assert_false(outflank_set(engine, "repertoire", "notes.txt"));
    assert_non_null(strstr(outflank_error(engine), "line 2"));
    assert_string_equal(outflank_get(engine, "book"), "sample.bin");
    assert_string_equal(reply_to(engine, "f5", OUTFLANK_SOURCE_BOOK).text, "F6");
}

static void a_repertoire_comes_first_in_any_orientation_and_order(void **state)
{
    Outflank *const engine = *state;
    scratch_write("lines.txt", "f5f4e3\nf5d6c3d3c4b3\n");
    assert_true(outflank_set(engine, "repertoire", "lines.txt"));
    assert_string_equal(reply_to(engine, "", OUTFLANK_SOURCE_REPERTOIRE).text, "F5");
    assert_string_equal(reply_to(engine, "f5", OUTFLANK_SOURCE_REPERTOIRE).text, "F4");
    assert_string_equal(reply_to(engine, "c4", OUTFLANK_SOURCE_REPERTOIRE).text, "C5");
    assert_string_equal(reply_to(engine, "f5d6c4d3c3", OUTFLANK_SOURCE_REPERTOIRE).text, "B3");
    assert_string_equal(reply_to(engine, "f5f6", OUTFLANK_SOURCE_BOOK).text, "E6");

    int32_t second_line = 0;
    assert_true(outflank_set(engine, "variety", "1") && outflank_set(engine, "skill", "1"));
    for (int32_t game = 0; game < 40; game++) {
        second_line += strcmp(reply_to(engine, "f5", OUTFLANK_SOURCE_REPERTOIRE).text, "D6") == 0;
    }
    assert_in_range(second_line, 10, 30);
}

static void a_lost_game_is_learned_even_when_stopped_and_lasts(void **state)
{
    Outflank *const engine = *state;
    assert_true(outflank_set(engine, "learn", "mine.bin"));
    start_with(engine, WIPE_OUT);
    outflank_stop(engine);
    assert_true(outflank_learn(engine));
    assert_null(outflank_take_warning(engine));
    outflank_resume(engine);
    for (int32_t reloaded = 0; reloaded < 2; reloaded++) {
        assert_string_equal(reply_to(engine, "e6f4e3f6g5d6e7f5", OUTFLANK_SOURCE_BOOK).text, "C5");
        assert_string_not_equal(reply_to(engine, "e6f4e3f6g5d6e7", OUTFLANK_SOURCE_BOOK).text,
                                "F5");
        assert_true(outflank_set(engine, "learn", "mine.bin"));
    }
}

static void successive_games_differ_though_no_chosen_move_is_played(void **state)
{
    Outflank *const engine = *state;
    int32_t second_best = 0;
    assert_true(outflank_set(engine, "variety", "6"));
    for (int32_t game = 0; game < 40; game++) {
        OutflankMove move = 0;
        OutflankMove again = 0;
        start_with(engine, "f5");
        assert_true(outflank_choose_move(engine, OUTFLANK_WHITE, NULL, &move) &&
                    outflank_choose_move(engine, OUTFLANK_WHITE, NULL, &again));
        assert_int_equal(again, move);
        second_best += strcmp(outflank_move_name(engine, move).text, "D6") == 0;
    }
    assert_in_range(second_best, 10, 30);
}

static void an_ending_is_solved_rather_than_estimated_by_a_book(void **state)
{
    Outflank *const engine = *state;
    Book book = {0};
    put_node(&book, ENDING, "a2", 20, book_draft(12, SELECTIVITY_73));
    save_book(&book, NULL, "ending.bin");
    assert_true(outflank_set(engine, "depth", "none"));
    const OutflankName best = reply_to(engine, ENDING, OUTFLANK_SOURCE_SEARCH);
    assert_string_not_equal(best.text, "A2");
    static const char *const LIMITS[][3] = {{"depth", "14", "13"}, {"nodes", "1000000", "20"}};
    for (size_t i = 0; i < COUNT_OF(LIMITS); i++) {
        assert_true(outflank_set(engine, i == 0 ? "book" : "learn", "ending.bin"));
        assert_true(outflank_set(engine, LIMITS[i][0], LIMITS[i][1]));
        assert_string_equal(reply_to(engine, ENDING, OUTFLANK_SOURCE_SEARCH).text, best.text);
        assert_true(outflank_set(engine, LIMITS[i][0], LIMITS[i][2]));
        assert_string_equal(reply_to(engine, ENDING, OUTFLANK_SOURCE_BOOK).text, "A2");
        assert_true(outflank_set(engine, LIMITS[i][0], "none"));
    }

    /* A proof is played at once, even if the book that is asked first has an estimate. */
    put_node(&book, ENDING, "h7", -16, book_draft(14, SELECTIVITY_NONE));
    save_book(&book, NULL, "proved.bin");
    assert_true(outflank_set(engine, "book", "proved.bin"));
    assert_string_equal(reply_to(engine, ENDING, OUTFLANK_SOURCE_BOOK).text, "H7");
    book_release(&book);
}

static void a_review_solves_an_ending_rather_than_take_the_estimate_of_a_book(void **state)
{
    Outflank *const engine = *state;
    char line[] = ENDING;
    line[2 * 39] = '\0'; /* 21 empty squares, which a depth alone does not solve. */
    Book book = {0};
    put_node(&book, line, "c8", 50, book_draft(12, SELECTIVITY_73));
    save_book(&book, NULL, "ending.bin");
    book_release(&book);
    assert_true(outflank_set(engine, "book", "ending.bin"));
    start_with(engine, line);
    assert_true(outflank_set_position(engine, outflank_position(engine)) &&
                outflank_play_transcript(engine, "c8"));
    for (int32_t solves = 0; solves < 2; solves++) {
        assert_true(outflank_set(engine, "depth", solves ? "21" : "4"));
        OutflankReview *const review = outflank_review(engine, NULL);
        const OutflankReviewedMove *const move = outflank_review_move(review, 1);
        assert_true(move->in_book);
        assert_int_equal(move->exact, solves);
        assert_int_equal(move->played->score == 50, !solves);
        outflank_review_destroy(review);
    }
}

static void a_book_may_come_from_memory(void **state)
{
    Outflank *const engine = *state;
    Contents file = {0};
    assert_true(contents_read("sample.bin", SIZE_MAX, &file, NULL) &&
                outflank_set(engine, "book", "none") &&
                outflank_set_book(engine, file.bytes, file.length));
    assert_false(outflank_set_book(engine, file.bytes, file.length - 1));
    assert_non_null(strstr(outflank_error(engine), "cut short"));
    contents_release(&file);
    assert_string_equal(reply_to(engine, "f5", OUTFLANK_SOURCE_BOOK).text, "F6");
    assert_true(outflank_set(engine, "book", "none"));
    assert_int_equal(count_book_moves(engine), 0);
}

static OutflankBook *open_and_add(Outflank *engine, const char *path, const char *game)
{
    OutflankBook *const book = outflank_book_create(NULL, NULL);
    start_with(engine, game);
    assert_true(outflank_book_open(book, engine, path, true) && outflank_book_add(book, engine));
    return book;
}

static void two_writers_both_count_and_a_stranger_is_kept(void **state)
{
    Outflank *const engine = *state;
    static const char *const PATHS[] = {"both.bin", "both.dat"};
    for (size_t i = 0; i < COUNT_OF(PATHS); i++) {
        OutflankBook *const one = open_and_add(engine, PATHS[i], "f5d6c3");
        OutflankBook *const other = open_and_add(engine, PATHS[i], "f5f6e6");
        assert_true(outflank_book_save(other, engine, PATHS[i]) &&
                    outflank_book_save(one, engine, PATHS[i]));
        assert_null(outflank_take_warning(engine));
        Book saved = {0};
        assert_true(book_load(PATHS[i], NULL, &saved, NULL));
        assert_int_equal(saved.count, 6);
        book_release(&saved);

        scratch_write(PATHS[i], "my notes\n");
        assert_true(outflank_book_save(one, engine, PATHS[i]));
        assert_non_null(strstr(outflank_take_warning(engine), "kept as both."));
        outflank_book_destroy(one);
        outflank_book_destroy(other);
    }
    assert_string_equal(scratch_read("both.bin.1"), "my notes\n");
}

static void a_book_that_cannot_be_learned_into_is_named_at_once(void **state)
{
    Outflank *const engine = *state;
    assert_true(outflank_set(engine, "learn", "no/such/folder"));
    assert_non_null(strstr(outflank_take_warning(engine), "no game can be learned: "));
    assert_false(outflank_learn(engine));
}

static void a_name_goes_by_position_and_lasts_until_the_next(void **state)
{
    Outflank *const engine = *state;
    int32_t named_at = 0;
    assert_string_equal(outflank_opening_name(engine, &named_at), "");
    assert_int_equal(named_at, -1);
    start_with(engine, "c4e3f5e6f6c5");
    assert_string_equal(outflank_opening_name(engine, &named_at), "Tiger");
    assert_int_equal(named_at, 5);
}

static void an_opening_starts_by_name_or_at_random(void **state)
{
    Outflank *const engine = *state;
    assert_true(outflank_start_opening(engine, "perpendicular"));
    assert_true(outflank_start_opening(engine, "TIGER"));
    assert_false(outflank_start_opening(engine, "kling"));
    assert_non_null(strstr(outflank_error(engine), "Rose-Tamenori-Kling, "));
    assert_string_equal(outflank_transcript(engine), "f5d6c3d3c4");

    char first[32];
    assert_true(outflank_start_opening(engine, "random"));
    (void)snprintf(first, sizeof first, "%s", outflank_transcript(engine));
    assert_int_equal(strlen(first), 16);
    OutflankResult hint;
    assert_true(outflank_set(engine, "depth", "10"));
    assert_true(outflank_hint(engine, NULL, &hint));
    assert_true(fabs(hint.lines[0].score) < 6);
    assert_true(outflank_set(engine, "seed", "1") && outflank_start_opening(engine, "random"));
    assert_string_equal(outflank_transcript(engine), first);

    assert_true(outflank_set(engine, "start", "mirrored") && outflank_start_opening(engine, "Cow"));
    assert_string_equal(outflank_opening_name(engine, NULL), "Cow");
}

static void a_review_uses_the_book_and_says_who_left_it(void **state)
{
    Outflank *const engine = *state;
    start_with(engine, "f5d6c3d3");
    OutflankReview *const review = outflank_review(engine, NULL);
    const OutflankReviewedMove *const second = outflank_review_move(review, 2);
    assert_true(second->in_book && second->line_count == 3);
    assert_true(second->loss == 2 && second->played->score == 1 && second->lines[2].score == -20);
    assert_false(outflank_review_move(review, 3)->in_book);
    assert_int_equal(outflank_review_summary(review)->left_book_ply, 3);
    assert_string_equal(outflank_review_summary(review)->opening, "Perpendicular Opening");
    outflank_review_destroy(review);
}

#define BOOK_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        BOOK_TEST(the_book_is_played_until_it_ends_but_not_with_a_skill),
        BOOK_TEST(a_long_clock_outdoes_only_the_ends_of_the_built_in_lines),
        BOOK_TEST(variety_draws_among_the_book_moves_that_it_can_afford),
        BOOK_TEST(other_games_have_no_book_and_no_names),
        BOOK_TEST(a_bad_file_leaves_the_old_book),
        BOOK_TEST(a_repertoire_comes_first_in_any_orientation_and_order),
        BOOK_TEST(a_lost_game_is_learned_even_when_stopped_and_lasts),
        BOOK_TEST(successive_games_differ_though_no_chosen_move_is_played),
        BOOK_TEST(an_ending_is_solved_rather_than_estimated_by_a_book),
        BOOK_TEST(a_review_solves_an_ending_rather_than_take_the_estimate_of_a_book),
        BOOK_TEST(a_book_may_come_from_memory),
        BOOK_TEST(two_writers_both_count_and_a_stranger_is_kept),
        BOOK_TEST(a_book_that_cannot_be_learned_into_is_named_at_once),
        BOOK_TEST(a_name_goes_by_position_and_lasts_until_the_next),
        BOOK_TEST(an_opening_starts_by_name_or_at_random),
        BOOK_TEST(a_review_uses_the_book_and_says_who_left_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
