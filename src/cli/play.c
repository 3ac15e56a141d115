#include "cli/play.h"

#include "cli/games.h"
#include "cli/subcommands.h"
#include "platform/console.h"
#include "protocol/display.h"

void play_flush(Play *play)
{
    if (!invocation_print(play->invocation, &play->out)) {
        play->state = PLAY_LEFT;
    }
}

static void draw(Play *play)
{
    text_append_char(&play->out, '\n');
    display_board(&play->out, play->engine, console_has_colour(play->invocation->streams.out));
    text_append_char(&play->out, '\n');
}

static void ask_engine(Play *play, OutflankColour colour)
{
    OutflankMove move = OUTFLANK_PASS;
    play_flush(play);
    if (play->state != PLAY_GOES_ON || !outflank_make_move(play->engine, colour, NULL, &move)) {
        play->state = PLAY_LEFT;
        return;
    }
    invocation_warn(play->invocation, play->engine);
    if (play->interrupted) {
        outflank_undo(play->engine, 1); /* Half a thought does not belong in the game. */
        return;
    }
    text_printf(&play->out, "%s plays %s\n", display_side(colour),
                outflank_move_name(play->engine, move).text);
}

static bool has_ended(const Outflank *engine)
{
    const OutflankStatus status = outflank_status(engine);
    return status.finished || status.flagged != OUTFLANK_NOBODY;
}

static void take_turns(Play *play)
{
    while (play->state == PLAY_GOES_ON && !play->interrupted && !has_ended(play->engine)) {
        const OutflankColour colour = outflank_status(play->engine).to_move;
        if (outflank_play(play->engine, colour, OUTFLANK_PASS)) {
            text_printf(&play->out, "%s has no move and passes\n", display_side(colour));
            continue;
        }
        draw(play);
        if (play->is_person[colour]) {
            play_ask_person(play, colour);
        } else {
            ask_engine(play, colour);
        }
        play->unsaved = !games_save(play->invocation, play->engine);
    }
}

static void announce_end(Play *play)
{
    if (has_ended(play->engine)) {
        draw(play);
        display_verdict(&play->out, play->engine);
    } else if (play->state == PLAY_RESIGNED) {
        const OutflankColour loser = outflank_status(play->engine).to_move;
        text_printf(&play->out, "%s wins by resignation", display_side(outflank_opponent(loser)));
    } else {
        text_append(&play->out, "The game was left unfinished");
    }
    text_printf(&play->out, "\nTranscript: %s\n", outflank_transcript(play->engine));
    play_flush(play);
}

/* A second Ctrl-C ends the program at once. */
static bool interrupt(void *context)
{
    Play *const play = context;
    outflank_stop(play->engine);
    return !atomic_exchange(&play->interrupted, true);
}

static bool read_player(const Invocation *invocation, const char *flag, bool *is_person)
{
    const char *const value = invocation_flag(invocation, flag);
    if (value == NULL) {
        return true;
    }
    *is_person = parse_same_word(value, "human");
    if (!*is_person && !parse_same_word(value, "engine")) {
        invocation_misuse(invocation, "--%s must be human or engine, not '%.40s'", flag, value);
        return false;
    }
    return true;
}

static ExitStatus run(const Invocation *invocation)
{
    Play play = {.invocation = invocation,
                 .is_person = {true, false},
                 .input = {.in = invocation->streams.in, .out = invocation->streams.out}};
    OutflankTimeControl control = {.timing = OUTFLANK_INCREMENT};
    if (!read_player(invocation, "black", &play.is_person[OUTFLANK_BLACK]) ||
        !read_player(invocation, "white", &play.is_person[OUTFLANK_WHITE]) ||
        !invocation_time(invocation, &control.main_s, &control.extra_s)) {
        return STATUS_WRONG_USAGE;
    }
    play.engine = invocation_engine(invocation);
    if (play.engine == NULL) {
        return STATUS_BAD_INPUT;
    }
    /* The letters on the board are then those of the transcript. */
    outflank_set_default(play.engine, "columns", "consecutive");
    if (control.main_s > 0) {
        outflank_set_time_control(play.engine, control);
    }

    /* Saving at once shows a bad path before the game, not after it. */
    if (!games_load(invocation, play.engine) || !games_save(invocation, play.engine)) {
        outflank_destroy(play.engine);
        return STATUS_BAD_INPUT;
    }

    console_on_interrupt(interrupt, &play);
    take_turns(&play);
    announce_end(&play);
    console_on_interrupt(NULL, NULL);

    input_release(&play.input);
    text_release(&play.out);
    outflank_destroy(play.engine);
    return play.unsaved ? STATUS_BAD_INPUT : STATUS_DONE;
}

static const Flag FLAGS[] = {
    {"black", "human|engine", "Who has Black; a person by default"},
    {"white", "human|engine", "Who has White; the engine by default"},
    {"time", "TIME", "[MM:]SS[+INCREMENT] for each side; running out loses"},
    {"from", "GAME", "Go on from a transcript, or from the first game of a file"},
    {"save", "FILE", "Keep the game in a .sgf, .ggf, .pgn, .obf or .txt file"},
    {NULL, NULL, NULL},
};

const Subcommand SUBCOMMAND_PLAY = {
    .name = "play",
    .operands = "",
    .summary = "Play a game in the terminal",
    .details =
        "Type a square such as f5, or undo, hint, resign, help or quit. For an easier game,\n"
        "try --skill 3 or --handicap 2.\n",
    .flags = FLAGS,
    .scope = TAKES_ALL_OPTIONS,
    .run = run,
};
