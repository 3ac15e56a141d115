/* review.c - reviewing the game of a handle, reading the result, and writing it into the game. */
#include "outflank/review.h"

#include <stdlib.h>

#include "book/names.h"
#include "engine/engine.h"
#include "engine/run.h"
#include "engine/supply.h"
#include "outflank/games.h"
#include "review/findings.h"
#include "review/review.h"

static_assert((int)OUTFLANK_MISTAKE == (int)GRADE_MISTAKE &&
                  (int)OUTFLANK_BLUNDER == (int)GRADE_BLUNDER &&
                  (int)OUTFLANK_MIDGAME == (int)PHASE_MIDGAME &&
                  (int)OUTFLANK_ENDING == (int)PHASE_ENDING,
              "public grades and phases convert by a cast");

typedef struct {
    OutflankReviewedMove move;
    OutflankLine *lines;
    Text position;
} MoveView;

struct OutflankReview {
    Review review;
    Findings findings;
    OutflankReviewSummary summary;
    OutflankReviewedSide sides[COLOUR_COUNT];
    MoveView views[]; /* One for each move. */
};

static void list_moves(const Game *game, int32_t given_moves, ReviewedMove moves[])
{
    ReviewedMove *move = moves;
    for (int32_t i = 1; i <= game->plies; i++) {
        const GameState *const state = &game->states[i];
        if (state->last_move != SQUARE_PASS) {
            *move = (ReviewedMove){.position = state[-1].position,
                                   .square = state->last_move,
                                   .node = state->node,
                                   .given = move - moves < given_moves};
            move++->position.to_move = state->last_mover;
        }
    }
    *move = (ReviewedMove){.position = *game_position(game), .square = SQUARE_NONE};
    (void)position_play(&game->rules, &move->position, SQUARE_PASS);
}

static bool publish_move(const Review *review, int32_t ply, MoveView *view)
{
    const ReviewedMove *const move = &review->moves[ply - 1];
    notation_append_position(&view->position, review->rules.size, &move->position);
    view->lines = calloc((size_t)move->line_count, sizeof *view->lines);
    if (view->position.failed || view->lines == NULL) {
        return false;
    }
    for (int32_t i = 0; i < move->line_count; i++) {
        const ReviewedLine *const line = &move->lines[i];
        view->lines[i] = (OutflankLine){.score = reviewed_discs(line->score),
                                        .depth = line->depth,
                                        .certainty_percent = line->certainty_percent,
                                        .exact = line->exact,
                                        .length = line->length,
                                        .moves = line->moves};
    }
    const int32_t empties = position_empties(&review->rules, &move->position);
    view->move =
        (OutflankReviewedMove){.ply = ply,
                               .colour = (OutflankColour)move->position.to_move,
                               .position = text_string(&view->position),
                               .empties = empties,
                               .phase = (OutflankPhase)findings_phase(&review->rules, empties),
                               .lines = view->lines,
                               .line_count = move->line_count,
                               .played = view->lines + (move->played - move->lines),
                               .best = view->lines + (move->best - move->lines),
                               .given = move->given,
                               .exact = reviewed_exactly(move),
                               .loss = reviewed_loss(move),
                               .noise = reviewed_discs(move->noise),
                               .grade = (OutflankGrade)findings_grade(move),
                               .in_book = move->in_book,
                               .node = move->node};
    return true;
}

typedef struct {
    OutflankReview *out;
    const Game *game;
    const OutflankReviewRequest *request;
    int32_t history_length; /* The next to be reported. */
    bool out_of_memory;
} Relay;

static void relay_progress(int32_t index, void *context)
{
    Relay *const relay = context;
    const OutflankReviewRequest *const request = relay->request;
    const Review *const review = &relay->out->review;
    if (index < review->count) {
        MoveView *const view = &relay->out->views[index];
        if (!publish_move(review, index + 1, view)) {
            relay->out_of_memory = true;
        } else if (request->move_done != NULL) {
            request->move_done(&view->move, review->count, request->context);
        }
    }
    if (request->progress == NULL) {
        return;
    }
    /* A pass leaves Black's score as it is, so the positions on both sides of one share a search.
     */
    const ReviewedMove *const move = &review->moves[index];
    const double score = reviewed_discs(reviewed_for_black(move, move->lines[0].score));
    do {
        request->progress(relay->history_length, score, request->context);
    } while (relay->game->states[relay->history_length--].last_move == SQUARE_PASS);
}

static void publish_findings(OutflankReview *out, const Game *game)
{
    const Review *const review = &out->review;
    const NamedOpening *const opening = names_of_game(game, NULL);
    out->findings = findings_of(review);
    out->summary = (OutflankReviewSummary){.move_count = review->count,
                                           .exact_from_ply = out->findings.exact_from_ply,
                                           .deciding_ply = out->findings.deciding_ply,
                                           .nodes = review->nodes,
                                           .opening = opening != NULL ? opening->name : "",
                                           .left_book_ply = out->findings.left_book_ply,
                                           .first_ply = review->unscored + 1};
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
        const PlayerFindings *const player = &out->findings.players[colour];
        out->sides[colour] = (OutflankReviewedSide){.loss = player->loss,
                                                    .exact_loss = player->exact_loss,
                                                    .worst_plies = player->worst_plies,
                                                    .worst_count = player->worst_count};
    }
}

static bool find_given_moves(Outflank *engine, OutflankReviewRequest *request)
{
    if (request->given_moves == 0 && outflank_is_xot(engine)) {
        request->given_moves = XOT_PLIES;
    }
    return request->given_moves >= 0 || FAIL(&engine->error, "given_moves must not be negative");
}

