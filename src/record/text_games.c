#include "record/text_games.h"

#include <string.h>

#include "record/continuation.h"
#include "record/formats/ggf.h"
#include "record/formats/indices.h"
#include "record/formats/obf.h"
#include "record/formats/pgn.h"
#include "record/formats/score_sheet.h"
#include "record/formats/sgf.h"
#include "record/move_line.h"
#include "record/position_line.h"
#include "record/position_text.h"
#include "record/properties.h"
#include "text/characters.h"

/* What a spreadsheet leaves of an empty row, or puts around a cell. */
#define FILLERS " ;,\"'"

/* One call of text_games_next(). Each reader below returns READ_END if the line starts no game. */
typedef struct {
    TextGames *games;
    Game *record;
    Problem *problem; /* NULL unless each line is a position of its own. */
    Error *error;
} Reading;

TextGames text_games_start(LineReader lines, const Assumed *assumed)
{
    return (TextGames){.lines = lines, .assumed = *assumed};
}

void text_games_release(TextGames *games)
{
    line_reader_release(&games->lines);
    text_release(&games->scratch);
    json_games_release(&games->json);
    sensei_release(&games->details);
}

static bool read_bracketed(const Reading *reading, const char *from)
{
    TextGames *const games = reading->games;
    if (!properties_collect(&games->lines, from, &games->scratch, reading->error)) {
        return false;
    }
    const char *const text = text_string(&games->scratch);
    return ggf_recognise(text)
               ? ggf_read(text, reading->record, reading->error)
               : sgf_read(text, &games->assumed.rules, reading->record, reading->error);
}

static bool read_more_moves(const Reading *reading)
{
    TextGames *const games = reading->games;
    return reading->problem != NULL ||
           continuation_read(&games->lines, &games->assumed, reading->record, &games->one_a_line,
                             reading->error);
}

/* Trims separators and comment marks from both ends. A quotation mark stays if it pairs with one
 * inside the comment. */
static const char *trim_comment(const char *line, const char *start, size_t *length)
{
    start += strspn(start, FILLERS "\t#%{");
    const char *end = start + strlen(start);
    while (end > start && strchr(FILLERS "\t}", end[-1]) != NULL) {
        end--;
    }
    bool unpaired = false;
    for (const char *c = start; c < end; c++) {
        unpaired ^= *c == '"';
    }
    if (unpaired && *end == '"') {
        end++;
    } else if (unpaired && start > line && start[-1] == '"') {
        start--;
    }
    *length = (size_t)(end - start);
    return start;
}

/* `rest` points into the folded line, and the comment is taken from the line as it was written. */
static bool keep_comment(const Reading *reading, const char *rest)
{
    const char *const line = line_reader_text(&reading->games->lines);
    const size_t offset = (size_t)(rest - text_string(&reading->games->scratch));
    size_t length = 0;
    const char *const start = trim_comment(line, characters_unfold(line, offset), &length);
    Text comment = {0};
    text_append_bytes(&comment, start, length);
    game_set_tag(reading->record, TAG_COMMENT, text_string(&comment));
    const bool kept = !comment.failed || FAIL_MEMORY(reading->error);
    text_release(&comment);
    return kept;
}

static bool is_position_row(const TextGames *games)
{
    return csv_has_positions(&games->table) &&
           csv_is_row(&games->table, line_reader_text(&games->lines));
}

/* Moves on the next lines may go on from the position, unless it has scores or a comment. */
static bool read_position(const Reading *reading)
{
    TextGames *const games = reading->games;
    const char *rest = text_string(&games->scratch);
    if (!position_line_read(&rest, &games->assumed, is_position_row(games) ? &games->table : NULL,
                            reading->record, reading->problem, reading->error)) {
        return false;
    }
    return reading->problem != NULL ? keep_comment(reading, rest)
                                    : strpbrk(rest, ":%#") != NULL || read_more_moves(reading);
}

static ReadStatus read_diagram(const Reading *reading)
{
    TextGames *const games = reading->games;
    int32_t size = 0;
    Position start;
    line_reader_repeat(&games->lines);
    const ReadStatus status =
        diagram_read(&games->lines, games->turn, &size, &start, reading->error);
    if (status != READ_OK) {
        return status;
    }
    position_line_start(reading->record, &games->assumed, size, &start);
    return read_status(read_more_moves(reading));
}

/* Gives the game the details that stood above it, and those of its own below it. */
static bool read_details(const Reading *reading, bool moves_were_read)
{
    Details *const details = &reading->games->details;
    details->place = DETAILS_AFTER_MOVES;
    if (reading->problem != NULL) {
        return moves_were_read;
    }
    const bool clear =
        sensei_read_below(details, &reading->games->lines, moves_were_read ? reading->error : NULL);
    details->place = DETAILS_BEFORE_MOVES;
    sensei_apply(details, reading->record);
    return moves_were_read && clear && record_finish(reading->record, reading->error);
}

