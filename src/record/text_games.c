#include "record/text_games.h"

#include <string.h>

#include "record/continuation.h"
#include "record/formats/ggf.h"
#include "record/formats/pgn.h"
#include "record/formats/properties.h"
#include "record/formats/sgf.h"
#include "record/move_line.h"
#include "record/position_text.h"
#include "text/characters.h"

TextGames text_games_start(LineReader lines, const Rules *assumed)
{
    return (TextGames){.lines = lines, .assumed = *assumed};
}

void text_games_release(TextGames *games)
{
    line_reader_release(&games->lines);
    text_release(&games->scratch);
}

static ReadStatus status_of(bool read)
{
    return read ? READ_OK : READ_BAD;
}

static bool read_bracketed(TextGames *games, const char *from, Record *record, Error *error)
{
    if (!properties_collect(&games->lines, from, &games->scratch, error)) {
        return false;
    }
    const char *const text = text_string(&games->scratch);
    return ggf_recognise(text) ? ggf_read(text, record, error)
                               : sgf_read(text, &games->assumed, record, error);
}

static bool read_more_moves(TextGames *games, Record *record, Error *error)
{
    return continuation_read(&games->lines, &games->assumed, record, &games->one_a_line, error);
}

static void start_from(const TextGames *games, int32_t size, const Position *start, Record *record)
{
    Rules rules = games->assumed;
    rules.size = size;
    record_reset(record, &rules);
    record_set_up(record, start);
}

/* Moves may follow the position. Scores after a ';' are OBF's, and are no part of a game. */
static bool read_position(TextGames *games, Record *record, Error *error)
{
    const char *text = text_string(&games->scratch);
    int32_t size = SIZE_ANY;
    Position start;
    if (!position_text_scan(&text, &size, &start, error)) {
        return false;
    }
    start_from(games, size, &start, record);
    const bool has_scores = strpbrk(text, ":%#") != NULL;
    return has_scores ||
           (record_play_text(record, text, error) && read_more_moves(games, record, error));
}

static ReadStatus read_diagram(TextGames *games, Record *record, Error *error)
{
    int32_t size = 0;
    Position start;
    line_reader_repeat(&games->lines);
    const ReadStatus status = diagram_read(&games->lines, games->turn, &size, &start, error);
    if (status != READ_OK) {
        return status;
    }
    start_from(games, size, &start, record);
    return status_of(read_more_moves(games, record, error));
}

static bool stands_before_comments(const char *text, const char *part)
{
    const char *const found = strstr(text, part);
    return found != NULL && found < text + strcspn(text, "{");
}

/* Returns READ_END if the line starts no game. */
static ReadStatus read_plain(TextGames *games, const char *line, Record *record, Error *error)
{
    const char *const text = characters_fold(&games->scratch, line);
    if (games->scratch.failed) {
        return status_of(FAIL_MEMORY(error));
    }
    if (*text == '#' || *text == '%') {
        diagram_note_turn(text, &games->turn);
        return READ_END;
    }
    if (stands_before_comments(text, "]b[") || stands_before_comments(text, ";b[")) {
        return status_of(FAIL(error, "SGF or GGF moves stand outside a game's \"(;\" and \")\""));
    }
    if (diagram_is_row(text)) {
        return read_diagram(games, record, error);
    }
    if (position_text_is_likely(text)) {
        return status_of(read_position(games, record, error));
    }
    const char *const moves = move_line_isolate(&games->scratch);
    if (moves == NULL) {
        diagram_note_turn(text, &games->turn);
        return READ_END;
    }
    return status_of(move_line_read(moves, &games->assumed, record, error) &&
                     read_more_moves(games, record, error));
}

/* Returns READ_END if the line starts no game. */
static ReadStatus read_game(TextGames *games, Record *record, Error *error)
{
    const char *const line = line_reader_text(&games->lines);
    if (pgn_is_tag(line)) {
        line_reader_repeat(&games->lines);
        return status_of(pgn_read(&games->lines, &games->assumed, record, error));
    }
    if (!csv_row_has_moves(&games->table, line)) {
        const char *const bracket = properties_find_game(line);
        if (bracket != NULL) {
            return status_of(read_bracketed(games, bracket, record, error));
        }
        if (csv_read_heading(line, &games->table)) {
            return READ_END;
        }
    }
    if (csv_is_row(&games->table, line)) {
        return status_of(
            csv_read_row(&games->table, &games->lines, &games->assumed, record, error));
    }
    return read_plain(games, line, record, error);
}

ReadStatus text_games_next(TextGames *games, Record *record, Error *error)
{
    const uint64_t first_line = games->lines.number;
    size_t idle_bytes = 0;
    games->turn = (Turn){.known = false};
    while (games->lines.number - first_line <= IDLE_LINES_MAX && idle_bytes <= IDLE_BYTES_MAX) {
        const ReadStatus line = line_reader_next(&games->lines, error);
        games->game_line = games->lines.number;
        if (line != READ_OK) {
            return line;
        }
        idle_bytes += games->lines.line.length;
        const ReadStatus game = read_game(games, record, error);
        if (game != READ_END) {
            return game;
        }
    }
    line_reader_abandon(&games->lines);
    return status_of(FAIL(error, "gave up after %d lines or 16 MiB with no game", IDLE_LINES_MAX));
}
