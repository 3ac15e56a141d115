#include "train/fit_tempo.h"

#include <math.h>
#include <string.h>

#include "train/analyst.h"
#include "train/draw.h"

enum { TABLE_BYTES = 1 << 20, ODD_DEPTH = 3, FEWEST_EMPTIES = 12, FEWEST_DISCS = 8 };

/* The sums for a least-squares line. */
typedef struct {
    double count, x, y, xx, xy;
} Regression;

/* The two searches' leaves have opposite sides to move, so a tempo closes the gap from both ends.
 */
static void add_position(Regression *sums, Analyst *analyst, const Position *position,
                         int32_t empties)
{
    analyst_forget(analyst);
    const Score odd =
        analyst_search(analyst, position, draft_make(empties, ODD_DEPTH, SELECTIVITY_NONE), 0);
    const Score even = analyst_search(analyst, position,
                                      draft_make(empties, ODD_DEPTH + 1, SELECTIVITY_NONE), odd);
    const int32_t size = analyst->rules.size;
    const double x = (view_stage(size, size, empties - ODD_DEPTH) +
                      view_stage(size, size, empties - ODD_DEPTH - 1)) /
                     2.0;
    const double y = (odd - even) / 2.0;
    *sums =
        (Regression){sums->count + 1, sums->x + x, sums->y + y, sums->xx + x * x, sums->xy + x * y};
}

bool fit_tempo(const GameSet *set, int32_t positions, const Weights *weights,
               Calibration *calibration, Error *error)
{
    memset(calibration->tempo, 0, sizeof calibration->tempo);
    Analyst analyst;
    const bool ready = analyst_create(&analyst, weights, &set->rules, TABLE_BYTES);
    Random random = random_from_seed(0);
    Regression sums = {0};
    const int32_t most_empties = rules_squares(&set->rules) - FEWEST_DISCS;
    for (int32_t empties = FEWEST_EMPTIES; ready && empties <= most_empties; empties++) {
        Position position;
        for (int32_t i = 0; i < positions && draw_position(set, empties, &random, &position); i++) {
            add_position(&sums, &analyst, &position, empties);
        }
    }
    analyst_release(&analyst);

    const double spread = sums.count * sums.xx - sums.x * sums.x;
    for (int32_t stage = 0; spread > 0 && stage < NETWORK_STAGES; stage++) {
        const double slope = (sums.count * sums.xy - sums.x * sums.y) / spread;
        const double tempo = (sums.y + slope * (stage * sums.count - sums.x)) / sums.count;
        calibration->tempo[stage] = (int16_t)lrint(fmin(fmax(tempo, -INT16_MAX), INT16_MAX));
    }
    return ready || FAIL_MEMORY(error);
}
