/* schedule.h - who plays each game.
 *
 * A round is one opening, from which every pairing plays a pair of games. Games are numbered round
 * by round, so that a tournament is fair wherever it stops, and can be lengthened.
 */
#ifndef OUTFLANK_MATCH_SCHEDULE_H
#define OUTFLANK_MATCH_SCHEDULE_H

#include <stdbool.h>
#include <stdint.h>

#include "record/formats/match_results.h"

typedef struct {
    uint32_t engines; /* Two or more, numbered from 0 in the order of the command line. */
    bool gauntlet;    /* Only the first engine's pairings are played. */
} Schedule;

typedef struct {
    uint32_t engines[SIDE_COUNT];
} Pairing;

/* Returned by value, so that it can stand in an argument list. */
typedef struct {
    char text[24];
} Title;

static inline bool schedule_is_tournament(Schedule schedule)
{
    return schedule.engines > SIDE_COUNT;
}

uint32_t schedule_pairing_count(Schedule schedule);

/* The order is 0-1, 0-2 and on, then 1-2 and on. */
Pairing schedule_pairing(Schedule schedule, uint32_t index);

/* Gives the index of the pairing of two engines, in either order, if they meet. */
bool schedule_find_pairing(Schedule schedule, uint32_t one, uint32_t other, uint32_t *index);

uint32_t schedule_round_of(Schedule schedule, uint32_t game);

/* Returns the index of the pairing that plays `game`. */
uint32_t schedule_pairing_of(Schedule schedule, uint32_t game);

/* Returns the number that `game` has among its own pairing's games. */
uint32_t schedule_pairing_game(Schedule schedule, uint32_t game);

/* Returns the engine that has `colour` in `game`. */
uint32_t schedule_engine(Schedule schedule, uint32_t game, Colour colour);

/* Returns "the first engine" or "the second engine", or in a tournament "engine 3". */
Title schedule_title(Schedule schedule, uint32_t engine);

#endif
