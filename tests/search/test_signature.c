/* Pins the search. A change that is meant to leave it alone must keep these counts of nodes; one
 * that is meant to alter it gives the new counts, and its match or its timing, in its commit. */
#include "testing.h"

#include "eval/shipped.h"
#include "record/transcript.h"
#include "search/search.h"

/* The line by which Takizawa proved the game a draw (arXiv:2310.19387), to 23 empty squares. */
static const char DRAWN_LINE[] =
    "f5d6c3d3c4f4f6f3e6e7d7c5b6d8c6c7d2b5a5a6a7g5e3b4c8g6g4c2e8d1f7e2g3h4f1e1f2";

static SearchRequest request_after(Preset preset, int size, const char *moves)
{
    SearchRequest request = {.rules = rules_preset(preset, size)};
    Transcript transcript;
    request.position = position_start(&request.rules);
    assert_true(transcript_read(moves, &request.rules, &request.position, &transcript, NULL));
    return request;
}

static void each_instruction_set_searches_the_pinned_nodes(void **state)
{
    static const struct {
        Preset preset;
        int size;
        const char *moves;
        int depth;
        uint64_t nodes;
    } CASES[] = {
        {PRESET_STANDARD, 8, "f5d6c3", 10, 3597},
        {PRESET_STANDARD, 8, "c4e3f6c6e2f3f4d1d6d3e1d7g3f1c5c3b5f5b4g4", 10, 2673},
        {PRESET_STANDARD, 8,
         "f5d6c3d3c4f4f6f3e6e7d7c5b6d8c6c7d2b5a5a6a7g5e3b4c8g6g4c2e8d1f7e2g3h4f1e1f2g1b1f8g8b3", 0,
         161868},
        {PRESET_ANTI, 8, "f5d6c3", 7, 1720},
        {PRESET_STANDARD, 6, "e4e5d5", 9, 3020},
        {PRESET_STANDARD, 10, "g6e7d4", 7, 7425},
        {PRESET_STANDARD, 14, "h9i7f6", 5, 768},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        SearchRequest request = request_after(CASES[i].preset, CASES[i].size, CASES[i].moves);
        request.limits.depth = CASES[i].depth;
        for (int isa = 0; isa < ISA_COUNT; isa++) {
            if (cpu_supports((Isa)isa)) {
                searcher_configure(*state, (SearchResources){1, 16, (Isa)isa});
                searcher_forget(*state);
                assert_int_equal(searcher_run(*state, &request).nodes, CASES[i].nodes);
            }
        }
    }
}

/* From 23 empty squares a solve goes through two selective ones first. */
static void a_known_ending_is_solved(void **state)
{
    SearchRequest request = request_after(PRESET_STANDARD, 8, DRAWN_LINE);
    request.exact_only = true;
    searcher_configure(*state, (SearchResources){2, 16, ISA_AUTO});
    const SearchLine *const line = searcher_run(*state, &request).lines;
    assert_true(line->exact && line->depth == 23 && line->score == 0);
    for (int i = 0; i < line->length; i++) {
        assert_true(position_play(&request.rules, &request.position, line->moves[i]));
    }
    assert_true(position_is_over(&request.rules, &request.position));
    assert_int_equal(position_margin(&request.rules, &request.position, COLOUR_BLACK), 0);
}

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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_instruction_set_searches_the_pinned_nodes),
        cmocka_unit_test(a_known_ending_is_solved),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
