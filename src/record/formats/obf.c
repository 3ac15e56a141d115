#include "record/formats/obf.h"

#include <math.h>
#include <string.h>

#include "base/parse.h"
#include "record/notation.h"
#include "record/position_text.h"
#include "record/transcript.h"
#include "text/characters.h"

static const char BETWEEN_ITEMS[] = " ;,\"'";

enum {
    TITLE_LINES_MAX = 1000,
    NO_MOVE_SCORE = -127, /* Some writers end each list with "--:-127". */
};

static bool is_comment(char c)
{
    return c == '#' || c == '%';
}

/* Reads the "g8:" before a score, if there is one. */
static bool scan_move(const char **text, int32_t size, Square *out)
{
    static const char *const PASSES[] = {"pass", "pa", "ps", "--"};
    *out = SQUARE_NONE;
    size_t length = notation_scan_square(size, COLUMNS_CONSECUTIVE, *text, out);
    for (size_t i = 0; i < COUNT_OF(PASSES) && length == 0; i++) {
        length = folded_match_word(*text, PASSES[i]);
        *out = length != 0 ? SQUARE_PASS : SQUARE_NONE;
    }
    *text += length;
    const size_t gap = strspn(*text, " :=");
    *text += gap;
    return length == 0 || gap > 0;
}

static bool scan_discs(const char **text, int32_t *out)
{
    char number[16] = {0};
    const size_t length = strcspn(*text, BETWEEN_ITEMS);
    double discs = 0;
    if (length >= sizeof number) {
        return false;
    }
    memcpy(number, *text, length);
    if (!parse_decimal(number, -BOARD_SQUARES_MAX, BOARD_SQUARES_MAX, &discs) ||
        discs != floor(discs)) {
        return false;
    }
    *text += length;
    *out = (int32_t)discs;
    return true;
}

/* Returns whether a score is meant, even a damaged one, and not a comment. */
static bool starts_with_score(const char *text, int32_t size)
{
    const char *number = text;
    Square move = SQUARE_NONE;
    const bool apart = scan_move(&number, size, &move);
    const size_t length = strspn(number, "+-.0123456789");
    const size_t gap = strspn(number + length, " ");
    if (move != SQUARE_NONE && strcspn(text, ":=") < (size_t)(number - text)) {
        return true;
    }
    return apart && strcspn(number, "0123456789") < length && !folded_is_letter(number[length]) &&
           (move != SQUARE_NONE || !ascii_is_digit(*number) ||
            transcript_token(number + length).kind != TOKEN_WORD ||
            !folded_is_letter(number[length + gap]));
}

bool obf_scan_scores(const char **text, int32_t size, Problem *problem, Error *error)
{
    while (starts_with_score(*text += strspn(*text, BETWEEN_ITEMS), size)) {
        const char *const item = *text;
        ScoredMove scored = {0};
        if (!scan_move(text, size, &scored.move) || !scan_discs(text, &scored.discs)) {
            return FAIL(error, "\"%.12s\" is not a move and its score, such as G8:+18", item);
        }
        if (problem->score_count == BOARD_SQUARES_MAX) {
            return FAIL(error, "there are more scores than squares");
        }
        if (scored.move != SQUARE_PASS || scored.discs != NO_MOVE_SCORE) {
            problem->scores[problem->score_count++] = scored;
        }
    }
    return true;
}

void obf_write(Text *out, int32_t size, const Position *position)
{
    notation_append_position(out, size, position);
    text_append(out, ";\n");
}

static bool is_transcript(const char *text)
{
    const Token first = transcript_token(text);
    return first.kind == TOKEN_SQUARE && transcript_token(first.end).kind != TOKEN_WORD &&
           !position_text_is_likely(text);
}

static bool read_folded(const char *text, const Rules *rules, Problem *out, Error *error)
{
    out->rules = *rules;
    out->score_count = 0;
    if (is_transcript(text)) {
        Transcript moves = {.count = 0};
        out->position = position_start(rules);
        return transcript_extend(text, rules, &out->position, &moves, error);
    }
    out->rules.size = SIZE_ANY;
    return position_text_scan(&text, &out->rules.size, &out->position, error) &&
           obf_scan_scores(&text, out->rules.size, out, error);
}

bool obf_read_line(const char *line, const Rules *rules, Problem *out, Error *error)
{
    Text folded = {0};
    characters_fold(&folded, line);
    const bool read =
        folded.failed ? FAIL_MEMORY(error) : read_folded(text_string(&folded), rules, out, error);
    text_release(&folded);
    return read;
}

int32_t obf_best_score(const Problem *problem)
{
    return problem_best_score(problem);
}

ObfReader obf_reader_start(FILE *file, const Rules *rules)
{
    return (ObfReader){.lines = line_reader_start(file), .rules = *rules};
}

void obf_reader_release(ObfReader *reader)
{
    line_reader_release(&reader->lines);
}

/* Returns whether the current line holds no problem, and counts it if it is a title. */
static bool skip_line(ObfReader *reader)
{
    Text folded = {0};
    const char *text = characters_fold(&folded, text_string(&reader->lines.line));
    text += strspn(text, BETWEEN_ITEMS);
    bool skip = !folded.failed && (*text == '\0' || is_comment(*text));
    if (!skip && !folded.failed && !reader->begun && reader->title_lines < TITLE_LINES_MAX) {
        skip = !position_text_is_likely(text) && !is_transcript(text);
        reader->title_lines += skip;
    }
    text_release(&folded);
    return skip;
}

ReadStatus obf_reader_next(ObfReader *reader, Problem *out, Error *error)
{
    const uint64_t first_line = reader->lines.number;
    size_t idle_bytes = 0;
    ReadStatus status;
    while ((status = line_reader_next(&reader->lines, error)) == READ_OK && skip_line(reader)) {
        idle_bytes += reader->lines.line.length;
        if (reader->lines.number - first_line > IDLE_LINES_MAX || idle_bytes > IDLE_BYTES_MAX) {
            line_reader_abandon(&reader->lines);
            error_set(error, "gave up after %d lines or 16 MiB with no position", IDLE_LINES_MAX);
            status = READ_BAD;
            break;
        }
    }
    const bool only_title = status == READ_END && !reader->begun && reader->title_lines > 0;
    reader->begun = true;
    if (only_title) {
        error_set(error, "no position found: a line needs the squares (X, O, -), then X or O");
        return READ_BAD;
    }
    if (status != READ_OK) {
        return status;
    }
    const char *const line = text_string(&reader->lines.line);
    return obf_read_line(line, &reader->rules, out, error) ? READ_OK : READ_BAD;
}
