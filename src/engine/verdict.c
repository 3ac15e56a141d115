/* verdict.c - what the coach makes of a move that was played, in figures and in words. */
#include <math.h>

#include "engine/engine.h"

enum { BEST_MOVES_NAMED = 3 };

/* An estimated loss below the first of these is noise. Only one of at least the second is worth
 * offering a takeback for. */
static const double NOISE_DISCS = 1;
static const double MISTAKE_DISCS = 2;

typedef enum { OUTCOME_LOSS, OUTCOME_DRAW, OUTCOME_WIN } Outcome;
static const char *const OUTCOME_NAMES[] = {"loss", "draw", "win"};

static Outcome outcome_of(OutflankAdvisedMove move)
{
    return move.score > 0 ? OUTCOME_WIN : move.score < 0 ? OUTCOME_LOSS : OUTCOME_DRAW;
}

static OutflankVerdictKind classify(const OutflankVerdict *verdict, const OutflankAdvice *advice)
{
    const Outcome best = outcome_of(verdict->best);
    if (verdict->loss > 0) {
        return verdict->exact && outcome_of(verdict->played) != best ? OUTFLANK_VERDICT_DECISIVE
                                                                     : OUTFLANK_VERDICT_COSTLY;
    }
    if (verdict->exact && outcome_of(advice->moves[1]) != best) {
        return OUTFLANK_VERDICT_FOUND;
    }
    return verdict->played.score == verdict->best.score ? OUTFLANK_VERDICT_BEST
                                                        : OUTFLANK_VERDICT_GOOD;
}

static void append_scored(Text *out, const Outflank *engine, OutflankAdvisedMove move, bool exact)
{
    text_printf(out, "%s (%s)", outflank_move_name(engine, move.move).text,
                notation_score(move.score, exact).text);
}

/* Counts the moves that share the best score. */
static int32_t count_best(const OutflankAdvice *advice)
{
    int32_t count = 1;
    while (count < advice->count && advice->moves[count].score == advice->moves[0].score) {
        count++;
    }
    return count;
}

static void append_blame(Text *out, const Outflank *engine, const OutflankVerdict *verdict,
                         const OutflankAdvice *advice)
{
    text_printf(out, " costs %s%.0f disc%s", verdict->exact ? "" : "about ", verdict->loss,
                verdict->loss == 1 ? "" : "s");
    if (verdict->kind == OUTFLANK_VERDICT_DECISIVE) {
        text_printf(out, ", and turns a %s into a %s", OUTCOME_NAMES[outcome_of(verdict->best)],
                    OUTCOME_NAMES[outcome_of(verdict->played)]);
    }
    text_append(out, ". Best was ");
    const int32_t last = int_min(count_best(advice), BEST_MOVES_NAMED) - 1;
    for (int32_t i = 0; i < last; i++) {
        text_printf(out, "%s or ", outflank_move_name(engine, advice->moves[i].move).text);
    }
    append_scored(out, engine, advice->moves[last], verdict->exact);
}

static void describe(const Outflank *engine, const OutflankAdvice *advice, OutflankVerdict *verdict)
{
    Text text = {0};
    append_scored(&text, engine, verdict->played, verdict->exact);
    switch (verdict->kind) {
    case OUTFLANK_VERDICT_FORCED:
        text_append(&text, " was the only move");
        break;
    case OUTFLANK_VERDICT_FOUND:
        text_printf(&text, " is best, and the only move that %ss. Well found!",
                    OUTCOME_NAMES[outcome_of(verdict->best)]);
        break;
    case OUTFLANK_VERDICT_BEST:
        text_append(&text, count_best(advice) > 1 ? " is one of the best" : " is best");
        break;
    case OUTFLANK_VERDICT_GOOD:
        text_append(&text, " is about as good as the best, ");
        append_scored(&text, engine, verdict->best, verdict->exact);
        break;
    case OUTFLANK_VERDICT_COSTLY:
    case OUTFLANK_VERDICT_DECISIVE:
        append_blame(&text, engine, verdict, advice);
        break;
    }
    (void)snprintf(verdict->text, sizeof verdict->text, "%s", text_string(&text));
    text_release(&text);
}

/* A repertoire is followed whatever its moves are worth. A move that it lacks may still transpose
 * into another of its lines. */
static bool deserves_retry(const Outflank *engine, const Position *before,
                           const OutflankVerdict *verdict)
{
    RepertoireMoves wanted;
    repertoire_moves(&engine->repertoire, &engine->game.rules, before, &wanted);
    if (wanted.count == 0) {
        return verdict->loss >= (verdict->exact ? 1 : MISTAKE_DISCS);
    }
    OutflankDrill drill;
    outflank_drill(engine, &drill);
    return drill.state == OUTFLANK_DRILL_LEFT;
}

bool outflank_judge(Outflank *engine, const OutflankRequest *request, OutflankVerdict *out)
{
    const Game *const game = &engine->game;
    const GameState *state = game_now(game);
    while (state->last_move == SQUARE_PASS) {
        state--;
    }
    if (state == game->states) {
        return FAIL(&engine->error, "not judged: no move has been played");
    }
    Position before = state[-1].position;
    before.to_move = state->last_mover;
    OutflankAdvice advice;
    if (!advice_for(engine, &before, state->last_move, request, &advice)) {
        return false;
    }
    OutflankVerdict verdict = {.node = state->node,
                               .colour = (OutflankColour)state->last_mover,
                               .best = advice.moves[0],
                               .exact = advice.exact};
    for (int32_t i = 0; i < advice.count; i++) {
        if (advice.moves[i].move == state->last_move) {
            verdict.played = advice.moves[i];
        }
    }
    const double shortfall = verdict.best.score - verdict.played.score;
    verdict.loss = shortfall >= NOISE_DISCS ? round(shortfall) : 0;
    MoveList legal;
    position_moves(&game->rules, &before, &legal);
    verdict.kind = legal.count == 1 ? OUTFLANK_VERDICT_FORCED : classify(&verdict, &advice);
    verdict.retry = deserves_retry(engine, &before, &verdict);
    describe(engine, &advice, &verdict);
    *out = verdict;
    return true;
}
