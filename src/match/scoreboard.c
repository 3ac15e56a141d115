#include "match/scoreboard.h"

#include <stdlib.h>

bool scoreboard_init(Scoreboard *board, Schedule schedule, Error *error)
{
    *board = (Scoreboard){.schedule = schedule,
                          .tallies = calloc(schedule_pairing_count(schedule), sizeof(Tally))};
    return board->tallies != NULL || FAIL_MEMORY(error);
}

void scoreboard_release(Scoreboard *board)
{
    for (uint32_t i = 0; board->tallies != NULL && i < schedule_pairing_count(board->schedule);
         i++) {
        tally_release(&board->tallies[i]);
    }
    free(board->tallies);
    *board = (Scoreboard){0};
}

bool scoreboard_has(const Scoreboard *board, uint32_t game)
{
    return tally_has(&board->tallies[schedule_pairing_of(board->schedule, game)],
                     schedule_pairing_game(board->schedule, game));
}

bool scoreboard_add(Scoreboard *board, const Outcome *outcome, Error *error)
{
    Outcome within = *outcome;
    within.game = schedule_pairing_game(board->schedule, outcome->game);
    if (!tally_add(&board->tallies[schedule_pairing_of(board->schedule, outcome->game)], &within)) {
        return FAIL_MEMORY(error);
    }
    board->games++;
    board->faults += outcome_is_fault(outcome->reason);
    return true;
}
