/* Skill, variety and the seed. */
#include "testing.h"

#include <stdio.h>
#include <string.h>

#include "engine/engine.h"

typedef struct {
    char text[128];
} Moves;

static Outflank *create(const char *name, const char *value)
{
    Outflank *const engine = outflank_create();
    assert_non_null(engine);
    assert_true(outflank_set(engine, "threads", "1") && outflank_set(engine, "seed", "1") &&
                outflank_set(engine, "depth", "4") && outflank_set(engine, "book", "none") &&
                outflank_set(engine, name, value));
    return engine;
}

static void make_move(Outflank *engine)
{
    OutflankMove move = 0;
    assert_true(outflank_make_move(engine, outflank_status(engine).to_move, NULL, &move));
}

static Moves self_play(Outflank *engine, int32_t plies)
{
    outflank_new_game(engine);
    for (int32_t ply = 0; ply < plies; ply++) {
        make_move(engine);
    }
    Moves moves;
    (void)snprintf(moves.text, sizeof moves.text, "%s", outflank_transcript(engine));
    return moves;
}

static void expect_the_seed_to_fix_the_game(const char *name, const char *value)
{
    Outflank *const engine = create(name, value);
    const Moves first = self_play(engine, 20);
    const Moves second = self_play(engine, 20);
    assert_true(outflank_set(engine, "seed", "1"));
    const Moves again = self_play(engine, 20);
    assert_string_not_equal(second.text, first.text);
    assert_string_equal(again.text, first.text);
    outflank_destroy(engine);
}

static void games_differ_but_a_seed_repeats_them(void **state)
{
    (void)state;
    expect_the_seed_to_fix_the_game("skill", "2");
    expect_the_seed_to_fix_the_game("variety", "4");
}

static void variety_gives_many_openings_within_its_budget(void **state)
{
    enum { GAMES = 100 };
    (void)state;
    Outflank *const engine = create("variety", "4");
    Position reached[GAMES];
    int32_t different = 0;
    Score most_conceded = 0;
    for (int32_t game = 0; game < GAMES; game++) {
        self_play(engine, 10);
        reached[different] = *game_position(&engine->game);
        int32_t first = 0;
        while (!position_equal(&reached[first], &reached[different])) {
            first++;
        }
        different += first == different;
        for (int32_t ply = 10; ply < 20 && game < 10; ply++) {
            make_move(engine);
        }
        for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
            most_conceded =
                int_max(most_conceded, variety_conceded(&engine->variety, &engine->game, colour));
        }
    }
    assert_in_range(different, 50, GAMES);
    assert_in_range(most_conceded, 1, 4 * SCORE_DISC);
    outflank_destroy(engine);
}

static void asking_for_a_move_or_a_hint_does_not_change_the_move(void **state)
{
    (void)state;
    Outflank *const engine = create("skill", "3");
    const Moves undisturbed = self_play(engine, 20);
    assert_true(outflank_set(engine, "seed", "1"));
    outflank_new_game(engine);
    for (int32_t ply = 0; ply < 20; ply++) {
        OutflankResult result;
        OutflankMove move = 0;
        assert_true(outflank_hint(engine, NULL, &result));
        assert_true(outflank_choose_move(engine, outflank_status(engine).to_move, NULL, &move));
        make_move(engine);
    }
    assert_string_equal(outflank_transcript(engine), undisturbed.text);
    outflank_destroy(engine);
}

static int32_t wins_in_twenty(const char *skill, const char *other_skill)
{
    Outflank *const engine = create("skill", skill);
    int32_t wins = 0;
    for (int32_t game = 0; game < 20; game++) {
        const OutflankColour own = game % 2 == 0 ? OUTFLANK_BLACK : OUTFLANK_WHITE;
        outflank_new_game(engine);
        OutflankStatus status = outflank_status(engine);
        for (; !status.finished; status = outflank_status(engine)) {
            assert_true(outflank_set(engine, "skill", status.to_move == own ? skill : other_skill));
            make_move(engine);
        }
        wins += (own == OUTFLANK_BLACK ? status.black_margin : -status.black_margin) > 0;
    }
    outflank_destroy(engine);
    return wins;
}

static void higher_levels_win(void **state)
{
    (void)state;
    assert_in_range(wins_in_twenty("4", "1"), 15, 20);
    assert_in_range(wins_in_twenty("7", "4"), 15, 20);
}

static void the_lowest_level_often_loses_to_random_moves(void **state)
{
    (void)state;
    Outflank *const engine = create("skill", "1");
    Random random = random_from_seed(1);
    int32_t losses = 0;
    for (int32_t game = 0; game < 200; game++) {
        const OutflankColour own = game % 2 == 0 ? OUTFLANK_BLACK : OUTFLANK_WHITE;
        outflank_new_game(engine);
        OutflankStatus status = outflank_status(engine);
        for (; !status.finished; status = outflank_status(engine)) {
            OutflankMoves legal;
            outflank_legal_moves(engine, &legal);
            if (status.to_move == own) {
                make_move(engine);
            } else {
                outflank_play(engine, status.to_move,
                              legal.moves[random_below(&random, (uint32_t)legal.count)]);
            }
        }
        losses += (own == OUTFLANK_BLACK ? status.black_margin : -status.black_margin) < 0;
    }
    assert_in_range(losses, 40, 100);
    outflank_destroy(engine);
}

static void a_beginner_errs_in_the_ending_too(void **state)
{
    (void)state;
    Outflank *const engine = create("skill", "2");
    int32_t spoiled = 0;
    for (int32_t game = 0; game < 20; game++) {
        OutflankResult result;
        self_play(engine, 54);
        assert_true(outflank_solve(engine, NULL, &result));
        const double before = result.lines[0].score;
        make_move(engine);
        assert_true(outflank_solve(engine, NULL, &result));
        spoiled += -result.lines[0].score < before;
    }
    assert_in_range(spoiled, 2, 19);
    outflank_destroy(engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_differ_but_a_seed_repeats_them),
        cmocka_unit_test(variety_gives_many_openings_within_its_budget),
        cmocka_unit_test(asking_for_a_move_or_a_hint_does_not_change_the_move),
        cmocka_unit_test(higher_levels_win),
        cmocka_unit_test(the_lowest_level_often_loses_to_random_moves),
        cmocka_unit_test(a_beginner_errs_in_the_ending_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
