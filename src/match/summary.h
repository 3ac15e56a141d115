/* summary.h - the standing of two engines, in words and in JSON. */
#ifndef OUTFLANK_MATCH_SUMMARY_H
#define OUTFLANK_MATCH_SUMMARY_H

#include "base/text.h"
#include "match/sprt.h"

typedef struct {
    const char *names[SIDE_COUNT];
    const Standing *standing;
    Sprt sprt;
    const SprtStop *stop; /* NULL unless stored games are being judged again. */
} Summary;

/* Appends the line of type "match". */
void summary_append_json(Text *out, Summary summary);

/* Appends the closing report, a few lines. */
void summary_append_text(Text *out, Summary summary);

/* Appends the line of a closing report that says how many pairs of games were distinct. */
void summary_append_pairs(Text *out, uint32_t pairs, uint32_t distinct);

/* Appends one line, without its end, for a match of `planned` games that is going at
 * `games_per_s`; 0 if that is not known yet. */
void summary_append_progress(Text *out, Summary summary, uint32_t planned, double games_per_s);

/* Appends the end of such a line: how long so many games will take. */
void summary_append_time_left(Text *out, double games, double games_per_s);

#endif
