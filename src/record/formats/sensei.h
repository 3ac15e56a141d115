/* sensei.h - the lines such as "Black: Ann" that Othello Sensei saves under a game's moves. */
#ifndef OUTFLANK_RECORD_FORMATS_SENSEI_H
#define OUTFLANK_RECORD_FORMATS_SENSEI_H

#include <stdbool.h>

#include "record/record.h"

typedef enum {
    DETAILS_BEFORE_MOVES,
    DETAILS_AFTER_MOVES,
    DETAILS_BEGUN,
    DETAILS_IN_NOTES, /* Notes may run over several lines. */
} DetailsPlace;

/* The details gathered for one game. A zeroed Details has none, and comes before any moves. */
typedef struct {
    DetailsPlace place;
    Text tags[TAG_COUNT];
    bool has_discs;
    int32_t black_discs;
} Details;

/* Returns whether `line` gives a detail. "Black: f5" is a move, unless other details came first. */
bool sensei_is_detail(DetailsPlace place, const char *line);

/* Keeps the detail that `line` gives, if it gives one. */
bool sensei_take_detail(Details *details, const char *line);

/* Puts the details in `record`. */
void sensei_apply(const Details *details, Record *record);

/* Forgets the details, and frees their memory. */
void sensei_release(Details *details);

#endif
