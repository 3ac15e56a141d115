/* test_findings.c - the verdicts that follow from a review's scores. */
#include "base/integer.h"
#include "review/findings.h"
#include "testing.h"

enum { MOVES_MAX = 8, EXACT = 0 };

/* In discs, for the mover. Black moves first. */
typedef struct {
    int32_t best;
    int32_t played;
    int32_t noise;
} Scores;

static Findings judge(const Scores scores[], int32_t count)
{
    ReviewedLine lines[MOVES_MAX][2];
    ReviewedMove moves[MOVES_MAX];
    for (int32_t i = 0; i < count; i++) {
        const bool exact = scores[i].noise == EXACT;
        lines[i][0] = (ReviewedLine){.score = scores[i].best * SCORE_DISC, .exact = exact};
        lines[i][1] = (ReviewedLine){.score = scores[i].played * SCORE_DISC, .exact = exact};
        moves[i] = (ReviewedMove){.position.to_move = (Colour)(i % 2),
                                  .best = &lines[i][0],
                                  .played = &lines[i][1],
                                  .noise = scores[i].noise * SCORE_DISC};
    }
    return findings_of(&(Review){.count = count, .moves = moves});
}

#define JUDGE(...) judge((Scores[]){__VA_ARGS__}, sizeof((Scores[]){__VA_ARGS__}) / sizeof(Scores))

static void the_summary_adds_up_and_finds_the_turn(void **state)
{
    (void)state;
    const Findings findings = JUDGE({0, -3, 1}, {3, -9, 1}, {9, 5, 1}, {-5, -6, 1}, {6, -2, EXACT},
                                    {2, 2, EXACT}, {-2, -4, EXACT});
    assert_int_equal(findings.deciding_ply, 5);
    assert_int_equal(findings.exact_from_ply, 5);
    assert_true(findings.players[COLOUR_BLACK].loss == 17);
    assert_true(findings.players[COLOUR_BLACK].exact_loss == 10);
    assert_memory_equal(findings.players[COLOUR_BLACK].worst_plies, ((int32_t[]){5, 3, 1}),
                        3 * sizeof(int32_t));
    assert_int_equal(findings.players[COLOUR_WHITE].worst_count, 1);
}

static void no_verdict_rests_on_less_than_the_noise(void **state)
{
    (void)state;
    assert_int_equal(JUDGE({3, 0, 3}).players[COLOUR_BLACK].worst_count, 0);
    assert_int_equal(JUDGE({4, 0, 3}).players[COLOUR_BLACK].worst_count, 1);

    /* The lead changes within the noise, or between two searches. */
    assert_int_equal(JUDGE({1, -1, 2}, {2, 2, EXACT}).deciding_ply, 0);
    assert_int_equal(JUDGE({5, -5, 2}, {-3, -3, 2}, {-4, -4, EXACT}).deciding_ply, 0);

    /* A level game is lost, or a won one is thrown away. */
    assert_int_equal(JUDGE({-1, -7, 2}, {6, 6, EXACT}).deciding_ply, 1);
    assert_int_equal(JUDGE({7, -1, 2}, {1, 1, 2}, {-2, -2, EXACT}).deciding_ply, 1);
    assert_int_equal(JUDGE({7, 1, 2}, {0, 0, EXACT}).deciding_ply, 1);
}

static void the_phases_share_out_the_game(void **state)
{
    (void)state;
    const Rules rules = rules_preset(PRESET_STANDARD, BOARD_SIZE_STANDARD);
    assert_int_equal(findings_phase(&rules, 41), PHASE_OPENING);
    assert_int_equal(findings_phase(&rules, 40), PHASE_MIDGAME);
    assert_int_equal(findings_phase(&rules, 25), PHASE_MIDGAME);
    assert_int_equal(findings_phase(&rules, 24), PHASE_ENDING);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_summary_adds_up_and_finds_the_turn),
        cmocka_unit_test(no_verdict_rests_on_less_than_the_noise),
        cmocka_unit_test(the_phases_share_out_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
