/* Exact means exact: on every instruction set, rule set and number of threads. */
#include "testing.h"

#include "base/compiler.h"
#include "eval/shipped.h"
#include "games.h"
#include "search/search.h"

static const Rules STANDARD = {.size = 8};

static Searcher *make_searcher(uint32_t threads, Isa isa)
{
    Searcher *searcher = searcher_create(weights_shipped());
    assert_non_null(searcher);
    searcher_configure(searcher, (SearchResources){threads, 1, isa});
    return searcher;
}

/* Returns the exact margin, after checking that the line plays out to it. */
static int solve(Searcher *searcher, const Rules *rules, const Position *position, Square *best)
{
    const SearchRequest request = {.rules = *rules, .position = *position, .exact_only = true};
    const SearchResult result = searcher_run(searcher, &request);
    assert_int_equal(result.line_count, 1);
    const SearchLine *line = &result.lines[0];
    assert_true(line->exact);

    Position end = *position;
    for (int i = 0; i < line->length; i++) {
        assert_true(position_play(rules, &end, line->moves[i]));
    }
    assert_true(position_is_over(rules, &end));
    assert_int_equal(position_margin(rules, &end, position->to_move) * SCORE_DISC, line->score);
    *best = line->length > 0 ? line->moves[0] : SQUARE_NONE;
    return line->score / SCORE_DISC;
}

static void assert_solved_like_naive(Searcher *searcher, const Rules *rules, Position position,
                                     int expected)
{
    Square best;
    assert_int_equal(solve(searcher, rules, &position, &best), expected);
    if (best != SQUARE_NONE) {
        position_play(rules, &position, best);
        assert_int_equal(naive_solve(rules, &position, -expected - 1, -expected + 1), -expected);
    }
}

static void assert_every_isa_solves_like_naive(Searcher *searcher, const Rules *rules,
                                               const Position *position)
{
    const int expected = naive_solve(rules, position, -999, 999);
    for (int isa = ISA_PORTABLE; isa < ISA_COUNT; isa++) {
        if (cpu_supports((Isa)isa)) {
            searcher_configure(searcher, (SearchResources){1, 1, (Isa)isa});
            assert_solved_like_naive(searcher, rules, *position, expected);
            searcher_forget(searcher);
        }
    }
}

static void standard_endings_match_a_naive_solver(void **state)
{
    (void)state;
    Random random = random_from_seed(8);
    Searcher *searcher = make_searcher(1, ISA_AUTO);
    for (int i = 0; i < 200; i++) {
        const int empties = i < 196 ? i % 10 : 12;
        const Position position = i % 3 == 0 ? strewn_position(&STANDARD, empties, &random)
                                             : random_position(&STANDARD, empties, &random);
        assert_every_isa_solves_like_naive(searcher, &STANDARD, &position);
    }
    searcher_destroy(searcher);
}

/* One position goes through all the rule sets, so a result carried between them would show. */
static void every_size_and_rule_set_matches_a_naive_solver(void **state)
{
    (void)state;
    Random random = random_from_seed(9);
    Searcher *searcher = make_searcher(1, ISA_AUTO);
    for (int size = BOARD_SIZE_MIN; size <= BOARD_SIZE_MAX; size += 2) {
        const Rules played = nth_rules(size, 0);
        const Position position = random_position(&played, size <= 10 ? 8 : 7, &random);
        for (int index = 0; index < RULE_SET_COUNT / 2; index++) {
            const Rules rules = nth_rules(size, index);
            assert_solved_like_naive(searcher, &rules, position,
                                     naive_solve(&rules, &position, -999, 999));
        }
    }
    searcher_destroy(searcher);
}

/* The search hands a one-word board to its endgame at 11 empties, and a wider one at 6. */
static void other_boards_match_a_naive_solver_on_every_instruction_set(void **state)
{
    (void)state;
    static const struct {
        Preset preset;
        int size;
        int empties;
    } CASES[] = {
        {PRESET_STANDARD, 6, 13}, {PRESET_ANTI, 6, 12},     {PRESET_SIMPLE, 6, 13},
        {PRESET_ANTI, 8, 12},     {PRESET_SIMPLE, 8, 12},   {PRESET_STANDARD, 10, 9},
        {PRESET_ANTI, 10, 8},     {PRESET_STANDARD, 16, 8}, {PRESET_STANDARD, 18, 7},
    };
    Random random = random_from_seed(15);
    Searcher *searcher = make_searcher(1, ISA_AUTO);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Rules rules = rules_preset(CASES[i].preset, CASES[i].size);
        const Position position = random_position(&rules, CASES[i].empties, &random);
        assert_every_isa_solves_like_naive(searcher, &rules, &position);
    }
    searcher_destroy(searcher);
}

/* Too long for the naive solver, but long enough for the ladder and for splitting. */
static void threads_and_selective_searches_do_not_change_the_score(void **state)
{
    (void)state;
    Random random = random_from_seed(10);
    Searcher *alone = make_searcher(1, ISA_AUTO);
    Searcher *together = make_searcher(4, ISA_AUTO);
    for (int i = 0; i < 8; i++) {
        Position position = random_position(&STANDARD, 15 + i / 2, &random);
        const SearchRequest shallow = {.rules = STANDARD,
                                       .position = position,
                                       .limits.depth = 8,
                                       .line_count = SEARCH_ALL_MOVES};
        searcher_run(together, &shallow);

        Square best;
        const int margin = solve(together, &STANDARD, &position, &best);
        Square other;
        assert_int_equal(solve(alone, &STANDARD, &position, &other), margin);
        assert_true(position_play(&STANDARD, &position, best));
        assert_int_equal(solve(alone, &STANDARD, &position, &other), -margin);
    }
    searcher_destroy(alone);
    searcher_destroy(together);
}

static void the_smallest_board_is_a_win_for_white(void **state)
{
    (void)state;
    Searcher *searcher = make_searcher(2, ISA_AUTO);
    Rules rules = rules_preset(PRESET_STANDARD, 4);
    const Position start = position_start(&rules);
    Square best;
    assert_int_equal(solve(searcher, &rules, &start, &best), -10);
    rules.scoring = SCORING_DISCS;
    assert_int_equal(solve(searcher, &rules, &start, &best), -8);
    searcher_destroy(searcher);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(standard_endings_match_a_naive_solver),
        cmocka_unit_test(every_size_and_rule_set_matches_a_naive_solver),
        cmocka_unit_test(other_boards_match_a_naive_solver_on_every_instruction_set),
        cmocka_unit_test(threads_and_selective_searches_do_not_change_the_score),
        cmocka_unit_test(the_smallest_board_is_a_win_for_white),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
