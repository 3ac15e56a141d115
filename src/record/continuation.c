#include "record/continuation.h"

#include <inttypes.h>
#include <string.h>

#include "base/parse.h"
#include "record/formats/indices.h"
#include "record/formats/score_sheet.h"
#include "record/formats/sensei.h"
#include "record/move_line.h"
#include "record/transcript.h"
#include "text/characters.h"

enum {
    SKIPPED_LINES_MAX = GAME_PLIES_MAX,
    CHANCE_MOVES_MAX = 2, /* Up to this many moves from mid-game are often a legal opening too. */
};

typedef enum { NUMBER_NONE, NUMBER_FIRST, NUMBER_LATER } Numbering;

typedef struct {
    bool legal;
    int32_t moves; /* How many were legal. */
} Attempt;

/* The next line of moves, tried as the rest of this game and as a new game. */
typedef struct {
    const char *moves;
    Numbering numbering;
    Attempt going_on;
    Attempt afresh;
} Candidate;

static Numbering numbering_of(const char *moves)
{
    const size_t digits = strspn(moves, "0123456789");
    if (digits == 0 || (moves[digits] != '.' && moves[digits] != ')')) {
        return NUMBER_NONE;
    }
    return digits == 1 && *moves == '1' ? NUMBER_FIRST : NUMBER_LATER;
}

static Attempt attempt(const char *moves, const Rules *rules, Position from)
{
    Transcript played;
    played.count = 0;
    const bool legal = transcript_extend(moves, rules, &from, &played, NULL);
    return (Attempt){legal, played.count};
}

/* Finds the next line with moves, past empty ones. Leaves any other line to be read again. */
static bool next_candidate(LineReader *lines, Text *folded, const Assumed *assumed,
                           const Game *game, Candidate *out)
{
    for (int32_t skipped = 0; skipped < SKIPPED_LINES_MAX; skipped++) {
        if (line_reader_next(lines, NULL) != READ_OK) {
            break;
        }
        const char *const line = line_reader_text(lines);
        const char *const text = characters_fold(folded, line);
        if (sensei_is_detail(DETAILS_AFTER_MOVES, line) || indices_recognise(text, assumed) ||
            (text[strspn(text, " ,;")] != '\0' && score_sheet_is_row(line))) {
            break;
        }
        const Token first = transcript_token(text);
        const bool only_pass = first.kind == TOKEN_PASS && *first.end == '\0';
        if (only_pass || text[strspn(text, " ,;.0123456789")] == '\0' || strcmp(text, "--") == 0) {
            continue;
        }
        if (first.kind == TOKEN_WORD || strchr(text, '[') != NULL ||
            move_line_isolate(folded) != text) {
            break;
        }
        *out = (Candidate){
            .moves = text,
            .numbering = numbering_of(text),
            .going_on = attempt(text, &game->rules, *game_position(game)),
            .afresh = attempt(text, &game->rules, position_start(&game->rules)),
        };
        return true;
    }
    line_reader_repeat(lines);
    return false;
}

/* Returns how many moves the line has as a game of any size or start, or 0 if it is none. */
static int32_t length_alone(const Candidate *line, const Assumed *assumed)
{
    Game alone = {.rules = assumed->rules};
    const int32_t length =
        move_line_read(line->moves, assumed, &alone, NULL) ? game_move_count(&alone) : 0;
    game_release(&alone);
    return length;
}

/* Returns whether a line that is illegal in this game is still meant as part of it. */
static bool is_damaged_part(const Candidate *line, const Assumed *assumed, bool wrapped)
{
    const bool suspect =
        line->numbering == NUMBER_LATER || wrapped || line->going_on.moves > line->afresh.moves;
    return suspect && !line->afresh.legal && line->afresh.moves <= CHANCE_MOVES_MAX &&
           length_alone(line, assumed) <= CHANCE_MOVES_MAX;
}

static bool starts_anew(const Candidate *line, const Assumed *assumed, const Game *game,
                        bool one_a_line)
{
    if (game_move_count(game) == 0 || line->numbering != NUMBER_NONE) {
        return game_move_count(game) > 0 && line->numbering == NUMBER_FIRST;
    }
    /* A wrapped line is never longer than all the lines before it together. */
    return line->going_on.legal && (one_a_line || line->going_on.moves > game_move_count(game)) &&
           length_alone(line, assumed) > 0;
}

static void skip_rest(LineReader *lines, Text *folded, const Assumed *assumed, const Game *game)
{
    Candidate line;
    for (int32_t i = 0;
         i < SKIPPED_LINES_MAX && next_candidate(lines, folded, assumed, game, &line); i++) {
        const bool too_short_to_tell = line.afresh.legal && line.afresh.moves <= CHANCE_MOVES_MAX;
        if (line.numbering == NUMBER_FIRST ||
            !(too_short_to_tell || is_damaged_part(&line, assumed, true))) {
            line_reader_repeat(lines);
            return;
        }
    }
}

static bool read_lines(LineReader *lines, Text *folded, const Assumed *assumed, Game *game,
                       bool *one_a_line, Error *error)
{
    bool wrapped = false;
    uint64_t doubtful_line = 0;
    Candidate line;
    while (!position_is_over(&game->rules, game_position(game)) &&
           next_candidate(lines, folded, assumed, game, &line)) {
        if (starts_anew(&line, assumed, game, *one_a_line && !wrapped) ||
            (!line.going_on.legal && !is_damaged_part(&line, assumed, wrapped))) {
            line_reader_repeat(lines);
            break;
        }
        /* After a diagram of the starting position, going on and starting anew are the same. */
        const bool same = game_move_count(game) == 0 && game_starts_as_usual(game);
        const bool certain = !line.afresh.legal || line.numbering == NUMBER_LATER || same;
        wrapped = wrapped || certain;
        doubtful_line = wrapped ? 0 : doubtful_line != 0 ? doubtful_line : lines->number;
        if (!record_play_text(game, line.moves, error)) {
            skip_rest(lines, folded, assumed, game);
            return false;
        }
    }
    *one_a_line = !wrapped && doubtful_line == 0;
    return doubtful_line == 0 ||
           FAIL(error,
                "line %" PRIu64 " could go on with this game or start another: join the lines, "
                "or start each game with \"1.\"",
                doubtful_line);
}

bool continuation_read(LineReader *lines, const Assumed *assumed, Game *game, bool *one_a_line,
                       Error *error)
{
    Text folded = {0};
    const bool read = read_lines(lines, &folded, assumed, game, one_a_line, error) &&
                      (!folded.failed || FAIL_MEMORY(error));
    text_release(&folded);
    return read;
}
