#include "eval/patterns.h"

#include <assert.h>
#include <stddef.h>

#include "eval/view.h"
#include "platform/once.h"

PatternTables pattern_tables[NETWORK_COUNT + 1];

/* Returns where in a View the square of this name lies, after so many quarter turns. */
static int32_t turned_place(int32_t size, const char *square, int32_t turns)
{
    int32_t column = square[0] - 'a';
    int32_t row = square[1] - '1';
    for (; turns > 0; turns--) {
        const int32_t turned = size - 1 - row;
        row = column;
        column = turned;
    }
    return view_place(size, column, row);
}

/* Records that digit `index` of the pattern is worth `worth`. */
static void place_digit(NetworkName name, int32_t pattern, int32_t index, uint32_t worth)
{
    const Shapes *const shapes = shapes_of(name);
    const int32_t shape = pattern / ROTATION_COUNT;
    const int32_t place = turned_place(shapes->size, &shapes->squares[shape][3 * (size_t)index],
                                       pattern % ROTATION_COUNT);
    PatternTables *const tables = &pattern_tables[(int32_t)name + place / 64];
    const int32_t bit = place % 64;
    assert(place < 64 || view_has_halves(name));
    assert(worth * shapes_base(name, shape) <= UINT16_MAX + 1U); /* Codes are 16 bits. */
    const uint32_t base = shapes_base(name, shape);
    tables->of_discs[bit / 8][1U << bit % 8][pattern] = (uint16_t)worth;
    if (base == 6) {
        tables->of_moves[bit / 8][1U << bit % 8][pattern % LAST_PATTERNS] = (uint16_t)worth;
    }
    DigitPairs *const pairs = &tables->pairs[index / 2];
    pairs->squares[pattern][index % 2] = (uint8_t)(bit + (base == 6 ? 64 : 0));
    pairs->weights[pattern][index % 2] = (uint8_t)(index % 2 == 0 ? 1 : base);
    pairs->places[pattern] = (uint16_t)(index % 2 == 0 ? worth : worth / base);
}

/* Fills in the entries for several squares of a byte from those for one. */
static void add_up_byte(PatternTables *tables, int32_t byte)
{
    uint16_t(*const of_discs)[PATTERN_COUNT] = tables->of_discs[byte];
    uint16_t(*const of_moves)[LAST_PATTERNS] = tables->of_moves[byte];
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

static void fill_tables(NetworkName name)
{
    for (int32_t pattern = 0; pattern < PATTERN_COUNT; pattern++) {
        const int32_t shape = pattern / ROTATION_COUNT;
        pattern_tables[name].first_row[pattern] = shapes_first_row(name, shape);
        uint32_t worth = 1;
        for (int32_t index = 0; index < shapes_digits(name, shape); index++) {
            place_digit(name, pattern, index, worth);
            worth *= shapes_base(name, shape);
        }
    }
    for (int32_t byte = 0; byte < (view_has_halves(name) ? 16 : 8); byte++) {
        add_up_byte(&pattern_tables[(int32_t)name + byte / 8], byte % 8);
    }
}

/* once_run() passes no argument, so each network has a function of its own. */
static void fill_8x8(void)
{
    fill_tables(NETWORK_8X8);
}

static void fill_6x6(void)
{
    fill_tables(NETWORK_6X6);
}

static void fill_anti(void)
{
    fill_tables(NETWORK_ANTI);
}

static void fill_simple(void)
{
    fill_tables(NETWORK_SIMPLE);
}

static void fill_10x10(void)
{
    fill_tables(NETWORK_10X10);
}

void patterns_prepare(NetworkName name)
{
    static struct {
        Once once;
        void (*fill)(void);
    } networks[NETWORK_COUNT] = {
        [NETWORK_8X8] = {ONCE_INIT, fill_8x8},     [NETWORK_6X6] = {ONCE_INIT, fill_6x6},
        [NETWORK_ANTI] = {ONCE_INIT, fill_anti},   [NETWORK_SIMPLE] = {ONCE_INIT, fill_simple},
        [NETWORK_10X10] = {ONCE_INIT, fill_10x10},
    };
    assert(name < NETWORK_COUNT);
    once_run(&networks[name].once, networks[name].fill);
}
