#include "match/dialect.h"

#include <string.h>

bool dialect_send_setup(Player *player, bool (*send)(Player *player, const char *command))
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

void dialect_take_score(const char *text, Turn *turn)
{
    (void)parse_decimal(text, -BOARD_SQUARES_MAX, BOARD_SQUARES_MAX, &turn->score);
}

double dialect_move_limit_s(const Player *player, const Clock *clock)
{
    return clock->running ? clock->remaining_s : player->settings->patience_s;
}
