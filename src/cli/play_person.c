/* play_person.c - a person's turn in the terminal game. */
#include <math.h>

#include "cli/play.h"
#include "platform/console.h"
#include "platform/thread.h"
#include "platform/time.h"
#include "protocol/display.h"
#include "record/notation.h"

typedef struct {
    Play *play;
    OutflankColour colour;
    double started_s;
} Turn;

/* Each request returns whether the turn is over. */

static double time_left_s(const Turn *turn)
{
    return outflank_time_left(turn->play->engine, turn->colour) - (time_now_s() - turn->started_s);
}

/* Goes back to before the last move that a person made. */
static bool undo(const Turn *turn)
{
    Play *const play = turn->play;
    const int32_t length = outflank_history_length(play->engine);
    for (int32_t ply = length - 1; ply >= 0; ply--) {
        OutflankMove move = OUTFLANK_PASS;
        const OutflankColour mover = outflank_history(play->engine, ply, &move);
        if (play->is_person[mover] && move != OUTFLANK_PASS) {
            text_printf(&play->out, "%s takes back %s\n", display_side(mover),
                        outflank_move_name(play->engine, move).text);
            return outflank_undo(play->engine, length - ply);
        }
    }
    text_append(&play->out, "There is no move to take back\n");
    return false;
}

static bool hint(const Turn *turn)
{
    Play *const play = turn->play;
    /* The person's clock is running. */
    const double left_s = time_left_s(turn);
    const OutflankRequest request = {.line_count = 3,
                                     .seconds = isinf(left_s) ? 0 : fmax(left_s / 20, 1e-3)};
    OutflankResult result;
    if (!outflank_hint(play->engine, &request, &result)) {
        text_printf(&play->out, "No hint: %s\n", outflank_error(play->engine));
        return false;
    }
    text_append(&play->out, "Hint:");
    for (int32_t i = 0; i < result.line_count; i++) {
        const OutflankLine *const line = &result.lines[i];
        text_printf(&play->out, "%s %s (%s)", i > 0 ? "," : "",
                    outflank_move_name(play->engine, line->moves[0]).text,
                    notation_score(line->score, line->exact).text);
    }
    text_append_char(&play->out, '\n');
    return false;
}

static bool resign(const Turn *turn)
{
    turn->play->state = PLAY_RESIGNED;
    return true;
}

static bool quit(const Turn *turn)
{
    turn->play->state = PLAY_LEFT;
    return true;
}

static bool help(const Turn *turn);

static const struct {
    const char *name;
    bool (*grant)(const Turn *turn);
    const char *help;
} REQUESTS[] = {
    {"undo", undo, "Take back your last move"},
    {"hint", hint, "Show the best moves, with the margin in discs that each should lead to"},
    {"resign", resign, "Give up the game"},
    {"help", help, "Show this list"},
    {"quit", quit, "Leave"},
};

static bool help(const Turn *turn)
{
    Text *const out = &turn->play->out;
    text_append(out, "Type a marked square, such as f5. A move traps a line of the other colour\n"
                     "between two of your discs, and turns it over. Or type:\n");
    for (size_t i = 0; i < COUNT_OF(REQUESTS); i++) {
        text_printf(out, "  %-7s %s\n", REQUESTS[i].name, REQUESTS[i].help);
    }
    return false;
}

static bool try_move(const Turn *turn, const char *name)
{
    Play *const play = turn->play;
    OutflankMove move = OUTFLANK_PASS;
    if (outflank_parse_move(play->engine, name, &move) &&
        outflank_play_timed(play->engine, turn->colour, move,
                            fmax(time_now_s() - turn->started_s, 0))) {
        text_printf(&play->out, "%s plays %s\n", display_side(turn->colour),
                    outflank_move_name(play->engine, move).text);
        return true;
    }
    text_printf(&play->out, "Sorry, %s. Try again, or type help\n", outflank_error(play->engine));
    return false;
}

static bool obey(const Turn *turn, const char *line)
{
    /* Without its spaces, so that "f 5" is a square too. What does not fit is no request. */
    char word[24] = {0};
    for (size_t length = 0; *line != '\0' && length + 1 < sizeof word; line++) {
        if (*line != ' ') {
            word[length++] = *line;
        }
    }
    for (size_t i = 0; i < COUNT_OF(REQUESTS); i++) {
        if (parse_same_word(word, REQUESTS[i].name)) {
            return REQUESTS[i].grant(turn);
        }
    }
    return word[0] != '\0' && try_move(turn, word);
}

static void prompt(const Turn *turn)
{
    Play *const play = turn->play;
    OutflankMoves moves;
    outflank_legal_moves(play->engine, &moves);
    text_printf(&play->out, "%s to move (", display_side(turn->colour));
    display_moves(&play->out, play->engine, moves.moves, moves.count);
    /* Only a terminal echoes the newline that ends the answer. */
    text_append(&play->out, console_is_terminal(play->input.in) ? "): " : "):\n");
    play_flush(play);
}

static void ponder(void *engine)
{
    outflank_ponder(engine);
}

/* Waits for a line, but not past Ctrl-C or the end of the person's time. */
static InputStatus await_line(const Turn *turn)
{
    Play *const play = turn->play;
    const double deadline_s = time_now_s() + time_left_s(turn);
    Thread *const pondering =
        outflank_can_ponder(play->engine) ? thread_start(ponder, play->engine) : NULL;
    InputStatus status = INPUT_NOT_YET;
    while (status == INPUT_NOT_YET && !play->interrupted && time_now_s() <= deadline_s) {
        status = input_read_line(&play->input, deadline_s - time_now_s());
    }
    if (pondering != NULL) {
        outflank_stop(play->engine);
        thread_join(pondering);
        outflank_resume(play->engine);
    }
    return status;
}

void play_ask_person(Play *play, OutflankColour colour)
{
    const Turn turn = {.play = play, .colour = colour, .started_s = time_now_s()};
    for (bool over = false; !over;) {
        prompt(&turn);
        const InputStatus status = play->state == PLAY_GOES_ON ? await_line(&turn) : INPUT_END;
        if (status == INPUT_END || status == INPUT_NOT_YET) {
            text_append(&play->out, console_is_terminal(play->input.in) ? "\n" : "");
        }
        const double left_s = time_left_s(&turn);
        if (left_s < 0) {
            over = outflank_set_time_left(play->engine, colour, left_s, 0);
        } else if (status == INPUT_END || play->interrupted) {
            over = quit(&turn);
        } else if (status != INPUT_NOT_YET) {
            over = obey(&turn, text_string(&play->input.line));
        }
    }
}
