#include "train/inspect.h"

#include <math.h>

#include "record/notation.h"
#include "search/core.h"
#include "text/json.h"

enum { BAND_EMPTIES = 4, BANDS = BOARD_SQUARES_MAX / BAND_EMPTIES + 1 };

typedef struct {
    const Weights *weights;
    const Rules *rules;
    double squares[BANDS];
    double counts[BANDS];
} Errors;

static void measure(Errors *errors, const Position *position, float label)
{
    const Core *const core = core_select(ISA_AUTO, errors->rules);
    const Score score = core->evaluate(errors->weights, errors->rules, position).score;
    const int32_t band = position_empties(errors->rules, position) / BAND_EMPTIES;
    errors->squares[band] += pow(score_in_discs(score) - (double)label, 2);
    errors->counts[band]++;
}

static void measure_game(Errors *errors, const StoredGame *game, Labelling labelling)
{
    float labels[GAME_PLIES_MAX];
    games_label(game, labelling, labels);
    Position position = games_start(errors->rules, game->handicap);
    for (int32_t i = 0; i < game->length; i++) {
        if (ply_kind(game->plies[i]) != PLY_UNSCORED) {
            measure(errors, &position, labels[i]);
        }
        position_play(errors->rules, &position, ply_move(game->plies[i]));
    }
}

void inspect_error(const GameSet *set, const Weights *weights, FILE *out)
{
    Errors errors = {.weights = weights, .rules = &set->rules};
    for (size_t i = 0; i < set->count; i++) {
        measure_game(&errors, set->games[i], set->labelling);
    }
    for (size_t i = 0; i < set->scored_count; i++) {
        const ScoredBoard *const scored = &set->scored[i];
        const Position position = {.discs = {{{scored->player}}, {{scored->opponent}}}};
        measure(&errors, &position, scored->discs);
    }
    (void)fprintf(out, "empties  positions  error\n");
    for (int band = 0; band < BANDS; band++) {
        if (errors.counts[band] > 0) {
            (void)fprintf(out, "%4d-%-2d %10.0f %6.3f\n", band * BAND_EMPTIES,
                          (band + 1) * BAND_EMPTIES - 1, errors.counts[band],
                          sqrt(errors.squares[band] / errors.counts[band]));
        }
    }
}

static void print_label(FILE *out, const char *position, const StoredGame *game, int32_t ply,
                        Labelling labelling)
{
    float labels[GAME_PLIES_MAX];
    games_label(game, labelling, labels);
    Text line = {0};
    json_begin_line(&line, "label");
    json_string(&line, "position", position);
    json_decimal(&line, "score", (double)labels[ply], 2);
    json_boolean(&line, "exact", ply_kind(game->plies[ply]) == PLY_EXACT);
    json_end_line(&line);
    (void)fputs(text_string(&line), out);
    text_release(&line);
}

void inspect_positions(const GameSet *set, int32_t empties, uint64_t count, bool json, FILE *out)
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
            if (json) {
                print_label(out, text_string(&line), game, i, set->labelling);
            } else {
                (void)fprintf(out, "%s;\n", text_string(&line));
            }
            count--;
        }
    }
    text_release(&line);
}
