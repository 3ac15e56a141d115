#include "review/review.h"

#include <math.h>
#include <string.h>

/* The budget when no limit is given. Together they keep a review under half a minute. */
static const double SOLVING_BUDGET_S = 12;
static const double ESTIMATING_BUDGET_S = 12;
static const double ESTIMATE_MAX_S = 0.25;

/* One more empty square makes a solve about this much longer. */
static const double SOLVE_GROWTH = 3;

enum {
    ALWAYS_SOLVED_EMPTIES = 22, /* Of the standard game, whatever the budget. */
    NEVER_SOLVED_EMPTIES = 32,
};

typedef struct {
    Review *review;
    Searcher *searcher;
    SearchLimits limits;
    bool budgeted;
    double solving_left_s;
    double last_solve_s;
} Reviewer;

static bool search(Reviewer *reviewer, const Position *position, SearchLimits limits,
                   bool exact_only, SearchLine *out)
{
    const SearchRequest request = {.rules = reviewer->review->record->rules,
                                   .position = *position,
                                   .limits = limits,
                                   .exact_only = exact_only};
    const SearchResult result = searcher_run(reviewer->searcher, &request);
    if (result.warning != NULL) {
        reviewer->review->warning = result.warning;
    }
    if (exact_only) {
        reviewer->solving_left_s =
            result.line_count > 0 ? reviewer->solving_left_s - result.seconds : 0;
        reviewer->last_solve_s = result.seconds;
    }
    if (result.line_count > 0) {
        *out = result.lines[0];
    }
    return result.line_count > 0;
}

static bool try_to_solve(Reviewer *reviewer, const Position *position, SearchLine *out)
{
    const Rules *const rules = &reviewer->review->record->rules;
    const Rules standard = rules_preset(PRESET_STANDARD, BOARD_SIZE_STANDARD);
    const int32_t empties = position_empties(rules, position);
    if (empties <= ALWAYS_SOLVED_EMPTIES && rules_play_alike(rules, &standard)) {
        return search(reviewer, position, (SearchLimits){0}, true, out);
    }
    const SearchLimits limits = {.seconds = reviewer->solving_left_s};
    return empties < NEVER_SOLVED_EMPTIES &&
           reviewer->solving_left_s > SOLVE_GROWTH * reviewer->last_solve_s &&
           search(reviewer, position, limits, true, out);
}

/* `depth` is a further limit on an estimate, or 0. */
static bool score_position(Reviewer *reviewer, const Position *position, int32_t depth,
                           SearchLine *out)
{
    SearchLimits limits = reviewer->limits;
    limits.depth = depth > 0 ? depth : limits.depth;
    return (reviewer->budgeted && try_to_solve(reviewer, position, out)) ||
           search(reviewer, position, limits, false, out);
}

/* Turns the line after `move` into the line that starts with it. */
static void prepend(SearchLine *line, Square move)
{
    memmove(line->moves + 1, line->moves, (size_t)line->length * sizeof line->moves[0]);
    line->moves[0] = move;
    line->length++;
    line->depth += move != SQUARE_PASS;
    line->score = -line->score;
}

/* If the move played is the best one or its mirror image, makes the best line start with it. */
static bool adopt_image(const Rules *rules, ReviewedMove *move)
{
    for (int32_t symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        if (position_map_square(rules, move->best.moves[0], symmetry) != move->played->square) {
            continue;
        }
        const Position image = position_map(rules, &move->position, symmetry);
        if (position_equal(&image, &move->position)) {
            for (int32_t i = 0; i < move->best.length; i++) {
                move->best.moves[i] = position_map_square(rules, move->best.moves[i], symmetry);
            }
            return true;
        }
    }
    return false;
}

/* Finds the line that starts with the move played. An estimate looks as far as the best line did,
 * since scores from different depths would show losses that are only noise. */
static bool score_played(Reviewer *reviewer, const ReviewedMove *move, const ReviewedMove *next,
                         SearchLine *out)
{
    Position after = move->position;
    (void)position_play(&reviewer->review->record->rules, &after, move->played->square);
    if (next != NULL && next->best.exact) {
        *out = next->best;
        if (next->position.to_move != after.to_move) {
            prepend(out, SQUARE_PASS);
        }
    } else {
        const int32_t depth = move->best.exact ? 0 : int_max(1, move->best.depth - 1);
        if (!score_position(reviewer, &after, depth, out)) {
            return false;
        }
    }
    prepend(out, move->played->square);
    return true;
}

static bool review_move(Reviewer *reviewer, ReviewedMove *move, const ReviewedMove *next)
{
    if (!score_position(reviewer, &move->position, 0, &move->best)) {
        return false;
    }
    move->played_score = move->best.score;
    move->exact = move->best.exact;
    /* An estimate gives way to what is proved of the position after it. */
    const bool chosen = adopt_image(&reviewer->review->record->rules, move);
    if (chosen && (move->best.exact || next == NULL || !next->best.exact)) {
        return true;
    }
    SearchLine played;
    if (!score_played(reviewer, move, next, &played)) {
        return false;
    }
    move->exact = move->best.exact && played.exact;
    if (!chosen && played.score < move->best.score) {
        move->played_score = played.score;
    } else if (move->exact || !move->best.exact) {
        move->best = played;
        move->best.exact = move->exact;
        move->played_score = played.score;
    }
    return true;
}

static void list_moves(Review *review)
{
    const Record *const record = review->record;
    Position position = record->start;
    review->count = 0;
    review->warning = NULL;
    for (int32_t i = 0; i < record->move_count; i++) {
        if (record->moves[i].square != SQUARE_PASS) {
            review->moves[review->count].position = position;
            review->moves[review->count++].played = &record->moves[i];
        }
        (void)position_play(&record->rules, &position, record->moves[i].square);
    }
}

bool review_run(Review *review, Searcher *searcher, const ReviewRequest *request, Error *error)
{
    const SearchLimits limits = request->limits;
    Reviewer reviewer = {
        .review = review,
        .searcher = searcher,
        .limits = limits,
        .budgeted = limits.depth == 0 && limits.nodes == 0 && limits.seconds == 0,
        .solving_left_s = SOLVING_BUDGET_S,
    };
    list_moves(review);
    searcher_forget(searcher);
    for (int32_t i = review->count - 1; i >= 0; i--) {
        if (reviewer.budgeted && reviewer.limits.seconds == 0) {
            /* A move may need two searches. */
            reviewer.limits.seconds = fmin(ESTIMATE_MAX_S, ESTIMATING_BUDGET_S / (2 * (i + 1)));
        }
        ReviewedMove *const move = &review->moves[i];
        if (!review_move(&reviewer, move, i + 1 < review->count ? move + 1 : NULL)) {
            return FAIL_MEMORY(error);
        }
        if (reviewer.budgeted && move->exact) {
            reviewer.limits.seconds = 0; /* Share the estimating among the moves still to do. */
        }
        if (request->progress != NULL) {
            request->progress(request->context);
        }
    }
    return true;
}
