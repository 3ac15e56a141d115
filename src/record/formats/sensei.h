/* sensei.h - the lines such as "Black: Ann" that Othello Sensei saves under a game's moves. */
#ifndef OUTFLANK_RECORD_FORMATS_SENSEI_H
#define OUTFLANK_RECORD_FORMATS_SENSEI_H

#include <stdbool.h>

#include "record/record.h"
#include "text/lines.h"

typedef enum {
    DETAILS_BEFORE_MOVES,
    DETAILS_AFTER_MOVES,
    DETAILS_BEGUN,
    DETAILS_IN_NOTES, /* Notes may run over several lines. */
} DetailsPlace;

/* What a file has shown of where it puts the players' names. */
typedef struct {
    bool names_above; /* An earlier game had them above its moves. */
    bool names_below; /* An earlier game had them below, unambiguously. */

    /* These come from one look ahead through the file. */
    bool surveyed;
    bool too_long; /* The look gave up before the end. */
    uint64_t last_moves_line;
    uint64_t last_name_line;
} DetailsLayout;

/* The details gathered for one game. A zeroed Details has none, and comes before any moves. */
typedef struct {
    DetailsPlace place;
    DetailsLayout layout;
    Text tags[TAG_COUNT];
    bool has_discs;
    int32_t black_discs;
} Details;

/* Returns whether `line` gives a detail. "Black: f5" is a move, unless other details came first. */
bool sensei_is_detail(DetailsPlace place, const char *line);

/* Keeps the detail that `line` gives, if it gives one. */
bool sensei_take_detail(Details *details, const char *line);

/* Takes the details that follow the moves just read, and leaves those of the next game. Fails if
 * they could belong to either. `error` may be NULL. */
bool sensei_read_below(Details *details, LineReader *lines, Error *error);

/* Puts the details in `game`. */
void sensei_apply(const Details *details, Game *game);

/* Forgets the details, and frees their memory. The place and the layout carry over to the next
 * game. */
void sensei_release(Details *details);

#endif
