/* player_gtp.c - the controller's side of GTP, in the form that real engines all accept: colours in
 * lower case, no passes, and no optional command unless the engine lists it. */
#include "match/player.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "text/json_reader.h"

/* Skips stray output up to the line that opens an answer. Stray output that ends in a blank line
 * counts as a garbled answer, except before the first answer, where it may be a banner. */
static const char *receive_first_line(Player *player, bool skips_banner)
{
    Link *const link = &player->link;
    Text *const chatter = &player->answer;
    text_clear(chatter);
    const char *line = NULL;
    while ((line = link_receive(link)) != NULL && line[0] != '=' && line[0] != '?') {
        if (line[0] == '\0' && chatter->length > 0 && !skips_banner) {
            (void)LINK_FAIL(link, REASON_GARBLED, "answered '%.80s' with '%.80s'",
                            link_last_sent(link), text_string(chatter));
            return NULL;
        }
        text_append(chatter, chatter->length == 0 ? line : "");
    }
    return line;
}

/* Reads an answer into player->answer, each line ending in a newline but the last. */
static bool receive_answer(Player *player, bool skips_banner)
{
    Link *const link = &player->link;
    const char *line = receive_first_line(player, skips_banner);
    if (line == NULL) {
        return false;
    }
    const bool accepted = line[0] == '=';
    text_clear(&player->answer);
    text_append(&player->answer, line + 1 + strspn(line + 1, " \t"));
    while ((line = link_receive(link)) != NULL && line[0] != '\0') {
        text_printf(&player->answer, "\n%s", line);
    }
    return line != NULL &&
           (accepted || LINK_FAIL(link, REASON_REFUSAL, "refused '%.80s': %.120s",
                                  link_last_sent(link), text_string(&player->answer)));
}

static PRINTF_LIKE(2, 3) bool ask(Player *player, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    link_allow(&player->link, player->settings->patience_s);
    const bool sent = link_vsend(&player->link, format, arguments);
    va_end(arguments);
    return sent && receive_answer(player, false);
}

static bool ask_verbatim(Player *player, const char *command)
{
    return ask(player, "%s", command);
}

static bool was_refused(const Player *player)
{
    return player->link.fault == REASON_REFUSAL;
}

/* Returns what follows `word` on the line of the answer that starts with it, or NULL. */
static const char *find_in_answer(const Player *player, const char *word)
{
    const size_t length = strlen(word);
    for (const char *line = text_string(&player->answer); *line != '\0';) {
        if (strncmp(line, word, length) == 0 && strchr(" \n", line[length]) != NULL) {
            return line + length;
        }
        line += strcspn(line, "\n");
        line += *line == '\n';
    }
    return NULL;
}

static bool learn_abilities(Player *player)
{
    link_allow(&player->link, player->settings->patience_s);
    if (!link_send(&player->link, "list_commands") ||
        (!receive_answer(player, true) && !was_refused(player))) {
        return false;
    }
    player->can = (Abilities){
        .increments = find_in_answer(player, "kata-time_settings") != NULL,
        .time_settings = find_in_answer(player, "time_settings") != NULL,
        .time_left = find_in_answer(player, "time_left") != NULL,
        .options = find_in_answer(player, "set") != NULL,
        .name = find_in_answer(player, "name") != NULL,
        .version = find_in_answer(player, "version") != NULL,
        .last_search = find_in_answer(player, "last_search") != NULL,
        .grhino_setup = find_in_answer(player, "grhino-setup_board") != NULL,
    };
    return true;
}

static bool learn_identity(Player *player, IdentityPart part, const char *command)
{
    if (!ask(player, "%s", command)) {
        return was_refused(player);
    }
    identity_set(&player->identity, part, text_string(&player->answer));
    return true;
}

/* Outflank lists its options, the number of threads among them, for a bare `set`. */
static bool learn_options(Player *player)
{
    if (!ask(player, "set")) {
        return was_refused(player);
    }
    player->ponders = find_in_answer(player, "ponder on") != NULL;
    player->has_book = find_in_answer(player, "skill max") != NULL &&
                       find_in_answer(player, "book") != NULL &&
                       (find_in_answer(player, "book none") == NULL ||
                        find_in_answer(player, "learn none") == NULL);
    const char *const value = find_in_answer(player, "threads");
    char digits[8] = {0};
    int64_t threads = 0;
    if (value != NULL && sscanf(value, " %7[0-9]", digits) == 1 &&
        parse_integer(digits, 1, INT32_MAX, &threads)) {
        player->threads = (uint32_t)threads;
    }
    return true;
}

static bool send_rules(Player *player)
{
    const Rules *const rules = &player->settings->rules;
    const Preset preset = rules_find_preset(rules);
    if (preset != PRESET_COUNT) {
        return preset == PRESET_STANDARD || ask(player, "set rules %s", rules_preset_name(preset));
    }
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        const int32_t value = rules_get(rules, rule);
        if (value != 0 &&
            !ask(player, "set %s %s", rules_rule_name(rule), rules_value_name(rule, value))) {
            return false;
        }
    }
    return true;
}

