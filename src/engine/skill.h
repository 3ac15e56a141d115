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

/* A `level` is from 1 to 9. One between two whole levels has a blend of their traits. */

/* Returns how many plies to look ahead for one move. Between levels of different depths it draws
 * one of the two, the nearer more often; otherwise it leaves `random` alone. */
int32_t skill_depth(double level, Random *random);

/* Returns which line `level` likes best. `scored` has one for each legal move. */
int32_t skill_choose(double level, const Rules *rules, const Position *position,
                     const SearchResult *scored, Random *random);

#endif
