/* Compiled as the two-word variant, which holds the board of every network.
 *
 * Each row gets a step from how seldom it is used, and its weights become multiples of that step.
 * They are rounded one after another, and each makes up for the errors of those before it, as far
 * as their lanes have a like effect on the score. That is Babai's nearest-plane rounding.
 */
#include "train/round_rows.h"

#include <math.h>
#include <stdlib.h>

#include "eval/general/folding.h"
#include "eval/one_view.h"
#include "train/analyst.h"

enum {
    LINES_PER_GAME = 4,
    LINE_PLIES = 12,
    NEAR = 5 * SCORE_DISC,
    EMPTIES_MIN = 10,   /* The search solves later positions, and hardly ever evaluates them. */
    SLOPES_ONE_IN = 61, /* The lanes' effects need far fewer positions than the rare rows do. */
    STEP_MAX = 27,
    TABLE_BYTES = 1 << 20,
};

/* Added to every row's uses in a million positions, since a row that was not seen may still be. */
static const double UNSEEN_USES = 0.3;

/* Each lane is taken to have this share of the mean effect besides its own. It keeps the lanes
 * themselves close, which matters to the uncertainty and in unusual positions. */
static const double DAMPING = 0.1;

typedef struct {
    double of[NETWORK_WIDTH][NETWORK_WIDTH];
} Matrix;

/* What is known of how the search uses a network. */
typedef struct {
    Network network;
    Geometry geometry;
    Analyst analyst;
    Random random;
    uint64_t positions;
    /* Sums of products of the score's slopes by two weights of a row. An error e in a row adds
     * e'He to the squared error of the score. */
    Matrix effects;
    uint32_t uses[SHAPE_ROWS_MAX];
} Census;

static void add_effects(Census *census, int32_t stage, const RowOffsets *offsets)
{
    const NetworkHead *const head = &census->network.heads[stage];
    int16_t lanes[NETWORK_WIDTH];
    network_lanes(&census->network, head, offsets, lanes);
    double slopes[2 * NETWORK_WIDTH]; /* Twice over, so that a turned row need not wrap. */
    for (int32_t lane = 0; lane < NETWORK_WIDTH; lane++) {
        const double x = lanes[lane] > 0 && lanes[lane] < NETWORK_ONE ? lanes[lane] : 0;
        slopes[lane] = head->straight[lane] + 2 * head->curved[lane] * x / NETWORK_ONE;
        slopes[lane + NETWORK_WIDTH] = slopes[lane];
    }
    for (size_t rotation = 0; rotation < ROTATION_COUNT; rotation++) {
        const double *const turned = &slopes[rotation * NETWORK_QUARTER];
        for (int32_t i = 0; i < NETWORK_WIDTH; i++) {
            for (int32_t j = 0; j < NETWORK_WIDTH; j++) {
                census->effects.of[i][j] += turned[i] * turned[j];
            }
        }
    }
}

static void count_position(Census *census, const Position *position, int32_t empties)
{
    const NetworkName name = census->network.name;
    const int32_t size = census->geometry.rules.size;
    const BoardMoves listed =
        board_with_moves(&census->geometry, board_from_position(&census->geometry, position));
    const View view = fold_into_view(&listed, size, size);
    const View mirrored = view_mirrored(name, &view);
    RowOffsets offsets[2];
    view_find_rows(name, &view, &offsets[0]);
    view_find_rows(name, &mirrored, &offsets[1]);
    for (int32_t pattern = 0; pattern < 2 * PATTERN_COUNT; pattern++) {
        uint32_t *const uses = &census->uses[offsets[pattern % 2].of[pattern / 2] / NETWORK_WIDTH];
        *uses += *uses < UINT32_MAX;
    }
    if (census->positions++ % SLOPES_ONE_IN == 0) {
        add_effects(census, view_stage(size, size, empties), &offsets[0]);
    }
}

/* An error changes a search's result only in a position that scores about as its root does. So this
 * counts the moves that stay near the first score, and goes on with a random one of them. */