static bool run(Outflank *engine, const Game *game, const OutflankReviewRequest *request,
                OutflankReview *out)
{
    Review *const review = &out->review;
    review->moves = calloc((size_t)review->count + 1, sizeof *review->moves);
    if (review->moves == NULL) {
        return FAIL_MEMORY(&engine->error);
    }
    list_moves(game, request->given_moves, review->moves);

    Relay relay = {.out = out, .game = game, .request = request, .history_length = game->plies};
    const ReviewRequest inner = {
        .weights = &engine->weights,
        .shelf = &engine->shelf,
        .resources = engine->options.resources,
        .limits = engine_limits(engine, false),
        .stop = &engine->stop,
        .progress = relay_progress,
        .context = &relay,
    };
    const bool done = review_run(review, &inner, &engine->error) ||
                      (request->keep_if_stopped && engine->error.code == ERROR_STOPPED);
    engine_warn(engine, review->warning);
    return done && (!relay.out_of_memory || FAIL_MEMORY(&engine->error));
}

static OutflankReview *review_history(Outflank *engine, const Game *game,
                                      const OutflankReviewRequest *request)
{
    const int32_t count = game_move_count(game);
    OutflankReview *const out = calloc(1, sizeof *out + (size_t)count * sizeof out->views[0]);
    if (out == NULL) {
        (void)FAIL_MEMORY(&engine->error);
        return NULL;
    }
    out->review = (Review){.rules = game->rules, .count = count};
    if (!run(engine, game, request, out)) {
        outflank_review_destroy(out);
        return NULL;
    }
    publish_findings(out, game);
    return out;
}

OutflankReview *outflank_review(Outflank *engine, const OutflankReviewRequest *request)
{
    OutflankReviewRequest known = request != NULL ? *request : (OutflankReviewRequest){0};
    if (!find_given_moves(engine, &known) || !engine_supply(engine)) {
        return NULL;
    }
    if (!known.main_line) {
        return review_history(engine, &engine->game, &known);
    }
    /* A copy of the game is moved to the end of the main line. Moving the game itself there and
     * back would lose the saved clocks that undo restores. */
    Game copy = {0};
    game_start(&copy, &engine->game.rules);
    OutflankReview *out = NULL;
    if (game_copy(&copy, &engine->game, &engine->error)) {
        game_goto(&copy, tree_main_end(&copy.tree));
        out = review_history(engine, &copy, &known);
    }
    game_release(&copy);
    return out;
}

void outflank_review_destroy(OutflankReview *review)
{
    if (review != NULL) {
        for (int32_t i = 0; i < review->review.count; i++) {
            free(review->views[i].lines);
            text_release(&review->views[i].position);
        }
        review_release(&review->review);
        free(review);
    }
}

const OutflankReviewedMove *outflank_review_move(const OutflankReview *review, int32_t ply)
{
    return ply > review->review.unscored && ply <= review->review.count
               ? &review->views[ply - 1].move
               : NULL;
}

const OutflankReviewSummary *outflank_review_summary(const OutflankReview *review)
{
    return &review->summary;
}

const OutflankReviewedSide *outflank_review_side(const OutflankReview *review,
                                                 OutflankColour colour)
{
    return colour == OUTFLANK_BLACK || colour == OUTFLANK_WHITE ? &review->sides[colour] : NULL;
}

static bool game_has_reviewed_move(const Game *game, const ReviewedMove *move)
{
    if (!tree_has(&game->tree, move->node)) {
        return false;
    }
    const TreeNode *const node = tree_node(&game->tree, move->node);
    const Position before = game_position_at(game, node->parent);
    return node->square == move->square && position_equal(&before, &move->position);
}

static void set_score(TreeNode *node, const ReviewedLine *line)
{
    node->scored = true;
    node->score = reviewed_discs(line->score);
}

/* Requires room for twice the better line. */
static void annotate_move(Game *game, const ReviewedMove *move)
{
    TreeNode *const node = tree_edit(&game->tree, move->node);
    const Grade grade = findings_grade(move);
    set_score(node, move->played);
    if (grade == GRADE_GOOD) {
        if (node->mark == MARK_MISTAKE || node->mark == MARK_BLUNDER) {
            node->mark = MARK_NONE;
        }
        return;
    }
    node->mark = grade == GRADE_BLUNDER ? MARK_BLUNDER : MARK_MISTAKE;

    /* A line that already starts with the better move may be the user's, so it is not changed. */
    const NodeId parent = node->parent;
    const ReviewedLine *const best = move->best;
    if (tree_find(&game->tree, parent, best->moves[0]) == NODE_NONE) {
        (void)game_add_line(game, parent, best->moves, best->length);
    }
    set_score(tree_edit(&game->tree, tree_find(&game->tree, parent, best->moves[0])), best);
}

bool outflank_annotate(Outflank *engine, const OutflankReview *review)
{
    Game *const game = &engine->game;
    const ReviewedMove *const first = review->review.moves + review->review.unscored;
    const ReviewedMove *const end = review->review.moves + review->review.count;
    int32_t room = 0;
    for (const ReviewedMove *move = first; move < end; move++) {
        if (!rules_equal(&game->rules, &review->review.rules) ||
            !game_has_reviewed_move(game, move)) {
            return FAIL(&engine->error, "cannot annotate: the review is of another game");
        }
        room += findings_grade(move) != GRADE_GOOD ? 2 * move->best->length : 0;
    }
    if (!game_reserve(game, room, &engine->error)) {
        return FAIL_IN(&engine->error, "cannot annotate");
    }
    for (const ReviewedMove *move = first; move < end; move++) {
        annotate_move(game, move);
    }
    return true;
}
