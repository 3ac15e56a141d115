#include "train/samples.h"

#include "board/isa/scalar.h"
#include "eval/weights.h"

/* The search solves such boards and hardly ever evaluates them, so they get little of the net. */
enum { LATE_EMPTIES = 8, LATE_KEEP_ONE_IN = 4 };

static void insert(Block *block, Board board, float label)
{
    const int32_t empties = word_count(~(board.player | board.opponent));
    const uint64_t dice = random_next(&block->random);
    if (block->count == BLOCK_SAMPLES ||
        (empties < LATE_EMPTIES && dice / 8 % LATE_KEEP_ONE_IN != 0)) {
        return;
    }
    const uint32_t symmetry = dice % 8;
    const size_t place = (size_t)(((dice >> 32) * (block->count + 1)) >> 32);
    block->samples[block->count++] = block->samples[place];
    block->samples[place] =
        (Sample){{bits_map(board.player, symmetry), bits_map(board.opponent, symmetry)},
                 label,
                 int_min(empties, NETWORK_STAGES - 1)};
}

static void deal_game(Block *block, const StoredGame *game)
{
    float labels[GAME_PLIES_MAX];
    games_label(game, labels);
    const Position start = games_start(&block->set->rules, game->handicap);
    Board board = {start.discs[COLOUR_BLACK].word[0], start.discs[COLOUR_WHITE].word[0]};
    for (int32_t i = 0; i < game->length; i++) {
        if (ply_kind(game->plies[i]) != PLY_UNSCORED) {
            insert(block, board,
                   block->as_searched ? (float)game->plies[i].score / SCORE_DISC : labels[i]);
        }
        const Square move = ply_move(game->plies[i]);
        const Bits placed = move == SQUARE_PASS ? 0 : bits_of(move);
        if ((placed & (board.player | board.opponent)) != 0) {
            return; /* A damaged file. */
        }
        const Bits flips = placed != 0 ? scalar_flips(board, move) : 0;
        board = (Board){board.opponent ^ flips, board.player ^ flips ^ placed};
    }
}

static void deal_scored(Block *block, size_t first)
{
    const GameSet *const set = block->set;
    for (size_t i = first; i < first + LESSON_POSITIONS && i < set->scored_count; i++) {
        const ScoredBoard *const scored = &set->scored[i];
        insert(block, (Board){scored->player, scored->opponent}, scored->discs);
    }
}

View samples_view(const Sample *sample)
{
    const Board board = sample->board;
    return (View){board.player, board.opponent, scalar_moves(board),
                  scalar_moves((Board){board.opponent, board.player})};
}

void samples_deal(Block *block)
{
    board_tables_prepare();
    block->count = 0;
    for (size_t i = 0; i < block->game_count; i++) {
        const size_t lesson = block->order[i];
        if (lesson < block->set->count) {
            deal_game(block, block->set->games[lesson]);
        } else {
            deal_scored(block, (lesson - block->set->count) * LESSON_POSITIONS);
        }
    }
}
