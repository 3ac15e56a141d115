/* test_scores.c - the library's reviews, held to a plain search of the whole tree. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/random.h"
#include "outflank/games.h"
#include "outflank/review.h"
#include "testing.h"

static Outflank *engine_with(const char *name, const char *value)
{
    Outflank *const engine = outflank_create();
    assert_non_null(engine);
    assert_true(outflank_set(engine, "hash", "8") && outflank_set(engine, "threads", "2") &&
                outflank_set(engine, "book", "none") && outflank_set(engine, name, value));
    return engine;
}

static void play(Outflank *engine, OutflankMove move)
{
    assert_true(outflank_play(engine, outflank_status(engine).to_move, move));
}

/* Passes are played, and are not counted. */
static void play_at_random(Outflank *engine, int32_t count, Random *random)
{
    OutflankMoves legal;
    while (outflank_legal_moves(engine, &legal), count > 0 && legal.count > 0) {
        const OutflankMove move = legal.moves[random_below(random, (uint32_t)legal.count)];
        play(engine, move);
        count -= move != OUTFLANK_PASS;
    }
}

static int32_t margin_of(const Outflank *engine, OutflankColour colour)
{
    const int32_t margin = outflank_status(engine).black_margin;
    return colour == OUTFLANK_BLACK ? margin : -margin;
}

static int32_t true_score(Outflank *engine, OutflankMove move)
{
    const OutflankColour mover = outflank_status(engine).to_move;
    play(engine, move);
    OutflankMoves legal;
    outflank_legal_moves(engine, &legal);
    int32_t score = legal.count == 0 ? margin_of(engine, mover) : OUTFLANK_SQUARES_MAX;
    for (int32_t i = 0; i < legal.count; i++) {
        const int32_t reply = -true_score(engine, legal.moves[i]);
        score = reply < score ? reply : score;
    }
    assert_true(outflank_undo(engine, 1));
    return score;
}

/* There is a legal line for each legal move, best first, and an exact one ends as it says. */
static void check_lines(Outflank *engine, const OutflankReviewedMove *move)
{
    OutflankMoves legal;
    bool seen[OUTFLANK_SQUARES_MAX] = {false};
    assert_true(outflank_set_position(engine, move->position));
    outflank_legal_moves(engine, &legal);
    assert_int_equal(move->line_count, legal.count);
    for (const OutflankLine *line = move->lines; line < move->lines + move->line_count; line++) {
        assert_false(seen[line->moves[0]]);
        seen[line->moves[0]] = true;
        assert_true(line == move->lines || line->score <= line[-1].score);
        for (int32_t i = 0; i < line->length; i++) {
            play(engine, line->moves[i]);
        }
        if (line->exact) {
            assert_true(outflank_status(engine).finished);
            assert_true(line->score == margin_of(engine, move->colour));
        }
        assert_true(outflank_undo(engine, line->length));
    }
    assert_true(move->given || move->best == move->lines);
    assert_true(fabs(move->best->score - move->played->score - move->loss) < 0.001);
    assert_true((move->loss == 0) == (move->best == move->played));
}

static OutflankReview *review_of(Outflank *engine)
{
    OutflankReview *const review = outflank_review(engine, NULL);
    assert_non_null(review);
    return review;
}

static int32_t length_of(const OutflankReview *review)
{
    return outflank_review_summary(review)->move_count;
}

static void endings_get_their_true_scores_whatever_the_limit(void **state)
{
    (void)state;
    static const char *const RULES[] = {"standard", "simple", "anti"};
    Random random = random_from_seed(1);
    for (int32_t game = 0; game < 18; game++) {
        Outflank *const engine = engine_with("rules", RULES[game % 3]);
        const int32_t size = game % 2 == 0 ? 8 : 4;
        assert_true(outflank_set(engine, "size", size == 8 ? "8" : "4"));
        assert_true(outflank_set(engine, "depth", game % 4 < 2 ? "none" : "1"));
        play_at_random(engine, size * size - 4 - 7, &random);
        assert_true(outflank_set_position(engine, outflank_position(engine)));
        play_at_random(engine, game < 12 ? 7 : 3, &random);

        OutflankReview *const review = review_of(engine);
        for (int32_t ply = 1; ply <= length_of(review); ply++) {
            const OutflankReviewedMove *const move = outflank_review_move(review, ply);
            check_lines(engine, move);
            assert_true(move->exact && move->noise == 0);
            for (int32_t i = 0; i < move->line_count; i++) {
                const OutflankLine *const line = &move->lines[i];
                const int32_t truth = true_score(engine, line->moves[0]);
                assert_true(line->exact ? line->score == truth : truth <= move->best->score);
            }
        }
        outflank_review_destroy(review);
        outflank_destroy(engine);
    }
}

