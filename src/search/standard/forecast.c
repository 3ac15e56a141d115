#include "search/standard/forecast.h"

#include "search/standard/forecast_terms.h"

enum {
    /* With more empties than this, a forecast is good only for ranking moves. */
    FITTED_EMPTIES = 19,
    RISK_HALVING = 90, /* A lead that halves the odds against a proof. */
    LEAD_PERCENT =
        18, /* Of the lead, taken off the size: large leads fail more often than the odds say. */
};

static Log proof_size(const int32_t weights[TERM_COUNT], Board board, StaticScore score,
                      Score alpha)
{
    const ForecastTerms terms = forecast_terms(board, score, alpha);
    int32_t sum = 0;
    UNROLLED
    for (int32_t term = 0; term < TERM_COUNT; term++) {
        sum += weights[term] * terms.of[term];
    }
    return sum / TERM_ONE;
}

void forecast_all(const ForecastModel *model, const Board *boards, const StaticScore *scores,
                  int32_t count, Score alpha, Forecast *out)
{
    const int32_t empties = int_min(word_count(board_empty_squares(boards[0])), FITTED_EMPTIES);
    int32_t weights[TERM_COUNT];
    for (int32_t term = 0; term < TERM_COUNT; term++) {
        weights[term] = model->base[term] + model->growth[term] *
                                                (empties - FORECAST_BASE_EMPTIES) /
                                                FORECAST_GROWTH_EMPTIES;
    }
    for (int32_t i = 0; i < count; i++) {
        const Score lead = -scores[i].score - alpha;
        const Log size = proof_size(weights, boards[i], scores[i], alpha);
        const uint64_t odds = term_decayed(lead, RISK_HALVING);
        out[i] = (Forecast){size - lead * LEAD_PERCENT / 100,
                            log_of(TERM_ONE + odds) - log_of(TERM_ONE)};
    }
}
