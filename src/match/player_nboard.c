/* player_nboard.c - the controller's side of the NBoard protocol. Only `ping` and `go` are
 * answered, and any input may abort a search, so nothing is sent while the engine thinks. */
#include "match/player.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "platform/time.h"

/* A game record must state a clock; this one is too long to matter. */
static const TimeControl NO_CLOCK = {.total_s = 59 * 60};

/* Returns the rest of the next line that starts with `prefix`, or NULL. */
static const char *wait_for(Link *link, const char *prefix)
{
    const char *line = NULL;
    while ((line = link_receive(link)) != NULL && strncmp(line, prefix, strlen(prefix)) != 0) {
    }
    return line != NULL ? line + strlen(prefix) : NULL;
}

static bool synchronise(Link *link)
{
    return link_send(link, "ping 1") && wait_for(link, "pong") != NULL;
}

static bool send_verbatim(Player *player, const char *command)
{
    return link_send(&player->link, "%s", command);
}

static bool greet(Player *player)
{
    Link *const link = &player->link;
    const Rules standard = rules_preset(PRESET_STANDARD, BOARD_SIZE_STANDARD);
    if (!rules_play_alike(&player->settings->rules, &standard)) {
        return LINK_FAIL(link, REASON_REFUSAL, "NBoard has only the standard rules on 8x8");
    }
    link_allow(link, player->settings->patience_s);
    return link_send(link, "nboard 2") &&
           link_send(link, "set depth %" PRId32, player->nboard_depth) &&
           player_send_setup(player, send_verbatim);
}

static void append_duration(Text *out, double seconds)
{
    const int64_t whole = (int64_t)seconds;
    text_printf(out, "%" PRId64 ":%02" PRId64, whole / 60, whole % 60);
}

static void append_game(Text *out, TimeControl time, const Position *position)
{
    text_append(out, "(;GM[Othello]PC[Outflank]PB[black]PW[white]RE[?]TI[");
    append_duration(out, ceil(time.total_s));
    if (time.increment_s >= 1) {
        text_append_char(out, '/');
        append_duration(out, time.increment_s);
    }
    text_append(out, "]TY[8]BO[8 ");
    const size_t board_start = out->length;
    notation_append_position(out, BOARD_SIZE_STANDARD, position);
    for (size_t i = board_start; i < out->length; i++) {
        out->bytes[i] = (char)(out->bytes[i] == 'X' ? '*' : out->bytes[i]);
    }
    text_append(out, "];)");
}

static bool new_game(Player *player, const Position *from)
{
    const TimeControl time = player->entrant->time;
    const Position start = from != NULL ? *from : settings_start(player->settings);
    Text *const game = &player->answer;
    text_clear(game);
    append_game(game, time_control_runs(time) ? time : NO_CLOCK, &start);

    Link *const link = &player->link;
    link_allow(link, player->settings->patience_s);
    return link_send(link, "set game %s", text_string(game)) && synchronise(link);
}

/* The engine works out its clock from the time of each move. */
static bool tell(Player *player, Turn turn)
{
    Link *const link = &player->link;
    const Label vertex = notation_vertex(BOARD_SIZE_STANDARD, COLUMNS_CONSECUTIVE, turn.square);
    const char *const move = turn.square == SQUARE_PASS ? "PA" : vertex.text;
    link_allow(link, player->settings->patience_s);
    return time_control_runs(player->entrant->time)
               ? link_send(link, "move %s/0.00/%.4f", move, turn.seconds)
               : link_send(link, "move %s", move);
}

static bool read_move(const char *answer, Square *out)
{
    answer += strspn(answer, " ");
    *out = SQUARE_PASS;
    return (ascii_lower(answer[0]) == 'p' && ascii_lower(answer[1]) == 'a') ||
           notation_scan_square(BOARD_SIZE_STANDARD, COLUMNS_CONSECUTIVE, answer, out) > 0;
}

static bool think(Player *player, double left_s, Turn *turn)
{
    Link *const link = &player->link;
    link_allow(link, player_move_limit_s(player, left_s));
    const char *const answer = link_send(link, "go") ? wait_for(link, "===") : NULL;
    turn->seconds = time_now_s() - link->asked_s;
    if (answer == NULL) {
        return false;
    }
    if (!read_move(answer, &turn->square)) {
        return LINK_FAIL(link, REASON_GARBLED, "answered 'go' with '===%.80s'", answer);
    }
    return tell(player, *turn);
}

const Dialect DIALECT_NBOARD = {.greet = greet, .new_game = new_game, .tell = tell, .think = think};