static void estimates_are_compared_at_one_depth_and_mistakes_at_a_greater(void **state)
{
    (void)state;
    Random random = random_from_seed(2);
    for (int32_t depth = 1; depth <= 2; depth++) {
        Outflank *const engine = engine_with("depth", depth == 1 ? "1" : "2");
        play_at_random(engine, depth == 1 ? 60 : 30, &random);
        OutflankReview *const review = review_of(engine);
        int32_t marked = 0;
        for (int32_t ply = 1; ply <= length_of(review); ply++) {
            const OutflankReviewedMove *const move = outflank_review_move(review, ply);
            check_lines(engine, move);
            assert_int_equal(move->best->depth, move->played->depth);
            assert_true(move->exact || move->empties > 20);
            if (move->grade != OUTFLANK_UNMARKED && !move->exact) {
                assert_int_equal(move->played->depth, depth + 4);
                assert_true(move->noise > 0 && move->loss > move->noise);
                marked++;
            }
        }
        assert_true(marked >= 5);
        const OutflankReviewedMove *const first = outflank_review_move(review, 1);
        assert_true(first->lines[3].score == first->played->score); /* They are mirror images. */
        assert_null(outflank_review_move(review, 0));
        assert_null(outflank_review_move(review, length_of(review) + 1));
        outflank_review_destroy(review);
        outflank_destroy(engine);
    }
}

/* Small limits end the searches at all stages on their way to a proof. */
static void what_is_called_exact_is_what_the_solver_finds(void **state)
{
    (void)state;
    Random random = random_from_seed(4);
    int32_t checked = 0;
    for (int32_t game = 0; game < 8; game++) {
        char nodes[16];
        (void)snprintf(nodes, sizeof nodes, "%d", 2000 << game % 4);
        Outflank *const engine = engine_with("nodes", nodes);
        assert_true(outflank_set(engine, "size", "6") && outflank_set(engine, "depth", "32"));
        play_at_random(engine, 17, &random);
        assert_true(outflank_set_position(engine, outflank_position(engine)));
        play_at_random(engine, 3, &random);
        OutflankReview *const review = review_of(engine);
        for (int32_t ply = 1; ply <= length_of(review); ply++) {
            const OutflankReviewedMove *const move = outflank_review_move(review, ply);
            check_lines(engine, move);
            OutflankResult solution;
            assert_true(outflank_solve(engine, NULL, &solution));
            assert_true(!move->best->exact || move->best->score == solution.lines[0].score);
            checked += move->best->exact;
        }
        outflank_review_destroy(review);
        outflank_destroy(engine);
    }
    assert_true(checked >= 4);
}

static void a_wipe_out_is_seen(void **state)
{
    (void)state;
    Outflank *const engine = engine_with("depth", "2");
    assert_true(outflank_play_transcript(engine, "e6f4e3f6g5d6e7f5c5"));
    OutflankReview *const review = review_of(engine);
    const OutflankReviewedMove *const last = outflank_review_move(review, 9);
    const OutflankReviewedMove *const fatal = outflank_review_move(review, 8);
    assert_true(last->played->score == 64 && last->exact && last->loss == 0);
    assert_true(fatal->played->score == -64 && fatal->played->exact && !fatal->exact);
    assert_int_equal(fatal->grade, OUTFLANK_BLUNDER);
    check_lines(engine, last);
    check_lines(engine, fatal);
    outflank_review_destroy(review);
    outflank_destroy(engine);
}

