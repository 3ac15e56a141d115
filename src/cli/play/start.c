#include "cli/play/start.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "cli/games.h"
#include "cli/play/screen.h"
#include "platform/file.h"
#include "record/game_reader.h"
#include "text/lines.h"

static bool refuse(const Play *play, const char *message)
{
    (void)invocation_bad_input(play->invocation, 0, message);
    return false;
}

static bool refuse_unread(const Play *play, const Outflank *engine)
{
    Error error;
    error_set(&error, "%s: %s",
              game_reader_is_typed(play->plan.from) ? "invalid game" : "cannot load file",
              outflank_error(engine));
    return refuse(play, error.message);
}

static bool refuse_short(const Play *play, const char *subject)
{
    Error error;
    error_set(&error, "%s move to make with %" PRId64 " empty squares", subject,
              play->plan.empties);
    return refuse(play, error.message);
}

/* Returns whether the game in `spare` has an ending of the size wanted, and stops there. */
static bool cut_to_ending(const Play *play)
{
    return !play_is_an_ending(play) || (games_rewind(play->spare, (int32_t)play->plan.empties) &&
                                        !outflank_status(play->spare).finished);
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
    return cut_to_ending(play) ? take_spare(play, games, result)
                               : refuse_short(play, "that game has no");
}

/* How much we would like to set a game, from least to most. */
typedef enum { APPEAL_NONE, APPEAL_JUST_PLAYED, APPEAL_NO_CHOICE, APPEAL_FULL } Appeal;

static Appeal weigh_spare(const Play *play, bool just_played)
{
    if (!cut_to_ending(play)) {
        return APPEAL_NONE;
    }
    OutflankMoves moves;
    outflank_legal_moves(play->spare, &moves);
    return just_played ? APPEAL_JUST_PLAYED : moves.count == 1 ? APPEAL_NO_CHOICE : APPEAL_FULL;
}

/* One pass gives the same chance to each game of the highest appeal. */
static bool load_random(Play *play, OutflankGames *games)
{
    const int64_t last = play->game_number;
    Appeal highest = APPEAL_JUST_PLAYED;
    uint32_t equals = 0;
    bool has_game = false;
    for (OutflankRead read; (read = read_spare(play, games)) != OUTFLANK_READ_END;) {
        if (read == OUTFLANK_READ_BAD) {
            if (last == 0) {
                (void)refuse(play, outflank_error(play->spare));
            }
            continue;
        }
        has_game = true;
        const OutflankLabel result = outflank_result(play->spare);
        const Appeal appeal = weigh_spare(play, outflank_games_number(games) == last);
        if (appeal > highest) {
            highest = appeal;
            equals = 0;
        }
        if (appeal == highest && random_below(&play->random, ++equals) == 0 &&
            !take_spare(play, games, result)) {
            return false;
        }
    }
    if (last == 0 && !games_report_filter(play->invocation, play->plan.filter)) {
        return false;
    }
    return equals > 0 || (has_game && refuse_short(play, "no game has a"));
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

static bool go_on_from_file(Play *play)
{
    if (play_on_handicap(play)) {
        return true;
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

static bool start_from_opening(Play *play)
{
    Outflank *const engine = play->engine;
    if (!outflank_start_opening(engine, play->plan.opening)) {
        return refuse(play, outflank_error(engine));
    }
    const bool drawn = parse_same_word(play->plan.opening, "random");
    text_printf(&play->out, "%s: %s\n",
                drawn ? "Random opening" : outflank_opening_name(engine, NULL),
                outflank_transcript(engine));
    return true;
}

/* A file's clocks are for going on with its game, and not for an ending taken from it. */
static void set_clocks(const Play *play)
{
    Outflank *const engine = play->engine;
    const bool timed = play->plan.control.main_s > 0;
    const bool restored = !timed && !play_is_an_ending(play) && !play_has_ended(play) &&
                          outflank_restore_clocks(engine) &&
                          outflank_time_left(engine, OUTFLANK_BLACK) > 0 &&
                          outflank_time_left(engine, OUTFLANK_WHITE) > 0;
    if (!restored) {
        outflank_set_time_control(
            engine, timed ? play->plan.control : (OutflankTimeControl){.timing = OUTFLANK_UNTIMED});
    }
}

static void choose_sides(Play *play)
{
    Outflank *const engine = play->engine;
    if (play_is_an_ending(play)) {
        (void)outflank_play(engine, outflank_status(engine).to_move, OUTFLANK_PASS);
        if (!play->plan.sides_given) {
            const OutflankColour mover = outflank_status(engine).to_move;
            play->is_person[mover] = true;
            play->is_person[outflank_opponent(mover)] = false;
        }
    }
}

/* A game that is continued keeps its own. An ending is not the work of those who began it. */
static void sign(const Play *play, OutflankTag tag, const char *value)
{
    if (play_is_an_ending(play) || outflank_tag(play->engine, tag)[0] == '\0') {
        (void)outflank_set_tag(play->engine, tag, value);
    }
}

static void sign_game(const Play *play)
{
    for (OutflankColour colour = OUTFLANK_BLACK; colour <= OUTFLANK_WHITE; colour++) {
        sign(play, (OutflankTag)colour, play->is_person[colour] ? "Human" : "Outflank");
    }
    char date[16] = "";
    const time_t now = time(NULL);
    const struct tm *const today = localtime(&now);
    if (today != NULL && strftime(date, sizeof date, "%Y-%m-%d", today) > 0) {
        sign(play, OUTFLANK_TAG_DATE, date);
    }
    if (play_is_an_ending(play)) {
        sign(play, OUTFLANK_TAG_BLACK_RATING, "");
        sign(play, OUTFLANK_TAG_WHITE_RATING, "");
        sign(play, OUTFLANK_TAG_EVENT, "Practice");
        sign(play, OUTFLANK_TAG_PLACE, "");
    }
}

bool start_game(Play *play)
{
    Outflank *const engine = play->engine;
    const bool is_first = play->state != PLAY_ANOTHER;
    outflank_new_game(engine);
    if (play->plan.from != NULL && (is_first || play_is_an_ending(play) || play->plan.is_random) &&
        !go_on_from_file(play)) {
        return false;
    }
    if (play->plan.opening != NULL && !start_from_opening(play)) {
        return false;
    }
    choose_sides(play);
    set_clocks(play);
    if (!play_has_ended(play)) {
        sign_game(play);
    }
    coach_release(&play->coach);
    play->state = PLAY_GOES_ON;
    play->loaded_length = outflank_history_length(engine);
    play->can_redo = false;
    if (play->plan.coached && play_is_an_ending(play) && coach_study(&play->coach, engine, 0)) {
        coach_set_goal(&play->coach, engine, &play->out);
    }
    return true;
}
