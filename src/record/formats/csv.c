#include "record/formats/csv.h"

#include <math.h>
#include <string.h>

#include "base/parse.h"
#include "record/formats/indices.h"
#include "record/move_line.h"
#include "record/rules_text.h"
#include "record/transcript.h"
#include "text/characters.h"
#include "text/names.h"

/* Headings, in lower case and with nothing but their letters. */
static const struct {
    const char *name;
    int32_t role;
} HEADINGS[] = {
    {"moves", CSV_MOVES},        {"gamemoves", CSV_MOVES},   {"movelist", CSV_MOVES},
    {"movesequence", CSV_MOVES}, {"transcript", CSV_MOVES},  {"kifu", CSV_MOVES},
    {"black", TAG_BLACK},        {"blackplayer", TAG_BLACK}, {"blackname", TAG_BLACK},
    {"white", TAG_WHITE},        {"whiteplayer", TAG_WHITE}, {"whitename", TAG_WHITE},
    {"date", TAG_DATE},          {"year", TAG_DATE},         {"event", TAG_EVENT},
    {"tournament", TAG_EVENT},   {"site", TAG_PLACE},        {"place", TAG_PLACE},
    {"comment", TAG_COMMENT},    {"notes", TAG_COMMENT},     {"result", CSV_RESULT},
    {"winner", CSV_WINNER},      {"rules", CSV_RULES},       {"obf", CSV_POSITION},
    {"position", CSV_POSITION},  {"board", CSV_POSITION},    {"side", CSV_SIDE},
    {"turn", CSV_SIDE},          {"tomove", CSV_SIDE},       {"sidetomove", CSV_SIDE},
    {"player", CSV_SIDE},        {"colour", CSV_SIDE},       {"color", CSV_SIDE},
    {"score", CSV_SCORE},        {"bestscore", CSV_SCORE},   {"exactscore", CSV_SCORE},
    {"value", CSV_SCORE},        {"eval", CSV_SCORE},        {"margin", CSV_SCORE},
};

/* Copies one field without its quotes. Returns where it ends, or NULL inside open quotes. */
static const char *scan_field(const char *text, char separator, Text *out)
{
    text_clear(out);
    text += strspn(text, " ");
    if (*text == '"') {
        for (text++; *text != '"' || text[1] == '"'; text++) {
            if (*text == '\0') {
                return NULL;
            }
            text += *text == '"';
            text_append_char(out, *text);
        }
        text++;
    }
    const size_t length = strcspn(text, (const char[]){separator, '\0'});
    text_append_bytes(out, text, length);
    return text + length;
}

static int32_t role_of(const char *folded)
{
    char letters[16] = {0};
    for (size_t length = 0; *folded != '\0' && length + 1 < sizeof letters; folded++) {
        if (folded_is_letter(*folded)) {
            letters[length++] = *folded;
        }
    }
    for (size_t i = 0; i < COUNT_OF(HEADINGS); i++) {
        if (strcmp(letters, HEADINGS[i].name) == 0) {
            return HEADINGS[i].role;
        }
    }
    return CSV_ROLE_COUNT;
}

static CsvLayout split_heading(const char *line, char separator)
{
    CsvLayout layout = {.separator = separator};
    Text field = {0};
    Text name = {0};
    for (const char *end; (end = scan_field(line, separator, &field)) != NULL; line = end + 1) {
        const int32_t role = role_of(characters_fold(&name, text_string(&field)));
        layout.column_count++;
        if (role != CSV_ROLE_COUNT) {
            layout.column_of[role] = layout.column_count;
        }
        if (*end == '\0') {
            break;
        }
    }
    text_release(&field);
    text_release(&name);
    return layout;
}

