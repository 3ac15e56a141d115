#include "record/position_text.h"

#include <string.h>

#include "text/characters.h"

static const char SEPARATORS[] = " ,/|:\"'";

/* A run of this many X, O and - is a position: no word is so long, and a 4x4 board has 16. */
enum { LIKELY_CELLS = 12 };

/* The squares and the side to move, which is the last. */
typedef struct {
    char cells[BOARD_SQUARES_MAX + 1];
    size_t count; /* May exceed the array. */
} Cells;

char position_text_cell(char c)
{
    /* A table, since a branch on each square's colour would often be mispredicted. */
    static const char CELLS[UINT8_MAX + 1] = {['x'] = 'x', ['*'] = 'x', ['b'] = 'x', ['o'] = 'o',
                                              ['w'] = 'o', ['-'] = '-', ['.'] = '-', ['_'] = '-'};
    return CELLS[(uint8_t)c];
}

static void add_cell(Cells *cells, char cell)
{
    if (cells->count < sizeof cells->cells) {
        cells->cells[cells->count] = cell;
    }
    cells->count++;
}

/* Returns the size of a board with `squares`, or SIZE_ANY if there is none. */
static int32_t size_with(size_t squares)
{
    for (int32_t size = BOARD_SIZE_MIN; size <= BOARD_SIZE_MAX; size += 2) {
        if ((size_t)size * (size_t)size == squares) {
            return size;
        }
    }
    return SIZE_ANY;
}

static bool ends_word(char c)
{
    return c == '\0' || c == ';' || c == ']' || strchr(SEPARATORS, c) != NULL;
}

/* Reads "black" or "white", and a "to move" after it. */
static const char *scan_side_in_words(const char *text, Cells *cells)
{
    static const char *const ENDINGS[] = {" to move", " to play", "'s turn"};
    const size_t black = folded_match_word(text, "black");
    const size_t white = folded_match_word(text, "white");
    if (black + white != 0 && size_with(cells->count - 1) == SIZE_ANY) {
        add_cell(cells, black != 0 ? 'x' : 'o');
        text += black + white;
    }
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        text += folded_match_word(text, ENDINGS[i]) + folded_match_word(text, ENDINGS[i] + 1);
    }
    return text;
}

/* Takes the words that are made of squares, and returns what follows them. */
static const char *scan_cells(const char *text, Cells *cells)
{
    bool has_side = false;
    for (size_t words = 0;; words++) {
        text += strspn(text, SEPARATORS);
        size_t length = 0;
        while (position_text_cell(text[length]) != '\0') {
            length++;
        }
        if (length == 0 || !ends_word(text[length]) || has_side) {
            return scan_side_in_words(text, cells);
        }
        /* Among squares that are run together, a disc on its own is the side. */
        has_side = length == 1 && position_text_cell(*text) != '-' &&
                   cells->count >= words * BOARD_SIZE_MIN && size_with(cells->count) != SIZE_ANY;
        for (; length > 0; length--) {
            add_cell(cells, position_text_cell(*text++));
        }
    }
}

static bool explain_count(size_t count, int32_t size, const char *rest, Error *error)
{
    if (*rest != '\0' && *rest != ';') {
        while (position_text_cell(*rest) != '\0') {
            rest++;
            count++;
        }
        return FAIL(error, "\"%.12s\" at square %zu is not X, O or -", rest, count + 1);
    }
    if (size_with(count) != SIZE_ANY) {
        return FAIL(error, "the side to move is missing, or a square is: %zu squares, then X or O",
                    count);
    }
    count -= count > 0;
    if (size == SIZE_ANY) {
        return FAIL(error, "%zu squares fit no board: 8x8 has 64", count);
    }
    return FAIL(error, "%zu squares, but the %dx%d board has %d", count, size, size, size * size);
}

/* GGS and NBoard put the size first, as GGF does inside BO[...]. */
static const char *scan_size(const char *text, int32_t *size)
{
    text += strspn(text, SEPARATORS);
    text += strncmp(text, "bo[", 3) == 0 ? 3 : 0;
    const size_t digits = strspn(text, "0123456789");
    const int32_t stated = digits == 1   ? text[0] - '0'
                           : digits == 2 ? 10 * (text[0] - '0') + text[1] - '0'
                                         : SIZE_ANY;
    if (!rules_size_is_valid(stated) || text[digits] != ' ') {
        return text;
    }
    *size = *size == SIZE_ANY ? stated : *size;
    return text + digits;
}

bool position_text_scan(const char **text, int32_t *size, Position *out, Error *error)
{
    Cells cells = {.count = 0};
    int32_t wanted = *size;
    const char *rest = scan_cells(scan_size(*text, &wanted), &cells);
    if (size_with(cells.count) != SIZE_ANY && *rest == ';') {
        rest = scan_cells(rest + 1, &cells); /* A spreadsheet's separator, before the side. */
    }
    const int32_t found = size_with(cells.count - 1);
    if (found == SIZE_ANY || (wanted != SIZE_ANY && found != wanted)) {
        return explain_count(cells.count, wanted, rest, error);
    }
    const char side = cells.cells[cells.count - 1];
    if (side == '-') {
        return FAIL(error, "the side to move must be X or O");
    }
    *out = (Position){.to_move = side == 'x' ? COLOUR_BLACK : COLOUR_WHITE};
    for (size_t square = 0; square + 1 < cells.count; square++) {
        set_add_if(&out->discs[COLOUR_BLACK], (Square)square, cells.cells[square] == 'x');
        set_add_if(&out->discs[COLOUR_WHITE], (Square)square, cells.cells[square] == 'o');
    }
    *size = found;
    *text = rest + (*rest == ']');
    return true;
}

bool position_text_read(const char *text, int32_t *size, Position *out, Error *error)
{
    Text folded = {0};
    const char *rest = characters_fold(&folded, text);
    int32_t found = *size;
    Position position;
    bool read =
        folded.failed ? FAIL_MEMORY(error) : position_text_scan(&rest, &found, &position, error);
    rest += strspn(rest, SEPARATORS);
    if (read && *rest != '\0' && *rest != ';') {
        read = FAIL(error, "\"%.12s\" follows the position", rest);
    }
    if (read) {
        *size = found;
        *out = position;
    }
    text_release(&folded);
    return read;
}

/* Recognises a board full of one colour, which would otherwise be taken for a ruled line. */
static bool is_all_one_colour(const char *text)
{
    text += strspn(text, SEPARATORS);
    const char cell = position_text_cell(*text);
    const size_t squares = strspn(text, (const char[]){*text, '\0'});
    const size_t gap = strspn(text + squares, SEPARATORS);
    return (cell == 'x' || cell == 'o') && size_with(squares) != SIZE_ANY &&
           position_text_cell(text[squares + gap]) == cell;
}

bool position_text_is_likely(const char *text)
{
    if (is_all_one_colour(text)) {
        return true;
    }
    size_t run = 0;
    size_t changes = 0; /* A line ruled with one character has none. */
    char last = '\0';
    for (; *text != '\0'; text++) {
        const char cell = position_text_cell(*text);
        if (cell != '\0') {
            changes += run++ > 0 && cell != last;
            last = cell;
        } else if (strchr(SEPARATORS, *text) == NULL) {
            run = changes = 0;
        }
        if (run >= LIKELY_CELLS && changes > 0) {
            return true;
        }
    }
    return false;
}
