#include "record/formats/indices.h"

#include <string.h>

#include "base/parse.h"
#include "record/move_line.h"
#include "record/notation.h"
#include "record/transcript.h"

#define SEPARATORS " \t,;[\"'"

enum { LIST_BYTES_MAX = 1 << 16, OPENING_LINES_MAX = 3 };

/* The numbers at the start of a text. */
typedef struct {
    int32_t count;
    int32_t legal;    /* How many of them, from the first, are legal moves. */
    const char *rest; /* What ended the list. */
} Numbers;

/* Reads the next number, unless it is no square or pass. */
static bool scan_index(const char **text, int32_t size, Square *out)
{
    *text += strspn(*text, SEPARATORS);
    char digits[4] = {0};
    const size_t length = strcspn(*text, SEPARATORS "]");
    memcpy(digits, *text, length < sizeof digits ? length : 0);
    const int32_t squares = size * size;
    int64_t index = 0;
    if (!ascii_is_digit(digits[0]) || !parse_integer(digits, 0, squares, &index)) {
        return false;
    }
    *text += length;
    *out = (Square)(index == squares ? SQUARE_PASS : index);
    return true;
}

/* Numbers cannot show the size or the start, so those assumed hold. */
static Assumed with_fixed_start(const Assumed *assumed)
{
    Assumed fixed = *assumed;
    fixed.fixed = true;
    fixed.start = assumed->fixed ? assumed->start : position_start(&assumed->rules);
    return fixed;
}

static Numbers scan_numbers(const char *text, const Assumed *assumed)
{
    Numbers numbers = {.rest = text};
    Position position = with_fixed_start(assumed).start;
    for (Square square; scan_index(&numbers.rest, assumed->rules.size, &square); numbers.count++) {
        numbers.legal += numbers.legal == numbers.count &&
                         transcript_play(square, &assumed->rules, &position, NULL);
    }
    return numbers;
}

static bool is_bracketed(const char *text)
{
    return memchr(text, '[', strspn(text, SEPARATORS)) != NULL;
}

/* A list with a wrong number must still be recognised, or it would be skipped as a title. */
static bool is_game(const char *text, const Assumed *assumed, bool expected)
{
    const Numbers numbers = scan_numbers(text, assumed);
    if (*numbers.rest != '\0' && *numbers.rest != ']') {
        return numbers.legal >= 3 ||
               ((expected || is_bracketed(text)) && numbers.count > 0 &&
                numbers.rest[strspn(numbers.rest, SEPARATORS "]0123456789")] == '\0');
    }
    if (expected || is_bracketed(text)) {
        return numbers.legal > 0 || numbers.count > 1;
    }
    return numbers.legal >= 2 ||
           numbers.count > BOARD_SIZE_MAX + 2; /* Longer than a board's row. */
}

bool indices_recognise(const char *text, const Assumed *assumed)
{
    return ascii_is_digit(text[strspn(text, SEPARATORS)]) && is_game(text, assumed, false);
}

bool indices_read_text(const char *text, const Assumed *assumed, Game *game, Error *error)
{
    const int32_t size = assumed->rules.size;
    const Assumed fixed = with_fixed_start(assumed);
    Text moves = {0};
    int32_t count = 0;
    for (Square square; scan_index(&text, size, &square); count += square != SQUARE_PASS) {
        text_printf(&moves, "%s ", notation_square(size, square).text);
    }
    const bool read = move_line_read(text_string(&moves), &fixed, game, error) &&
                      (!moves.failed || FAIL_MEMORY(error));
    text_release(&moves);
    return read &&
           (*text == '\0' || *text == ']' ||
            FAIL(error, "move %d: \"%.*s\" is not a square's index, from 0 to %d", count + 1,
                 int_min((int32_t)strcspn(text, SEPARATORS "]"), 20), text, size * size - 1));
}

/* Copies the list, and returns where it ends in the line last read; NULL if it is never closed. */
static const char *collect(LineReader *lines, Text *list)
{
    const bool bracketed = is_bracketed(line_reader_text(lines));
    for (int32_t count = 1;; count++) {
        const char *const line = line_reader_text(lines);
        const size_t length = strcspn(line, "]");
        if (is_bracketed(line) &&
            (count > OPENING_LINES_MAX || strpbrk(text_string(list), "0123456789") != NULL)) {
            return NULL; /* Another list starts. */
        }
        text_append_bytes(list, line, length);
        text_append_char(list, ' ');
        if (line[length] == ']' || !bracketed) {
            return line + length + (line[length] == ']');
        }
        if (line[strspn(line, SEPARATORS "0123456789")] != '\0' || list->length > LIST_BYTES_MAX ||
            list->failed || line_reader_next(lines, NULL) != READ_OK) {
            return NULL;
        }
    }
}

ReadStatus indices_read(LineReader *lines, const Assumed *assumed, bool expected, Game *game,
                        Error *error)
{
    const char *const line = line_reader_text(lines);
    const char first = line[strspn(line, SEPARATORS)];
    if (!ascii_is_digit(first) && !(first == '\0' && is_bracketed(line))) {
        return READ_END;
    }
    Text list = {0};
    line_reader_mark(lines);
    const char *const end = collect(lines, &list);
    ReadStatus status = READ_END;
    if (list.failed) {
        status = read_status(FAIL_MEMORY(error));
    } else if (is_game(text_string(&list), assumed, expected)) {
        status = read_status(end != NULL ? indices_read_text(list.bytes, assumed, game, error)
                                         : FAIL(error, "the list of moves has no closing \"]\""));
    }
    text_release(&list);
    if (status == READ_END || end == NULL) {
        line_reader_rewind(lines);
    } else {
        line_reader_unmark(lines);
        const char *const rest = end + strspn(end, " \t,]");
        if (*rest == '[') {
            line_reader_repeat_from(lines, rest);
        }
    }
    return status;
}