static void threads_do_not_change_a_review(void **state)
{
    (void)state;
    Random random = random_from_seed(3);
    Outflank *const engine = engine_with("nodes", "2000");
    play_at_random(engine, 46, &random);
    assert_true(outflank_set(engine, "threads", "1"));
    OutflankReview *const alone = review_of(engine);
    assert_true(outflank_set(engine, "threads", "5"));
    OutflankReview *const shared = review_of(engine);
    outflank_destroy(engine);

    assert_int_equal(outflank_review_summary(alone)->nodes, outflank_review_summary(shared)->nodes);
    for (int32_t ply = 1; ply <= length_of(alone); ply++) {
        const OutflankReviewedMove *const one = outflank_review_move(alone, ply);
        const OutflankReviewedMove *const other = outflank_review_move(shared, ply);
        for (int32_t i = 0; i < one->line_count; i++) {
            assert_true(one->lines[i].score == other->lines[i].score);
            assert_int_equal(one->lines[i].length, other->lines[i].length);
            assert_memory_equal(one->lines[i].moves, other->lines[i].moves,
                                (size_t)one->lines[i].length * sizeof(OutflankMove));
        }
    }
    outflank_review_destroy(alone);
    outflank_review_destroy(shared);
}

static void given_moves_are_not_judged(void **state)
{
    (void)state;
    static const char XOT[] = "[Variant \"xot\"]\n\n1. f5 f6 2. f7 g7 3. h7 h8 4. d3 h6 5. e6 *\n";
    Outflank *const engine = engine_with("depth", "2");
    assert_true(outflank_load_text(engine, XOT));
    OutflankReviewRequest request = {0};
    for (; request.given_moves <= 2; request.given_moves += 2) {
        OutflankReview *const review = outflank_review(engine, &request);
        double early_loss = 0;
        for (int32_t ply = 1; ply <= 9; ply++) {
            const OutflankReviewedMove *const move = outflank_review_move(review, ply);
            assert_int_equal(move->given, ply <= (request.given_moves == 0 ? 8 : 2));
            early_loss += ply <= 8 ? move->loss : 0;
        }
        assert_true(request.given_moves == 0 ? early_loss == 0 : early_loss > 8);
        outflank_review_destroy(review);
    }
    request.given_moves = -1;
    assert_null(outflank_review(engine, &request));
    outflank_destroy(engine);
}

typedef struct {
    Outflank *engine;
    int32_t next;
    int32_t stop_at;
    double scores[2 * OUTFLANK_SQUARES_MAX];
} Listener;

static void listen(int32_t history_length, double black_score, void *context)
{
    Listener *const listener = context;
    assert_int_equal(history_length, listener->next--);
    listener->scores[history_length] = black_score;
    if (history_length == listener->stop_at) {
        outflank_stop(listener->engine);
    }
}

static void every_position_is_reported_last_first_until_stopped(void **state)
{
    (void)state;
    Outflank *const engine = engine_with("depth", "2");
    assert_true(outflank_play_transcript(engine, "d3c3b3b2f5a3a1c1"));
    play(engine, OUTFLANK_PASS);
    assert_true(outflank_play_transcript(engine, "e3"));
    Listener listener = {.engine = engine, .next = 10, .stop_at = -1};
    const OutflankReviewRequest request = {.progress = listen, .context = &listener};
    OutflankReview *const review = outflank_review(engine, &request);
    assert_int_equal(listener.next, -1);
    assert_int_equal(length_of(review), 9);
    assert_true(listener.scores[9] == -outflank_review_move(review, 9)->best->score);
    assert_true(listener.scores[8] == listener.scores[9]);
    assert_true(listener.scores[6] == outflank_review_move(review, 7)->best->score);
    outflank_review_destroy(review);

    listener = (Listener){.engine = engine, .next = 10, .stop_at = 5};
    assert_null(outflank_review(engine, &request));
    assert_int_equal(outflank_error_code(engine), OUTFLANK_ERROR_STOPPED);
    assert_int_equal(listener.next, 4);
    assert_int_equal(outflank_history_length(engine), 10);
    outflank_destroy(engine);
}

typedef struct {
    Outflank *engine;
    int32_t last_ply;
    int32_t stop_at_ply;
} Follower;

static void follow(const OutflankReviewedMove *move, int32_t move_count, void *context)
{
    Follower *const follower = context;
    assert_int_equal(move->ply, follower->last_ply == 0 ? move_count : follower->last_ply - 1);
    follower->last_ply = move->ply;
    if (move->ply == follower->stop_at_ply) {
        outflank_stop(follower->engine);
    }
}

