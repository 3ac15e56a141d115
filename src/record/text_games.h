/* text_games.h - finds each game in a text file, and hands it to the reader of its format. */
#ifndef OUTFLANK_RECORD_TEXT_GAMES_H
#define OUTFLANK_RECORD_TEXT_GAMES_H

#include <stdint.h>

#include "record/assumed.h"
#include "record/formats/csv.h"
#include "record/formats/diagram.h"
#include "record/formats/sensei.h"
#include "record/json_games.h"
#include "record/problem.h"
#include "text/lines.h"

typedef struct {
    uint64_t game_line; /* Where the last game, or fault, started. */
    bool has_title;     /* A line of words has been skipped. */

    /* Private. */
    LineReader lines;
    Assumed assumed;
    Text scratch;
    CsvLayout table;
    JsonGames json;
    Details details;
    Turn turn;
    bool one_a_line;
    bool in_indices; /* The last game was a list of square indices. */
    bool in_list;    /* The last game was a plain line of moves, or a position. */
} TextGames;

/* Takes over `lines`. */
TextGames text_games_start(LineReader lines, const Assumed *assumed);
void text_games_release(TextGames *games);

/* With a `problem`, which may be NULL, the file is read as problem_reader.h says: a line's scores
 * go to `problem`, and the rest of it becomes the comment on the game. */
ReadStatus text_games_next(TextGames *games, Game *record, Problem *problem, Error *error);

#endif
