#include "train/fit_sigmas.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "search/sigma.h"
#include "search/tuning.h"
#include "train/analyst.h"
#include "train/draw.h"

enum { TABLE_BYTES = 16 << 20 };

typedef struct {
    const SigmaFit *fit;
    const GameSet *set;
    Analyst analyst;
    Random random;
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

/* Returns the sigma of `draft`'s kind of search, or zeros if the games hold no such positions. */
static Sigma measure(Survey *survey, Draft draft)
{
    Analyst *const analyst = &survey->analyst;
    int64_t static_sum = 0;
    int64_t probe_sum = 0;
    int64_t count = 0;
    for (Position position; count < positions_for(survey->fit, draft) &&
                            draw_position(survey->set, draft.empties, &survey->random, &position);
         count++) {
        analyst_forget(analyst);
        const Score still = analyst_static_score(analyst, &position);
        const Draft shallow = draft_make(draft.empties, tuning_probe_depth(draft), SELECTIVITY_73);
        const Score probe = analyst_search(analyst, &position, shallow, still);
        const Score deep = draft_solves(draft)
                               ? analyst_solve(analyst, &position, draft.empties, probe)
                               : analyst_search(analyst, &position, draft, probe);
        const int32_t doubt =
            analyst->core->evaluate(analyst->weights, &analyst->rules, &position).doubt;
        static_sum += undoubted(deep - still, doubt);
        probe_sum += undoubted(deep - probe, doubt);
    }
    return (Sigma){deviation(static_sum, count), deviation(probe_sum, count)};
}

/* Past what was measured, the static score drifts a little further off, and probes keep pace. */
static Sigma extrapolate(Sigma last)
{
    return (Sigma){(uint16_t)(last.from_static * 102 / 100), last.from_probe};
}

/* Shallow depths first, since deeper searches need their sigmas to be quick. */
static void survey_midgame(Survey *survey, Sigmas *sigmas)
{
    const int32_t squares = rules_squares(&survey->set->rules);
    for (int32_t depth = 1; depth < SIGMA_DEPTHS; depth++) {
        for (int32_t stage = 0; stage < SIGMA_STAGES; stage++) {
            const int32_t middle = (2 * stage + 1) * (squares + 1) / (2 * SIGMA_STAGES);
            const int32_t empties = int_min(middle, squares - 8);
            Sigma *const by_depth = sigmas->midgame[stage];
            by_depth[depth] = depth <= survey->fit->depth && depth < empties
                                  ? measure(survey, draft_make(empties, depth, SELECTIVITY_94))
                                  : extrapolate(by_depth[depth > 2 ? depth - 2 : 0]);
        }
    }
}

bool fit_sigmas(const SigmaFit *fit, const GameSet *set, const Weights *weights, Sigmas *sigmas,
                Error *error)
{
    if (set->count == 0) {
        return FAIL(error, "there are no games to draw positions from");
    }
    Survey survey = {.fit = fit, .set = set, .random = random_from_seed(fit->seed)};
    const bool ready = analyst_create(&survey.analyst, weights, &set->rules, TABLE_BYTES);
    if (ready) {
        memset(sigmas, 0, sizeof *sigmas);
        survey_midgame(&survey, sigmas);
        for (int32_t empties = 1; empties < SIGMA_EMPTIES; empties++) {
            sigmas->solving[empties] =
                empties <= fit->empties
                    ? measure(&survey, draft_make(empties, empties, SELECTIVITY_NONE))
                    : extrapolate(sigmas->solving[empties - 1]);
        }
    }
    analyst_release(&survey.analyst);
    return ready || FAIL(error, "not enough memory to search");
}
