#include "match/tally.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/checksum.h"

struct TallyEntry {
    uint64_t moves_checksum;
    int16_t margin; /* The first engine's. */
    bool played;
    bool forfeited;
};

void tally_release(Tally *tally)
{
    free(tally->entries);
    checksum_set_release(&tally->distinct_pairs);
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

/* Two pairs count as the same only if their results match as well as their moves. So it cannot
 * matter which of them came first. */
static uint64_t pair_checksum(TallyEntry one, TallyEntry other)
{
    const uint64_t parts[] = {one.moves_checksum,   (uint64_t)one.margin,   one.forfeited,
                              other.moves_checksum, (uint64_t)other.margin, other.forfeited};
    char bytes[sizeof parts];
    memcpy(bytes, parts, sizeof parts);
    return checksum_add(CHECKSUM_START, bytes, sizeof bytes);
}

/* Its games were added to the margins one by one, before it was known to be a repeat. */
static void take_back(Standing *standing, TallyEntry entry)
{
    if (!entry.forfeited) {
        moments_remove(&standing->game_margins, entry.margin);
    }
}

/* Returns false if memory is short. */
static bool count_pair(Tally *tally, size_t pair)
{
    Standing *const standing = &tally->standing;
    const TallyEntry one = tally->entries[2 * pair];
    const TallyEntry other = tally->entries[2 * pair + 1];
    const int32_t result = half_points(one) + half_points(other);
    bool is_repeat = false;
    if (one.moves_checksum != 0 && other.moves_checksum != 0 &&
        !checksum_set_add(&tally->distinct_pairs, pair_checksum(one, other), &is_repeat)) {
        return false;
    }
    if (is_repeat) {
        standing->repeated_pairs.count[result]++;
        standing->repeats_in_a_row++;
        take_back(standing, one);
        take_back(standing, other);
        return true;
    }
    standing->pairs.count[result]++;
    standing->repeats_in_a_row = 0;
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
        .moves_checksum = outcome->moves_checksum,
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
    return !tally_has(tally, game ^ 1) || count_pair(tally, game / 2);
}

Outcome tally_outcome(const Tally *tally, uint32_t game)
{
    const TallyEntry entry = tally->entries[game];
    return (Outcome){.game = game,
                     .margin = game % 2 == 0 ? entry.margin : -entry.margin,
                     .reason = entry.forfeited ? REASON_RESIGNATION : REASON_FINISHED,
                     .moves_checksum = entry.moves_checksum};
}

uint32_t standing_all_pairs(const Standing *standing)
{
    return statistics_pair_total(&standing->pairs) +
           statistics_pair_total(&standing->repeated_pairs);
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
