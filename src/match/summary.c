#include "match/summary.h"

#include <inttypes.h>
#include <math.h>

#include "text/characters.h"
#include "text/json.h"

static const char *const VERDICT_NAMES[] = {
    [VERDICT_UNDECIDED] = "undecided", [VERDICT_H0] = "H0", [VERDICT_H1] = "H1"};

static double thinking_s(const Standing *standing, Side side)
{
    return (double)standing->thinking_us[side] / 1e6;
}

static double llr_of(Summary summary)
{
    return sprt_llr(&summary.sprt, summary.standing);
}

static void put_two(Text *out, const char *key, double first, double second)
{
    json_begin_list(out, key);
    json_decimal(out, NULL, first, 3);
    json_decimal(out, NULL, second, 3);
    json_end_list(out);
}

static void put_test(Text *out, Summary summary)
{
    if (summary.sprt.kind == SPRT_NONE) {
        json_null(out, "sprt");
        return;
    }
    const double llr = llr_of(summary);
    json_string(out, "sprt", VERDICT_NAMES[sprt_verdict(&summary.sprt, llr)]);
    json_decimal(out, "llr", llr, 3);
    put_two(out, "llr_bounds", sprt_bound(&summary.sprt, VERDICT_H0),
            sprt_bound(&summary.sprt, VERDICT_H1));
    json_string(out, "sprt_unit", summary.sprt.kind == SPRT_ELO ? "elo" : "discs");
    if (summary.stop != NULL) {
        json_string(out, "stop_verdict", VERDICT_NAMES[summary.stop->verdict]);
        json_integer(out, "stop_games", summary.stop->games);
    }
}

void summary_append_json(Text *out, Summary summary)
{
    const Standing *const standing = summary.standing;
    const Estimate margin = standing_margin(standing);
    const Estimate elo = statistics_elo(&standing->pairs);
    json_begin_line(out, "match");
    json_string(out, "first", summary.names[SIDE_FIRST]);
    json_string(out, "second", summary.names[SIDE_SECOND]);
    json_integer(out, "games", standing->games);
    json_integer(out, "wins", standing->wins);
    json_integer(out, "draws", standing->draws);
    json_integer(out, "losses", standing->losses);
    json_begin_list(out, "pairs");
    for (int32_t result = 0; result < PAIR_RESULT_COUNT; result++) {
        json_integer(out, NULL,
                     standing->pairs.count[result] + standing->repeated_pairs.count[result]);
    }
    json_end_list(out);
    json_decimal(out, "mean_margin", margin.value, 3);
    json_decimal(out, "margin_low", margin.low, 3);
    json_decimal(out, "margin_high", margin.high, 3);
    json_decimal(out, "elo", elo.value, 2);
    json_decimal(out, "elo_low", elo.low, 2);
    json_decimal(out, "elo_high", elo.high, 2);
    put_test(out, summary);
    put_two(out, "faults", standing_faults(standing, SIDE_FIRST),
            standing_faults(standing, SIDE_SECOND));
    put_two(out, "time_losses", standing->forfeits[SIDE_FIRST][REASON_TIME],
            standing->forfeits[SIDE_SECOND][REASON_TIME]);
    put_two(out, "seconds", thinking_s(standing, SIDE_FIRST), thinking_s(standing, SIDE_SECOND));
    json_integer(out, "distinct_pairs", statistics_pair_total(&standing->pairs));
    json_end_line(out);
}

static void append_record(Text *out, const Standing *standing)
{
    text_printf(out, "+%" PRIu32 " =%" PRIu32 " -%" PRIu32, standing->wins, standing->draws,
                standing->losses);
}

void summary_append_pairs(Text *out, uint32_t pairs, uint32_t distinct)
{
    text_printf(out, "Pairs   %" PRIu32, pairs);
    if (distinct == pairs) {
        text_append(out, pairs > 1 ? ", all distinct\n" : "\n");
    } else {
        text_printf(out, ", of which %" PRIu32 " distinct; the estimates leave out the repeats\n",
                    distinct);
    }
}

static void append_estimate(Text *out, const char *label, Estimate estimate, int decimals)
{
    if (isnan(estimate.value)) {
        return;
    }
    text_printf(out, "%-8s%+.*f", label, decimals, estimate.value);
    if (!isnan(estimate.low)) {
        text_printf(out, " (95%%: %+.*f to %+.*f)", decimals, estimate.low, decimals,
                    estimate.high);
    }
    text_append_char(out, '\n');
}

