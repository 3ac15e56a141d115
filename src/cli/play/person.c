#include "cli/play/person.h"

#include <math.h>
#include <string.h>

#include "cli/play/history.h"
#include "cli/play/opponent.h"
#include "cli/play/screen.h"
#include "platform/console.h"
#include "platform/thread.h"
#include "platform/time.h"
#include "protocol/display.h"
#include "text/characters.h"

/* Of what is on a person's clock, the share that a hint may use. */
static const double HINT_SHARE = 0.05;

typedef struct {
    Play *play;
    OutflankColour colour; /* OUTFLANK_NOBODY when no move is due, and so no clock runs. */
    double started_s;
    const char *argument; /* What follows the name of a request. */
} Turn;

static double time_left_s(const Turn *turn)
{
    return turn->colour == OUTFLANK_NOBODY ? (double)INFINITY
                                           : outflank_time_left(turn->play->engine, turn->colour) -
                                                 (time_now_s() - turn->started_s);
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

/* Ends the question that has been written, and reads the answer. */
static InputStatus ask(const Turn *turn)
{
    Play *const play = turn->play;
    /* Only a terminal echoes the newline that ends the answer. */
    const bool echoes = console_is_terminal(play->input.in) && !play->line_waits;
    text_append(&play->out, echoes ? ": " : ":\n");
    screen_flush(play);
    const InputStatus status = play->state == PLAY_LEFT ? INPUT_END
                               : play->line_waits       ? INPUT_LINE
                                                        : await_line(turn);
    play->line_waits = false;
    if (echoes && (status == INPUT_END || status == INPUT_NOT_YET)) {
        text_append_char(&play->out, '\n');
    }
    return status;
}

typedef struct {
    char text[24];
} Word;

/* Drops the spaces, so that "f 5" is a square too, and makes full-width letters plain. A word that
 * is too long is cut short, and then matches nothing. */
static Word squeeze(const char *line, size_t length)
{
    Word word = {{0}};
    Text typed = {0};
    Text folded = {0};
    text_append_bytes(&typed, line, length);
    const char *c = characters_fold(&folded, text_string(&typed));
    for (size_t kept = 0; *c != '\0' && kept + 1 < sizeof word.text; c++) {
        if (*c != ' ') {
            word.text[kept++] = *c;
        }
    }
    text_release(&typed);
    text_release(&folded);
    return word;
}

/* Anything but yes or no lets the move stand, and is obeyed at the next prompt. */
static void offer_takeback(Play *play)
{
    static const char *const YES[] = {"y", "yes", "undo", NULL};
    static const char *const NO[] = {"", "n", "no", NULL};
    text_append(&play->out, "Take it back? (y/N)");
    if (ask(&(Turn){.play = play, .colour = OUTFLANK_NOBODY}) != INPUT_LINE) {
        return;
    }
    const Word answer = squeeze(text_string(&play->input.line), play->input.line.length);
    int32_t index = 0;
    if (parse_word(answer.text, YES, &index)) {
        (void)history_undo(play);
    } else {
        play->line_waits = !parse_word(answer.text, NO, &index);
    }
}

/* Each request returns whether the turn is over. */

static double spent_s(const Turn *turn)
{
    return fmax(time_now_s() - turn->started_s, 0);
}

static bool try_move(const Turn *turn, const char *name)
{
    Play *const play = turn->play;
    Outflank *const engine = play->engine;
    OutflankMove move = OUTFLANK_PASS;
    if (!outflank_parse_move(engine, name, &move) ||
        !outflank_play_timed(engine, turn->colour, move, spent_s(turn))) {
        text_printf(&play->out, "Sorry, %s. Try again, or type help\n", outflank_error(engine));
        return false;
    }
    history_note_move(play);
    screen_say_move(play, turn->colour, move);
    if (play->plan.coached && coach_judge(&play->coach, engine, &play->out)) {
        offer_takeback(play);
    }
    return true;
}

static bool undo(const Turn *turn)
{
    return history_undo(turn->play);
}

static bool redo(const Turn *turn)
{
    return history_redo(turn->play);
}

static bool hint(const Turn *turn)
{
    Play *const play = turn->play;
    const double left_s = time_left_s(turn);
    coach_show_hint(play->engine, isinf(left_s) ? 0 : fmax(left_s * HINT_SHARE, 1e-3),
                    console_has_colour(play->invocation->streams.out), &play->out);
    return false;
}

static bool go(const Turn *turn)
{
    opponent_take_turn(turn->play, turn->colour, spent_s(turn));
    return true;
}

static bool swap(const Turn *turn)
{
    Play *const play = turn->play;
    if (play->is_person[OUTFLANK_BLACK] && play->is_person[OUTFLANK_WHITE]) {
        text_append(&play->out, "People have both sides. Type go for one move by the engine\n");
        return false;
    }
    for (OutflankColour colour = OUTFLANK_BLACK; colour <= OUTFLANK_WHITE; colour++) {
        /* A name that came from a file stays. */
        const char *const name = outflank_tag(play->engine, (OutflankTag)colour);
        const bool is_ours = strcmp(name, play_name(play, colour)) == 0;
        play->is_person[colour] = !play->is_person[colour];
        if (is_ours) {
            (void)outflank_set_tag(play->engine, (OutflankTag)colour, play_name(play, colour));
        }
        if (play->is_person[colour]) {
            text_printf(&play->out, "You now have %s\n", display_side(colour));
        }
    }
    return turn->colour != OUTFLANK_NOBODY;
}

static bool save(const Turn *turn)
{
    Play *const play = turn->play;
    const char *start = turn->argument;
    size_t length = strlen(start);
    while (length > 0 && start[length - 1] == ' ') {
        length--;
    }
    if (length > 1 && (*start == '"' || *start == '\'') && start[length - 1] == *start) {
        start++;
        length -= 2;
    }
    Text path = {0};
    text_append_bytes(&path, start, length);
    if (path.length > 0 || play->plan.save_path != NULL) {
        history_save_as(play, path.length > 0 ? text_string(&path) : play->plan.save_path);
    } else {
        text_append(&play->out, "Save needs a file's name, as in: save game.sgf\n");
    }
    text_release(&path);
    return false;
}

static bool another(const Turn *turn)
{
    turn->play->state = PLAY_ANOTHER;
    return true;
}

static bool resign(const Turn *turn)
{
    turn->play->state = PLAY_RESIGNED;
    return outflank_resign(turn->play->engine, turn->colour);
}

static bool quit(const Turn *turn)
{
    turn->play->state = PLAY_LEFT;
    return true;
}

static bool help(const Turn *turn);

typedef struct {
    const char *name;
    const char *argument; /* As help shows it; empty if it takes none. */
    bool needs_turn;
    bool (*grant)(const Turn *turn);
    const char *help;
} Request;

static const Request REQUESTS[] = {
    {"undo", "", false, undo, "Take back your last move"},
    {"redo", "", false, redo, "Play it again"},
    {"hint", "", true, hint, "Show on the board the margin in discs that each move should lead to"},
    {"go", "", true, go, "Have the engine make this move for you"},
    {"swap", "", false, swap, "Change sides with the engine"},
    {"save", "FILE", false, save, "Write the game to a .sgf, .ggf, .pgn, .obf or .txt file"},
    {"new", "", false, another, "Start another game, or another ending"},
    {"resign", "", true, resign, "Give up the game"},
    {"help", "", false, help, "Show this list"},
    {"quit", "", false, quit, "Leave"},
};

static bool help(const Turn *turn)
{
    Text *const out = &turn->play->out;
    text_append(out, "Type a marked square, such as f5. A move traps a line of the other colour\n"
                     "between two of your discs, and turns it over. Or type:\n");
    for (size_t i = 0; i < COUNT_OF(REQUESTS); i++) {
        text_printf(out, "  %s %-*s %s\n", REQUESTS[i].name, 9 - (int)strlen(REQUESTS[i].name),
                    REQUESTS[i].argument, REQUESTS[i].help);
    }
    screen_state_rules(turn->play);
    return false;
}

static bool obey(Turn *turn, const char *line)
{
    line += strspn(line, " ");
    const size_t name_length = strcspn(line, " ");
    const Word first = squeeze(line, name_length);
    const Word whole = squeeze(line, strlen(line));
    const bool has_turn = turn->colour != OUTFLANK_NOBODY;
    turn->argument = line + name_length + strspn(line + name_length, " ");
    for (const Request *request = REQUESTS; request < REQUESTS + COUNT_OF(REQUESTS); request++) {
        if (parse_same_word(*request->argument != '\0' ? first.text : whole.text, request->name) &&
            (has_turn || !request->needs_turn)) {
            return request->grant(turn);
        }
    }
    if (*line != '\0' && !has_turn) {
        text_append(&turn->play->out, "The game is over\n");
    }
    return *line != '\0' && has_turn && try_move(turn, whole.text);
}

static void prompt(const Turn *turn)
{
    Play *const play = turn->play;
    if (turn->colour == OUTFLANK_NOBODY) {
        text_append(&play->out, "What next? (new undo save quit)");
        return;
    }
    OutflankMoves moves;
    outflank_legal_moves(play->engine, &moves);
    text_printf(&play->out, "%s to move (", display_side(turn->colour));
    display_moves(&play->out, play->engine, moves.moves, moves.count);
    text_append_char(&play->out, ')');
}

void person_take_turn(Play *play, OutflankColour colour)
{
    Turn turn = {.play = play, .colour = colour, .started_s = time_now_s()};
    for (bool over = false; !over;) {
        prompt(&turn);
        const InputStatus status = ask(&turn);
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

void person_ask_what_next(Play *play)
{
    play->state = PLAY_GOES_ON;
    person_take_turn(play, OUTFLANK_NOBODY);
}
