/* A selective search must see that a side with few discs can lose them all. */
#include "testing.h"

#include "eval/shipped.h"
#include "games.h"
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

static Position after(const char *moves)
{
    Position position = position_start(&STANDARD);
    Transcript transcript;
    assert_true(transcript_read(moves, &STANDARD, &position, &transcript, NULL));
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
        const SearchLine *const line = best_line(*state, &STANDARD, after(CASES[i].moves), 12);
        assert_int_equal(line->score, CASES[i].discs * SCORE_DISC);
        assert_int_equal(line->length, CASES[i].plies);
        assert_true(line->exact);
        assert_line_ends_as_scored(&STANDARD, after(CASES[i].moves), line);
    }
}

static void the_one_move_that_is_wiped_out_is_avoided(void **state)
{
    const Square c6 = square_at(8, 2, 5);
    for (int depth = 3; depth <= 12; depth++) {
        const Position position = after("f5d6c3d3c7f3c2f4f2e6c5f6g7c4b4");
        assert_int_not_equal(best_line(*state, &STANDARD, position, depth)->moves[0], c6);
    }
}

/* Whether `attacker` can leave the other side no disc within `plies`, by the plain rules. */
static bool wipes_out(const Rules *rules, const Position *position, Colour attacker, int plies)
{
    const int left = set_count(&position->discs[colour_opponent(attacker)]);
    const bool attacking = position->to_move == attacker;
    MoveList moves;
    position_moves(rules, position, &moves);
    if (left == 0 || plies == 0 || moves.count == 0 || (!attacking && left > 3)) {
        return left == 0;
    }
    for (int i = 0; i < moves.count; i++) {
        Position next = *position;
        position_play(rules, &next, moves.squares[i]);
        if (wipes_out(rules, &next, attacker, plies - 1) == attacking) {
            return attacking;
        }
    }
    return !attacking;
}

/* Black grabs discs and White spurns them, until Black can wipe White out in three plies. */
static bool find_danger(const Rules *rules, Random *random, Position *position)
{
    *position = position_start(rules);
    for (int ply = 0; ply < 16; ply++) {
        MoveList moves;
        position_moves(rules, position, &moves);
        if (moves.count == 0 || wipes_out(rules, position, COLOUR_BLACK, 1)) {
            return false;
        }
        if (ply % 2 == 0 && wipes_out(rules, position, COLOUR_BLACK, 3)) {
            return true;
        }
        Position chosen = *position;
        for (int tries = 0; tries < 3; tries++) {
            Position next = *position;
            position_play(rules, &next, moves.squares[random_below(random, moves.count)]);
            if (tries == 0 ||
                set_count(&next.discs[COLOUR_WHITE]) < set_count(&chosen.discs[COLOUR_WHITE])) {
                chosen = next;
            }
        }
        *position = chosen;
    }
    return false;
}

static void wipe_outs_are_seen_on_every_board_where_discs_win(void **state)
{
    static const Rules GAMES[] = {
        {.size = 6},
        {.size = 8},
        {.size = 10},
        {.size = 14},
        {.size = 8, .captures = CAPTURES_ORTHOGONAL},
        {.size = 8, .ending = ENDING_FIRST_BLOCK},
        {.size = 8, .scoring = SCORING_DISCS},
    };
    Random random = random_from_seed(13);
    for (size_t game = 0; game < COUNT_OF(GAMES); game++) {
        const Rules *const rules = &GAMES[game];
        for (int found = 0; found < 4;) {
            Position position;
            if (!find_danger(rules, &random, &position)) {
                continue;
            }
            found++;
            const SearchLine *const line = best_line(*state, rules, position, 6);
            if (rules->scoring == SCORING_DISCS) {
                /* Black has at least its present discs at the end, and may do better by waiting. */
                assert_true(line->score > set_count(&position.discs[COLOUR_BLACK]) * SCORE_DISC);
            } else {
                assert_int_equal(line->score, rules_squares(rules) * SCORE_DISC);
                assert_true(line->exact);
                assert_line_ends_as_scored(rules, position, line);
            }
        }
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
