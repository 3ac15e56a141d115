/* player.h - one player's totals over many reviewed games. Memory does not grow with their number.
 */
#ifndef OUTFLANK_REPORT_PLAYER_H
#define OUTFLANK_REPORT_PLAYER_H

#include "report/report.h"

enum { PLAYER_PHASES = OUTFLANK_ENDING + 1, PLAYER_WORST_MOVES = 5 };

typedef struct {
    int64_t moves; /* Given ones count nowhere. */
    int64_t mistakes;
    int64_t blunders;
    double loss;
} PhaseTotals;

/* Written out when it is met, since its review is soon gone. */
typedef struct {
    double loss;
    Text text;
    Text json; /* An object's members. */
} WorstMove;

/* Zero all but the name, and end with player_totals_release(). */
typedef struct {
    const char *name; /* As the user gave it. It may be changed once all games are added. */
    int64_t games;    /* With those that have no result. */
    int64_t wins;
    int64_t draws;
    int64_t losses;
    PhaseTotals phases[PLAYER_PHASES];
    WorstMove worst[PLAYER_WORST_MOVES]; /* Worst first. */
    int32_t worst_count;
} PlayerTotals;

/* Counts the game once for each side whose name matches. */
void player_totals_add(PlayerTotals *totals, const Report *report);

/* These append the totals for the terminal, or as members of the JSON object that is open. */
void player_totals_write(Text *out, const PlayerTotals *totals);
void player_totals_members(Text *out, const PlayerTotals *totals);

void player_totals_release(PlayerTotals *totals);

#endif
