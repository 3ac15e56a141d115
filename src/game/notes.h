/* notes.h - what is said about a game: its tags, its comments and its result. */
#ifndef OUTFLANK_GAME_NOTES_H
#define OUTFLANK_GAME_NOTES_H

#include "game/game.h"

/* These store UTF-8 without its outer spaces, and with control characters as spaces; a comment
 * keeps its line breaks. `text` may be one that the game holds. If memory is short they leave the
 * old text, mark it as failed, and return false. */
bool game_set_tag(Game *game, Tag tag, const char *text);
bool game_set_comment(Game *game, NodeId id, const char *text);

/* Adds a line to the comment. */
void game_add_comment(Game *game, NodeId id, const char *text);

const char *game_tag(const Game *game, Tag tag);
const char *game_comment(const Game *game, NodeId id);

/* Returns whether memory ran out while any tag or comment was being stored. */
bool game_notes_failed(const Game *game);

/* States the result of the main line. It holds for as long as that ends with the same move. */
void game_state_result(Game *game, Result result);

/* Gives up the game. Any change to the main line, or an undo at its end, withdraws that. */
void game_resign(Game *game, Colour colour);

/* Returns the result of the main line. A loss on time or a resignation comes first. Next comes the
 * board, if the game was played out, since files misstate margins. Last comes the stated result,
 * unless the board cannot have its margin. */
Result game_result(const Game *game);

/* Turns a score for Black into one for `colour`, or the reverse. */
static inline double game_score_for(Colour colour, double score)
{
    return colour == COLOUR_BLACK ? score : -score;
}

#endif
