/* tally.h - the standing of two engines, from their games in any order. */
#ifndef OUTFLANK_MATCH_TALLY_H
#define OUTFLANK_MATCH_TALLY_H

#include <stdbool.h>
#include <stdint.h>

#include "base/checksum_set.h"
#include "match/statistics.h"
#include "record/formats/match_outcome.h"

/* Wins, losses and margins are the first engine's. A pair that repeats another move for move says
 * nothing new, so `pairs` and the margins leave it out. */
typedef struct {
    uint32_t games;
    uint32_t wins;
    uint32_t draws;
    uint32_t losses;
    PairCounts pairs;
    PairCounts repeated_pairs;
    uint32_t repeats_in_a_row; /* Since the last pair that was new. */
    Moments game_margins;      /* Of the games that were played out. */
    Moments pair_margins;      /* Of the pairs in which both were. */
    Moments all_pair_margins;  /* Forfeits included, so that a crash cannot help to pass a test. */
    uint32_t forfeits[SIDE_COUNT][REASON_COUNT];
    int64_t thinking_us[SIDE_COUNT];
} Standing;

typedef struct TallyEntry TallyEntry;

/* A zeroed Tally is empty. It keeps at most 64 bytes a game. */
typedef struct {
    Standing standing;
    TallyEntry *entries; /* By game number. */
    uint32_t capacity;
    ChecksumSet distinct_pairs;
} Tally;

void tally_release(Tally *tally);
bool tally_has(const Tally *tally, uint32_t game);

/* Requires a game that it does not have. Returns false if memory is short. */
bool tally_add(Tally *tally, const Outcome *outcome);

/* Returns what tally_add() needs to add `game` to another tally. Requires a game that it has. */
Outcome tally_outcome(const Tally *tally, uint32_t game);

double standing_points(const Standing *standing, Side side);
uint32_t standing_all_pairs(const Standing *standing);
uint32_t standing_faults(const Standing *standing, Side side);

/* Returns the mean disc margin without forfeits. Its interval is computed over pairs. */
Estimate standing_margin(const Standing *standing);

#endif