static void count_line(Census *census, Position position, int32_t empties)
{
    Analyst *const analyst = &census->analyst;
    Score root = analyst_static_score(analyst, &position);
    for (int32_t ply = 0; ply < LINE_PLIES && --empties >= EMPTIES_MIN; ply++) {
        root = -root;
        MoveList moves;
        position_moves(&analyst->rules, &position, &moves);
        Position next = position;
        uint32_t near_count = 0;
        for (int32_t i = 0; i < moves.count; i++) {
            Position after = position;
            position_play(&analyst->rules, &after, moves.squares[i]);
            if (abs(analyst_static_score(analyst, &after) - root) <= NEAR) {
                count_position(census, &after, empties);
                next = random_below(&census->random, ++near_count) == 0 ? after : next;
            }
        }
        if (near_count == 0) {
            return;
        }
        position = next;
    }
}

static void count_lines(Census *census, const GameSet *set, uint64_t games)
{
    const int32_t stages = rules_squares(&set->rules) - 4 - EMPTIES_MIN;
    for (uint64_t line = 0; line < games * LINES_PER_GAME; line++) {
        const int32_t empties = EMPTIES_MIN + 1 + (int32_t)(line % (uint64_t)stages);
        Position position;
        if (games_draw_position(set, empties, &census->random, &position)) {
            count_line(census, position, empties);
        }
    }
}

/* Factors the effects as U'DU, in place: D on the diagonal, and U above it. */
static void factor(Matrix *effects)
{
    double mean = 0;
    for (int32_t i = 0; i < NETWORK_WIDTH; i++) {
        mean += effects->of[i][i] / NETWORK_WIDTH;
    }
    for (int32_t i = 0; i < NETWORK_WIDTH; i++) {
        double *const row = effects->of[i];
        row[i] += DAMPING * mean + 1;
        for (int32_t j = i + 1; j < NETWORK_WIDTH; j++) {
            const double share = row[j] / row[i];
            for (int32_t k = j; k < NETWORK_WIDTH; k++) {
                effects->of[j][k] -= share * row[k];
            }
            row[j] = share;
        }
    }
}

static void round_row(int8_t row[NETWORK_WIDTH], int32_t step, const Matrix *factors)
{
    double errors[NETWORK_WIDTH];
    for (int32_t i = NETWORK_WIDTH - 1; i >= 0; i--) {
        double wanted = row[i];
        for (int32_t j = i + 1; j < NETWORK_WIDTH; j++) {
            wanted -= factors->of[i][j] * errors[j];
        }
        const int32_t rounded =
            int_clamp((int32_t)lrint(wanted / step) * step, -INT8_MAX, INT8_MAX);
        errors[i] = rounded - row[i];
        row[i] = (int8_t)rounded;
    }
}

/* A row adds to the squared error in proportion to its uses and the square of its step. The file
 * is smallest for a given error when every row adds the same. Steps are powers of three, which
 * share their multiples and so compress better. */
static int32_t step_for(double uses_per_million, int32_t coarseness)
{
    const double ideal = coarseness / sqrt(uses_per_million + UNSEEN_USES);
    int32_t step = 1;
    while (step < STEP_MAX && step * sqrt(3) < ideal) {
        step *= 3;
    }
    return step;
}

bool round_rows(const Rounding *rounding, const GameSet *set, const Weights *weights,
                int8_t *network, Error *error)
{
    const NetworkName name = shapes_nearest(&set->rules);
    Census *const census = calloc(1, sizeof *census);
    if (census == NULL) {
        return FAIL_MEMORY(error);
    }
    census->network = weights_network(weights, name, false);
    census->geometry = geometry_make(&set->rules);
    census->random = random_from_seed(rounding->seed);
    bool done =
        analyst_create(&census->analyst, weights, &set->rules, TABLE_BYTES) || FAIL_MEMORY(error);
    if (done) {
        count_lines(census, set, rounding->games < set->count ? rounding->games : set->count);
        done = census->positions > 0 || FAIL(error, "rounding needs self-play games");
    }
    factor(&census->effects);
    for (size_t row = 0; done && row < shapes_row_count(name); row++) {
        const double uses = 1e6 * census->uses[row] / (double)census->positions;
        round_row(&network[row * NETWORK_WIDTH], step_for(uses, rounding->coarseness),
                  &census->effects);
    }
    analyst_release(&census->analyst);
    free(census);
    return done;
}
