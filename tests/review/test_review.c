/* test_review.c - reviews, held to a plain search of the whole tree. */
#include <stdlib.h>
#include <string.h>

#include "eval/shipped.h"
#include "record/fixtures.h"
#include "report/page.h"
#include "review/findings.h"
#include "testing.h"

static int32_t true_margin(const Rules *rules, const Position *position)
{
    Position next = *position;
    if (position_is_over(rules, position)) {
        return position_margin(rules, position, position->to_move);
    }
    if (position_play(rules, &next, SQUARE_PASS)) {
        return -true_margin(rules, &next);
    }
    MoveList moves;
    position_moves(rules, position, &moves);
    int32_t best = -BOARD_SQUARES_MAX;
    for (int32_t i = 0; i < moves.count; i++) {
        next = *position;
        assert_true(position_play(rules, &next, moves.squares[i]));
        best = int_max(best, -true_margin(rules, &next));
    }
    return best;
}

/* The caller frees the result. */
static Review *review_of(const Record *record, int32_t depth)
{
    Review *const review = calloc(1, sizeof *review);
    Searcher *const searcher = searcher_create(weights_shipped());
    if (review == NULL || searcher == NULL) {
        abort();
    }
    review->record = record;
    assert_true(review_run(review, searcher, &(ReviewRequest){.limits.depth = depth}, NULL));
    searcher_destroy(searcher);
    return review;
}

static Position after_line(const Rules *rules, const ReviewedMove *move)
{
    Position position = move->position;
    assert_true(move->best.length > 0);
    for (int32_t i = 0; i < move->best.length; i++) {
        assert_true(position_play(rules, &position, move->best.moves[i]));
    }
    return position;
}

static void check_exact(const Rules *rules, const ReviewedMove *move)
{
    Position next = move->position;
    assert_true(position_play(rules, &next, move->played->square));
    assert_true(move->exact);
    assert_int_equal(move->best.score, SCORE_DISC * true_margin(rules, &move->position));
    assert_int_equal(move->played_score, -SCORE_DISC * true_margin(rules, &next));
    assert_true((review_loss(move) == 0) == (move->best.moves[0] == move->played->square));

    const Position end = after_line(rules, move);
    assert_true(position_is_over(rules, &end));
    assert_int_equal(move->best.score,
                     SCORE_DISC * position_margin(rules, &end, move->position.to_move));
}

static void endings_get_their_true_scores(void **state)
{
    (void)state;
    Random random = random_from_seed(1);
    Record record = {.move_count = 0};
    for (int32_t game = 0; game < 18; game++) {
        const Rules rules = rules_preset((Preset)(game % PRESET_COUNT), game % 2 == 0 ? 8 : 4);
        record_reset(&record, &rules);
        play_at_random(&record, rules_squares(&rules) - 4 - 7, &random);
        const Position start = record.end;
        record_reset(&record, &rules);
        record_set_up(&record, &start);
        play_at_random(&record, game < 12 ? 7 : 3, &random);

        Review *const review = review_of(&record, 0);
        assert_int_equal(review->count, record.ply_count);
        for (int32_t i = 0; i < review->count; i++) {
            check_exact(&rules, &review->moves[i]);
        }
        free(review);
    }
    record_release(&record);
}

static void estimates_have_legal_lines_and_blame_no_first_move(void **state)
{
    (void)state;
    Random random = random_from_seed(2);
    const Rules rules = standard_rules();
    Record record = {.move_count = 0};
    for (int32_t game = 0; game < 4; game++) {
        record_reset(&record, &rules);
        play_at_random(&record, 60, &random);
        Review *const review = review_of(&record, 1 + game);
        assert_true(review_loss(&review->moves[0]) == 0);
        assert_false(review->moves[0].exact);
        for (int32_t i = 0; i < review->count; i++) {
            const ReviewedMove *const move = &review->moves[i];
            (void)after_line(&rules, move);
            assert_true(review_loss(move) >= 0);
            assert_true(review_loss(move) == 0 || move->best.moves[0] != move->played->square);
        }
        free(review);
    }
    record_release(&record);
}

static void the_summary_adds_up_and_finds_the_turn(void **state)
{
    (void)state;
    /* Best and played scores. Black throws away a win at move 5, and the last 3 are exact. */
    static const int32_t SCORES[][2] = {{0, -3}, {3, -9}, {9, 5},  {-5, -6},
                                        {6, -2}, {2, 2},  {-2, -4}};
    static Review review = {.count = COUNT_OF(SCORES)};
    for (int32_t i = 0; i < review.count; i++) {
        review.moves[i].position.to_move = (Colour)(i % 2);
        review.moves[i].best.score = SCORES[i][0] * SCORE_DISC;
        review.moves[i].played_score = SCORES[i][1] * SCORE_DISC;
        review.moves[i].exact = i >= 4;
    }
    const Findings findings = findings_of(&review);
    assert_int_equal(findings.deciding_ply, 5);
    assert_int_equal(findings.exact_from_ply, 5);
    assert_true(findings.players[COLOUR_BLACK].loss == 17);
    assert_true(findings.players[COLOUR_BLACK].exact_loss == 10);
    assert_memory_equal(findings.players[COLOUR_BLACK].worst_plies, ((int32_t[]){5, 3, 1}),
                        3 * sizeof(int32_t));
    assert_int_equal(findings.players[COLOUR_WHITE].worst_count, 1);
}

static void names_and_comments_stay_text_in_the_page(void **state)
{
    (void)state;
    const Rules rules = standard_rules();
    Record record = {.move_count = 0};
    record_reset(&record, &rules);
    record_set_tag(&record, TAG_BLACK, "</script><marquee>");
    assert_true(record_play_text(&record, "f5", NULL));
    record_add_comment(&record, "<!-- \"@GAMES@\"");
    Review *const review = review_of(&record, 1);
    Text page = {0};
    page_begin(&page);
    page_add(&page, review);
    page_end(&page);

    assert_null(strstr(text_string(&page), "<marquee"));
    assert_null(strstr(text_string(&page), "<!--"));
    assert_null(strstr(text_string(&page), "innerHTML"));
    assert_non_null(strstr(text_string(&page), "marquee>\""));
    assert_non_null(strstr(text_string(&page), "!-- \\\"@GAMES@\\\"\"}]}]</script>"));
    text_release(&page);
    free(review);
    record_release(&record);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(endings_get_their_true_scores),
        cmocka_unit_test(estimates_have_legal_lines_and_blame_no_first_move),
        cmocka_unit_test(the_summary_adds_up_and_finds_the_turn),
        cmocka_unit_test(names_and_comments_stay_text_in_the_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