/* Reads the scores and the comment after the moves. The folded line was cut at the end of the
 * moves, so it is folded again. */
static bool read_after_moves(const Reading *reading, const char *moves)
{
    TextGames *const games = reading->games;
    const ptrdiff_t offset = move_line_end(moves) - text_string(&games->scratch);
    const char *const text = characters_fold(&games->scratch, line_reader_text(&games->lines));
    const char *const scores = obf_find_scores(text);
    const char *rest = scores != NULL ? scores : text + offset;
    return (scores == NULL || obf_scan_scores(&rest, reading->record->rules.size, BARE_SCORE_ALONE,
                                              reading->problem, reading->error)) &&
           keep_comment(reading, rest);
}

static bool read_moves(const Reading *reading, const char *moves)
{
    const bool read =
        move_line_read(moves, &reading->games->assumed, reading->record, reading->error) &&
        (reading->problem != NULL ? read_after_moves(reading, moves) : read_more_moves(reading));
    return read_details(reading, read);
}

static bool is_column_letters(const char *text)
{
    char next = 'a';
    for (; *text == next || (*text != '\0' && strchr(FILLERS "|+-", *text) != NULL); text++) {
        next = (char)(next + (*text == next));
    }
    return *text == '\0' && (next == 'a' || rules_size_is_valid(next - 'a'));
}

/* Skips a title or other prose. Within a list of positions it is an error instead, since dropping
 * a line would put every later answer beside the wrong position. */
static ReadStatus skip_prose(const Reading *reading, const char *text)
{
    TextGames *const games = reading->games;
    Turn turn = {.known = false};
    diagram_note_turn(text, &turn);
    games->turn = turn.known ? turn : games->turn;
    if (reading->problem == NULL || turn.known || is_column_letters(text)) {
        return READ_END;
    }
    if (move_line_is_likely(text)) {
        return read_status(read_moves(reading, text));
    }
    if (!games->in_list && !is_position_row(games)) {
        games->has_title = true;
        return READ_END;
    }
    return read_status(games->assumed.fixed
                           ? FAIL(reading->error,
                                  "\"%.20s\" is no transcript or position; a comment starts with #",
                                  text)
                           : read_position(reading));
}

static bool stands_before_comments(const char *text, const char *part)
{
    const char *const found = strstr(text, part);
    return found != NULL && found < text + strcspn(text, "{");
}

static ReadStatus read_indices(const Reading *reading, bool *is_one_line)
{
    TextGames *const games = reading->games;
    const ReadStatus status = indices_read(&games->lines, &games->assumed, games->in_indices,
                                           reading->record, reading->error);
    if (status != READ_END) {
        games->in_indices = *is_one_line = true;
    }
    return status;
}

/* Reads the formats that have no tags or heading: score sheets, indices, diagrams, positions and
 * transcripts. */
static ReadStatus read_plain(const Reading *reading, bool *is_one_line)
{
    TextGames *const games = reading->games;
    const ReadStatus sheet =
        score_sheet_read(&games->lines, &games->assumed.rules, reading->record, reading->error);
    if (sheet != READ_END) {
        return read_status(read_details(reading, sheet == READ_OK));
    }
    const ReadStatus indices = read_indices(reading, is_one_line);
    if (indices != READ_END) {
        return indices;
    }
    const char *const line = line_reader_text(&games->lines);
    const char *const text = characters_fold(&games->scratch, line);
    const char first = text[reading->problem != NULL ? strspn(text, FILLERS) : 0];
    if (games->scratch.failed) {
        return read_status(FAIL_MEMORY(reading->error));
    }
    if (sensei_take_detail(&games->details, line) || first == '#' || first == '%') {
        diagram_note_turn(text, &games->turn);
        return READ_END;
    }
    if (stands_before_comments(text, "]b[") || stands_before_comments(text, ";b[")) {
        error_set(reading->error, "SGF or GGF moves stand outside a game's \"(;\" and \")\"");
        return READ_BAD;
    }
    if (diagram_is_row(text)) {
        return read_diagram(reading);
    }
    *is_one_line = true;
    games->in_indices = games->in_indices && *text == '\0';
    if (position_text_is_likely(text)) {
        return read_status(read_position(reading));
    }
    const char *const moves = move_line_isolate(&games->scratch);
    return moves != NULL ? read_status(read_moves(reading, moves)) : skip_prose(reading, text);
}

