#include "search/standard/look_ahead.h"

#include "search/standard/forecast.h"

/* The cost of a move that is known to fail. */
static const Forecast NO_PROOF = {LOG_MAX, LOG_MAX};

/* The boards after some of the leader's moves, with their scores and forecasts. */
typedef struct {
    int32_t count;
    const Board *boards;
    StaticScore scores[BOARD_SQUARES];
    Forecast forecasts[BOARD_SQUARES];
    int32_t ranking[BOARD_SQUARES]; /* The cheapest first. */
} Choice;

typedef enum { VERDICT_FAILS, VERDICT_OPEN, VERDICT_HOLDS } Verdict;

/* Returns what the table has proved about the mover's beating `alpha`. */
static Verdict verdict_on(const Context *context, Board board, Score alpha)
{
    const int32_t empties = word_count(board_empty_squares(board));
    TableEntry known;
    if (!entries_probe(&context->table, board, &known) ||
        !entry_serves(&known, draft_make(empties, empties, SELECTIVITY_NONE))) {
        return VERDICT_OPEN;
    }
    return known.lower > alpha    ? VERDICT_HOLDS
           : known.upper <= alpha ? VERDICT_FAILS
                                  : VERDICT_OPEN;
}

static Log cost_at_rank(const Choice *choice, int32_t rank)
{
    return forecast_cost(choice->forecasts[choice->ranking[rank]]);
}

static void rank_statically(Context *context, const Board *boards, int32_t count, Score alpha,
                            Choice *choice)
{
    ASSUME(count > 0);
    const int32_t empties = word_count(board_empty_squares(boards[0]));
    Forecast forecasts[BOARD_SQUARES];
    context_one_view_all(context, boards, count, empties, choice->scores);
    forecast_all(context->estimates.evaluator.forecasts, boards, choice->scores, count, alpha,
                 forecasts);
    choice->count = count;
    choice->boards = boards;
    for (int32_t i = 0; i < count; i++) {
        int32_t rank = i;
        choice->forecasts[i] = forecasts[i];
        for (; rank > 0 && cost_at_rank(choice, rank - 1) > forecast_cost(forecasts[i]); rank--) {
            choice->ranking[rank] = choice->ranking[rank - 1];
        }
        choice->ranking[rank] = i;
    }
}

/* Lists the boards after the leader's moves or its pass, but for those that leave far more replies
 * than the rest. Returns their number. */
static int32_t list_answers(const Context *context, Board board, Board *boards)
{
    int32_t replies[BOARD_SQUARES];
    int32_t fewest = BOARD_SQUARES;
    int32_t count = 0;
    Bits moves = board_moves(NULL, board);
    do {
        boards[count] =
            moves != 0 ? board_after(NULL, board, bits_take(&moves)) : board_passed(board);
        PREFETCH(entries_bucket(&context->table, boards[count]));
        replies[count] = word_count(board_moves(NULL, boards[count]));
        fewest = int_min(fewest, replies[count++]);
    } while (moves != 0);
    int32_t kept = 0;
    for (int32_t i = 0; i < count; i++) {
        boards[kept] = boards[i];
        kept += replies[i] <= fewest + AHEAD_EXTRA_REPLIES;
    }
    return kept;
}

static Forecast follow_move(Context *context, Board board, Forecast direct, Score alpha,
                            int32_t rounds, Log limit);

/* Follows the moves that cost less than `spread` more than the cheapest. Returns the number of the
 * best, whose forecast it replaces. */
static int32_t choose(Context *context, Choice *choice, Score alpha, int32_t rounds, Log spread)
{
    const Log bar = cost_at_rank(choice, 0) + spread;
    int32_t best = choice->ranking[0];
    Forecast least = NO_PROOF;
    for (int32_t rank = 0; rank < choice->count && cost_at_rank(choice, rank) < bar; rank++) {
        const int32_t i = choice->ranking[rank];
        const Forecast forecast = follow_move(context, choice->boards[i], choice->forecasts[i],
                                              alpha, rounds, forecast_cost(least));
        if (forecast_cost(forecast) < forecast_cost(least)) {
            least = forecast;
            best = i;
        }
    }
    choice->forecasts[best] = least;
    return best;
}

/* The leader is to move. */
static Forecast cheapest_answer(Context *context, Board board, Score alpha, int32_t rounds)
{
    Board boards[BOARD_SQUARES];
    const int32_t count = list_answers(context, board, boards);
    for (int32_t i = 0; i < count; i++) {
        if (verdict_on(context, boards[i], -alpha - 1) == VERDICT_FAILS) {
            return (Forecast){0, 0};
        }
    }
    Choice choice;
    rank_statically(context, boards, count, alpha, &choice);
    return choice
        .forecasts[rounds > 0 ? choose(context, &choice, alpha, rounds, AHEAD_ANSWER_SPREAD)
                              : choice.ranking[0]];
}

static Log blend(Log ahead, Log direct)
{
    return ahead + (direct - ahead) * AHEAD_DIRECT_PERCENT / 100;
}

/* The trailer is to move. Gives up once the cost has passed `limit`. */
static Forecast follow_move(Context *context, Board board, Forecast direct, Score alpha,
                            int32_t rounds, Log limit)
{
    uint64_t nodes = 1;
    Log risk = 0;
    Forecast whole;
    Bits replies = board_moves(NULL, board);
    do {
        const Board after =
            replies != 0 ? board_after(NULL, board, bits_take(&replies)) : board_passed(board);
        const Verdict verdict = verdict_on(context, after, alpha);
        if (verdict == VERDICT_FAILS) {
            return NO_PROOF;
        }
        if (verdict == VERDICT_OPEN) {
            const Forecast answer = cheapest_answer(context, after, alpha, rounds - 1);
            nodes += log_power(answer.size);
            risk = int_max(risk, answer.risk);
        }
        whole = (Forecast){blend(log_of(nodes), direct.size), blend(risk, direct.risk)};
    } while (replies != 0 && forecast_cost(whole) <= limit);
    return whole;
}

static int32_t rounds_for(const Node *node)
{
    const int32_t excess = node->draft.empties - AHEAD_EMPTIES;
    if (excess < 0 || node_trails(node, AHEAD_BEHIND)) {
        return 0;
    }
    return draft_is_exact(node->draft) ? int_min(1 + excess / AHEAD_STEP, AHEAD_ROUNDS_MAX) : 1;
}

void look_ahead_weigh(Context *context, Node *node, int32_t first)
{
    Child *const children = node->children + first;
    const int32_t count = node->child_count - first;
    assert(node->beta == node->alpha + 1);
    ASSUME(count >= 2);
    Board boards[BOARD_SQUARES];
    for (int32_t i = 0; i < count; i++) {
        boards[i] = children[i].board;
    }
    Choice choice;
    rank_statically(context, boards, count, node->alpha, &choice);
    for (int32_t i = 0; i < count; i++) {
        children[i].estimate = choice.scores[i].score;
        children[i].cost = forecast_cost(choice.forecasts[i]);
    }
    const int32_t rounds = rounds_for(node);
    if (rounds > 0 && cost_at_rank(&choice, 1) < cost_at_rank(&choice, 0) + AHEAD_MOVE_SPREAD) {
        children[choose(context, &choice, node->alpha, rounds, AHEAD_MOVE_SPREAD)].cost = INT32_MIN;
    }
}
