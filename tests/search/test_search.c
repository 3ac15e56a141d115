#include "testing.h"

#include "eval/shipped.h"
#include "games.h"
#include "search/search.h"

static const Rules RULES = {.size = 8};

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

static SearchRequest request_at(int empties, uint64_t seed)
{
    Random random = random_from_seed(seed);
    return (SearchRequest){.rules = RULES, .position = random_position(&RULES, empties, &random)};
}

static void every_instruction_set_searches_the_same_tree(void **state)
{
    for (int empties = 17; empties < 50; empties += 16) {
        SearchRequest request = request_at(empties, empties);
        request.limits.depth = empties < 20 ? 0 : 9;
        uint64_t nodes = 0;
        for (int isa = 0; isa < ISA_COUNT; isa++) {
            if (cpu_supports((Isa)isa)) {
                searcher_configure(*state, (SearchResources){1, 4, (Isa)isa});
                searcher_forget(*state);
                const SearchResult result = searcher_run(*state, &request);
                nodes = nodes == 0 ? result.nodes : nodes;
                assert_int_equal(result.nodes, nodes);
            }
        }
        assert_true(nodes > 1000);
    }
}

/* Eight threads score the root's moves side by side, and scout for the best move alone. */
static void many_threads_give_every_move_a_whole_line_near_its_score_on_one(void **state)
{
    SearchRequest request = request_at(40, 5);
    request.limits.depth = 12;
    request.line_count = SEARCH_ALL_MOVES;
    searcher_configure(*state, (SearchResources){1, 4, ISA_AUTO});
    searcher_forget(*state);
    SearchResult result = searcher_run(*state, &request);
    const int count = result.line_count;
    Score alone[64];
    for (int i = 0; i < count; i++) {
        alone[result.lines[i].moves[0]] = result.lines[i].score;
    }
    searcher_configure(*state, (SearchResources){8, 4, ISA_AUTO});
    searcher_forget(*state);
    result = searcher_run(*state, &request);
    assert_int_equal(result.line_count, count);
    for (int i = 0; i < count; i++) {
        const SearchLine *const line = &result.lines[i];
        assert_true(line->depth == 12 && line->length >= 12);
        assert_true(i == 0 || line->score <= line[-1].score);
        assert_in_range(line->score - alone[line->moves[0]] + 6 * SCORE_DISC, 0, 12 * SCORE_DISC);
        Position position = request.position;
        for (int ply = 0; ply < line->length; ply++) {
            assert_true(position_play(&RULES, &position, line->moves[ply]));
        }
    }
    request.line_count = 1;
    searcher_forget(*state);
    const SearchLine *const best = searcher_run(*state, &request).lines;
    assert_true(best->depth == 12 && best->length >= 12);
    assert_in_range(best->score - alone[best->moves[0]] + 6 * SCORE_DISC, 0, 12 * SCORE_DISC);
    searcher_configure(*state, (SearchResources){1, 4, ISA_AUTO});
}

/* Asks for a move alone, and returns how far it falls short of the best in a full search. */
static Score loss_of_move_only(Searcher *searcher, SearchRequest request, int threads)
{
    searcher_configure(searcher, (SearchResources){threads, 4, ISA_AUTO});
    searcher_forget(searcher);
    request.move_only = true;
    request.limits.nodes = 30000;
    const SearchLine chosen = searcher_run(searcher, &request).lines[0];
    Position position = request.position;
    for (int ply = 0; ply < chosen.length; ply++) {
        assert_true(position_play(&RULES, &position, chosen.moves[ply]));
    }

    searcher_configure(searcher, (SearchResources){1, 4, ISA_AUTO});
    searcher_forget(searcher);
    request.move_only = false;
    request.line_count = SEARCH_ALL_MOVES;
    request.limits = (SearchLimits){.depth = 10};
    const SearchLine *const lines = searcher_run(searcher, &request).lines;
    const SearchLine *same = lines;
    while (same->moves[0] != chosen.moves[0]) {
        same++;
    }
    assert_in_range(chosen.score - same->score + 10 * SCORE_DISC, 0, 20 * SCORE_DISC);
    return lines->score - same->score;
}

