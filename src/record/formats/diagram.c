#include "record/formats/diagram.h"

#include <string.h>

#include "base/parse.h"
#include "record/position_text.h"
#include "record/transcript.h"
#include "text/characters.h"

static const char GAPS[] = " |,;:\"()[]";

/* How far a diagram's rows may be apart, and how far below it the side to move may be named. */
enum { LINES_BETWEEN_MAX = 6 };

typedef struct {
    int32_t label; /* The row's number, or 0. */
    int32_t count;
    char cells[BOARD_SIZE_MAX];
} Row;

typedef struct {
    int32_t row_count;
    Row rows[BOARD_SIZE_MAX];
    Turn turn;
} Drawing;

static bool scan_side(const char *text, size_t length, Turn *turn)
{
    const bool is_disc = length == 1;
    const bool is_word = length == strlen("black");
    const bool black =
        is_disc ? position_text_cell(*text) == 'x' : is_word && strncmp(text, "black", length) == 0;
    const bool white =
        is_disc ? position_text_cell(*text) == 'o' : is_word && strncmp(text, "white", length) == 0;
    if (black || white) {
        *turn = (Turn){.known = true, .colour = black ? COLOUR_BLACK : COLOUR_WHITE};
    }
    return black || white;
}

/* The same words also introduce a player, as in "黒番 山田", which says nothing of the turn. */
static void note_japanese_turn(const char *text, Turn *turn)
{
    static const char *const PHRASES[][COLOUR_COUNT] = {
        {"黒番", "白番"},         {"黒先", "白先"},     {"黒の番", "白の番"},
        {"黒の手番", "白の手番"}, {"次は黒", "次は白"}, {"手番:黒", "手番:白"}};
    for (size_t i = 0; i < COUNT_OF(PHRASES); i++) {
        for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
            const char *const found = strstr(text, PHRASES[i][colour]);
            const char *const rest = found != NULL ? found + strlen(PHRASES[i][colour]) : "";
            const size_t gap = strspn(rest, " :");
            if (found != NULL && (gap == 0 || !folded_is_letter(rest[gap]))) {
                *turn = (Turn){.known = true, .colour = colour};
            }
        }
    }
}

/* Takes the last colour named before a phrase such as "to move", or else the first after it. */
void diagram_note_turn(const char *text, Turn *turn)
{
    static const char *const PHRASES[] = {"to move", "to play", "turn", "to-move", "to_move"};
    static const char BREAKS[] = " ,;:=()'\"|";
    const char *phrase = NULL;
    for (size_t i = 0; i < COUNT_OF(PHRASES) && phrase == NULL; i++) {
        phrase = strstr(text, PHRASES[i]);
    }
    if (phrase == NULL) {
        (void)scan_side(text, strlen(text), turn);
        note_japanese_turn(text, turn);
        return;
    }
    bool found = false;
    while (*(text += strspn(text, BREAKS)) != '\0' && !(found && text >= phrase)) {
        const size_t length = strcspn(text, BREAKS);
        found = scan_side(text, length - (length > 1 && text[length - 1] == '.'), turn) || found;
        text += length;
    }
}

/* Japanese diagrams draw an empty square as '+'. Beside dashes it is the corner of a frame. */
static bool has_plus_for_empty(const char *text)
{
    const char *const first = strpbrk(text, "+-._");
    return first != NULL && *first == '+' && first[1 + strspn(first + 1, " ")] != '-';
}

/* Returns what stands beside the row. `row->count` may exceed the array. */
static const char *scan_row(const char *text, Row *row)
{
    *row = (Row){0};
    text += strspn(text, GAPS);
    for (; ascii_is_digit(*text) && row->label <= BOARD_SIZE_MAX; text++) {
        row->label = row->label * 10 + (*text - '0');
    }
    const bool plus = has_plus_for_empty(text);
    for (;;) {
        const char *const word = text + strspn(text, GAPS);
        size_t length = 0;
        while (position_text_cell(word[length]) != '\0' || (plus && word[length] == '+')) {
            length++;
        }
        const bool is_score = word[0] == '+' && length == 1 && ascii_is_digit(word[1]);
        if (length == 0 || is_score || folded_is_letter(word[length]) || word[length] == '+' ||
            strncmp(word + length, " to ", 4) == 0) {
            return text;
        }
        for (size_t i = 0; i < length; i++, row->count++) {
            row->cells[int_min(row->count, BOARD_SIZE_MAX - 1)] =
                (char)(word[i] == '+' ? '-' : word[i]);
        }
        text = word + length;
    }
}

bool diagram_is_row(const char *text)
{
    Row row;
    const char *const rest = scan_row(text, &row);
    const bool numbered_or_bare =
        row.label != 0 || rest[strspn(rest, GAPS)] == '\0' || strstr(rest, " to ") != NULL;
    return rules_size_is_valid(row.count) && numbered_or_bare &&
           transcript_token(rest).kind != TOKEN_SQUARE;
}

