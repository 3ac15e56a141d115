/* command.c - `outflank play`: its flags, and the turns of a game in the terminal. */
#include <string.h>

#include "cli/games.h"
#include "cli/play/history.h"
#include "cli/play/opponent.h"
#include "cli/play/person.h"
#include "cli/play/screen.h"
#include "cli/play/start.h"
#include "cli/subcommands.h"
#include "platform/console.h"
#include "protocol/puzzle_text.h"

static void take_turns(Play *play)
{
    while (play->state == PLAY_GOES_ON && !play->interrupted && !play_has_ended(play)) {
        const OutflankColour colour = outflank_status(play->engine).to_move;
        if (outflank_play(play->engine, colour, OUTFLANK_PASS)) {
            history_note_move(play);
            screen_say_move(play, colour, OUTFLANK_PASS);
            continue;
        }
        screen_draw(play);
        if (play->is_person[colour]) {
            person_take_turn(play, colour);
        } else {
            opponent_take_turn(play, colour, 0);
        }
        (void)history_autosave(play);
    }
}

/* A person may want to undo and try again. A script that just plays a game expects an exit. */
static bool stays_after_end(const Play *play)
{
    const bool studies = play->plan.coached || play_starts_midway(play) || play->loaded_finished;
    return (studies || console_is_terminal(play->input.in)) && !play->interrupted &&
           (play->is_person[OUTFLANK_BLACK] || play->is_person[OUTFLANK_WHITE]) &&
           (play->state == PLAY_GOES_ON || play->state == PLAY_RESIGNED);
}

static void play_game(Play *play)
{
    do {
        take_turns(play);
        screen_announce_end(play);
        if (!stays_after_end(play)) {
            return;
        }
        person_ask_what_next(play);
        (void)history_autosave(play);
    } while (play->state == PLAY_GOES_ON);
}

/* A second Ctrl-C ends the program at once. */
static bool interrupt(void *context)
{
    Play *const play = context;
    outflank_stop(play->engine);
    return !atomic_exchange(&play->interrupted, true);
}

static ExitStatus play_games(Play *play)
{
    int64_t seed = 0;
    (void)parse_integer(outflank_get(play->engine, "seed"), INT64_MIN, INT64_MAX, &seed);
    play->random = random_from_seed((uint64_t)seed);
    /* The letters on the board are then those of the transcript. */
    outflank_set_default(play->engine, "columns", "consecutive");
    do {
        /* Saving at once shows a bad path before the game, not after it. */
        if (!start_game(play) || !history_autosave(play)) {
            return STATUS_BAD_INPUT;
        }
        console_on_interrupt(interrupt, play);
        play_game(play);
        console_on_interrupt(NULL, NULL);
    } while (play->state == PLAY_ANOTHER && !play->interrupted);
    screen_flush(play);
    return play->unsaved ? STATUS_BAD_INPUT : STATUS_DONE;
}

static bool read_player(Play *play, const char *flag, OutflankColour colour)
{
    const char *const value = invocation_flag(play->invocation, flag);
    if (value == NULL) {
        return true;
    }
    play->plan.sides_given = true;
    play->is_person[colour] = parse_same_word(value, "human");
    if (!play->is_person[colour] && !parse_same_word(value, "engine")) {
        invocation_misuse(play->invocation, "--%s must be human or engine, not '%.40s'", flag,
                          value);
        return false;
    }
    return true;
}

/* Returns false if --game names several games, of which all but the first would be dropped. */
static bool read_game_flags(const Invocation *invocation, PlayPlan *plan)
{
    int32_t numbers = 0;
    plan->is_numbered = true;
    for (int32_t i = 0; i < invocation->setting_count; i++) {
        const Setting *const setting = &invocation->settings[i];
        if (strcmp(setting->name, "game") != 0) {
            plan->is_numbered = plan->is_numbered && !games_is_filter(setting);
        } else if (parse_same_word(setting->value, "random")) {
            plan->is_random = true;
        } else {
            numbers += strpbrk(setting->value, "-,") != NULL ? 2 : 1;
        }
    }
    return numbers <= 1 || plan->is_random;
}

static bool read_choice_of_game(const Invocation *invocation, PlayPlan *plan)
{
    const char *const filter = games_first_filter(invocation);
    plan->filter = games_create_filter(invocation, "random");
    if (plan->filter == NULL) {
        return false;
    }
    if (!read_game_flags(invocation, plan)) {
        invocation_misuse(invocation,
                          "--game names several games: add --game random to play any one");
        return false;
    }
    if (plan->from == NULL && filter != NULL) {
        invocation_misuse(invocation, "--%s needs --from", filter);
        return false;
    }
    return true;
}

