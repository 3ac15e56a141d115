/* Compiled as the portable variant of the standard board.
 *
 * It walks down the proofs of solved endings. Wherever the leader is to move, each of its moves is
 * proved from an empty table, and the nodes of those that succeed are the samples.
 */
#include "train/fit_forecasts.h"

#include <math.h>
#include <stdlib.h>

#include "endgame.h"
#include "evaluator.h"
#include "search/standard/forecast_terms.h"
#include "search/tuning.h"
#include "train/analyst.h"
#include "train/least_squares.h"
#include "train/progress.h"

enum {
    LEAST_EMPTIES = ENDGAME_LIMIT + 1, /* The search uses no forecasts below this. */
    MOST_EMPTIES = 24,
    UNKNOWNS = 2 * TERM_COUNT, /* Each term's base, and then each term's growth. */
    TABLE_BYTES = 1 << 20,
    REPLIES_FOLLOWED = 2, /* On average, at each node of the trailer. */
};

/* Ordering needs only the differences between the moves of a node. The sizes themselves count for
 * this much beside those, since looking ahead adds them up. */
static const double SIZE_SHARE = 0.3;
static const double RIDGE = 1;

typedef struct {
    Analyst analyst;
    Evaluator evaluator;
    Random random;
    LeastSquares equations;
} Survey;

typedef struct {
    Board board; /* After the leader's move. */
    double nodes;
    double values[UNKNOWNS + 1];
} Proof;

/* Returns whether the leader, who has just moved, gets more than `alpha`, and fills in the proof.
 */
static bool measure(Survey *survey, Proof *proof, Score alpha)
{
    Analyst *const analyst = &survey->analyst;
    const Board board = proof->board;
    const int32_t empties = word_count(board_empty_squares(board));
    const Position position = {.discs = {{{board.player}}, {{board.opponent}}}};
    analyst_forget(analyst);
    const Score bound =
        -analyst->core->null_window(&analyst->pool->workers[0], &position,
                                    draft_make(empties, empties, SELECTIVITY_NONE), -alpha - 1);
    proof->nodes = (double)atomic_load(&analyst->pool->nodes) + 1;

    const ForecastTerms terms =
        forecast_terms(board, evaluator_one_view(&survey->evaluator, board, empties), alpha);
    for (int32_t term = 0; term < TERM_COUNT; term++) {
        proof->values[term] = (double)terms.of[term] / TERM_ONE;
        proof->values[TERM_COUNT + term] =
            proof->values[term] * (empties - FORECAST_BASE_EMPTIES) / FORECAST_GROWTH_EMPTIES;
    }
    proof->values[UNKNOWNS] = log2(proof->nodes);
    return bound > alpha;
}

/* Large proofs weigh more, since they take more of a solve.  */
static void add_node(Survey *survey, Proof *proofs, int32_t count, double least_nodes)
{
    double mean[UNKNOWNS + 1] = {0};
    for (int32_t i = 0; i < count; i++) {
        for (int32_t j = 0; j <= UNKNOWNS; j++) {
            mean[j] += proofs[i].values[j] / count;
        }
    }
    for (int32_t i = 0; i < count; i++) {
        for (int32_t j = 0; j <= UNKNOWNS; j++) {
            proofs[i].values[j] -= (1 - SIZE_SHARE) * mean[j];
        }
        least_squares_add(&survey->equations, proofs[i].values, sqrt(least_nodes));
    }
}

static void walk_replies(Survey *survey, Board board, Score alpha);

/* The leader is to move. The walk goes on down the cheapest proof, and stops at routs, which are
 * not ordered. */
static void walk_moves(Survey *survey, Board board, Score alpha)
{
    const int32_t empties = word_count(board_empty_squares(board));
    if (empties < LEAST_EMPTIES ||
        abs(evaluator_one_view(&survey->evaluator, board, empties).score - alpha) >
            tuning_rout_lead(empties - ENDGAME_LIMIT)) {
        return;
    }
    Proof proofs[MOST_EMPTIES];
    int32_t count = 0;
    int32_t cheapest = 0;
    for (Bits moves = board_moves(NULL, board); moves != 0;) {
        proofs[count].board = board_after(NULL, board, bits_take(&moves));
        if (measure(survey, &proofs[count], alpha)) {
            cheapest = proofs[count].nodes < proofs[cheapest].nodes ? count : cheapest;
            count++;
        }
    }
    if (count > 0) {
        add_node(survey, proofs, count, proofs[cheapest].nodes);
        walk_replies(survey, proofs[cheapest].board, alpha);
    }
}

/* The trailer is to move. */
static void walk_replies(Survey *survey, Board board, Score alpha)
{
    Bits replies = board_moves(NULL, board);
    const uint32_t count = (uint32_t)word_count(replies);
    while (replies != 0) {
        const Board after = board_after(NULL, board, bits_take(&replies));
        if (random_below(&survey->random, count) < REPLIES_FOLLOWED) {
            walk_moves(survey, after, alpha);
        }
    }
}

/* An exact score takes two proofs: that the mover gets as much, and that it gets no more. */
static void survey_ending(Survey *survey, const Position *position, int32_t empties)
{
    Analyst *const analyst = &survey->analyst;
    analyst_forget(analyst);
    const Score score =
        analyst_solve(analyst, position, empties, analyst_static_score(analyst, position));
    const Board board = board_from_position(NULL, position);
    walk_moves(survey, board, score - 1);
    walk_replies(survey, board, -score - 1);
}

static bool survey_games(Survey *survey, const ForecastFit *fit, const GameSet *set, FILE *log,
                         Error *error)
{
    Progress progress = progress_start(log, "endings", 0, (uint64_t)fit->positions);
    for (int32_t done = 0; done < fit->positions; done++) {
        Position position;
        if (!games_draw_position(set, fit->empties, &survey->random, &position)) {
            return FAIL(error, "the games hold too few endings of %d empty squares",
                        (int)fit->empties);
        }
        survey_ending(survey, &position, fit->empties);
        progress_show(&progress, (uint64_t)done + 1);
    }
    return true;
}

bool fit_forecasts(const ForecastFit *fit, const GameSet *set, const Weights *weights,
                   ForecastModel *model, FILE *log, Error *error)
{
    if (fit->empties <= LEAST_EMPTIES || fit->empties > MOST_EMPTIES) {
        return FAIL(error, "forecasts need --empties from %d to %d", LEAST_EMPTIES + 1,
                    MOST_EMPTIES);
    }
    Survey survey = {.evaluator = evaluator_make(weights, NULL, true),
                     .random = random_from_seed(fit->seed),
                     .equations = {.unknowns = UNKNOWNS}};
    const bool measured = (analyst_create(&survey.analyst, weights, &set->rules, TABLE_BYTES) ||
                           FAIL_MEMORY(error)) &&
                          survey_games(&survey, fit, set, log, error);
    analyst_release(&survey.analyst);
    if (measured) {
        least_squares_solve(&survey.equations, RIDGE);
        for (int32_t term = 0; term < TERM_COUNT; term++) {
            model->base[term] =
                least_squares_weight(&survey.equations, term, LOG_DOUBLING, FORECAST_WEIGHT_MAX);
            model->growth[term] = least_squares_weight(&survey.equations, TERM_COUNT + term,
                                                       LOG_DOUBLING, FORECAST_WEIGHT_MAX);
        }
    }
    return measured;
}
