/* opening_list.h - the openings of a file: games or positions, in any notation. */
#ifndef OUTFLANK_MATCH_OPENING_LIST_H
#define OUTFLANK_MATCH_OPENING_LIST_H

#include <stdio.h>

#include "match/opening.h"
#include "text/encoding.h"

/* A zeroed list is empty. It keeps text, which is far smaller than an Opening. */
typedef struct {
    Text lines;     /* Each ends in NUL. */
    size_t *starts; /* Of the lines, shuffled by the seed. */
    uint32_t count;
    uint32_t capacity;
    bool has_positions;
    int32_t most_empties; /* At the end of any. */
} OpeningList;

/* Reads and checks every opening. On failure `*line` is the line at fault, or 0. Call
 * opening_list_release() whatever the outcome. */
bool opening_list_read(OpeningList *list, FILE *file, const Encoding *encoding,
                       const MatchSettings *settings, uint64_t *line, Error *error);
void opening_list_release(OpeningList *list);

/* Returns whether some opening ends where a book is likely to go on. The generated ones of an empty
 * list do not. */
bool opening_list_reaches_book(const OpeningList *list, const MatchSettings *settings);

/* Gives the opening of `round`, starting over when the list is used up. Requires a list that is not
 * empty. */
bool opening_list_get(const OpeningList *list, const MatchSettings *settings, uint32_t round,
                      Opening *out, Error *error);

#endif
