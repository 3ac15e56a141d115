/* text_games.h - finds each game in a text file, and hands it to the reader of its format. */
#ifndef OUTFLANK_RECORD_TEXT_GAMES_H
#define OUTFLANK_RECORD_TEXT_GAMES_H

#include <stdint.h>

#include "record/formats/csv.h"
#include "record/formats/diagram.h"
#include "record/record.h"
#include "text/lines.h"

typedef struct {
    uint64_t game_line; /* Where the last game, or fault, started. */

    /* Private. */
    LineReader lines;
    Rules assumed;
    Text scratch;
    CsvLayout table;
    Turn turn;
    bool one_a_line;
} TextGames;

/* Takes over `lines`. */
TextGames text_games_start(LineReader lines, const Rules *assumed);
void text_games_release(TextGames *games);

ReadStatus text_games_next(TextGames *games, Record *record, Error *error);

#endif
