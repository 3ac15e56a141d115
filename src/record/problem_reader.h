/* problem_reader.h - the positions in a file, in any notation that game_reader.h takes.
 *
 * A game stands for its last position. Each line of moves is a position of its own, and is answered
 * without reading ahead. Empty rows, comments (#, %) and titles are skipped, but a line that looks
 * like moves is never a title, nor is one among lines of positions.
 */
#ifndef OUTFLANK_RECORD_PROBLEM_READER_H
#define OUTFLANK_RECORD_PROBLEM_READER_H

#include <stdint.h>
#include <stdio.h>

#include "record/assumed.h"
#include "record/problem.h"
#include "text/lines.h"

typedef struct ProblemReader ProblemReader;

/* Reads from `file`, which stays the caller's, or else the positions written in `text`. Each
 * returns NULL if memory is short. */
ProblemReader *problem_reader_create(FILE *file, const Assumed *assumed, Error *error);
ProblemReader *problem_reader_open_text(const char *text, const Assumed *assumed, Error *error);

/* Accepts NULL. */
void problem_reader_destroy(ProblemReader *reader);

/* Reads the next position. A game that states other rules than those assumed is READ_BAD, as is a
 * file of nothing but titles. The message has no line number. */
ReadStatus problem_reader_next(ProblemReader *reader, Problem *out, Error *error);

/* Returns the line on which the last position or fault started; in WTHOR, the game's number. */
uint64_t problem_reader_line(const ProblemReader *reader);

#endif
