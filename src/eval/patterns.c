#include "eval/patterns.h"

#include <assert.h>

#include "base/once.h"

PatternTables pattern_tables;

/* Stored networks depend on these. Other shapes make another kind of part. */
static const char *const SHAPES[SHAPE_COUNT] = {
    "b2 a1 b1 c1 d1 e1 f1 g1 h1 g2", /* An edge and its X squares. */
    "a1 b1 c1 a2 b2 c2 a3 b3 c3",    /* A corner. */
    "b2 c2 d2 b3 c3 d3 b4 c4 d4",    /* The block inside it. */
    "a2 b2 c2 d2 e2 f2 g2 h2",       "a3 b3 c3 d3 e3 f3 g3 h3", "a4 b4 c4 d4 e4 f4 g4 h4",
    "c1 d1 e1 f1 c2 d2 e2 f2", /* The middle of an edge. */
    "a1 b2 c3 d4 e5 f6 g7 h8",       "b1 c2 d3 e4 f5 g6 h7",    "c1 d2 e3 f4 g5 h6",
    "d1 e2 f3 g4 h5 e1 f2 g3 h4", /* The two short diagonals together. */
    "c2 d2 e2 f2 c3 d3 e3 f3",    /* The block inside the middle of an edge. */
};

static uint16_t *table_entry(int32_t row, uint32_t discs, int32_t pattern)
{
    return pattern < WIDE_PATTERNS ? &pattern_tables.wide[row][discs][pattern]
                                   : &pattern_tables.narrow[row][discs][pattern - WIDE_PATTERNS];
}

/* Records that a disc on the named square, once turned, adds `digit` to the pattern. */
static void place_digit(const char *name, int32_t pattern, uint32_t digit)
{
    int32_t column = name[0] - 'a';
    int32_t row = name[1] - '1';
    for (int32_t turn = 0; turn < pattern / SHAPE_COUNT; turn++) {
        const int32_t turned = 7 - row;
        row = column;
        column = turned;
    }
    for (uint32_t discs = 0; discs < 256; discs++) {
        uint16_t *const entry = table_entry(row, discs, pattern);
        *entry = (uint16_t)(*entry + digit * (discs >> column & 1));
    }
}

static void fill_tables(void)
{
    uint32_t first_row = 0;
    for (int32_t pattern = 0; pattern < PATTERN_COUNT; pattern++) {
        const int32_t shape = pattern % SHAPE_COUNT;
        uint32_t digit = 1;
        for (const char *name = SHAPES[shape]; *name != '\0'; name += name[2] == ' ' ? 3 : 2) {
            place_digit(name, pattern, digit);
            digit *= 3;
        }
        first_row = shape == 0 ? 0 : first_row;
        pattern_tables.first_row[pattern] = first_row;
        first_row += digit;
    }
    assert(first_row == PATTERN_ROWS);
}

void patterns_prepare(void)
{
    static Once once;
    once_run(&once, fill_tables);
}
