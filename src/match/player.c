#include "match/player.h"

#include <stdlib.h>
#include <string.h>

#include "match/shell_words.h"

static const char NBOARD_PREFIX[] = "nboard:";
static const char GTP_PREFIX[] = "gtp:";
static const double QUIT_GRACE_S = 1;

static bool skip_prefix(const char **text, const char *prefix)
{
    const bool found = strncmp(*text, prefix, strlen(prefix)) == 0;
    *text += found ? strlen(prefix) : 0;
    return found;
}

/* Steps over "DEPTH:". */
static bool read_nboard_depth(const char **command, int32_t *out)
{
    char digits[8] = {0};
    const size_t length = strcspn(*command, ":");
    int64_t depth = 0;
    if (length >= sizeof digits || (*command)[length] != ':') {
        return false;
    }
    memcpy(digits, *command, length);
    *command += length + 1;
    const bool valid = parse_integer(digits, 1, BOARD_SQUARES_MAX, &depth);
    *out = (int32_t)depth;
    return valid;
}

ClockGap player_clock_gap(const Player *player)
{
    const Abilities can = player->can;
    if (!entrant_has_clock(player->entrant)) {
        return CLOCK_GAP_NONE;
    }
    const bool is_short = player->entrant->time.main_s < 1;
    if (player->dialect == &DIALECT_NBOARD) {
        return is_short ? CLOCK_GAP_NBOARD_SECOND : CLOCK_GAP_NONE;
    }
    if (!can.increments && !can.time_settings && !can.time_left) {
        return CLOCK_GAP_UNTOLD;
    }
    return is_short && can.whole_seconds_only ? CLOCK_GAP_GTP_SECOND : CLOCK_GAP_NONE;
}

bool player_init(Player *player, const MatchSettings *settings, uint32_t engine,
                 const atomic_bool *stop, FILE *trace, Error *error)
{
    *player = (Player){.settings = settings,
                       .engine = engine,
                       .entrant = &settings->entrants[engine],
                       .dialect = &DIALECT_GTP,
                       .threads = 1,
                       .link = {.stop = stop, .trace = trace}};
    Title *const name = &player->link.trace_name;
    *name = schedule_title(settings->schedule, engine);
    if (!schedule_is_tournament(settings->schedule)) {
        (void)snprintf(name->text, sizeof name->text, "%s", outcome_side_name((Side)engine));
    }

    const char *command = player->entrant->command;
    if (!skip_prefix(&command, GTP_PREFIX) && skip_prefix(&command, NBOARD_PREFIX)) {
        player->dialect = &DIALECT_NBOARD;
        if (!read_nboard_depth(&command, &player->nboard_depth)) {
            return FAIL(error, "expected nboard:DEPTH:COMMAND, with a depth of 1 or more");
        }
    }
    player->words = shell_words_split(command, error);
    return player->words != NULL;
}

void player_quit(Player *player)
{
    if (player_is_running(player)) {
        link_allow(&player->link, 0);
        link_send(&player->link, "quit");
    }
    link_close(&player->link, QUIT_GRACE_S);
}

void player_release(Player *player)
{
    player_quit(player);
    text_release(&player->answer);
    input_files_release(&player->identity.files);
    free((void *)player->words);
    player->words = NULL;
}

static ProcessPlan plan_of(const Player *player)
{
    return (ProcessPlan){.words = player->words,
                         .directory = player->entrant->directory,
                         .keeps_errors = player->link.trace != NULL};
}

bool player_launch(Player *player, Error *error)
{
    const ProcessPlan plan = plan_of(player);
    return link_open(&player->link, &plan, error);
}

void player_find_files(Player *player)
{
    const ProcessPlan plan = plan_of(player);
    identity_set(&player->identity, IDENTITY_CHECKSUM, input_files_program_checksum(&plan).text);
    input_files_find(&player->identity.files, &plan, player->entrant->setup);
}

void player_drop_written_files(Player *player)
{
    const ProcessPlan plan = plan_of(player);
    input_files_drop_written(&player->identity.files, &plan);
}

void player_dismiss(Player *player)
{
    link_close(&player->link, 0);
}

bool player_send_setup(Player *player, bool (*send)(Player *player, const char *command))
{
    const char *rest = player->entrant->setup != NULL ? player->entrant->setup : "";
    Text command = {0};
    bool sent = true;
    while (sent && *(rest += strspn(rest, " \t\r\n")) != '\0') {
        const size_t length = strcspn(rest, "\r\n");
        text_clear(&command);
        text_append_bytes(&command, rest, length);
        /* A comment gets no answer, so waiting for one would look like a hang. */
        sent = *rest == '#' || send(player, text_string(&command));
        rest += length;
    }
    text_release(&command);
    return sent;
}

void turn_take_score(const char *text, Turn *turn)
{
    (void)parse_decimal(text, -BOARD_SQUARES_MAX, BOARD_SQUARES_MAX, &turn->score);
}

double player_move_limit_s(const Player *player, const Clock *clock)
{
    return clock->running ? clock->remaining_s : player->settings->patience_s;
}
