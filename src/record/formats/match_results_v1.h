/* match_results_v1.h - where format 1 of results files differs from the latest.
 *
 * It has exactly two engines, so it neither counts nor numbers them.
 */
#ifndef OUTFLANK_RECORD_FORMATS_MATCH_RESULTS_V1_H
#define OUTFLANK_RECORD_FORMATS_MATCH_RESULTS_V1_H

#include "record/formats/match_outcome.h"
#include "text/json_reader.h"

/* The commands are the members "first" and "second" of the settings. */
static inline const char *match_results_v1_command(const JsonValue *settings, uint32_t engine)
{
    return json_member_text(settings, outcome_side_name((Side)engine));
}

/* A game's number tells which engine had each colour. */
static inline uint32_t match_results_v1_engine(const Outcome *outcome, Colour colour)
{
    return outcome_side(outcome->game, colour);
}

#endif
