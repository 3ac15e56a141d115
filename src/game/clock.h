/* clock.h - one player's clock. It is told how long each move took, and measures nothing. */
#ifndef OUTFLANK_GAME_CLOCK_H
#define OUTFLANK_GAME_CLOCK_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    TIMING_NONE,      /* No clock, until one is reported. */
    TIMING_INCREMENT, /* `extra_s` is added after each move; with 0 this is sudden death. */
    TIMING_CANADIAN,  /* After the main time, `extra_s` for each `count` moves. */
    TIMING_BYOYOMI,   /* After the main time, `extra_s` a move; the `count`th overrun loses. */
} Timing;

/* A zeroed TimeControl is no clock. Overtime requires extra_s > 0 and count > 0. */
typedef struct {
    Timing timing;
    double main_s;
    double extra_s;
    int32_t count;
    double reserve_max_s; /* An increment raises the clock no higher; 0 for no cap. */
    double move_max_s;    /* A move that takes longer loses; 0 for no cap. */
} TimeControl;

typedef struct {
    bool running;
    double remaining_s; /* Of the main time or of this period; below zero once the flag is down. */
    int32_t count;      /* Moves or periods left in overtime; 0 in the main time. */
    double drift_s;     /* How much less the controller's clock may show. */
} Clock;

Clock clock_start(const TimeControl *control);

/* Takes the controller's word for what is left. `count` is as in Clock. */
void clock_report(Clock *clock, const TimeControl *control, double remaining_s, int32_t count);

/* Accounts for one move. The controller may have counted up to `lag_s` more. */
void clock_charge(Clock *clock, const TimeControl *control, double spent_s, double lag_s);

static inline bool clock_has_fallen(const Clock *clock)
{
    return clock->running && clock->remaining_s < 0;
}

/* Returns what a player may plan to use: what is surely left, less a reserve if no overtime
 * follows. */
double clock_spendable_s(const Clock *clock, const TimeControl *control);

/* Returns the most that a player may plan to use on one move, by the cap on it; 0 for no cap. */
double clock_move_limit_s(const TimeControl *control, double lag_s);

/* Returns how many moves must fit into `remaining_s`; 0 for the rest of the game. */
int32_t clock_moves_to_go(const Clock *clock, const TimeControl *control);

/* Returns what the next move will add, if there is room under the cap. */
double clock_increment_s(const Clock *clock, const TimeControl *control);

/* Returns what each move will have once the main time is gone; 0 if there is no more to come. */
double clock_overtime_s(const Clock *clock, const TimeControl *control);

#endif
