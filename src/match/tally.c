#include "match/tally.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

struct TallyEntry {
    int16_t margin; /* The first engine's. */
    bool played;
    bool forfeited;
};

void tally_release(Tally *tally)
{
    free(tally->entries);
    *tally = (Tally){0};
}

bool tally_has(const Tally *tally, uint32_t game)
{
    return game < tally->capacity && tally->entries[game].played;
}

static bool make_room(Tally *tally, uint32_t game)
{
    if (game < tally->capacity) {
        return true;
    }
    const uint32_t capacity = 2 * game + 2;
    TallyEntry *const entries = realloc(tally->entries, capacity * sizeof *entries);
    if (entries == NULL) {
        return false;
    }
    memset(entries + tally->capacity, 0, (capacity - tally->capacity) * sizeof *entries);
    tally->entries = entries;
    tally->capacity = capacity;
    return true;
}

static int32_t half_points(TallyEntry entry)
{
    return (entry.margin >= 0) + (entry.margin > 0);
}

bool tally_count_pair(const Tally *tally, uint32_t pair, Standing *standing)
{
    const uint32_t game = 2 * pair;
    if (!tally_has(tally, game) || !tally_has(tally, game + 1)) {
        return false;
    }
    const TallyEntry one = tally->entries[game];
    const TallyEntry other = tally->entries[game + 1];
    standing->pairs.count[half_points(one) + half_points(other)]++;
    moments_add(&standing->all_pair_margins, one.margin + other.margin);
    if (!one.forfeited && !other.forfeited) {
        moments_add(&standing->pair_margins, one.margin + other.margin);
    }
    return true;
}

bool tally_add(Tally *tally, const Outcome *outcome)
{
    const uint32_t game = outcome->game;
    if (!make_room(tally, game)) {
        return false;
    }
    const bool first_is_black = outcome_side(game, COLOUR_BLACK) == SIDE_FIRST;
    const TallyEntry entry = {
        .margin = (int16_t)(first_is_black ? outcome->margin : -outcome->margin),
        .played = true,
        .forfeited = outcome_is_forfeit(outcome->reason),
    };
    tally->entries[game] = entry;

    Standing *const standing = &tally->standing;
    standing->games++;
    standing->wins += entry.margin > 0;
    standing->draws += entry.margin == 0;
    standing->losses += entry.margin < 0;
    if (entry.forfeited) {
        standing->forfeits[outcome_side(game, outcome_loser(outcome))][outcome->reason]++;
    } else {
        moments_add(&standing->game_margins, entry.margin);
    }
    for (int32_t colour = 0; colour < COLOUR_COUNT; colour++) {
        standing->thinking_us[outcome_side(game, (Colour)colour)] += outcome->thinking_us[colour];
    }
    tally_count_pair(tally, game / 2, standing);
    return true;
}

double standing_points(const Standing *standing, Side side)
{
    return (side == SIDE_FIRST ? standing->wins : standing->losses) + standing->draws / 2.0;
}

uint32_t standing_faults(const Standing *standing, Side side)
{
    uint32_t faults = 0;
    for (int32_t reason = 0; reason < REASON_COUNT; reason++) {
        faults += outcome_is_fault((Reason)reason) ? standing->forfeits[side][reason] : 0;
    }
    return faults;
}

Estimate standing_margin(const Standing *standing)
{
    const Moments *const games = &standing->game_margins;
    const double mean = games->count > 0 ? (double)games->sum / (double)games->count : (double)NAN;
    const double error = statistics_mean_error(&standing->pair_margins) / 2;
    return (Estimate){.value = mean, .low = mean - error, .high = mean + error};
}
