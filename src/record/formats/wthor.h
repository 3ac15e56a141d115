/* wthor.h - the binary database of the French Othello Federation. */
#ifndef OUTFLANK_RECORD_FORMATS_WTHOR_H
#define OUTFLANK_RECORD_FORMATS_WTHOR_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "platform/contents.h"
#include "record/record.h"
#include "text/lines.h"

enum { WTHOR_HEADER_BYTES = 16 };

/* The members are private. */
typedef struct {
    FILE *file;
    Contents players; /* This and the next may be empty. */
    Contents tournaments;
    uint8_t header[WTHOR_HEADER_BYTES];
    uint32_t games_read;
    bool ended;
} WthorReader;

/* Returns false if a file that starts with `byte` is not WTHOR, as with most text. */
bool wthor_may_start_with(uint8_t byte);

/* Returns whether a file that starts with `header` is WTHOR. No text does. */
bool wthor_recognise(const uint8_t header[WTHOR_HEADER_BYTES]);

/* Goes on from `header`, which was read from `file`; that stays the caller's. Names come from the
 * .JOU and .TRN files in the folder of `path`, if there are any; `path` may be NULL. */
WthorReader wthor_start(FILE *file, const uint8_t header[WTHOR_HEADER_BYTES], const char *path);
void wthor_release(WthorReader *reader);

/* Reads the next game. Several files joined end to end read as one. */
ReadStatus wthor_next(WthorReader *reader, Game *record, Error *error);

#endif
