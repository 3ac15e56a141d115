/* pgn_commands.h - a move's clock, time and score inside a PGN comment: `[%clk 0:04:59.5]`. */
#ifndef OUTFLANK_RECORD_PGN_COMMANDS_H
#define OUTFLANK_RECORD_PGN_COMMANDS_H

#include "record/record.h"

/* Moves what %clk, %emt and %eval say from `comment` to `move`. Other commands stay. */
void pgn_commands_take(Text *comment, TreeNode *move);

/* Appends the commands for `move`, each followed by a space. */
void pgn_commands_append(Text *out, const TreeNode *move);

#endif
