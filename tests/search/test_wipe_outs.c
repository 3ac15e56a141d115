/* A selective search must see that a side with few discs can lose them all. */
#include "testing.h"

#include "eval/shipped.h"
#include "record/transcript.h"
#include "search/search.h"

static const Rules STANDARD = {.size = 8};

static int set_up(void **state)
{
    *state = searcher_create(weights_shipped());
    return *state == NULL;
}

static int tear_down(void **state)
{
    searcher_destroy(*state);
    return 0;
}

static Position after(const Rules *rules, const char *moves)
{
    Position position = position_start(rules);
    Transcript transcript;
    assert_true(transcript_read(moves, rules, &position, &transcript, NULL));
    return position;
}

static const SearchLine *best_line(Searcher *searcher, const Rules *rules, Position position,
                                   int depth)
{
    searcher_forget(searcher);
    const SearchRequest request = {
        .rules = *rules, .position = position, .limits = {.depth = depth}};
    return searcher_run(searcher, &request).lines;
}

static void assert_line_ends_as_scored(const Rules *rules, Position position,
                                       const SearchLine *line)
{
    const Colour mover = position.to_move;
    for (int i = 0; i < line->length; i++) {
        assert_true(position_play(rules, &position, line->moves[i]));
    }
    assert_true(position_is_over(rules, &position));
    assert_int_equal(position_margin(rules, &position, mover) * SCORE_DISC, line->score);
}

static void a_wipe_out_is_found_and_is_exact(void **state)
{
    static const struct {
        const char *moves;
        int discs;
        int plies;
    } CASES[] = {
        {"f5d6c5f4e7f6g5e6", 64, 1},
        {"d3c5e6f5f6c2e3f3d6d7f4", 64, 3},
        {"f5f4e3f6d3c3c4c5d6f3e6c6", -64, 4},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const SearchLine *const line =
            best_line(*state, &STANDARD, after(&STANDARD, CASES[i].moves), 12);
        assert_int_equal(line->score, CASES[i].discs * SCORE_DISC);
        assert_int_equal(line->length, CASES[i].plies);
        assert_true(line->exact);
        assert_line_ends_as_scored(&STANDARD, after(&STANDARD, CASES[i].moves), line);
    }
}

static void the_one_move_that_is_wiped_out_is_avoided(void **state)
{
    const Square c6 = square_at(8, 2, 5);
    for (int depth = 3; depth <= 12; depth++) {
        const Position position = after(&STANDARD, "f5d6c3d3c7f3c2f4f2e6c5f6g7c4b4");
        assert_int_not_equal(best_line(*state, &STANDARD, position, depth)->moves[0], c6);
    }
}

/* In each, Black can wipe White out in three plies. */
static void wipe_outs_are_seen_on_every_board_where_discs_win(void **state)
{
    static const struct {
        Rules rules;
        const char *moves;
    } CASES[] = {
        {{.size = 6}, "b3b2e4a3a1b1a2e5f6c1d1b4a4d5"},
        {{.size = 10}, "g6g5g4e7d8g7g8h8i8f4e4d6"},
        {{.size = 14}, "h9i7f6g9h6i9j10f7f8f9e9i8"},
        {{.size = 8, .captures = CAPTURES_ORTHOGONAL}, "e6d6c6d7c4f5d8e7g5c7e8c5"},
        {{.size = 8, .ending = ENDING_FIRST_BLOCK}, "f5f6f7c5c3d3e3f3b5b2a1c4g2c2"},
        {{.size = 8, .scoring = SCORING_DISCS}, "e6d6c4f6g7f4c6c5g4g3h2c7"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Rules *const rules = &CASES[i].rules;
        const Position position = after(rules, CASES[i].moves);
        const SearchLine *const line = best_line(*state, rules, position, 6);
        if (rules->scoring == SCORING_DISCS) {
            /* Black ends with more than it has, and might do better still by waiting. */
            assert_true(line->score > set_count(&position.discs[COLOUR_BLACK]) * SCORE_DISC);
            assert_false(line->exact);
            continue;
        }
        assert_int_equal(line->score, rules_squares(rules) * SCORE_DISC);
        assert_true(line->exact);
        assert_line_ends_as_scored(rules, position, line);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wipe_out_is_found_and_is_exact),
        cmocka_unit_test(the_one_move_that_is_wiped_out_is_avoided),
        cmocka_unit_test(wipe_outs_are_seen_on_every_board_where_discs_win),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
