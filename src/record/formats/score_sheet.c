#include "record/formats/score_sheet.h"

#include <string.h>

#include "base/parse.h"
#include "text/characters.h"

/* A cell is one of these, or the number of a move. */
enum { CELL_UNREADABLE = -2, CELL_DISC = -1, CELL_EMPTY = 0 };

enum {
    CELLS_MAX = BOARD_SIZE_MAX + 4, /* With a frame and a row number on each side. */
    ROW_BYTES_MAX = 1024,
    LINES_BETWEEN_MAX = 4,
};

typedef struct {
    int32_t count;
    int32_t cells[CELLS_MAX];
    bool may_end_early; /* Spreadsheets drop the empty cells at the end of a row. */
} Row;

typedef struct {
    int32_t size;
    int32_t row_count;
    bool numbered; /* Each row starts with its number. */
    int32_t cells[BOARD_SQUARES_MAX];
} Sheet;

static int32_t read_cell(const char *text, size_t length)
{
    int32_t number = 0;
    int32_t digits = 0;
    int32_t others = 0;
    bool drawn = false;
    if (length > 2 && strncmp(text + length - 2, ".0", 2) == 0) { /* As spreadsheets write. */
        length -= 2;
    }
    for (size_t i = 0; i < length; i++) {
        if (ascii_is_digit(text[i]) && digits++ < 3) {
            number = number * 10 + (text[i] - '0');
        } else if (strchr("()[]<>#@*xobw.-_", text[i]) != NULL) {
            drawn = drawn || strchr(".-_", text[i]) == NULL;
            others += folded_is_letter(text[i]) && ascii_is_digit(text[i + 1]) ? 4 : 1;
        } else if (text[i] != ' ' && text[i] != '"') {
            return CELL_UNREADABLE;
        }
    }
    return others > 3 ? CELL_UNREADABLE : digits == 0 && drawn ? CELL_DISC : number;
}

static size_t count_of(const char *text, char wanted)
{
    size_t count = 0;
    for (; *text != '\0'; text++) {
        count += *text == wanted;
    }
    return count;
}

static bool split_folded(const char *text, Row *row)
{
    *row = (Row){.may_end_early = strpbrk(text, ",;") != NULL};
    const bool barred = !row->may_end_early && count_of(text, '|') > 2;
    const char *const separators = row->may_end_early ? ",;" : barred ? "|" : " |";
    text += barred && *text == '|';
    for (;; text++) {
        const size_t length = strcspn(text, separators);
        const bool is_last = text[length] == '\0';
        if (length > 0 || row->may_end_early || (barred && !is_last)) {
            const int32_t cell = read_cell(text, length);
            if (cell == CELL_UNREADABLE || row->count == CELLS_MAX) {
                return false;
            }
            row->cells[row->count++] = cell;
        }
        if (is_last) {
            return true;
        }
        text += length;
    }
}

/* Folding would turn tabs into spaces, and so lose the empty cells between them. */
static const char *fold_row(Text *folded, const char *line)
{
    char row[ROW_BYTES_MAX] = {0};
    const size_t length = strlen(line);
    const bool tabbed = count_of(line, '\t') >= BOARD_SIZE_MIN - 1 && strpbrk(line, "|,;") == NULL;
    memcpy(row, length < sizeof row ? line : "?", length < sizeof row ? length : 1);
    for (char *tab = row; tabbed && (tab = strchr(tab, '\t')) != NULL;) {
        *tab = ',';
    }
    return characters_fold(folded, row);
}

/* Folding turns every box-drawing character into '|'. */
static bool is_ruled(const char *text)
{
    return text[strspn(text, "|")] == '\0' ||
           (text[strspn(text, " +-=|:_")] == '\0' &&
            (strpbrk(text, "+=") != NULL || strstr(text, "---") != NULL));
}

static bool add_row(Sheet *sheet, const Row *row)
{
    const int32_t number = sheet->row_count + 1;
    const int32_t count = row->count - sheet->numbered;
    const int32_t *const cells = row->cells + sheet->numbered;
    if ((sheet->numbered && row->cells[0] != number) ||
        (count < sheet->size && !row->may_end_early)) {
        return false;
    }
    for (int32_t i = sheet->size; i < count; i++) {
        if (cells[i] != CELL_EMPTY && cells[i] != number) {
            return false;
        }
    }
    memcpy(&sheet->cells[sheet->row_count++ * sheet->size], cells,
           (size_t)sheet->size * sizeof *cells);
    return true;
}

