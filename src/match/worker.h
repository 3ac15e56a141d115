/* worker.h - plays one game at a time, between engines of its own. */
#ifndef OUTFLANK_MATCH_WORKER_H
#define OUTFLANK_MATCH_WORKER_H

#include "match/opening_list.h"
#include "match/played_openings.h"
#include "match/referee.h"

/* All of these must outlive the workers. */
typedef struct {
    const MatchSettings *settings;
    const OpeningList *openings;  /* If it is empty, openings are generated. */
    const PlayedOpenings *played; /* A round that it has keeps that opening. */
    FILE *trace;                  /* Gets all that is said to and by the engines; may be NULL. */
} MatchPlan;

typedef struct {
    const MatchPlan *plan;
    Outflank *opening_judge;
    Outflank *ending_judge; /* Stop it along with the players' links. */
    Player *players;        /* One for each engine. */
    PlayedGame game;        /* The last. */
    uint32_t opening_round; /* Whose opening `game` holds; UINT32_MAX at first. */
} MatchWorker;

/* Starts no engine. `stop` is for the links. Call match_worker_release() whatever the outcome. */
bool match_worker_init(MatchWorker *worker, const MatchPlan *plan, const atomic_bool *stop,
                       Error *error);
void match_worker_release(MatchWorker *worker);

/* Has all its engines quit, for good. */
void match_worker_rest(MatchWorker *worker);

/* Starts each engine, checks that it takes the settings, and fills in its identity. */
bool match_worker_admit(MatchWorker *worker, Identity identities[], Error *error);

/* Returns how many cores its admitted engines will keep busy, as far as they say. */
uint64_t match_worker_cores(const MatchWorker *worker);

/* Plays game `number` into `worker->game`. Fails as referee_play() does. */
bool match_worker_play(MatchWorker *worker, uint32_t number, Error *error);

#endif
