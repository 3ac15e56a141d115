/* csv.h - tables with a heading row and a column of moves or of positions. */
#ifndef OUTFLANK_RECORD_FORMATS_CSV_H
#define OUTFLANK_RECORD_FORMATS_CSV_H

#include <stdbool.h>
#include <stdint.h>

#include "record/assumed.h"
#include "record/record.h"
#include "text/lines.h"

/* The columns that are kept: one for each Tag, and these. */
enum {
    CSV_MOVES = TAG_COUNT,
    CSV_RESULT,
    CSV_WINNER,
    CSV_RULES,
    CSV_POSITION,
    CSV_SIDE,
    CSV_SCORE,
    CSV_ROLE_COUNT
};

/* A zeroed CsvLayout is no table. */
typedef struct {
    char separator;
    int32_t column_count;
    int32_t column_of[CSV_ROLE_COUNT]; /* From 1; 0 if there is none. */
} CsvLayout;

/* Returns whether `line` is a heading row that names a column of moves or of positions; only then
 * sets `*out`. */
bool csv_read_heading(const char *line, CsvLayout *out);

/* Returns whether `line` is a row of the table, and not an empty row or a note. */
bool csv_is_row(const CsvLayout *layout, const char *line);

/* Returns whether the table has positions and no moves. Its rows are for position_line.h. */
bool csv_has_positions(const CsvLayout *layout);

/* Returns where the position starts in a row of such a table. */
const char *csv_find_position(const CsvLayout *layout, const char *line);

/* Returns whether the column after the position and its side to move is headed as a score. */
bool csv_has_score(const CsvLayout *layout);

/* Returns whether `line` has a square where the table keeps moves. It is then a row, whatever its
 * other fields look like. */
bool csv_row_has_moves(const CsvLayout *layout, const char *line);

/* Reads the row that is the current line, and the next lines if a quoted field runs on. */
bool csv_read_row(const CsvLayout *layout, LineReader *lines, const Assumed *assumed, Game *game,
                  Error *error);

#endif