static void a_move_chosen_without_its_score_is_among_the_best(void **state)
{
    for (int threads = 1; threads <= 4; threads += 3) {
        Score loss = 0;
        for (int seed = 0; seed < 12; seed++) {
            loss += loss_of_move_only(*state, request_at(44, seed), threads);
        }
        assert_in_range(loss, 0, 12 * SCORE_DISC);
    }
}

static void a_move_alone_is_searched_deeper_than_its_score(void **state)
{
    int depths[2] = {0};
    searcher_configure(*state, (SearchResources){1, 4, ISA_AUTO});
    for (int i = 0; i < 16; i++) {
        SearchRequest request = request_at(48, i / 2);
        request.limits.nodes = 50000;
        request.move_only = i % 2;
        searcher_forget(*state);
        depths[i % 2] += searcher_run(*state, &request).lines[0].depth;
    }
    assert_true(depths[1] > depths[0] + 8);
}

static void deepening_ends_at_the_depth_asked_for_with_a_whole_line(void **state)
{
    SearchRequest request = request_at(40, 3);
    request.move_only = true;
    searcher_configure(*state, (SearchResources){1, 4, ISA_AUTO});
    for (int depth = 1; depth <= 12; depth++) {
        request.limits = (SearchLimits){.depth = depth, .nodes = 10000000};
        searcher_forget(*state);
        const SearchLine *const line = searcher_run(*state, &request).lines;
        assert_true(line->depth == depth && line->length >= depth);
    }
}

static void a_node_limit_ends_the_search(void **state)
{
    SearchRequest request = request_at(45, 1);
    request.limits.nodes = 20000;
    const SearchResult result = searcher_run(*state, &request);
    assert_in_range(result.nodes, 20000, 30000);
    assert_false(result.lines[0].exact);
}

static void a_stopped_search_still_has_a_move_but_a_stopped_solve_has_no_score(void **state)
{
    atomic_bool stop = true;
    SearchRequest request = request_at(40, 2);
    request.stop = &stop;
    searcher_configure(*state, (SearchResources){3, 4, ISA_AUTO});
    const SearchResult result = searcher_run(*state, &request);
    Position position = request.position;
    assert_int_equal(result.line_count, 1);
    assert_true(position_play(&RULES, &position, result.lines[0].moves[0]));

    request.exact_only = true;
    assert_int_equal(searcher_run(*state, &request).line_count, 0);
}

static void every_move_gets_its_own_exact_score(void **state)
{
    for (int seed = 0; seed < 20; seed++) {
        SearchRequest request = request_at(8, seed);
        request.line_count = seed % 2 ? SEARCH_ALL_MOVES : 2;
        MoveList moves;
        position_moves(&RULES, &request.position, &moves);
        const SearchResult result = searcher_run(*state, &request);
        assert_int_equal(result.line_count, int_clamp(moves.count, 1, request.line_count));
        assert_int_equal(result.lines[0].score,
                         naive_solve(&RULES, &request.position, -99, 99) * SCORE_DISC);
        for (int i = 0; i < result.line_count && moves.count > 0; i++) {
            Position next = request.position;
            assert_true(position_play(&RULES, &next, result.lines[i].moves[0]));
            assert_int_equal(result.lines[i].score,
                             -naive_solve(&RULES, &next, -99, 99) * SCORE_DISC);
            assert_true(i == 0 || result.lines[i].score <= result.lines[i - 1].score);
        }
    }
}

