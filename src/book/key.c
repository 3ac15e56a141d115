#include "book/key.h"

#include "board/isa/scalar.h"

enum { MIRROR_COLUMNS = 1, MIRROR_ROWS = 2, TRANSPOSE = 4 };

Rules key_rules(void)
{
    return rules_preset(PRESET_STANDARD, BOARD_SIZE_STANDARD);
}

bool key_suits(const Rules *rules)
{
    const Rules standard = key_rules();
    return rules_play_alike(rules, &standard);
}

static ALWAYS_INLINE Board map(Board board, uint32_t symmetry)
{
    return (Board){bits_map(board.player, symmetry), bits_map(board.opponent, symmetry)};
}

Board key_map_board(Board board, uint32_t symmetry)
{
    return map(board, symmetry);
}

Key key_of(Board board)
{
    Board images[SYMMETRY_COUNT] = {board, map(board, MIRROR_COLUMNS)};
    for (uint32_t i = 0; i < MIRROR_ROWS; i++) {
        images[i + MIRROR_ROWS] = map(images[i], MIRROR_ROWS);
    }
    for (uint32_t i = 0; i < TRANSPOSE; i++) {
        images[i + TRANSPOSE] = map(images[i], TRANSPOSE);
    }
    uint32_t least = 0;
    for (uint32_t i = 1; i < SYMMETRY_COUNT; i++) {
        least = key_is_less(images[i], images[least]) ? i : least;
    }
    return (Key){images[least], least};
}

int key_compare(Board a, Board b)
{
    const int32_t later = key_empties(b) - key_empties(a);
    return later != 0 ? later : key_is_less(b, a) - key_is_less(a, b);
}

Square key_map_move(Square move, uint32_t symmetry)
{
    return move == SQUARE_PASS ? move : (Square)word_lowest(bits_map(bits_of(move), symmetry));
}

Square key_unmap_move(Square move, uint32_t symmetry)
{
    /* Each symmetry is its own inverse, except the two quarter turns. */
    const bool turns =
        symmetry == (TRANSPOSE | MIRROR_COLUMNS) || symmetry == (TRANSPOSE | MIRROR_ROWS);
    return key_map_move(move, turns ? symmetry ^ (MIRROR_COLUMNS | MIRROR_ROWS) : symmetry);
}

Board key_board(const Position *position)
{
    return (Board){position->discs[position->to_move].word[0],
                   position->discs[colour_opponent(position->to_move)].word[0]};
}

Board key_start(void)
{
    const Rules rules = key_rules();
    const Position start = position_start(&rules);
    return key_board(&start);
}

Position key_position(Board board)
{
    return (Position){.discs = {{{board.player}}, {{board.opponent}}}, .to_move = COLOUR_BLACK};
}

Bits key_moves(Board board)
{
    return scalar_moves(board);
}

bool key_is_over(Board board)
{
    return key_moves(board) == 0 && key_moves(key_after(board, SQUARE_PASS)) == 0;
}

bool key_allows(Board board, Square move)
{
    const Bits moves = key_moves(board);
    return move == SQUARE_PASS ? moves == 0 && !key_is_over(board)
                               : move < KEY_SQUARES && (moves & bits_of(move)) != 0;
}

Board key_after(Board board, Square move)
{
    if (move == SQUARE_PASS) {
        return (Board){board.opponent, board.player};
    }
    board_tables_prepare();
    const Bits flips = scalar_flips(board, move);
    return (Board){board.opponent ^ flips, board.player ^ flips ^ bits_of(move)};
}