static bool has_cell(const Drawing *drawing, const char *cells)
{
    for (int32_t i = 0; i < drawing->row_count; i++) {
        for (int32_t column = 0; column < drawing->rows[i].count; column++) {
            if (strchr(cells, drawing->rows[i].cells[column]) != NULL) {
                return true;
            }
        }
    }
    return false;
}

/* Dashes with no row number are a frame if the row beside them is numbered or of another width.
 */
static bool is_frame(const Row *row, const Row *beside)
{
    for (int32_t i = 0; i < int_min(row->count, BOARD_SIZE_MAX); i++) {
        if (position_text_cell(row->cells[i]) != '-') {
            return false;
        }
    }
    return row->label == 0 && (beside->label != 0 || row->count != beside->count);
}

/* Gathers rows until there are as many as columns, or something else comes. */
static void gather_rows(LineReader *lines, Text *folded, Drawing *drawing)
{
    const Row *const first = &drawing->rows[0];
    for (int32_t between = 0; between <= LINES_BETWEEN_MAX; between++) {
        const ReadStatus status = line_reader_next(lines, NULL);
        const char *const text = characters_fold(folded, line_reader_text(lines));
        Row row;
        const char *const rest = scan_row(text, &row);
        const bool ruling = text[strspn(text, " +-=|,;")] == '\0';
        if (status == READ_OK && ruling && (row.count == 0 || is_frame(&row, first)) &&
            drawing->row_count > 0) {
            continue;
        }
        if (status != READ_OK || !rules_size_is_valid(row.count) ||
            (drawing->row_count > 0 && (row.count != first->count || is_frame(first, &row)))) {
            line_reader_repeat(lines);
            return;
        }
        diagram_note_turn(rest, &drawing->turn);
        drawing->rows[drawing->row_count++] = row;
        if (drawing->row_count == row.count) {
            return;
        }
        between = 0;
    }
}

static void find_turn_below(LineReader *lines, Text *folded, Turn *turn)
{
    for (int32_t i = 0; i < LINES_BETWEEN_MAX && !turn->known; i++) {
        const ReadStatus status = line_reader_next(lines, NULL);
        const char *const text = characters_fold(folded, line_reader_text(lines));
        const bool is_frame_line = text[strspn(text, "-")] == '\0';
        if (status != READ_OK || (diagram_is_row(text) && !(is_frame_line && i == 0)) ||
            transcript_token(text).kind == TOKEN_SQUARE) {
            line_reader_repeat(lines);
            return;
        }
        diagram_note_turn(text, turn);
    }
}

/* Rows go by their numbers, since the mirrored start is drawn with row 1 at the bottom. */
static bool place_discs(const Drawing *drawing, Position *out, Error *error)
{
    const int32_t size = drawing->row_count;
    const bool upside_down = drawing->rows[0].label == size;
    const bool stars_mark_moves = has_cell(drawing, "xb");
    *out = (Position){.to_move = drawing->turn.colour};
    for (int32_t i = 0; i < size; i++) {
        const Row *const row = &drawing->rows[i];
        const int32_t index = upside_down ? size - 1 - i : i;
        if (row->label != 0 && row->label != index + 1) {
            return FAIL(error, "row %d of the diagram is numbered %d", index + 1, row->label);
        }
        for (int32_t column = 0; column < size; column++) {
            const char cell = position_text_cell(row->cells[column]);
            if (cell != '-' && !(stars_mark_moves && row->cells[column] == '*')) {
                const Colour colour = cell == 'x' ? COLOUR_BLACK : COLOUR_WHITE;
                set_add(&out->discs[colour], square_at(size, column, index));
            }
        }
    }
    return drawing->turn.known ||
           FAIL(error, "the diagram does not say whose move it is: add \"Black to move\" or "
                       "\"White to move\"");
}

ReadStatus diagram_read(LineReader *lines, Turn turn, int32_t *size, Position *out, Error *error)
{
    Drawing drawing = {.turn = turn};
    Text folded = {0};
    gather_rows(lines, &folded, &drawing);
    *size = drawing.rows[0].count;
    if (drawing.row_count == *size) {
        find_turn_below(lines, &folded, &drawing.turn);
    }
    text_release(&folded);

    if (drawing.row_count == 0) {
        line_reader_abandon(lines);
        error_set_as(error, ERROR_MEMORY, "out of memory");
        return READ_BAD;
    }
    if (drawing.row_count == *size) {
        return place_discs(&drawing, out, error) ? READ_OK : READ_BAD;
    }
    if (!has_cell(&drawing, "xbow") && drawing.rows[0].label == 0) {
        return READ_END;
    }
    error_set(error, "row %d of the diagram is missing, or does not have %d squares",
              drawing.row_count + 1, *size);
    return READ_BAD;
}