static void only_the_chosen_moves_are_scored(void **state)
{
    /* The four first moves are mirror images, of which the search tries one. */
    SearchRequest request = {.rules = RULES,
                             .position = position_start(&RULES),
                             .limits = {.depth = 3},
                             .line_count = SEARCH_ALL_MOVES};
    set_add(&request.only, 26);
    set_add(&request.only, 44);
    const SearchResult result = searcher_run(*state, &request);
    assert_int_equal(result.line_count, 2);
    assert_int_equal(result.lines[0].moves[0] + result.lines[1].moves[0], 26 + 44);
}

static int sign_of(const Rules *rules, const Position *position)
{
    return int_clamp(naive_solve(rules, position, -1, 1), -1, 1);
}

static void a_win_draw_or_loss_is_proved_with_a_move_that_holds_it(void **state)
{
    int seen[3] = {0};
    for (int seed = 0; seed < 240; seed++) {
        Random random = random_from_seed(seed);
        const Rules rules = rules_preset((Preset)(seed % PRESET_COUNT), seed % 2 ? 8 : 6);
        const SearchRequest request = {.rules = rules,
                                       .position = random_position(&rules, seed / 6 % 8, &random),
                                       .line_count = seed % 5 == 0 ? SEARCH_ALL_MOVES : 1,
                                       .exact_only = true,
                                       .sign_only = true};
        const SearchResult result = searcher_run(*state, &request);
        const int sign = sign_of(&rules, &request.position);
        assert_int_equal(result.lines[0].score, sign * SCORE_DISC);
        seen[sign + 1]++;
        for (int i = 0; i < result.line_count && result.lines[i].length > 0; i++) {
            Position next = request.position;
            assert_int_equal(result.lines[i].length, 1);
            assert_true(position_play(&rules, &next, result.lines[i].moves[0]));
            assert_int_equal(result.lines[i].score, -sign_of(&rules, &next) * SCORE_DISC);
        }
    }
    assert_true(seen[0] > 0 && seen[1] > 0 && seen[2] > 0);
}

static void whole_iterations_give_every_line_one_depth(void **state)
{
    for (int seed = 0; seed < 10; seed++) {
        SearchRequest request = request_at(40, seed);
        request.limits.nodes = 20000;
        request.line_count = SEARCH_ALL_MOVES;
        request.whole_iterations = true;
        const SearchResult result = searcher_run(*state, &request);
        assert_true(result.line_count > 1 && result.lines[0].depth > 1);
        for (int i = 1; i < result.line_count; i++) {
            assert_int_equal(result.lines[i].depth, result.lines[0].depth);
        }
    }
}

static void lines_are_legal_when_threads_are_cut_short(void **state)
{
    searcher_configure(*state, (SearchResources){4, 1, ISA_AUTO});
    for (int seed = 0; seed < 30; seed++) {
        SearchRequest request = request_at(18 + seed, seed);
        request.limits.nodes = 3000 * (uint64_t)(seed + 1);
        request.line_count = 1 + seed % 3;
        const SearchResult result = searcher_run(*state, &request);
        assert_true(result.line_count > 0);
        for (int i = 0; i < result.line_count; i++) {
            Position position = request.position;
            for (int ply = 0; ply < result.lines[i].length; ply++) {
                assert_true(position_play(&RULES, &position, result.lines[i].moves[ply]));
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(every_instruction_set_searches_the_same_tree, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(
            many_threads_give_every_move_a_whole_line_near_its_score_on_one, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_move_chosen_without_its_score_is_among_the_best, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_move_alone_is_searched_deeper_than_its_score, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(deepening_ends_at_the_depth_asked_for_with_a_whole_line,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_node_limit_ends_the_search, set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            a_stopped_search_still_has_a_move_but_a_stopped_solve_has_no_score, set_up, tear_down),
        cmocka_unit_test_setup_teardown(every_move_gets_its_own_exact_score, set_up, tear_down),
        cmocka_unit_test_setup_teardown(only_the_chosen_moves_are_scored, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_win_draw_or_loss_is_proved_with_a_move_that_holds_it,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(whole_iterations_give_every_line_one_depth, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(lines_are_legal_when_threads_are_cut_short, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
