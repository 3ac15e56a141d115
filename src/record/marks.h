/* marks.h - how SGF and PGN write the mark of a move. */
#ifndef OUTFLANK_RECORD_MARKS_H
#define OUTFLANK_RECORD_MARKS_H

#include "game/tree.h"

/* Returns "?", "!!" or the like; "" for MARK_NONE. */
const char *marks_symbol(Mark mark);

/* Returns the whole SGF property, such as "BM[2]"; "" for MARK_NONE. */
const char *marks_sgf(Mark mark);

/* These return MARK_NONE for anything that is not a mark. The second reads the end of a word of
 * PGN, which may be a symbol as in "f5?!", or a glyph such as "$2". */
Mark marks_from_symbol(const char *symbol);
Mark marks_from_pgn(const char *word);
Mark marks_from_sgf(const char *key, const char *value);

#endif
