/* game_source.h - a file of WTHOR or of text, under both game_reader.h and problem_reader.h. */
#ifndef OUTFLANK_RECORD_GAME_SOURCE_H
#define OUTFLANK_RECORD_GAME_SOURCE_H

#include <stdbool.h>
#include <stdio.h>

#include "record/formats/wthor.h"
#include "record/text_games.h"

/* Zero it before the first use. */
typedef struct {
    bool is_wthor;
    WthorReader wthor;
    TextGames text;
    Text typed; /* The games themselves, when they were given in place of a file. */
} GameSource;

/* `file` stays the caller's. WTHOR's names are sought beside `path`, which may be NULL. */
void game_source_start(GameSource *source, FILE *file, const char *path, const Assumed *assumed);
void game_source_start_in(GameSource *source, const char *text, const Assumed *assumed);
void game_source_release(GameSource *source);

/* As text_games_next(). */
ReadStatus game_source_next(GameSource *source, Game *game, Problem *problem, Error *error);

#endif