/* A table of positions may have a column headed "moves" that holds their scores. */
static bool starts_with_position(TextGames *games, const char *line)
{
    const char *text = characters_fold(&games->scratch, line);
    int32_t size = SIZE_ANY;
    Position position;
    return position_text_scan(&text, &size, &position, NULL);
}

static ReadStatus read_json(const Reading *reading)
{
    TextGames *const games = reading->games;
    return json_games_are_pending(&games->json)
               ? read_status(json_games_read(&games->json, &games->assumed, reading->record,
                                             reading->error))
               : READ_END;
}

/* Tests for the way that programs write a position: the squares, a space and the side to move. */
static bool is_plain_position(const char *line)
{
    const size_t squares = strspn(line, "XO-");
    const char *const side = line + squares + 1;
    return squares == BOARD_SIZE_STANDARD * BOARD_SIZE_STANDARD && line[squares] == ' ' &&
           (*side == 'X' || *side == 'O') && (side[1] == '\0' || side[1] == ';');
}

static ReadStatus read_game(const Reading *reading, bool *is_one_line)
{
    TextGames *const games = reading->games;
    LineReader *const lines = &games->lines;
    /* A list of positions may have millions, and asking every other reader first takes longer than
     * evaluating them. */
    if (reading->problem != NULL && games->in_list && games->table.separator == '\0' &&
        is_plain_position(line_reader_text(lines))) {
        *is_one_line = true;
        games->in_indices = false;
        (void)characters_fold(&games->scratch, line_reader_text(lines));
        return read_status((!games->scratch.failed || FAIL_MEMORY(reading->error)) &&
                           read_position(reading));
    }
    /* One line may hold thousands of lists, and each reader below would scan all the rest of it. */
    const ReadStatus indices = games->in_indices && *line_reader_text(lines) == '['
                                   ? read_indices(reading, is_one_line)
                                   : READ_END;
    if (indices != READ_END) {
        return indices;
    }
    const ReadStatus json = json_games_take(&games->json, lines, reading->error);
    if (json != READ_END) {
        return json == READ_OK ? read_json(reading) : READ_BAD;
    }
    const char *const line = line_reader_text(lines);
    if (pgn_is_tag(line)) {
        line_reader_repeat(lines);
        return read_status(pgn_read(lines, &games->assumed.rules, reading->record, reading->error));
    }
    if (!csv_row_has_moves(&games->table, line) && !sensei_is_detail(games->details.place, line)) {
        const char *const bracket = properties_find_game(line);
        if (bracket != NULL) {
            return read_status(read_bracketed(reading, bracket));
        }
        if (csv_read_heading(line, &games->table)) {
            games->has_title = true;
            return READ_END;
        }
    }
    if (is_position_row(games)) {
        const char *const position = csv_find_position(&games->table, line);
        if (starts_with_position(games, position)) {
            line_reader_skip_to(lines, position);
        }
    } else if (csv_is_row(&games->table, line) && !starts_with_position(games, line)) {
        return read_status(
            csv_read_row(&games->table, lines, &games->assumed, reading->record, reading->error));
    }
    return read_plain(reading, is_one_line);
}

static ReadStatus find_game(TextGames *games, Game *record, Problem *problem, Error *error)
{
    const Reading reading = {games, record, problem, error};
    const uint64_t first_line = games->lines.number;
    size_t idle_bytes = 0;
    if (json_games_are_pending(&games->json)) {
        return read_json(&reading);
    }
    sensei_release(&games->details);
    games->turn = (Turn){.known = false};
    while (games->lines.number - first_line <= IDLE_LINES_MAX && idle_bytes <= IDLE_BYTES_MAX) {
        const ReadStatus line = line_reader_next(&games->lines, error);
        games->game_line = games->lines.number;
        if (line != READ_OK) {
            return line;
        }
        idle_bytes += games->lines.line.length;
        bool is_one_line = false;
        const ReadStatus game = read_game(&reading, &is_one_line);
        if (game != READ_END) {
            games->in_list = is_one_line;
            return game;
        }
    }
    line_reader_abandon(&games->lines);
    error_set(error, "gave up after %d lines or %d MiB with no %s", IDLE_LINES_MAX,
              IDLE_BYTES_MAX >> 20, problem != NULL ? "position" : "game");
    return READ_BAD;
}

/* A wrong character set is the likelier cause of any other fault, so its message wins. */
ReadStatus text_games_next(TextGames *games, Game *record, Problem *problem, Error *error)
{
    const ReadStatus status = find_game(games, record, problem, error);
    return line_reader_check_encoding(&games->lines, error) ? status : READ_BAD;
}
