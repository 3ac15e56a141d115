/* record.h - filling a game from its record in a file: what the readers of all formats share.
 *
 * A reader calls record_reset(), adds what it finds, and ends with record_finish(). The game then
 * stands at the end of its main line, and has every pass that a later move needed.
 */
#ifndef OUTFLANK_RECORD_RECORD_H
#define OUTFLANK_RECORD_RECORD_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"
#include "base/text.h"
#include "game/notes.h"
#include "record/result.h"
#include "text/lines.h"

enum {
    RECORD_BYTES_MAX = 4 << 20,       /* The text of one game. */
    RECORD_TREE_BYTES_MAX = 16 << 20, /* The same, in a format that has variations. */
    /* Twice the board, since some engines write scores larger than any margin. */
    RECORD_SCORE_MAX = 2 * BOARD_SQUARES_MAX,
};

/* Makes `game`, which may be merely zeroed, one with no tags and no moves under `rules`. */
void record_reset(Game *game, const Rules *rules);

/* Changes the rules and goes back to their start, keeping the tags. Requires no moves. */
void record_set_rules(Game *game, const Rules *rules);

/* Starts from `start`. If that is the standard or the mirrored start, the rules then say so.
 * Requires no moves. */
void record_set_up(Game *game, const Position *start);

/* Adds a move or a pass, after any pass that was left out. A pass after the end is dropped. On
 * failure nothing changes, and the message is like "move 3: a1 flips nothing". */
bool record_play(Game *game, Square square, Error *error);

/* The same for a move that the file says is `colour`'s. */
bool record_play_as(Game *game, Colour colour, Square square, Error *error);

/* Plays the moves in folded `text` (transcript.h). On failure the moves before the bad one stay. */
bool record_play_text(Game *game, const char *text, Error *error);

/* Returns the move just played, to take its time and score; NULL if there is none yet. */
TreeNode *record_last_move(Game *game);

/* Adds to the comment on the move just played, or on the game if there is none yet. */
void record_add_comment(Game *game, const char *comment);

/* Ends the reading: works out the times used from the clocks left, or the reverse, and sets `xot`
 * if the event's name has that word. Fails if memory ran out on the way. */
bool record_finish(Game *game, Error *error);

/* Reads seconds as "300" or "300+5". All else is no clock. */
RecordedClock record_parse_clock(const char *text);

/* For readers that gather a game's text, of which they have `bytes`. These fail, and end the file,
 * past RECORD_BYTES_MAX and RECORD_TREE_BYTES_MAX respectively, or if memory `ran_out`. */
bool record_text_fits(LineReader *lines, size_t bytes, bool ran_out, Error *error);
bool record_tree_fits(LineReader *lines, size_t bytes, bool ran_out, Error *error);

#endif
