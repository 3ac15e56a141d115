#include "gather.h"

#include <stdlib.h>

#include "eval/shipped.h"
#include "search/search.h"
#include "train/games.h"
#include "trials.h"

enum {
    EMPTIES_MIN = 28,
    EMPTIES_MAX = 40,
    DEPTH = 10,
    LEAD_MAX = 6 * SCORE_DISC,
    GAP_MAX = SCORE_DISC, /* Between the two best moves. */
};

static bool find_position(const Rules *rules, const StoredGame *game, int32_t empties,
                          Position *out)
{
    *out = games_start(rules, game->handicap);
    int32_t ply = 0;
    for (; ply < game->length && position_empties(rules, out) > empties; ply++) {
        position_play(rules, out, ply_move(game->plies[ply]));
    }
    return game->handicap == 0 && ply < game->length &&
           ply_kind(game->plies[ply]) != PLY_UNSCORED && abs(game->plies[ply].score) <= LEAD_MAX;
}

/* Two games may reach one position, or mirror images of it. */
static bool is_new(const Rules *rules, const TrialSet sets[2], const Position *position)
{
    for (int32_t symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        const Position image = position_map(rules, position, symmetry);
        for (size_t i = 0; i < sets[0].count + sets[1].count; i++) {
            if (position_equal(&image, &sets[i % 2].trials[i / 2].position)) {
                return false;
            }
        }
    }
    return true;
}

static bool is_contested(Searcher *searcher, const SearchRequest *request)
{
    searcher_forget(searcher);
    const SearchResult result = searcher_run(searcher, request);
    return result.line_count == 2 && abs(result.lines[0].score) <= LEAD_MAX &&
           result.lines[0].score - result.lines[1].score <= GAP_MAX;
}

static bool pick(const GameSet *games, TrialSet sets[2], Error *error)
{
    SearchRequest request = {.rules = rules_preset(PRESET_STANDARD, BOARD_SIZE_STANDARD),
                             .limits = {.depth = DEPTH},
                             .line_count = 2};
    if (!rules_equal(&games->rules, &request.rules)) {
        return FAIL(error, "the games must be of standard 8x8");
    }
    Searcher *const searcher = searcher_create(weights_shipped());
    bool going = searcher != NULL || FAIL_MEMORY(error);
    size_t taken = 0;
    for (size_t i = 0; going && i < games->count; i++) {
        /* Each number of empties gets its turn in both halves. */
        const int32_t empties =
            EMPTIES_MIN + (int32_t)(taken / 2 % (EMPTIES_MAX - EMPTIES_MIN + 1));
        if (find_position(&request.rules, games->games[i], empties, &request.position) &&
            is_new(&request.rules, sets, &request.position) && is_contested(searcher, &request)) {
            going = trials_add(&sets[taken++ % 2], &request.position, error) != NULL;
        }
    }
    searcher_destroy(searcher);
    return going;
}

bool gather_run(const char *games_path, const char *const halves[2], Error *error)
{
    OutputFile *outputs[2] = {NULL, NULL};
    TrialSet sets[2] = {{0}};
    GameSet games = {0};
    bool done = true;
    for (int32_t half = 0; done && half < 2; half++) {
        const char *const others[] = {games_path, halves[1 - half]};
        const FilesInUse in_use = {.paths = others, .path_count = 2};
        outputs[half] = output_open(halves[half], WRITE_WHOLE, &in_use, error);
        done = outputs[half] != NULL;
    }
    done = done && games_load(&games, games_path, error) && pick(&games, sets, error);
    for (int32_t half = 0; half < 2; half++) {
        done = done && trials_write(&sets[half], outputs[half], error);
        trials_release(&sets[half]);
        output_close(outputs[half]);
    }
    games_release(&games);
    return done;
}
