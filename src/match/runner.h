/* runner.h - plays the games of a match or a tournament, several at a time. */
#ifndef OUTFLANK_MATCH_RUNNER_H
#define OUTFLANK_MATCH_RUNNER_H

#include "match/scoreboard.h"
#include "match/worker.h"

typedef struct Runner Runner;

/* Calls never overlap, but come from any thread. */
typedef struct {
    /* Gets each game as it ends. Returning false, with `error` set, fails the match. */
    bool (*game_over)(const PlayedGame *game, void *context, Error *error);

    /* Called several times a second. Returning false ends the match, dropping unfinished games. */
    bool (*tick)(const Scoreboard *board, void *context);
    void *context;
} Observer;

/* Starts no engine yet. Returns NULL if a command is malformed or memory is short. */
Runner *runner_create(MatchPlan plan, Error *error);

/* Ends all engines. Accepts NULL. */
void runner_destroy(Runner *runner);

/* Returns a number that differs when the openings do. */
uint64_t runner_fingerprint(Runner *runner);

/* Starts one copy of each engine, and checks that it takes the settings, and fills in its identity.
 * Call it once, first. */
bool runner_admit(Runner *runner, Identity identities[], Error *error);

/* Returns how many cores the admitted engines will keep busy, as far as they say. */
uint64_t runner_cores_wanted(const Runner *runner);

/* Returns an admitted engine, to see what it has shown that it can do. */
const Player *runner_player(const Runner *runner, uint32_t engine);

/* Plays this shard's games that `board` lacks and adds them, until all are played, the SPRT is
 * decided or the observer ends it. Returns false if the match could not go on. */
bool runner_play(Runner *runner, Scoreboard *board, Observer observer, Error *error);

#endif
