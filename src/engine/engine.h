/* engine.h - what is behind the public handle. */
#ifndef OUTFLANK_ENGINE_ENGINE_H
#define OUTFLANK_ENGINE_ENGINE_H

#include <assert.h>
#include <stdatomic.h>
#include <stdio.h>

#include "base/error.h"
#include "base/random.h"
#include "base/text.h"
#include "engine/options.h"
#include "game/game.h"
#include "outflank/outflank.h"
#include "record/record.h"
#include "search/search.h"

static_assert((int)OUTFLANK_PASS == (int)SQUARE_PASS && (int)OUTFLANK_BLACK == (int)COLOUR_BLACK &&
                  (int)OUTFLANK_WHITE == (int)COLOUR_WHITE,
              "public moves and colours convert by a cast");

struct Outflank {
    Options options;
    uint64_t options_chosen; /* A bit for each that outflank_set() has set, in the table's order. */
    Game game;
    Record *source; /* The file's game that `game` goes on from, or NULL. */
    Searcher *searcher;
    Random random;
    atomic_bool stop;
    Position after_own_move; /* Where the engine's last choice leads: the place to ponder. */
    FILE *log;

    /* What was last handed to the caller. */
    Error error;
    Error warning;
    bool has_warning;
    Text value;
    Text position;
    Text transcript;
    Text sgf;
    OutflankLine lines[BOARD_SQUARES_MAX];
};

/* Checks a colour that came from the caller. */
bool engine_check_colour(Outflank *engine, OutflankColour colour);

/* Returns the text, or "" with the error set if memory ran out while it was written. */
const char *engine_hand_over(Outflank *engine, const Text *text);

/* Makes `record` the game in progress, under its own rules, with fresh clocks. */
void engine_adopt_record(Outflank *engine, const Record *record);

/* Drops the names and comments of a loaded game, once another has taken its place. */
void engine_forget_source(Outflank *engine);

/* Completes `search` with the stop flag and the caller's limit and progress, and runs it. `request`
 * may be NULL. */
SearchResult engine_search(Outflank *engine, SearchRequest search, SearchResources resources,
                           const OutflankRequest *request);

/* Returns the limits that the options set. If they set none and `must_end`, there is one second. */
SearchLimits engine_limits(const Outflank *engine, bool must_end);

#endif
