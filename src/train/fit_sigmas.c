#include "train/fit_sigmas.h"

#include <stdlib.h>

#include "base/random.h"
#include "search/sigma.h"
#include "search/tuning.h"
#include "train/analyst.h"

enum { TABLE_BYTES = 16 << 20 };

/* The sums for one sigma. */
typedef struct {
    int64_t from_static;
    int64_t from_probe;
    int64_t count;
} Distances;

/* What a checkpoint holds. The sigmas are measured in a fixed order. */
typedef struct {
    CheckpointMark mark;
    Random random;
    int32_t measured; /* How many sigmas are done, */
    Distances next;   /* and what is known of the next. */
    Sigmas sigmas;
} SurveyState;

typedef struct {
    const SigmaFit *fit;
    const GameSet *set;
    Analyst analyst;
    SurveyState state;
    Sigmas *in_use;  /* The searches use the sigmas that are done. */
    int32_t reached; /* How many this run has come to. */
    Error *error;
} Survey;

/* Estimates a standard deviation from the mean distance, which a rare wipe-out hardly moves. */
static uint16_t deviation(int64_t distances, int64_t count)
{
    return (uint16_t)(count == 0 ? 0 : 1 + distances * 5 / 4 / count);
}

/* Shallow searches make most of the cuts and cost little, so they get more positions. */
static int64_t positions_for(const SigmaFit *fit, Draft draft)
{
    enum { DOUBLINGS_MAX = 3 };
    const int32_t doublings =
        draft_solves(draft) ? (fit->empties - draft.empties) / 2 : (fit->depth - draft.depth) / 3;
    return (int64_t)fit->positions << int_min(doublings, DOUBLINGS_MAX);
}

/* Returns what `distance` would be in a position of the usual doubt. */
static Score undoubted(Score distance, int32_t doubt)
{
    enum { UNIT = 256 };
    return abs(distance) * UNIT / sigma_with_doubt(UNIT, doubt);
}

static void add_position(Analyst *analyst, const Position *position, Draft draft, Distances *sums)
{
    analyst_forget(analyst);
    const Score still = analyst_static_score(analyst, position);
    const Draft shallow = draft_make(draft.empties, tuning_probe_depth(draft), SELECTIVITY_73);
    const Score probe = analyst_search(analyst, position, shallow, still);
    const Score deep = draft_solves(draft) ? analyst_solve(analyst, position, draft.empties, probe)
                                           : analyst_search(analyst, position, draft, probe);
    const int32_t doubt =
        analyst->core->evaluate(analyst->weights, &analyst->rules, position).doubt;
    sums->from_static += undoubted(deep - still, doubt);
    sums->from_probe += undoubted(deep - probe, doubt);
    sums->count++;
}

/* Sets `*sigma` for `draft`'s kind of search, unless the checkpoint held it. It is zero if the
 * games have no such positions. */
static bool measure(Survey *survey, Draft draft, Sigma *sigma)
{
    SurveyState *const state = &survey->state;
    if (survey->reached++ < state->measured) {
        return true;
    }
    Distances *const sums = &state->next;
    state->sigmas = *survey->in_use;
    Position position;
    while (sums->count < positions_for(survey->fit, draft) &&
           games_draw_position(survey->set, draft.empties, &state->random, &position)) {
        add_position(&survey->analyst, &position, draft, sums);
        if (!checkpoint_offer(survey->fit->checkpoint, &state->mark, sizeof *state,
                              survey->error)) {
            return false;
        }
    }
    *sigma = (Sigma){deviation(sums->from_static, sums->count),
                     deviation(sums->from_probe, sums->count)};
    *sums = (Distances){0};
    state->measured++;
    return true;
}

/* Past what was measured, the static score drifts a little further off, and probes keep pace. */
static Sigma extrapolate(Sigma last)
{
    return (Sigma){(uint16_t)(last.from_static * 102 / 100), last.from_probe};
}

/* Shallow depths first, since deeper searches need their sigmas to be quick. */
static bool survey_midgame(Survey *survey)
{
    const int32_t squares = rules_squares(&survey->set->rules);
    for (int32_t depth = 1; depth < SIGMA_DEPTHS; depth++) {
        for (int32_t stage = 0; stage < SIGMA_STAGES; stage++) {
            const int32_t middle = (2 * stage + 1) * (squares + 1) / (2 * SIGMA_STAGES);
            const int32_t empties = int_min(middle, squares - 8);
            Sigma *const by_depth = survey->in_use->midgame[stage];
            if (depth > survey->fit->depth || depth >= empties) {
                by_depth[depth] = extrapolate(by_depth[depth > 2 ? depth - 2 : 0]);
            } else if (!measure(survey, draft_make(empties, depth, SELECTIVITY_94),
                                &by_depth[depth])) {
                return false;
            }
        }
    }
    return true;
}

static bool survey_solves(Survey *survey)
{
    Sigma *const by_empties = survey->in_use->solving;
    for (int32_t empties = 1; empties < SIGMA_EMPTIES; empties++) {
        if (empties > survey->fit->empties) {
            by_empties[empties] = extrapolate(by_empties[empties - 1]);
        } else if (!measure(survey, draft_make(empties, empties, SELECTIVITY_NONE),
                            &by_empties[empties])) {
            return false;
        }
    }
    return true;
}

bool fit_sigmas(const SigmaFit *fit, const GameSet *set, const Weights *weights, Sigmas *sigmas,
                Error *error)
{
    if (set->count == 0) {
        return FAIL(error, "there are no games to draw positions from");
    }
    Survey survey = {.fit = fit,
                     .set = set,
                     .state = {.random = random_from_seed(fit->seed)},
                     .in_use = sigmas,
                     .error = error};
    (void)checkpoint_restore(fit->checkpoint, &survey.state.mark, sizeof survey.state);
    *sigmas = survey.state.sigmas;
    const bool done = (analyst_create(&survey.analyst, weights, &set->rules, TABLE_BYTES) ||
                       FAIL_MEMORY(error)) &&
                      survey_midgame(&survey) && survey_solves(&survey);
    analyst_release(&survey.analyst);
    return done;
}