static bool greet(Player *player)
{
    const MatchSettings *const settings = player->settings;
    if (!learn_abilities(player) ||
        (player->can.name && !learn_identity(player, IDENTITY_NAME, "name")) ||
        (player->can.version && !learn_identity(player, IDENTITY_VERSION, "version")) ||
        !player_send_setup(player, ask_verbatim) ||
        !ask(player, "boardsize %" PRId32, settings->rules.size) || !send_rules(player)) {
        return false;
    }
    return !player->can.options ||
           ((settings->columns == COLUMNS_SKIP_I || ask(player, "set columns consecutive")) &&
            learn_options(player));
}

/* The least time that shows in four decimals. Zero would mean no limit. */
static const double SECONDS_MIN = 1e-4;

/* Sends `command`, the seconds and `rest`. Standard GTP has only whole seconds, so an engine that
 * refuses a fraction gets whole ones from then on: rounded down, but at least `whole_min`. With
 * `exact` a whole number shows its decimals too, as an engine may take a bare one to be rounded. */
static bool ask_with_seconds(Player *player, const char *command, double seconds, bool exact,
                             double whole_min, const char *rest)
{
    if (!player->can.whole_seconds_only && (exact || seconds != floor(seconds))) {
        if (ask(player, "%s %.4f %s", command, fmax(seconds, SECONDS_MIN), rest)) {
            return true;
        }
        if (!was_refused(player)) {
            return false;
        }
        player->can.whole_seconds_only = true;
    }
    return ask(player, "%s %.0f %s", command, fmax(floor(seconds), whole_min), rest);
}

static bool send_time_control(Player *player)
{
    const TimeControl time = player->entrant->time;
    if (!entrant_has_clock(player->entrant)) {
        return true;
    }
    if (player->can.increments) {
        const double main_s = fmax(time.main_s, SECONDS_MIN);
        return time.extra_s > 0
                   ? ask(player, "kata-time_settings fischer %.4f %.4f", main_s, time.extra_s)
                   : ask(player, "kata-time_settings absolute %.4f", main_s);
    }
    return !player->can.time_settings ||
           ask_with_seconds(player, "time_settings", time.main_s, false, 1, "0 0");
}

static bool send_position(Player *player, const Position *position)
{
    Text text = {0};
    notation_append_position(&text, player->settings->rules.size, position);
    const bool sent =
        ask(player, "%s %s", player->can.grhino_setup ? "grhino-setup_board" : "setboard",
            text_string(&text));
    text_release(&text);
    return sent;
}

static bool send_handicap(Player *player)
{
    const MatchSettings *const settings = player->settings;
    return settings->handicap_corners == 0 ||
           ask(player, "handicap %" PRId32 " %s", settings->handicap_corners,
               notation_colour_name(settings->handicap_colour));
}

static bool new_game(Player *player, const Position *from)
{
    return ask(player, "clear_board") &&
           (from != NULL ? send_position(player, from) : send_handicap(player)) &&
           send_time_control(player);
}

static bool tell(Player *player, const Turn *turn)
{
    const MatchSettings *const settings = player->settings;
    return turn->square == SQUARE_PASS || (turn->chosen && turn->colour == player->colour) ||
           ask(player, "play %s %s", notation_colour_name(turn->colour),
               notation_vertex(settings->rules.size, settings->columns, turn->square).text);
}

static bool send_time_left(Player *player, const Turn *turn)
{
    const char *const command =
        turn->colour == COLOUR_BLACK ? "time_left black" : "time_left white";
    return !turn->clock.running || !player->can.time_left ||
           ask_with_seconds(player, command, turn->clock.remaining_s, true, 0, "0");
}

/* The answer is "MOVE SCORE ...", or an object if the engine was set to write JSON. */
static bool learn_score(Player *player, Turn *turn)
{
    if (!ask(player, "last_search")) {
        return was_refused(player);
    }
    const char *const answer = text_string(&player->answer);
    JsonDocument json = {0};
    char word[32] = {0};
    if (json_parse(&json, answer, NULL) == JSON_READ) {
        turn_take_score(json_member_text(json.root, "score"), turn);
    } else if (sscanf(answer, "%*s %31s", word) == 1) {
        turn_take_score(word, turn);
    }
    json_release(&json);
    return true;
}

static bool think(Player *player, Turn *turn)
{
    Link *const link = &player->link;
    if (!send_time_left(player, turn)) {
        return false;
    }
    link_allow(link, player_move_limit_s(player, &turn->clock));
    const bool answered = link_send(link, "genmove %s", notation_colour_name(turn->colour)) &&
                          receive_answer(player, false);
    turn->seconds = link_elapsed_s(link);
    if (!answered) {
        return false;
    }
    const MatchSettings *const settings = player->settings;
    const char *const answer = text_string(&player->answer);
    if (parse_same_word(answer, "resign")) {
        return LINK_FAIL(link, REASON_RESIGNATION, "resigned");
    }
    if (!notation_parse_move(settings->rules.size, settings->columns, answer, &turn->square)) {
        return LINK_FAIL(link, REASON_GARBLED, "answered '%s' with '%.80s'", link_last_sent(link),
                         answer);
    }
    return !player->can.last_search || learn_score(player, turn);
}

const Dialect DIALECT_GTP = {.greet = greet, .new_game = new_game, .tell = tell, .think = think};
