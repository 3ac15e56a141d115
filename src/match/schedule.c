#include "match/schedule.h"

#include <inttypes.h>
#include <stdio.h>

uint32_t schedule_pairing_count(Schedule schedule)
{
    return schedule.gauntlet ? schedule.engines - 1 : schedule.engines * (schedule.engines - 1) / 2;
}

Pairing schedule_pairing(Schedule schedule, uint32_t index)
{
    uint32_t first = 0;
    for (uint32_t rivals = schedule.engines - 1; index >= rivals; rivals--) {
        index -= rivals;
        first++;
    }
    return (Pairing){{first, first + 1 + index}};
}

bool schedule_find_pairing(Schedule schedule, uint32_t one, uint32_t other, uint32_t *index)
{
    const uint32_t first = one < other ? one : other;
    const uint32_t second = one < other ? other : one;
    const uint32_t earlier = first * (2 * schedule.engines - first - 1) / 2;
    *index = earlier + second - first - 1;
    return first != second && *index < schedule_pairing_count(schedule);
}

uint32_t schedule_round_of(Schedule schedule, uint32_t game)
{
    return game / 2 / schedule_pairing_count(schedule);
}

uint32_t schedule_pairing_of(Schedule schedule, uint32_t game)
{
    return game / 2 % schedule_pairing_count(schedule);
}

uint32_t schedule_pairing_game(Schedule schedule, uint32_t game)
{
    return 2 * schedule_round_of(schedule, game) + game % 2;
}

uint32_t schedule_engine(Schedule schedule, uint32_t game, Colour colour)
{
    const Pairing pairing = schedule_pairing(schedule, schedule_pairing_of(schedule, game));
    return pairing.engines[outcome_side(game, colour)];
}

Title schedule_title(Schedule schedule, uint32_t engine)
{
    Title title;
    if (schedule_is_tournament(schedule)) {
        (void)snprintf(title.text, sizeof title.text, "engine %" PRIu32, engine + 1);
    } else {
        (void)snprintf(title.text, sizeof title.text, "the %s engine",
                       outcome_side_name((Side)engine));
    }
    return title;
}
