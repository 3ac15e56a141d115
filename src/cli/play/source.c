#include "cli/play/source.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "cli/games.h"
#include "cli/play/screen.h"
#include "platform/file.h"
#include "record/game_reader.h"
#include "text/lines.h"

/* Finding a puzzle takes dozens of solves, which for longer endings would keep a person waiting. */
enum { PUZZLE_EMPTIES_MAX = 18 };

static bool refuse_unread(const Play *play, const Outflank *engine)
{
    Error error;
    error_set(&error, "%s: %s",
              game_reader_is_typed(play->plan.from) ? "invalid game" : "cannot load file",
              outflank_error(engine));
    return play_refuse(play, error.message);
}

static bool refuse_short(const Play *play, const char *subject)
{
    Error error;
    if (play_is_an_ending(play)) {
        error_set(&error, "%s move to make with %" PRId32 " empty squares", subject, play->empties);
    } else {
        error_set(&error, "%s move %" PRId64, subject, play->plan.before_move);
    }
    return play_refuse(play, error.message);
}

/* Takes `game` back to before move `number`, which may be the one after its last. */
static bool cut_before_move(Outflank *game, int64_t number)
{
    const int32_t length = outflank_history_length(game);
    int32_t kept = 0;
    for (OutflankMove move; number > 1 && outflank_history(game, kept, &move) != OUTFLANK_NOBODY;
         kept++) {
        number -= move != OUTFLANK_PASS;
    }
    return number == 1 && outflank_undo(game, length - kept);
}

/* Returns whether `game` reaches the move or the ending that is wanted, and stops there. */
static bool cut_to_start(const Play *play, Outflank *game)
{
    if (!play_starts_midway(play)) {
        return true;
    }
    const bool reached = play_is_an_ending(play) ? games_rewind(game, play->empties)
                                                 : cut_before_move(game, play->plan.before_move);
    const OutflankStatus status = outflank_status(game);
    if (!reached || status.finished) {
        return false;
    }
    (void)outflank_play(game, status.to_move, OUTFLANK_PASS);
    return true;
}

static bool take_spare(Play *play, const OutflankGames *games, OutflankLabel result)
{
    play->game_number = outflank_games_number(games);
    play->real_result = result;
    return outflank_copy_game(play->engine, play->spare) || refuse_unread(play, play->engine);
}

static OutflankRead read_spare(Play *play, OutflankGames *games)
{
    const OutflankRead read = outflank_games_next_matching(games, play->spare, play->plan.filter);
    (void)invocation_warn(play->invocation, play->spare);
    return read;
}

/* A search by tags goes on past bad games. */
static bool load_first(Play *play, OutflankGames *games)
{
    OutflankRead read = read_spare(play, games);
    for (; read == OUTFLANK_READ_BAD; read = read_spare(play, games)) {
        (void)refuse_unread(play, play->spare);
        if (play->plan.is_numbered) {
            return false;
        }
    }
    if (!games_report_filter(play->invocation, play->plan.filter) || read == OUTFLANK_READ_END) {
        return false;
    }
    const OutflankLabel result = outflank_result(play->spare);
    return cut_to_start(play, play->spare) ? take_spare(play, games, result)
                                           : refuse_short(play, "that game has no");
}

/* How suitable a game is for a random choice, from least to most. */
typedef enum {
    APPEAL_NONE,
    APPEAL_JUST_PLAYED,
    APPEAL_NO_CHOICE,
    APPEAL_CHOICE,
    APPEAL_PUZZLE
} Appeal;

static Appeal weigh_spare(const Play *play, bool just_played)
{
    if (!cut_to_start(play, play->spare)) {
        return APPEAL_NONE;
    }
    OutflankMoves moves;
    outflank_legal_moves(play->spare, &moves);
    return just_played ? APPEAL_JUST_PLAYED : moves.count == 1 ? APPEAL_NO_CHOICE : APPEAL_CHOICE;
}

static void note_puzzle(const OutflankPuzzle *puzzle, void *found)
{
    (void)puzzle;
    *(bool *)found = true;
}

static bool spare_is_a_puzzle(const Play *play)
{
    bool found = false;
    const OutflankPuzzleRequest request = {
        .empties_min = play->empties, .found = note_puzzle, .context = &found};
    return play_is_an_ending(play) && play->empties <= PUZZLE_EMPTIES_MAX &&
           outflank_find_puzzles(play->spare, &request) && found;
}