static void append_test(Text *out, Summary summary)
{
    const double llr = llr_of(summary);
    const Verdict verdict = sprt_verdict(&summary.sprt, llr);
    const Sprt *const sprt = &summary.sprt;
    text_printf(out, "SPRT    %s%s: LLR %+.2f, bounds %+.2f for %g %s and %+.2f for %g\n",
                VERDICT_NAMES[verdict], verdict == VERDICT_UNDECIDED ? "" : " accepted", llr,
                sprt_bound(sprt, VERDICT_H0), sprt->lead0, sprt->kind == SPRT_ELO ? "Elo" : "discs",
                sprt_bound(sprt, VERDICT_H1), sprt->lead1);
    if (verdict == VERDICT_UNDECIDED && sprt_is_stalled(sprt, summary.standing)) {
        text_append(out,
                    "        the engines only repeat their games; give them more --openings\n");
    }
    if (summary.stop != NULL && summary.stop->verdict != VERDICT_UNDECIDED) {
        text_printf(out, "        it would have stopped after %" PRIu32 " games, accepting %s\n",
                    summary.stop->games, VERDICT_NAMES[summary.stop->verdict]);
    }
}

static void append_faults(Text *out, const Standing *standing, Side side)
{
    const uint32_t total = standing_faults(standing, side);
    const char *separator = " (";
    text_printf(out, "%" PRIu32, total);
    for (Reason reason = REASON_FINISHED; reason < REASON_COUNT; reason++) {
        if (outcome_is_fault(reason) && standing->forfeits[side][reason] > 0) {
            text_printf(out, "%s%s %" PRIu32, separator, outcome_reason_name(reason),
                        standing->forfeits[side][reason]);
            separator = ", ";
        }
    }
    text_append(out, total > 0 ? ")" : "");
}

void summary_append_text(Text *out, Summary summary)
{
    const Standing *const standing = summary.standing;
    text_append(out, "First   ");
    characters_append_shown(out, summary.names[SIDE_FIRST], false);
    text_append(out, "\nSecond  ");
    characters_append_shown(out, summary.names[SIDE_SECOND], false);
    text_printf(out, "\nGames   %" PRIu32, standing->games);
    if (standing->games == 0) {
        text_append_char(out, '\n');
        return;
    }
    const double games = standing->games;
    text_append(out, ": ");
    append_record(out, standing);
    text_printf(out, ", %.1f%% for the first\n",
                100 * standing_points(standing, SIDE_FIRST) / games);
    summary_append_pairs(out, standing_all_pairs(standing),
                         statistics_pair_total(&standing->pairs));
    append_estimate(out, "Discs", standing_margin(standing), 2);
    append_estimate(out, "Elo", statistics_elo(&standing->pairs), 1);
    if (summary.sprt.kind != SPRT_NONE) {
        append_test(out, summary);
    }
    text_printf(out, "Time    %.3f s and %.3f s a game\nFaults  ",
                thinking_s(standing, SIDE_FIRST) / games,
                thinking_s(standing, SIDE_SECOND) / games);
    append_faults(out, standing, SIDE_FIRST);
    text_append(out, " and ");
    append_faults(out, standing, SIDE_SECOND);
    text_append_char(out, '\n');
}

/* Under an SPRT, assumes that the LLR goes on moving at its average rate so far. */
static double games_left(Summary summary, uint32_t planned)
{
    const double games = summary.standing->games;
    const double unplayed = fmax(planned - games, 0);
    const double llr = llr_of(summary);
    const double bound = sprt_bound(&summary.sprt, llr > 0 ? VERDICT_H1 : VERDICT_H0);
    return llr != 0 ? fmin(unplayed, games * fmax(bound / llr - 1, 0)) : unplayed;
}

void summary_append_time_left(Text *out, double games, double games_per_s)
{
    if (games_per_s > 0) {
        const int64_t left_s = (int64_t)ceil(games / games_per_s);
        text_printf(out, "  %" PRId64 ":%02" PRId64 ":%02" PRId64 " left", left_s / 3600,
                    left_s / 60 % 60, left_s % 60);
    }
}

void summary_append_progress(Text *out, Summary summary, uint32_t planned, double games_per_s)
{
    const Standing *const standing = summary.standing;
    const Estimate elo = statistics_elo(&standing->pairs);
    text_printf(out, "%" PRIu32 "/%" PRIu32 "  ", standing->games, planned);
    append_record(out, standing);
    if (!isnan(elo.value)) {
        text_printf(out, "  Elo %+.0f (%+.0f to %+.0f)", elo.value, elo.low, elo.high);
    }
    if (statistics_pair_total(&standing->repeated_pairs) > 0) {
        text_printf(out, "  %" PRIu32 " distinct pairs", statistics_pair_total(&standing->pairs));
    }
    const Estimate margin = standing_margin(standing);
    if (summary.sprt.kind == SPRT_DISCS && !isnan(margin.value)) {
        text_printf(out, "  discs %+.2f", margin.value);
    }
    if (summary.sprt.kind != SPRT_NONE) {
        text_printf(out, "  LLR %+.2f", llr_of(summary));
    }
    summary_append_time_left(out, games_left(summary, planned), games_per_s);
}
