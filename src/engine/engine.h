/* engine.h - what is behind the public handle. */
#ifndef OUTFLANK_ENGINE_ENGINE_H
#define OUTFLANK_ENGINE_ENGINE_H

#include <assert.h>
#include <stdatomic.h>
#include <stdio.h>

#include "base/error.h"
#include "base/random.h"
#include "base/text.h"
#include "book/repertoire.h"
#include "book/shelf.h"
#include "database/database.h"
#include "engine/advice.h"
#include "engine/options.h"
#include "engine/variety.h"
#include "eval/weights_file.h"
#include "game/notes.h"
#include "game/timing.h"
#include "outflank/outflank.h"
#include "platform/output.h"
#include "search/search.h"

static_assert((int)OUTFLANK_PASS == (int)SQUARE_PASS && (int)OUTFLANK_BLACK == (int)COLOUR_BLACK &&
                  (int)OUTFLANK_WHITE == (int)COLOUR_WHITE,
              "public moves and colours convert by a cast");

/* The move that the engine last chose for itself. */
typedef struct {
    bool made;
    OutflankSource source;
    SearchLine line;
    uint64_t nodes;
    double seconds;
    Position after; /* Where it leads: the place to ponder. */

    /* The random state after the choice. The engine adopts it only if the move is played, so that
     * merely asking for a move changes nothing. */
    Random random;
    bool pending;
} Choice;

/* Where outflank_save() last wrote the present game. */
typedef struct {
    Text path; /* Empty if it has not. */
    Text bytes;
    Text inherited; /* What the file held before that, if it was replaced without a copy. */
} LastSave;

struct Outflank {
    Options options;
    uint64_t options_chosen; /* A bit for each that outflank_set() has set, in the table's order. */
    Game game;
    LastSave last_save;
    Weights weights;
    WeightsFile weights_file; /* Holds the parts that are not built in. */
    Searcher *searcher;
    Shelf shelf;
    Repertoire repertoire;
    Database *database; /* NULL while the `games` option is none. */
    Random random;
    atomic_bool stop;
    Choice choice;
    Variety variety;
    Advice advice;
    OutputFile *log;

    /* What was last handed to the caller. */
    Error error;
    Error warning;
    bool has_warning;
    Text value;
    Text position;
    Text transcript;
    Text written;
    OutflankLine lines[BOARD_SQUARES_MAX];
    SearchLine book_lines[KEY_SQUARES];
};

/* Call when another game takes the place of the present one. */
void engine_forget_save(Outflank *engine);

/* Checks a colour that came from the caller. */
bool engine_check_colour(Outflank *engine, OutflankColour colour);

/* Checks that the side to move could play `move` now. */
bool engine_check_move(Outflank *engine, Square move);

/* Returns the text, or "" with the error set if memory ran out while it was written. */
const char *engine_hand_over(Outflank *engine, const Text *text);

/* Keeps `warning`, which may be NULL, for outflank_take_warning(). */
void engine_warn(Outflank *engine, const char *warning);

#endif