/* Chooses evenly, in one pass, among the games of the highest appeal: each gets a random number,
 * and the lowest wins. Once there is a puzzle, only games with a lower number need to be solved. */
static bool load_random(Play *play, OutflankGames *games)
{
    const int64_t last = play->game_number;
    Appeal highest = APPEAL_JUST_PLAYED;
    uint64_t lowest_lot = UINT64_MAX;
    bool has_choice = false;
    bool has_game = false;
    for (OutflankRead read; (read = read_spare(play, games)) != OUTFLANK_READ_END;) {
        if (read == OUTFLANK_READ_BAD) {
            if (last == 0) {
                (void)play_refuse(play, outflank_error(play->spare));
            }
            continue;
        }
        has_game = true;
        const OutflankLabel result = outflank_result(play->spare);
        const uint64_t lot = random_next(&play->random);
        Appeal appeal = weigh_spare(play, outflank_games_number(games) == last);
        if (appeal == APPEAL_CHOICE && (highest < APPEAL_PUZZLE || lot < lowest_lot) &&
            spare_is_a_puzzle(play)) {
            appeal = APPEAL_PUZZLE;
        }
        if (appeal > highest || (appeal == highest && lot <= lowest_lot)) {
            highest = appeal;
            lowest_lot = lot;
            has_choice = true;
            if (!take_spare(play, games, result)) {
                return false;
            }
        }
    }
    if (last == 0 && !games_report_filter(play->invocation, play->plan.filter)) {
        return false;
    }
    return has_choice || (has_game && refuse_short(play, "no game has a"));
}

static bool load(Play *play)
{
    const char *const from = play->plan.from;
    OutflankGames *const games = game_reader_is_typed(from)
                                     ? outflank_games_open_text(play->engine, from)
                                     : outflank_games_open(play->engine, from);
    const bool loaded = games == NULL          ? refuse_unread(play, play->engine)
                        : play->plan.is_random ? load_random(play, games)
                                               : load_first(play, games);
    outflank_games_close(games);
    return loaded;
}

static void read_short_file(const char *path, Text *text)
{
    FILE *const file = fopen(path, "rb");
    if (file != NULL) {
        LineReader lines = line_reader_start(file);
        Error error;
        while (text->length < LINE_BYTES_MAX && line_reader_next(&lines, &error) == READ_OK) {
            text_printf(text, "%s ", line_reader_text(&lines));
        }
        line_reader_release(&lines);
        (void)fclose(file);
    }
}

/* A transcript cannot show a handicap, and may be legal only with it, so it is not read as a game
 * of its own. */
static bool play_on_handicap(Play *play)
{
    const char *const from = play->plan.from;
    const char *const game = invocation_flag(play->invocation, "game");
    const bool wants_first = play->plan.is_numbered && (game == NULL || strcmp(game, "1") == 0);
    if (play->invocation->handicap_corners == 0 || !wants_first || play_is_an_ending(play)) {
        return false;
    }
    Text moves = {0};
    if (game_reader_is_typed(from)) {
        text_append(&moves, from);
    } else if (file_has_content(from)) {
        read_short_file(from, &moves);
    }
    const bool played =
        moves.length > 0 && outflank_play_transcript(play->engine, text_string(&moves));
    text_release(&moves);
    return played;
}

bool source_load(Play *play)
{
    const PlayPlan *const plan = &play->plan;
    const uint32_t choices = (uint32_t)(plan->empties_max - plan->empties_min + 1);
    play->empties = plan->empties_min + (int32_t)random_below(&play->random, choices);
    if (play_on_handicap(play)) {
        return cut_to_start(play, play->engine) || refuse_short(play, "that game has no");
    }
    if (!load(play)) {
        return false;
    }
    if (play->invocation->handicap_corners > 0) {
        (void)fputs("outflank: --handicap goes with a new game or one transcript; this game starts "
                    "as it was read\n",
                    play->invocation->streams.err);
    }
    if ((play_is_an_ending(play) || games_first_filter(play->invocation) != NULL) &&
        !game_reader_is_typed(play->plan.from)) {
        screen_introduce(play);
    }
    return true;
}
