#include "eval/patterns.h"

#include <assert.h>
#include <string.h>

#include "base/once.h"

PatternTables pattern_tables;

/* Stored networks depend on these, and the released ones on the first twelve. Other shapes make
 * another kind of part. */
static const char *const SHAPES[SHAPE_COUNT] = {
    "b2 a1 b1 c1 d1 e1 f1 g1 h1 g2", /* An edge and its X squares. */
    "a1 b1 c1 a2 b2 c2 a3 b3 c3",    /* A corner. */
    "b2 c2 d2 b3 c3 d3 b4 c4 d4",    /* The block inside it. */
    "a2 b2 c2 d2 e2 f2 g2 h2",
    "a3 b3 c3 d3 e3 f3 g3 h3",
    "a4 b4 c4 d4 e4 f4 g4 h4",
    "c1 d1 e1 f1 c2 d2 e2 f2", /* The middle of an edge. */
    "a1 b2 c3 d4 e5 f6 g7 h8",
    "b1 c2 d3 e4 f5 g6 h7",
    "c1 d2 e3 f4 g5 h6",
    "d1 e2 f3 g4 h5 e1 f2 g3 h4",    /* The two short diagonals together. */
    "c2 d2 e2 f2 c3 d3 e3 f3",       /* The block inside the middle of an edge. */
    "a1 b1 c1 d1 e1 a2 b2 c2 d2 e2", /* A corner and one wing. */
    "a1 b1 c1 d1 a2 b2",             /* From here, in base 6. */
    "b2 c2 d2 b3 c3 d3",
    "c1 d1 e1 c2 d2 e2",
};

static uint32_t turned_square(const char *name, int32_t turns)
{
    int32_t column = name[0] - 'a';
    int32_t row = name[1] - '1';
    for (; turns > 0; turns--) {
        const int32_t turned = 7 - row;
        row = column;
        column = turned;
    }
    return (uint32_t)(8 * row + column);
}

/* Records that `square` is digit `index` of the pattern, and worth `place`. */
static void place_digit(int32_t pattern, size_t index, uint32_t square, uint32_t place)
{
    const uint32_t base = patterns_base(pattern / ROTATION_COUNT);
    const uint32_t alone = 1U << square % 8;
    pattern_tables.of_discs[square / 8][alone][pattern] = (uint16_t)place;
    if (base == 6) {
        pattern_tables.of_moves[square / 8][alone][pattern % LAST_PATTERNS] = (uint16_t)place;
    }
    DigitPairs *const pairs = &pattern_tables.pairs[index / 2];
    pairs->squares[pattern][index % 2] = (uint8_t)(square + (base == 6 ? 64 : 0));
    pairs->weights[pattern][index % 2] = (uint8_t)(index % 2 == 0 ? 1 : base);
    if (index % 2 == 0) {
        pairs->places[pattern] = (uint16_t)place;
    }
}

/* Fills in the entries for several squares of a row from those for one. */
static void add_up_row(int32_t row)
{
    uint16_t(*const of_discs)[PATTERN_COUNT] = pattern_tables.of_discs[row];
    uint16_t(*const of_moves)[LAST_PATTERNS] = pattern_tables.of_moves[row];
    for (uint32_t squares = 1; squares < 256; squares++) {
        const uint32_t rest = squares & (squares - 1);
        for (int32_t p = 0; p < PATTERN_COUNT; p++) {
            of_discs[squares][p] = (uint16_t)(of_discs[rest][p] + of_discs[squares ^ rest][p]);
        }
        for (int32_t p = 0; p < LAST_PATTERNS; p++) {
            of_moves[squares][p] = (uint16_t)(of_moves[rest][p] + of_moves[squares ^ rest][p]);
        }
    }
}

static void fill_tables(void)
{
    uint32_t first_row = 0;
    for (int32_t shape = 0; shape < SHAPE_COUNT; shape++) {
        uint32_t place = 1;
        for (size_t index = 0; 3 * index < strlen(SHAPES[shape]); index++) {
            for (int32_t turns = 0; turns < ROTATION_COUNT; turns++) {
                const int32_t pattern = shape * ROTATION_COUNT + turns;
                place_digit(pattern, index, turned_square(&SHAPES[shape][3 * index], turns), place);
                pattern_tables.first_row[pattern] = first_row;
            }
            place *= patterns_base(shape);
        }
        first_row += place;
    }
    assert(first_row == PATTERN_ROWS);
    for (int32_t row = 0; row < 8; row++) {
        add_up_row(row);
    }
}

void patterns_prepare(void)
{
    static Once once;
    once_run(&once, fill_tables);
}
