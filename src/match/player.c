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

bool player_clock_is_too_short(const Entrant *entrant)
{
    const char *command = entrant->command;
    return skip_prefix(&command, NBOARD_PREFIX) && entrant_has_clock(entrant) &&
           entrant->time.main_s < 1;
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

void player_read_program(Player *player)
{
    const ProcessPlan plan = plan_of(player);
    identity_read_program(&player->identity, &plan);
}

void player_dismiss(Player *player)
{
    link_close(&player->link, 0);
}
