/* record.h - one game, as every file format reads and writes it.
 *
 * Moves enter through record_play(), so a Record always holds a legal game.
 */
#ifndef OUTFLANK_RECORD_RECORD_H
#define OUTFLANK_RECORD_RECORD_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"
#include "base/text.h"
#include "board/position.h"
#include "record/result.h"
#include "text/lines.h"

enum {
    RECORD_BYTES_MAX = 4 << 20,               /* The text of one game. */
    RECORD_MOVES_MAX = 2 * BOARD_SQUARES_MAX, /* Passes included. */
    RECORD_SCORE_MAX = 2 * BOARD_SQUARES_MAX, /* Engines overshoot the board. */
    SECONDS_UNKNOWN = -1,
    XOT_PLIES = 8,
};

/* A Colour is also the Tag of that player's name. */
typedef enum {
    TAG_BLACK,
    TAG_WHITE,
    TAG_BLACK_RATING,
    TAG_WHITE_RATING,
    TAG_EVENT,
    TAG_PLACE,
    TAG_DATE,
    TAG_COMMENT,
    TAG_COUNT,
} Tag;

typedef struct {
    double main_s; /* 0 for no clock. */
    double increment_s;
    double grace_s; /* GGF's extension, granted once after the main time; may be SECONDS_UNKNOWN. */
} RecordClock;

typedef struct {
    Square square; /* May be SQUARE_PASS. */
    Colour colour;
    double used_s; /* Time spent on this move, or SECONDS_UNKNOWN. */
    double left_s; /* The mover's clock after it, or SECONDS_UNKNOWN. */
    bool scored;
    double score;      /* If `scored`: the final margin in discs that the mover expected. */
    size_t comment_at; /* Private; see record_comment(). */
} RecordMove;

/* Zero it before the first use, and end with record_release(). */
typedef struct {
    Rules rules;
    Position start;
    Position end; /* After the last move. */
    bool set_up;  /* The file gave the start. Otherwise the first move may show it is mirrored. */
    bool xot;     /* The file says that the first XOT_PLIES moves were drawn from the XOT list. */
    Text tags[TAG_COUNT];
    Result stated; /* What the file claims; see record_result(). */
    RecordClock clocks[COLOUR_COUNT];
    Text comments;
    int32_t ply_count; /* Moves other than passes. */
    int32_t move_count;
    RecordMove moves[RECORD_MOVES_MAX]; /* With every pass that a later move needed. */
} Record;

/* Makes `record` a game with no tags and no moves, at the start that `rules` give. */
void record_reset(Record *record, const Rules *rules);
void record_release(Record *record);

/* Makes `copy`, which need not be initialised and must not need releasing, the same game. Release
 * it even if memory is short. */
bool record_copy(Record *copy, const Record *record, Error *error);

/* Turns or reflects the game (position_map()). */
void record_map(Record *record, int32_t symmetry);

/* Changes the rules and goes back to their start, keeping the tags. Requires no moves. */
void record_set_rules(Record *record, const Rules *rules);

/* Starts from `start`. If that is the standard or the mirrored start, the rules then say so.
 * Requires no moves. */
void record_set_up(Record *record, const Position *start);

/* Adds a move or a pass, after any pass that was left out. A pass after the end is dropped. On
 * failure nothing changes, and the message is like "move 3: a1 flips nothing". */
bool record_play(Record *record, Square square, Error *error);

/* The same for a move that the file says is `colour`'s. */
bool record_play_as(Record *record, Colour colour, Square square, Error *error);

/* Plays the moves in folded `text` (transcript.h). On failure the moves before the bad one stay. */
bool record_play_text(Record *record, const char *text, Error *error);

/* Keeps only the first `ply_count` moves, not counting passes. */
void record_truncate(Record *record, int32_t ply_count);

/* Stores `value` as UTF-8, without its outer spaces, and with control characters as spaces. */
void record_set_tag(Record *record, Tag tag, const char *value);
const char *record_tag(const Record *record, Tag tag);

/* Adds to the comment on the last move, or on the game if there is no move yet. Requires that no
 * other move's comment was set since that move. */
void record_add_comment(Record *record, const char *comment);

/* Replaces the comment on move `index`, which counts passes. */
void record_set_comment(Record *record, int32_t index, const char *comment);
const char *record_comment(const Record *record, const RecordMove *move);

/* Takes the tags of `source`, the game that this one was loaded from, and its times, scores,
 * comments and XOT opening as far as the two run alike. Takes its stated result if they end alike.
 */
void record_inherit(Record *record, const Record *source);

/* Ends the reading: works out the times used from the clocks left, or the reverse, and sets `xot`
 * if the event's name has that word. Fails if memory ran out on the way. */
bool record_finish(Record *record, Error *error);

/* Returns whether the game starts as its rules say. */
bool record_starts_as_usual(const Record *record);

/* Returns the result on the board if the game was played out, since files misstate it. Otherwise,
 * or after a loss on time or a resignation, returns the stated one, less a margin that the board
 * cannot have. */
Result record_result(const Record *record);

/* Turns a score for Black into one for `colour`, or the reverse. */
static inline double record_score_for(Colour colour, double score)
{
    return colour == COLOUR_BLACK ? score : -score;
}

/* Reads seconds as "300" or "300+5". All else is no clock. */
RecordClock record_parse_clock(const char *text);

/* For readers that gather a game's text, of which they have `bytes`. Fails, and ends the file, past
 * RECORD_BYTES_MAX or if memory `ran_out`. */
bool record_text_fits(LineReader *lines, size_t bytes, bool ran_out, Error *error);

#endif
