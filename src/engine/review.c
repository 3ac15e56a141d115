/* review.c - reviewing the game of a handle, and the public view of the result. */
#include "outflank/review.h"

#include <stdlib.h>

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

typedef struct {
    const Review *review;
    const Game *game;
    const OutflankReviewRequest *request;
    int32_t history_length; /* The next to be reported. */
} Relay;

/* A pass leaves Black's score as it is, so the positions on both sides of one share a search. */
static void relay_progress(int32_t index, void *context)
{
    Relay *const relay = context;
    const ReviewedMove *const move = &relay->review->moves[index];
    const double score = reviewed_discs(reviewed_for_black(move, move->lines[0].score));
    do {
        relay->request->progress(relay->history_length, score, relay->request->context);
    } while (relay->game->states[relay->history_length--].last_move == SQUARE_PASS);
}

static int32_t count_moves(const Game *game)
{
    int32_t count = 0;
    for (int32_t i = 1; i <= game->plies; i++) {
        count += game->states[i].last_move != SQUARE_PASS;
    }
    return count;
}

static void list_moves(const Game *game, int32_t given_moves, ReviewedMove moves[])
{
    ReviewedMove *move = moves;
    for (int32_t i = 1; i <= game->plies; i++) {
        const GameState *const state = &game->states[i];
        if (state->last_move != SQUARE_PASS) {
            *move = (ReviewedMove){.position = state[-1].position,
                                   .square = state->last_move,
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
                               .in_book = move->in_book};
    return true;
}

static bool publish(OutflankReview *out, const char *opening, Error *error)
{
    const Review *const review = &out->review;
    out->findings = findings_of(review);
    out->summary = (OutflankReviewSummary){.move_count = review->count,
                                           .exact_from_ply = out->findings.exact_from_ply,
                                           .deciding_ply = out->findings.deciding_ply,
                                           .nodes = review->nodes,
                                           .opening = opening,
                                           .left_book_ply = out->findings.left_book_ply};
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
        const PlayerFindings *const player = &out->findings.players[colour];
        out->sides[colour] = (OutflankReviewedSide){.loss = player->loss,
                                                    .exact_loss = player->exact_loss,
                                                    .worst_plies = player->worst_plies,
                                                    .worst_count = player->worst_count};
    }
    for (int32_t ply = 1; ply <= review->count; ply++) {
        if (!publish_move(review, ply, &out->views[ply - 1])) {
            return FAIL_MEMORY(error);
        }
    }
    return true;
}

static bool find_given_moves(Outflank *engine, OutflankReviewRequest *request)
{
    if (request->given_moves == 0 && outflank_is_xot(engine)) {
        request->given_moves = XOT_PLIES;
    }
    return request->given_moves >= 0 || FAIL(&engine->error, "given_moves must not be negative");
}

static bool run(Outflank *engine, const OutflankReviewRequest *request, Review *review)
{
    const Game *const game = &engine->game;
    review->moves = calloc((size_t)review->count + 1, sizeof *review->moves);
    if (review->moves == NULL) {
        return FAIL_MEMORY(&engine->error);
    }
    list_moves(game, request->given_moves, review->moves);

    Relay relay = {review, game, request, game->plies};
    const ReviewRequest inner = {
        .weights = &engine->weights,
        .shelf = &engine->shelf,
        .resources = engine->options.resources,
        .limits = engine_limits(engine, false),
        .stop = &engine->stop,
        .progress = request->progress != NULL ? relay_progress : NULL,
        .context = &relay,
    };
    const bool done = review_run(review, &inner, &engine->error);
    engine_warn(engine, review->warning);
    return done;
}

OutflankReview *outflank_review(Outflank *engine, const OutflankReviewRequest *request)
{
    OutflankReviewRequest known = request != NULL ? *request : (OutflankReviewRequest){0};
    if (!find_given_moves(engine, &known) || !engine_supply(engine)) {
        return NULL;
    }
    const int32_t count = count_moves(&engine->game);
    OutflankReview *const out = calloc(1, sizeof *out + (size_t)count * sizeof out->views[0]);
    if (out == NULL) {
        error_set_as(&engine->error, ERROR_MEMORY, "out of memory");
        return NULL;
    }
    out->review = (Review){.rules = engine->game.rules, .count = count};
    if (!run(engine, &known, &out->review) ||
        !publish(out, outflank_opening_name(engine, NULL), &engine->error)) {
        outflank_review_destroy(out);
        return NULL;
    }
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
    return ply >= 1 && ply <= review->review.count ? &review->views[ply - 1].move : NULL;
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