bool csv_read_heading(const char *line, CsvLayout *out)
{
    for (const char *separator = ",;\t|"; *separator != '\0'; separator++) {
        if (strchr(line, *separator) != NULL) {
            const CsvLayout layout = split_heading(line, *separator);
            /* A line such as "Board 2, round 3", or one among games, is more likely a title. */
            const bool of_positions = csv_has_positions(&layout) &&
                                      out->column_of[CSV_MOVES] == 0 &&
                                      strpbrk(line, "0123456789") == NULL;
            if (layout.column_count > 1 && (layout.column_of[CSV_MOVES] != 0 || of_positions)) {
                *out = layout;
                return true;
            }
        }
    }
    return false;
}

static bool has_odd_quotes(const char *text)
{
    bool odd = false;
    for (; *text != '\0'; text++) {
        odd ^= *text == '"';
    }
    return odd;
}

bool csv_is_row(const CsvLayout *layout, const char *line)
{
    const bool first_field_runs_on = *line == '"' && has_odd_quotes(line);
    return layout->separator != '\0' &&
           (strchr(line, layout->separator) != NULL || first_field_runs_on) && *line != '#' &&
           line[strspn(line, " \t\",;|")] != '\0';
}

bool csv_has_positions(const CsvLayout *layout)
{
    return layout->column_of[CSV_POSITION] != 0 && layout->column_of[CSV_MOVES] == 0;
}

const char *csv_find_position(const CsvLayout *layout, const char *line)
{
    Text field = {0};
    for (int32_t column = 1; column < layout->column_of[CSV_POSITION]; column++) {
        const char *const end = scan_field(line, layout->separator, &field);
        line = end != NULL && *end != '\0' ? end + 1 : line;
    }
    text_release(&field);
    return line;
}

bool csv_has_score(const CsvLayout *layout)
{
    const int32_t next = layout->column_of[CSV_POSITION] + 1;
    return layout->column_of[CSV_SCORE] == next + (layout->column_of[CSV_SIDE] == next);
}

/* Returns the number of fields, or 0 inside open quotes. */
static int32_t split_row(const CsvLayout *layout, const char *text, Text fields[CSV_ROLE_COUNT])
{
    Text field = {0};
    int32_t column = 0;
    for (int32_t role = 0; role < CSV_ROLE_COUNT; role++) {
        text_clear(&fields[role]);
    }
    while ((text = scan_field(text, layout->separator, &field)) != NULL) {
        column++;
        for (int32_t role = 0; role < CSV_ROLE_COUNT; role++) {
            /* Moves in the last column may hold separators that nobody quoted. */
            if (layout->column_of[role] == int_min(column, layout->column_count)) {
                text_printf(&fields[role], "%s ", text_string(&field));
                fields[role].failed = fields[role].failed || field.failed;
            }
        }
        if (*text++ == '\0') {
            break;
        }
    }
    text_release(&field);
    return text == NULL ? 0 : column;
}

static void release_fields(Text fields[CSV_ROLE_COUNT])
{
    for (int32_t role = 0; role < CSV_ROLE_COUNT; role++) {
        text_release(&fields[role]);
    }
}

bool csv_row_has_moves(const CsvLayout *layout, const char *line)
{
    if (!csv_is_row(layout, line)) {
        return false;
    }
    Text fields[CSV_ROLE_COUNT] = {{0}};
    Text folded = {0};
    (void)split_row(layout, line, fields);
    const Token first = transcript_token(characters_fold(&folded, text_string(&fields[CSV_MOVES])));
    release_fields(fields);
    text_release(&folded);
    return first.kind == TOKEN_SQUARE;
}

/* Adds lines to `row` until its open quotes close. */
static bool join_lines(LineReader *lines, Text *row, Error *error)
{
    do {
        const ReadStatus status = line_reader_next(lines, error);
        if (status != READ_OK) {
            return status == READ_END && FAIL(error, "a quoted field is never closed");
        }
        text_append_char(row, '\n');
        text_append(row, line_reader_text(lines));
        if (!record_text_fits(lines, row->length, row->failed, error)) {
            return false;
        }
    } while (!has_odd_quotes(line_reader_text(lines)));
    return true;
}