static bool read_empties(const Invocation *invocation, PlayPlan *plan)
{
    const char *const text = invocation_flag(invocation, "empties");
    const bool is_made = plan->from == NULL;
    Error error;
    if (text != NULL &&
        !puzzle_parse_empties(text, is_made ? OUTFLANK_PUZZLE_EMPTIES_MIN : 1,
                              is_made ? OUTFLANK_PUZZLE_EMPTIES_MAX : OUTFLANK_SQUARES_MAX,
                              &plan->empties_min, &plan->empties_max, &error)) {
        invocation_misuse(invocation, "--empties %s", error.message);
        return false;
    }
    return true;
}

/* Returns what is wrong with the flags that say where the game starts, or NULL. */
static const char *find_clash(const Invocation *invocation, const PlayPlan *plan)
{
    const bool is_an_ending = plan->empties_min != WHOLE_GAME;
    if (plan->opening != NULL && (plan->from != NULL || is_an_ending)) {
        return plan->from != NULL ? "--opening does not go with --from"
                                  : "--opening does not go with --empties";
    }
    if (plan->before_move > 0 && (plan->from == NULL || is_an_ending)) {
        return is_an_ending ? "--move does not go with --empties" : "--move needs --from";
    }
    if (is_an_ending && plan->from == NULL && invocation->handicap_corners > 0) {
        return "--handicap does not go with --empties";
    }
    return NULL;
}

static bool read_start(const Invocation *invocation, PlayPlan *plan)
{
    if (!read_empties(invocation, plan) ||
        !invocation_integer(invocation, "move", 1, OUTFLANK_SQUARES_MAX, &plan->before_move)) {
        return false;
    }
    const char *const clash = find_clash(invocation, plan);
    if (clash != NULL) {
        invocation_misuse(invocation, "%s", clash);
    }
    return clash == NULL;
}

static bool read_flags(Play *play)
{
    const Invocation *const invocation = play->invocation;
    PlayPlan *const plan = &play->plan;
    *plan = (PlayPlan){.from = invocation_flag(invocation, "from"),
                       .opening = invocation_flag(invocation, "opening"),
                       .coached = invocation_flag(invocation, "coach") != NULL,
                       .control = {.timing = OUTFLANK_INCREMENT},
                       .save_path = invocation_flag(invocation, "save")};
    return read_player(play, "black", OUTFLANK_BLACK) &&
           read_player(play, "white", OUTFLANK_WHITE) &&
           invocation_time(invocation, &plan->control.main_s, &plan->control.extra_s) &&
           read_choice_of_game(invocation, plan) && read_start(invocation, plan);
}

static ExitStatus run(const Invocation *invocation)
{
    Play play = {.invocation = invocation,
                 .is_person = {true, false},
                 .input = {.in = invocation->streams.in, .out = invocation->streams.out}};
    const bool usable = read_flags(&play);
    play.engine = usable ? invocation_engine(invocation) : NULL;
    if (play.engine == NULL) {
        outflank_filter_destroy(play.plan.filter);
        return usable ? STATUS_BAD_INPUT : STATUS_WRONG_USAGE;
    }
    play.spare = outflank_create();
    const ExitStatus status = play.spare != NULL
                                  ? play_games(&play)
                                  : invocation_bad_input(invocation, 0, "out of memory");
    outflank_filter_destroy(play.plan.filter);
    coach_release(&play.coach);
    input_release(&play.input);
    text_release(&play.out);
    outflank_destroy(play.spare);
    outflank_destroy(play.engine);
    return status;
}

static const Flag FLAGS[] = {
    {"black", "human|engine", "Who has Black; a person by default"},
    {"white", "human|engine", "Who has White; the engine by default"},
    {"time", "TIME", "[MM:]SS[+INCREMENT] for each side; running out loses"},
    {"opening", "NAME|random", "Start from a named opening, or from eight even random moves"},
    {"from", "GAME", "Go on from a transcript, or from a game of a file"},
    {"game", "N|random", "Which game of that file; the first that fits by default"},
    GAMES_FILTER_FLAGS,
    {"move", "N", "Take that game up before move N, as the side to move"},
    {"empties", "A[-B]", "Practise an ending with so many empty squares; without --from, a puzzle"},
    {"coach", NULL, "Say what each of your moves cost, and offer to take it back"},
    {"save", "FILE", "Keep the game in a .sgf, .ggf, .pgn, .obf or .txt file"},
    {NULL, NULL, NULL},
};

const Subcommand SUBCOMMAND_PLAY = {
    .name = "play",
    .operands = "",
    .summary = "Play a game in the terminal",
    .details =
        "Type a square such as f5, or undo, redo, hint, go, swap, save, new, resign, help or\n"
        "quit. For an easier game, try --skill 3 or --handicap 2. To practise, try\n"
        "--empties 12 --coach for puzzles, or --repertoire FILE --coach for openings.\n",
    .flags = FLAGS,
    .scope = TAKES_ALL_OPTIONS,
    .refused = "output log",
    .run = run,
};