static void a_stopped_review_of_the_main_line_keeps_what_is_done(void **state)
{
    (void)state;
    Random random = random_from_seed(7);
    Outflank *const engine = engine_with("depth", "1");
    play_at_random(engine, 20, &random);
    OutflankReview *const whole = review_of(engine);
    assert_true(outflank_goto(engine, 3));

    Follower follower = {.engine = engine, .stop_at_ply = 12};
    const OutflankReviewRequest request = {
        .main_line = true, .keep_if_stopped = true, .move_done = follow, .context = &follower};
    OutflankReview *const part = outflank_review(engine, &request);
    assert_non_null(part);
    assert_int_equal(outflank_current_node(engine), 3);
    assert_int_equal(outflank_review_summary(part)->first_ply, 12);
    assert_null(outflank_review_move(part, 11));
    double loss = 0;
    for (int32_t ply = 12; ply <= 20; ply++) {
        const OutflankReviewedMove *const move = outflank_review_move(part, ply);
        assert_true(move->loss == outflank_review_move(whole, ply)->loss);
        loss += move->colour == OUTFLANK_BLACK ? move->loss : 0;
    }
    assert_true(loss > 0 && fabs(outflank_review_side(part, OUTFLANK_BLACK)->loss - loss) < 0.001);

    OutflankNode node;
    assert_true(outflank_annotate(engine, part));
    assert_true(outflank_node(engine, 11, &node) && !node.scored);
    assert_true(outflank_node(engine, 12, &node) && node.scored);
    outflank_review_destroy(part);
    outflank_review_destroy(whole);
    outflank_destroy(engine);
}

static void annotating_adds_scores_marks_and_better_lines_once(void **state)
{
    (void)state;
    static const char *const MARKS[] = {"", "?", "??"};
    Random random = random_from_seed(8);
    for (int32_t game = 0; game < 12; game++) {
        Outflank *const engine = engine_with("size", "4"); /* Passes are common there. */
        play_at_random(engine, 12, &random);
        const int32_t end = outflank_last_node(engine);
        assert_true(outflank_set_node_comment(engine, 2, "mine"));
        assert_true(outflank_set_node_mark(engine, 1, "??"));
        OutflankReview *const review = review_of(engine);
        assert_true(outflank_annotate(engine, review));
        assert_int_equal(outflank_last_node(engine), end);
        for (int32_t ply = 1; ply <= length_of(review); ply++) {
            const OutflankReviewedMove *const move = outflank_review_move(review, ply);
            OutflankNode node;
            OutflankNode better;
            assert_true(outflank_node(engine, move->node, &node));
            assert_true(node.scored && node.score == move->played->score);
            assert_string_equal(node.mark, MARKS[move->grade]);
            assert_string_equal(node.comment, move->node == 2 ? "mine" : "");
            assert_int_equal(outflank_node(engine, node.next_sibling, &better),
                             move->grade != OUTFLANK_UNMARKED);
            assert_true(move->grade == OUTFLANK_UNMARKED ||
                        (better.move == move->best->moves[0] && better.score == move->best->score));
        }
        char once[4096];
        (void)snprintf(once, sizeof once, "%s", outflank_write(engine, "sgf"));
        assert_true(outflank_annotate(engine, review));
        assert_string_equal(outflank_write(engine, "sgf"), once);

        assert_true(outflank_undo(engine, 2));
        assert_false(outflank_annotate(engine, review));
        outflank_review_destroy(review);
        outflank_destroy(engine);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(endings_get_their_true_scores_whatever_the_limit),
        cmocka_unit_test(estimates_are_compared_at_one_depth_and_mistakes_at_a_greater),
        cmocka_unit_test(what_is_called_exact_is_what_the_solver_finds),
        cmocka_unit_test(a_wipe_out_is_seen),
        cmocka_unit_test(a_stopped_review_of_the_main_line_keeps_what_is_done),
        cmocka_unit_test(annotating_adds_scores_marks_and_better_lines_once),
        cmocka_unit_test(threads_do_not_change_a_review),
        cmocka_unit_test(given_moves_are_not_judged),
        cmocka_unit_test(every_position_is_reported_last_first_until_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
