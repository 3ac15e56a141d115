/* transcript.h - a list of moves, as people write it.
 *
 * Squares may be in any case or width, run together or apart. Punctuation, move numbers, a result
 * and {comments} are skipped. Passes may be written (pass, pa, ps, pp, --) or left out. Columns are
 * consecutive letters, I included.
 */
#ifndef OUTFLANK_RECORD_TRANSCRIPT_H
#define OUTFLANK_RECORD_TRANSCRIPT_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"
#include "base/text.h"
#include "board/position.h"

/* Legal moves in the order played, without passes: position_play_after_pass() replays them. */
typedef struct {
    int32_t count;
    Square moves[BOARD_SQUARES_MAX];
} Transcript;

/* Reads the moves in `text` and plays them on `*position`. On failure both outputs are left alone,
 * and the message names the move and the cause: "move 3: a1 flips nothing". */
bool transcript_read(const char *text, const Rules *rules, Position *position, Transcript *out,
                     Error *error);

/* Plays the moves in folded `text` (characters.h) on `*position` and adds them to `moves`. On
 * failure both keep the moves that came before the bad one. */
bool transcript_extend(const char *text, const Rules *rules, Position *position, Transcript *moves,
                       Error *error);

/* Plays one square or SQUARE_PASS, after any pass that was left out. A pass after the end changes
 * nothing. The message is the cause alone: "a1 flips nothing". */
bool transcript_play(Square square, const Rules *rules, Position *position, Error *error);

/* Reads folded `text` that is one square or pass. */
bool transcript_parse_move(const char *text, int32_t size, Square *out, Error *error);

/* Appends `count` moves run together in lower case, leaving out any passes. */
void transcript_write(Text *out, int32_t size, const Square *moves, int32_t count);

typedef enum { TOKEN_SQUARE, TOKEN_PASS, TOKEN_WORD, TOKEN_END } TokenKind;

typedef struct {
    TokenKind kind;
    const char *start;
    const char *end;
} Token;

/* Returns the first token of folded `text`. A square here is any letter with a number. */
Token transcript_token(const char *text);

/* Gives the square of the board, or SQUARE_PASS, that `token` names. */
bool transcript_token_square(Token token, int32_t size, Square *out, Error *error);

#endif
