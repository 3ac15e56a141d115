/* player.h - one player's totals over many reviewed games, in constant memory. */
#ifndef OUTFLANK_REPORT_PLAYER_H
#define OUTFLANK_REPORT_PLAYER_H

#include "protocol/review_json.h"

enum { PLAYER_PHASES = OUTFLANK_ENDING + 1, PLAYER_WORST_MOVES = 5 };

typedef struct {
    int64_t moves; /* Without those of a prescribed opening. */
    int64_t mistakes;
    int64_t blunders;
    double loss;
} PhaseTotals;

/* Kept as finished text, since its review is destroyed before the totals are printed. */
typedef struct {
    double loss;
    Text text;
    Text json; /* The members of a JSON object, without its braces. */
} WorstMove;

/* Zero all but the name, and end with player_totals_release(). */
typedef struct {
    const char *name; /* As the user gave it. It may be changed once all games are added. */
    int64_t games;    /* Includes games that have no result. */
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
