#include "eval/patterns.h"

#include <assert.h>

#include "base/once.h"

PatternTables pattern_tables;

/* Changing these makes every weights file meaningless: raise WEIGHTS_VERSION. */
static const char *const SHAPES[SHAPE_COUNT] = {
    "b2 a1 b1 c1 d1 e1 f1 g1 h1 g2", /* An edge and its X squares. */
    "a1 b1 c1 a2 b2 c2 a3 b3 c3",    /* A corner. */
    "b2 c2 d2 b3 c3 d3 b4 c4 d4",    /* The block inside it. */
    "a2 b2 c2 d2 e2 f2 g2 h2",       "a3 b3 c3 d3 e3 f3 g3 h3", "a4 b4 c4 d4 e4 f4 g4 h4",
    "c1 d1 e1 f1 c2 d2 e2 f2", /* The middle of an edge. */
    "a1 b2 c3 d4 e5 f6 g7 h8",       "b1 c2 d3 e4 f5 g6 h7",    "c1 d2 e3 f4 g5 h6 d1 e2 h5",
};

/* Records that a disc on the square adds `digit` to the pattern, after `rotation` quarter turns. */
static void place_digit(const char *name, int32_t rotation, int32_t shape, uint32_t digit)
{
    int32_t column = name[0] - 'a';
    int32_t row = name[1] - '1';
    for (int32_t turn = 0; turn < rotation; turn++) {
        const int32_t turned = 7 - row;
        row = column;
        column = turned;
    }
    pattern_tables.by_row[row][1 << column].of[rotation * SHAPE_COUNT + shape] = (uint16_t)digit;
}

static void fill_tables(void)
{
    for (int32_t shape = 0; shape < SHAPE_COUNT; shape++) {
        uint32_t digit = 1;
        for (const char *name = SHAPES[shape]; *name != '\0'; name += name[2] == ' ' ? 3 : 2) {
            for (int32_t rotation = 0; rotation < ROTATION_COUNT; rotation++) {
                place_digit(name, rotation, shape, digit);
            }
            digit *= 3;
        }
        pattern_tables.first_row[shape + 1] = pattern_tables.first_row[shape] + digit;
    }
    assert(pattern_tables.first_row[SHAPE_COUNT] == PATTERN_ROWS);

    for (int32_t row = 0; row < 8; row++) {
        PatternCodes *const codes = pattern_tables.by_row[row];
        for (uint32_t discs = 1; discs < 256; discs++) {
            const uint32_t rest = discs & (discs - 1);
            for (int32_t slot = 0; slot < PATTERN_COUNT; slot++) {
                codes[discs].of[slot] =
                    (uint16_t)(codes[rest].of[slot] + codes[discs ^ rest].of[slot]);
            }
        }
    }
}

void patterns_prepare(void)
{
    static Once once;
    once_run(&once, fill_tables);
}
