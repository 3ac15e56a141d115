/* Compiled as the two-word variant, which holds the board of every network. */
#include "train/samples.h"

#include "eval/general/folding.h"

/* The search solves late boards and hardly ever evaluates them, so few of them are kept. */
enum { LATE_EMPTIES = 8, LATE_KEEP_ONE_IN = 4 };

typedef struct {
    Block *block;
    Geometry geometry;
    int32_t own_size; /* The network's. */
} Dealer;

static void insert(const Dealer *dealer, Board board, float label)
{
    Block *const block = dealer->block;
    const int32_t empties = bits_count(board_empties(&dealer->geometry, board));
    const uint64_t dice = random_next(&block->random);
    if (block->count == BLOCK_SAMPLES || (empties < LATE_EMPTIES && dice % LATE_KEEP_ONE_IN != 0)) {
        return;
    }
    const int32_t size = dealer->geometry.rules.size;
    const int32_t own_size = dealer->own_size;
    const size_t place = (size_t)(((dice >> 32) * (block->count + 1)) >> 32);
    PREFETCH(&block->samples[place]);
    const BoardMoves listed = board_with_moves(&dealer->geometry, board);
    block->samples[block->count++] = block->samples[place];
    block->samples[place] = (Sample){fold_into_view(&listed, size, own_size),
                                     label * (float)(own_size * own_size) / (float)(size * size),
                                     view_stage(own_size, size, empties)};
}

static void deal_game(const Dealer *dealer, const StoredGame *game)
{
    const Block *const block = dealer->block;
    const Geometry *const geometry = &dealer->geometry;
    float labels[GAME_PLIES_MAX];
    games_label(game, block->as_searched ? (Labelling){0} : block->set->labelling, labels);
    const Position start = games_start(&geometry->rules, game->handicap);
    Board board = board_from_position(geometry, &start);
    for (int32_t i = 0; i < game->length; i++) {
        if (ply_kind(game->plies[i]) != PLY_UNSCORED) {
            insert(dealer, board, labels[i]);
        }
        const Square move = ply_move(game->plies[i]);
        const Bits empty = board_empties(geometry, board);
        if (move != SQUARE_PASS && !bits_has(&empty, move)) {
            return; /* A damaged file. */
        }
        board = move == SQUARE_PASS ? board_passed(board) : board_after(geometry, board, move);
    }
}

static void deal_scored(const Dealer *dealer, size_t first)
{
    const GameSet *const set = dealer->block->set;
    for (size_t i = first; i < first + LESSON_POSITIONS && i < set->scored_count; i++) {
        const ScoredBoard *const scored = &set->scored[i];
        insert(dealer, (Board){{{scored->player}}, {{scored->opponent}}}, scored->discs);
    }
}

void samples_deal(Block *block)
{
    const GameSet *const set = block->set;
    const Dealer dealer = {block, geometry_make(&set->rules),
                           shapes_of(shapes_nearest(&set->rules))->size};
    block->count = 0;
    for (size_t i = 0; i < block->game_count; i++) {
        const size_t lesson = block->order[i];
        if (lesson < set->count) {
            deal_game(&dealer, set->games[lesson]);
        } else {
            deal_scored(&dealer, (lesson - set->count) * LESSON_POSITIONS);
        }
    }
}
