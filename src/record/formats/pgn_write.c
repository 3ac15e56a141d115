#include "record/formats/pgn.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "record/formats/fen.h"
#include "record/formats/properties.h"

enum { SQUARES = BOARD_SIZE_STANDARD * BOARD_SIZE_STANDARD, WRAP_AFTER_COLUMN = 64 };

/* Writes `unknown` for an empty value, or nothing at all if that is NULL. */
static void write_tag(Text *out, const char *name, const char *value, const char *unknown)
{
    value = *value != '\0' ? value : unknown;
    if (value == NULL) {
        return;
    }
    text_printf(out, "[%s \"", name);
    for (; *value != '\0'; value++) {
        text_append(out, *value == '"' || *value == '\\' ? "\\" : "");
        text_append_char(out, *value);
    }
    text_append(out, "\"]\n");
}

/* Disc counts where the margin gives them, and otherwise only the winner. */
static Label result_in_pgn(Result result)
{
    const double margin = result.black_margin;
    if (result.kind == RESULT_UNKNOWN) {
        return (Label){"*"};
    }
    if (result.kind != RESULT_MARGIN || fmod(margin, 2) != 0 || fabs(margin) > SQUARES) {
        return margin > 0 ? (Label){"1-0"} : (Label){"0-1"};
    }
    Label label;
    (void)snprintf(label.text, sizeof label.text, "%.0f-%.0f", (SQUARES + margin) / 2,
                   (SQUARES - margin) / 2);
    return label;
}

static void write_tags(Text *out, const Record *record, Result result)
{
    write_tag(out, "Event", record_tag(record, TAG_EVENT), "?");
    write_tag(out, "Site", record_tag(record, TAG_PLACE), "?");
    write_tag(out, "Date", record_tag(record, TAG_DATE), "????.??.??");
    write_tag(out, "Black", record_tag(record, TAG_BLACK), "?");
    write_tag(out, "White", record_tag(record, TAG_WHITE), "?");
    write_tag(out, "Result", result_in_pgn(result).text, NULL);
    write_tag(out, "BlackElo", record_tag(record, TAG_BLACK_RATING), NULL);
    write_tag(out, "WhiteElo", record_tag(record, TAG_WHITE_RATING), NULL);
    write_tag(out, "Variant", record->xot ? "xot" : "", NULL);
    if (result.kind == RESULT_TIME || result.kind == RESULT_RESIGNED) {
        write_tag(out, "Termination", result.kind == RESULT_TIME ? "time forfeit" : "resignation",
                  NULL);
    }
    const RecordClock clock = record->clocks[COLOUR_BLACK];
    if (clock.main_s > 0 && clock.main_s == record->clocks[COLOUR_WHITE].main_s) {
        text_append(out, "[TimeControl \"");
        properties_append_number(out, clock.main_s);
        if (clock.increment_s > 0) {
            text_append_char(out, '+');
            properties_append_number(out, clock.increment_s);
        }
        text_append(out, "\"]\n");
    }
    if (!record_starts_as_usual(record) || record->rules.start != START_STANDARD) {
        text_append(out, "[SetUp \"1\"]\n[FEN \"");
        fen_write(out, &record->start);
        text_append(out, "\"]\n");
    }
    text_append_char(out, '\n');
}

/* PGN has no escape for a closing brace, so braces inside a comment become parentheses. */
static void write_comment(Text *out, const char *comment)
{
    if (*comment == '\0') {
        return;
    }
    text_append_char(out, '{');
    for (; *comment != '\0'; comment++) {
        const char *const shown = *comment == '{'    ? "("
                                  : *comment == '}'  ? ")"
                                  : *comment == '\n' ? " "
                                                     : comment;
        text_append_bytes(out, shown, 1);
    }
    text_append(out, "} ");
}

static void write_moves(Text *out, const Record *record)
{
    const bool white_starts = record->start.to_move == COLOUR_WHITE;
    size_t line_start = out->length;
    write_comment(out, record_tag(record, TAG_COMMENT));
    for (int32_t i = 0; i < record->move_count; i++) {
        const RecordMove *const move = &record->moves[i];
        if (move->colour == COLOUR_BLACK || i == 0) {
            if (out->length - line_start > WRAP_AFTER_COLUMN) {
                out->bytes[out->length - 1] = '\n';
                line_start = out->length;
            }
            text_printf(out, "%d.%s ", (i + white_starts) / 2 + 1,
                        move->colour == COLOUR_BLACK ? "" : "..");
        }
        text_printf(out, "%s ",
                    move->square == SQUARE_PASS
                        ? "--"
                        : notation_square(record->rules.size, move->square).text);
        write_comment(out, record_comment(record, move));
    }
}

bool pgn_write(Text *out, const Record *record, Error *error)
{
    const Rules standard = rules_preset(PRESET_STANDARD, BOARD_SIZE_STANDARD);
    if (record->rules.size != standard.size) {
        return FAIL(error, "PGN holds only the 8x8 board, not %dx%d; SGF and GGF hold all sizes",
                    record->rules.size, record->rules.size);
    }
    if (!rules_play_alike(&record->rules, &standard)) {
        return FAIL(error, "PGN holds only the standard rules; SGF holds all");
    }
    const Result result = record_result(record);
    write_tags(out, record, result);
    write_moves(out, record);
    text_printf(out, "%s\n\n", result_in_pgn(result).text);
    return true;
}
