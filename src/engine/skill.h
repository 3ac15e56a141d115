/* skill.h - playing below full strength, the way that learners do.
 *
 * A learner looks a short way ahead, grabs discs, and judges positions roughly. Every move of the
 * game is chosen like that, the last ones too, so no level is a perfect player that blunders.
 */
#ifndef OUTFLANK_ENGINE_SKILL_H
#define OUTFLANK_ENGINE_SKILL_H

#include <stdint.h>

#include "base/random.h"
#include "search/search.h"

/* Returns how many plies level 1 to 9 looks ahead. */
int32_t skill_depth(int32_t level);

/* Returns which line `level` likes best. `scored` has one for each legal move. */
int32_t skill_choose(int32_t level, const Rules *rules, const Position *position,
                     const SearchResult *scored, Random *random);

#endif
