/* player_nboard.c - the controller's side of the NBoard protocol. Only `ping` and `go` are
 * answered, and any input may abort a search, so nothing is sent while the engine thinks. */
#include "match/player.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "record/formats/ggf.h"

/* A game record must state a clock; this one is too long to matter. */
static const RecordedClock NO_CLOCK = {.main_s = 59 * 60, .grace_s = SECONDS_UNKNOWN};

static const char *after_prefix(const char *line, const char *prefix)
{
    return strncmp(line, prefix, strlen(prefix)) == 0 ? line + strlen(prefix) : NULL;
}

/* The protocol has no way to read an option, so this looks at an Outflank's command line. */
static bool command_leaves_book_on(const char *const words[])
{
    bool has_book = true;
    bool has_skill = false;
    for (; *words != NULL; words++) {
        const char *const sign = strchr(*words, '=');
        const char *const value = sign != NULL ? sign + 1 : words[1] != NULL ? words[1] : "";
        if (after_prefix(*words, "--book") != NULL) {
            has_book = !parse_same_word(value, "none");
        } else if (after_prefix(*words, "--skill") != NULL) {
            has_skill = !parse_same_word(value, "max");
        }
    }
    return has_book && !has_skill;
}

/* Returns the rest of the next line that starts with `prefix`, or NULL. */
static const char *wait_for(Player *player, const char *prefix)
{
    const char *line = NULL;
    while ((line = link_receive(&player->link)) != NULL && after_prefix(line, prefix) == NULL) {
        const char *const name = after_prefix(line, "set myname ");
        if (name != NULL) {
            identity_set(&player->identity, IDENTITY_NAME, name);
            player->has_book =
                strcmp(name, "Outflank") == 0 && command_leaves_book_on(player->words);
        }
    }
    return line != NULL ? after_prefix(line, prefix) : NULL;
}

static bool synchronise(Player *player)
{
    return link_send(&player->link, "ping 1") && wait_for(player, "pong") != NULL;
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

/* GGF holds whole seconds, and 0 means no clock, so less than a second is stated as 1.
 * seconds_to_state() then corrects that, and also cancels the increments of the opening's moves.
 * The increment is capped at the main time, or that correction would look like a loss on time. */
static RecordedClock stated_clock(const Player *player)
{
    const TimeControl *const time = &player->entrant->time;
    return entrant_has_clock(player->entrant)
               ? (RecordedClock){.main_s = fmax(floor(time->main_s), 1),
                                 .increment_s = floor(fmin(time->extra_s, time->main_s)),
                                 .grace_s = SECONDS_UNKNOWN}
               : NO_CLOCK;
}

static bool append_game(Text *out, const Player *player, const Position *start, Error *error)
{
    Game game = {0};
    record_reset(&game, &player->settings->rules);
    record_set_up(&game, start);
    game_set_tag(&game, TAG_PLACE, "Outflank");
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
        game_set_tag(&game, (Tag)colour, notation_colour_name(colour));
        game.clocks[colour] = stated_clock(player);
    }
    const bool written = ggf_write(out, &game, error);
    game_release(&game);
    return written;
}

static bool new_game(Player *player, const Position *from)
{
    const Position start = from != NULL ? *from : settings_start(player->settings);
    Link *const link = &player->link;
    Error error;
    text_clear(&player->answer);
    if (!append_game(&player->answer, player, &start, &error)) {
        return LINK_FAIL(link, REASON_REFUSAL, "%s", error.message);
    }
    const char *const game = text_string(&player->answer);
    player->nboard_left_s = stated_clock(player).main_s;
    link_allow(link, player->settings->patience_s);
    return link_send(link, "set game %.*s", (int)strcspn(game, "\n"), game) && synchronise(player);
}

/* The engine works out its clock from the times sent with its moves. So the time that is sent is
 * the one that brings its figure closest to the real clock without exceeding it. */
static double seconds_to_state(Player *player, const Turn *turn)
{
    if (turn->colour != player->colour) {
        return turn->seconds;
    }
    const double reckoned_s = player->nboard_left_s + stated_clock(player).increment_s;
    const double seconds = ceil(fmax(reckoned_s - turn->clock.remaining_s, 0) * 1e4) / 1e4;
    player->nboard_left_s = reckoned_s - seconds;
    return seconds;
}

static bool tell(Player *player, const Turn *turn)
{
    Link *const link = &player->link;
    const Label vertex = notation_vertex(BOARD_SIZE_STANDARD, COLUMNS_CONSECUTIVE, turn->square);
    const char *const move = turn->square == SQUARE_PASS ? "PA" : vertex.text;
    link_allow(link, player->settings->patience_s);
    return entrant_has_clock(player->entrant)
               ? link_send(link, "move %s/0.00/%.4f", move, seconds_to_state(player, turn))
               : link_send(link, "move %s", move);
}

static bool read_move(const char *answer, Square *out)
{
    answer += strspn(answer, " ");
    *out = SQUARE_PASS;
    return (ascii_lower(answer[0]) == 'p' && ascii_lower(answer[1]) == 'a') ||
           notation_scan_square(BOARD_SIZE_STANDARD, COLUMNS_CONSECUTIVE, answer, out) > 0;
}

/* The answer is MOVE/SCORE/SECONDS. Edax writes spaces for the slashes. */
static void read_score(const char *answer, Turn *turn)
{
    answer += strspn(answer, " ");
    answer += strcspn(answer, "/ ");
    char word[32] = {0};
    if (*answer != '\0' && sscanf(answer + 1, " %31[^/ ]", word) == 1) {
        turn_take_score(word, turn);
    }
}

static bool think(Player *player, Turn *turn)
{
    Link *const link = &player->link;
    link_allow(link, player_move_limit_s(player, &turn->clock));
    const char *const answer = link_send(link, "go") ? wait_for(player, "===") : NULL;
    turn->seconds = link_elapsed_s(link);
    if (answer == NULL) {
        return false;
    }
    read_score(answer, turn);
    return read_move(answer, &turn->square) ||
           LINK_FAIL(link, REASON_GARBLED, "answered 'go' with '===%.80s'", answer);
}

const Dialect DIALECT_NBOARD = {.greet = greet, .new_game = new_game, .tell = tell, .think = think};