static bool read_fields(const CsvLayout *layout, LineReader *lines, Text fields[CSV_ROLE_COUNT],
                        Error *error)
{
    Text row = {0};
    text_append(&row, line_reader_text(lines));
    int32_t count = split_row(layout, text_string(&row), fields);
    bool read = true;
    if (count == 0 && (read = join_lines(lines, &row, error))) {
        count = split_row(layout, text_string(&row), fields);
    }
    read = read && (!(row.failed || fields[CSV_MOVES].failed) || FAIL_MEMORY(error));
    text_release(&row);

    const bool moves_are_last = layout->column_of[CSV_MOVES] == layout->column_count;
    if (read && (count < layout->column_of[CSV_MOVES] ||
                 (count > layout->column_count && !moves_are_last))) {
        return FAIL(error, "the row has %d fields, but the heading has %d; check its quotes", count,
                    layout->column_count);
    }
    return read;
}

static bool is_named(const Game *game, Colour colour, const char *winner)
{
    return name_matches(game_tag(game, (Tag)colour), winner);
}

/* A winner is a sign, a colour, a disc, or the name of just one of the players. */
static Result parse_winner(const char *text, const Game *game)
{
    double sign = 0;
    Colour colour = *text == 'x' ? COLOUR_BLACK : COLOUR_WHITE;
    if (parse_decimal(text, -1, 1, &sign) && sign == floor(sign)) {
        return sign == 0 ? result_by_margin(0)
                         : result_won_by(sign > 0 ? COLOUR_BLACK : COLOUR_WHITE, RESULT_WIN);
    }
    if (notation_parse_colour(text, &colour) || strcmp(text, "x") == 0 || strcmp(text, "o") == 0) {
        return result_won_by(colour, RESULT_WIN);
    }
    const Result result =
        result_parse(strcmp(text, "d") == 0 || strcmp(text, "tie") == 0 ? "0" : text);
    bool black = is_named(game, COLOUR_BLACK, text);
    bool white = is_named(game, COLOUR_WHITE, text);
    if (black && white) { /* Both match, as "Ann" and "Ann Lee" would, so require the whole name. */
        black = name_matches(text, game_tag(game, TAG_BLACK));
        white = name_matches(text, game_tag(game, TAG_WHITE));
    }
    return result.kind != RESULT_UNKNOWN || black == white
               ? result
               : result_won_by(black ? COLOUR_BLACK : COLOUR_WHITE, RESULT_WIN);
}

static bool read_game(Text fields[CSV_ROLE_COUNT], const Assumed *assumed, Game *game, Error *error)
{
    Text folded = {0};
    Assumed stated = *assumed;
    const char *const rules = characters_fold(&folded, text_string(&fields[CSV_RULES]));
    const bool xot = rules_text_is_xot(rules);
    bool read = *rules == '\0' || rules_text_read(rules, &stated.rules, error);
    characters_fold(&folded, text_string(&fields[CSV_MOVES]));
    const char *const moves = text_string(&folded);
    read = read && (!folded.failed || FAIL_MEMORY(error)) &&
           (indices_recognise(moves, &stated) ? indices_read_text(moves, &stated, game, error)
                                              : move_line_read(moves, &stated, game, error));
    game->xot = xot;
    read = read && (game_move_count(game) > 0 || FAIL(error, "the row has no moves"));
    for (Tag tag = 0; tag < TAG_COUNT; tag++) {
        game_set_tag(game, tag, text_string(&fields[tag]));
    }
    game->stated = result_parse(characters_fold(&folded, text_string(&fields[CSV_RESULT])));
    if (game->stated.kind == RESULT_UNKNOWN) {
        game->stated =
            parse_winner(characters_fold(&folded, text_string(&fields[CSV_WINNER])), game);
    }
    text_release(&folded);
    return read && record_finish(game, error);
}

bool csv_read_row(const CsvLayout *layout, LineReader *lines, const Assumed *assumed, Game *game,
                  Error *error)
{
    Text fields[CSV_ROLE_COUNT] = {{0}};
    const bool read =
        read_fields(layout, lines, fields, error) && read_game(fields, assumed, game, error);
    release_fields(fields);
    return read;
}
