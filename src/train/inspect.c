#include "train/inspect.h"

#include <math.h>

#include "record/notation.h"
#include "search/core.h"

enum { BAND_EMPTIES = 4, BANDS = GAME_SIZE_MAX * GAME_SIZE_MAX / BAND_EMPTIES + 1 };

void inspect_error(const GameSet *set, const Weights *weights, FILE *out)
{
    const Rules *const rules = &set->rules;
    const Core *const core = core_select(ISA_AUTO, rules);
    double squares[BANDS] = {0};
    double counts[BANDS] = {0};
    for (size_t g = 0; g < set->count; g++) {
        const StoredGame *const game = set->games[g];
        float labels[GAME_PLIES_MAX];
        games_label(game, labels);
        Position position = games_start(rules, game->handicap);
        for (int32_t i = 0; i < game->length; i++) {
            if (ply_kind(game->plies[i]) != PLY_UNSCORED) {
                const int32_t band = position_empties(rules, &position) / BAND_EMPTIES;
                squares[band] += pow(score_in_discs(core->evaluate(weights, rules, &position)) -
                                         (double)labels[i],
                                     2);
                counts[band]++;
            }
            position_play(rules, &position, ply_move(game->plies[i]));
        }
    }
    (void)fprintf(out, "empties  positions  error\n");
    for (int band = 0; band < BANDS; band++) {
        if (counts[band] > 0) {
            (void)fprintf(out, "%4d-%-2d %10.0f %6.3f\n", band * BAND_EMPTIES,
                          (band + 1) * BAND_EMPTIES - 1, counts[band],
                          sqrt(squares[band] / counts[band]));
        }
    }
}

void inspect_positions(const GameSet *set, int32_t empties, uint64_t count, FILE *out)
{
    const Rules *const rules = &set->rules;
    Text line = {0};
    for (size_t g = 0; g < set->count && count > 0; g++) {
        const StoredGame *const game = set->games[g];
        Position position = games_start(rules, game->handicap);
        int32_t i = 0;
        for (; i < game->length && position_empties(rules, &position) > empties; i++) {
            position_play(rules, &position, ply_move(game->plies[i]));
        }
        if (i < game->length && ply_kind(game->plies[i]) != PLY_UNSCORED &&
            ply_move(game->plies[i]) != SQUARE_PASS &&
            position_empties(rules, &position) == empties) {
            text_clear(&line);
            notation_append_position(&line, rules->size, &position);
            (void)fprintf(out, "%s;\n", text_string(&line));
            count--;
        }
    }
    text_release(&line);
}
