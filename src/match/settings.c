#include "match/settings.h"

Position settings_start(const MatchSettings *settings)
{
    return position_handicap_start(&settings->rules, settings->handicap_corners,
                                   settings->handicap_colour);
}

uint32_t settings_games_max(Schedule schedule)
{
    return MATCH_GAMES_MAX / 2 / schedule_pairing_count(schedule) * 2;
}

uint32_t settings_shard_games(const MatchSettings *settings)
{
    const Shard shard = settings->shard;
    const uint32_t rounds = settings->games / 2;
    const uint32_t own_rounds = rounds / shard.count + (shard.index < rounds % shard.count);
    return schedule_pairing_count(settings->schedule) *
           (2 * own_rounds + (settings->games % 2 == 1 && shard_holds(shard, rounds)));
}
