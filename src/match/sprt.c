#include "match/sprt.h"

#include <math.h>
#include <string.h>

#include "base/parse.h"

static const double ELO_MAX = 1000;
static const double RATE_DEFAULT = 0.05;
static const double RATE_MIN = 1e-9;
/* Error rates must be below this. At 0.5 each, both bounds of the test would be zero. */
static const double RATE_LIMIT = 0.5;

Sprt sprt_default(void)
{
    return (Sprt){.kind = SPRT_NONE, .alpha = RATE_DEFAULT, .beta = RATE_DEFAULT};
}

bool sprt_parse_leads(const char *text, SprtKind kind, Sprt *sprt)
{
    char first[32] = {0};
    const size_t length = strcspn(text, ",");
    if (length >= sizeof first || text[length] != ',') {
        return false;
    }
    memcpy(first, text, length);

    const double most = kind == SPRT_ELO ? ELO_MAX : BOARD_SQUARES_MAX;
    Sprt read = *sprt;
    read.kind = kind;
    if (!parse_decimal(first, -most, most, &read.lead0) ||
        !parse_decimal(text + length + 1, -most, most, &read.lead1) || read.lead0 >= read.lead1) {
        return false;
    }
    *sprt = read;
    return true;
}

bool sprt_parse_rate(const char *text, double *out)
{
    return parse_decimal(text, RATE_MIN, nextafter(RATE_LIMIT, 0), out);
}

double sprt_llr(const Sprt *sprt, const Standing *standing)
{
    switch (sprt->kind) {
    case SPRT_ELO:
        return statistics_elo_llr(&standing->pairs, sprt->lead0, sprt->lead1);
    case SPRT_DISCS:
        return statistics_margin_llr(&standing->all_pair_margins, sprt->lead0, sprt->lead1);
    default:
        return 0;
    }
}

double sprt_bound(const Sprt *sprt, Verdict verdict)
{
    return verdict == VERDICT_H1 ? log((1 - sprt->beta) / sprt->alpha)
                                 : log(sprt->beta / (1 - sprt->alpha));
}

Verdict sprt_verdict(const Sprt *sprt, double llr)
{
    if (sprt->kind == SPRT_NONE) {
        return VERDICT_UNDECIDED;
    }
    return llr >= sprt_bound(sprt, VERDICT_H1)   ? VERDICT_H1
           : llr <= sprt_bound(sprt, VERDICT_H0) ? VERDICT_H0
                                                 : VERDICT_UNDECIDED;
}

bool sprt_is_stalled(const Sprt *sprt, const Standing *standing)
{
    return sprt->kind != SPRT_NONE && standing->repeats_in_a_row >= SPRT_REPEATS_MAX;
}

bool sprt_replay(const Sprt *sprt, const Tally *tally, SprtStop *stop)
{
    Tally so_far = {0};
    bool added = true;
    *stop = (SprtStop){.verdict = VERDICT_UNDECIDED};
    for (uint32_t game = 0; added && game < tally->capacity && stop->verdict == VERDICT_UNDECIDED;
         game += 2) {
        if (tally_has(tally, game) && tally_has(tally, game + 1)) {
            const Outcome pair[] = {tally_outcome(tally, game), tally_outcome(tally, game + 1)};
            added = tally_add(&so_far, &pair[0]) && tally_add(&so_far, &pair[1]);
            stop->games += 2;
            stop->verdict = sprt_verdict(sprt, sprt_llr(sprt, &so_far.standing));
        }
    }
    tally_release(&so_far);
    return added;
}