/* No game starts in a corner, so a 1 there is the row's number. */
static bool begin(Sheet *sheet, const char *line)
{
    Text folded = {0};
    Row row;
    const char *const text = fold_row(&folded, line);
    const bool is_row = !is_ruled(text) && split_folded(text, &row);
    text_release(&folded);
    if (!is_row) {
        return false;
    }
    sheet->row_count = 0;
    sheet->numbered = row.cells[0] == 1;
    sheet->size = (row.count - sheet->numbered) / 2 * 2;
    return rules_size_is_valid(sheet->size) && add_row(sheet, &row);
}

bool score_sheet_is_row(const char *line)
{
    Sheet sheet;
    return begin(&sheet, line);
}

static void gather_rows(LineReader *lines, Sheet *sheet)
{
    Text folded = {0};
    for (int32_t between = 0; sheet->row_count < sheet->size && between <= LINES_BETWEEN_MAX;) {
        const ReadStatus status = line_reader_next(lines, NULL);
        const char *const text = fold_row(&folded, line_reader_text(lines));
        Row row;
        if (status == READ_OK && is_ruled(text)) {
            between++;
        } else if (status == READ_OK && split_folded(text, &row) && add_row(sheet, &row)) {
            between = 0;
        } else {
            line_reader_repeat(lines);
            break;
        }
    }
    text_release(&folded);
}

typedef enum { GRID_OTHER, GRID_SHEET, GRID_DAMAGED_SHEET } Grid;

static bool is_central(int32_t size, int32_t line)
{
    return line == size / 2 || line == size / 2 - 1;
}

/* A score sheet has numbers, unlike a diagram, and none on the four centre squares, unlike a table
 * of figures. */
static Grid recognise(const Sheet *sheet)
{
    const int32_t size = sheet->size;
    bool has_moves = false;
    bool has_discs = false;
    bool starts_empty = true;
    bool fits = sheet->row_count == size;
    for (int32_t square = 0; square < sheet->row_count * size; square++) {
        const int32_t cell = sheet->cells[square];
        const int32_t column = square % size;
        const bool central = is_central(size, square / size) && is_central(size, column);
        has_moves = has_moves || (cell > 0 && column > 0 && column < size - 1);
        has_discs = has_discs || cell == CELL_DISC;
        starts_empty = starts_empty && (square >= size || cell == CELL_EMPTY);
        fits = fits && (central ? cell <= 0 : cell >= 0);
    }
    /* An empty first row may only be a gap above the sheet. */
    return !has_moves                   ? GRID_OTHER
           : fits                       ? GRID_SHEET
           : has_discs && !starts_empty ? GRID_DAMAGED_SHEET
                                        : GRID_OTHER;
}

/* Some players give a pass a number, which then stands on no square. */
static bool play_moves(const Sheet *sheet, Game *game, Error *error)
{
    const int32_t size = sheet->size;
    int32_t last = 0;
    for (int32_t square = 0; square < size * size; square++) {
        last = int_max(last, sheet->cells[square]);
    }
    for (int32_t number = 1; number <= last; number++) {
        Square found = SQUARE_PASS;
        for (Square square = 0; square < size * size; square++) {
            if (sheet->cells[square] == number && found != SQUARE_PASS) {
                return FAIL(error, "move %d is on both %s and %s", number,
                            notation_square(size, found).text, notation_square(size, square).text);
            }
            found = sheet->cells[square] == number ? square : found;
        }
        if (found == SQUARE_PASS && !position_must_pass(&game->rules, game_position(game))) {
            return FAIL(error, "move %d is not on the score sheet, which goes up to %d", number,
                        last);
        }
        if (!record_play(game, found, error)) {
            return false;
        }
    }
    return true;
}

ReadStatus score_sheet_read(LineReader *lines, const Rules *assumed, Game *game, Error *error)
{
    Sheet sheet;
    if (!begin(&sheet, line_reader_text(lines))) {
        return READ_END;
    }
    line_reader_mark(lines);
    gather_rows(lines, &sheet);
    const Grid grid = recognise(&sheet);
    if (grid == GRID_OTHER) {
        line_reader_rewind(lines);
        return READ_END;
    }
    line_reader_unmark(lines);
    if (grid == GRID_DAMAGED_SHEET) {
        error_set(error,
                  "a score sheet needs %d rows of %d squares, with the first discs in the middle",
                  sheet.size, sheet.size);
        return READ_BAD;
    }
    Rules rules = *assumed;
    rules.size = sheet.size;
    record_reset(game, &rules);
    return read_status(play_moves(&sheet, game, error));
}
