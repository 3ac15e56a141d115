#include "board/position.h"

#include <assert.h>
#include <string.h>

#include "board/one_word.h"

typedef struct {
    int32_t column;
    int32_t row;
} Step;

/* The orthogonal directions come first, so that a rule set uses a prefix of the list. */
static const Step STEPS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}};

static int32_t direction_count(const Rules *rules)
{
    return rules->captures == CAPTURES_ALL ? 8 : 4;
}

#ifndef NDEBUG
/* No square holds two discs, and no disc lies off the board. */
static bool is_well_formed(const Rules *rules, const Position *position)
{
    bool sound = rules_size_is_valid(rules->size);
    for (int32_t i = 0; i < SQUARE_SET_WORDS; i++) {
        const uint64_t black = position->discs[COLOUR_BLACK].word[i];
        const uint64_t white = position->discs[COLOUR_WHITE].word[i];
        const int32_t on_board = int_max(rules_squares(rules) - 64 * i, 0);
        sound =
            sound && (black & white) == 0 && (on_board >= 64 || (black | white) >> on_board == 0);
    }
    return sound;
}
#endif

Position position_start(const Rules *rules)
{
    assert(rules_size_is_valid(rules->size));
    const int32_t size = rules->size;
    const int32_t far = size / 2;
    const int32_t near = far - 1;
    const Colour diagonal = rules->start == START_STANDARD ? COLOUR_WHITE : COLOUR_BLACK;

    Position position = {.to_move = COLOUR_BLACK};
    set_add(&position.discs[diagonal], square_at(size, near, near));
    set_add(&position.discs[diagonal], square_at(size, far, far));
    set_add(&position.discs[colour_opponent(diagonal)], square_at(size, near, far));
    set_add(&position.discs[colour_opponent(diagonal)], square_at(size, far, near));
    return position;
}

Square position_handicap_corner(const Rules *rules, int32_t index)
{
    static const Step CORNERS[HANDICAP_MAX] = {{0, 0}, {1, 1}, {1, 0}, {0, 1}};
    assert(index >= 0 && index < HANDICAP_MAX);
    const int32_t last = rules->size - 1;
    return square_at(rules->size, CORNERS[index].column * last, CORNERS[index].row * last);
}

Position position_handicap_start(const Rules *rules, int32_t corners, Colour colour)
{
    Position position = position_start(rules);
    for (int32_t i = 0; i < corners; i++) {
        set_add(&position.discs[colour], position_handicap_corner(rules, i));
        position.to_move = colour;
    }
    return position;
}

bool position_equal(const Position *a, const Position *b)
{
    return a->to_move == b->to_move && memcmp(a->discs, b->discs, sizeof a->discs) == 0;
}

bool position_is_empty(const Position *position, Square square)
{
    return !set_has(&position->discs[COLOUR_BLACK], square) &&
           !set_has(&position->discs[COLOUR_WHITE], square);
}

int32_t position_empties(const Rules *rules, const Position *position)
{
    return rules_squares(rules) - set_count(&position->discs[COLOUR_BLACK]) -
           set_count(&position->discs[COLOUR_WHITE]);
}

/* Returns how many discs `colour` would turn in one direction from `from`. */
static int32_t flanked(int32_t size, const Position *position, Colour colour, Step from, Step step)
{
    for (int32_t count = 0;; count++) {
        from.column += step.column;
        from.row += step.row;
        if (from.column < 0 || from.column >= size || from.row < 0 || from.row >= size) {
            return 0;
        }
        const Square square = square_at(size, from.column, from.row);
        if (!set_has(&position->discs[colour_opponent(colour)], square)) {
            return set_has(&position->discs[colour], square) ? count : 0;
        }
    }
}

static bool is_legal(const Rules *rules, const Position *position, Colour colour, Square square)
{
    if (!position_is_empty(position, square)) {
        return false;
    }
    const Step from = {square % rules->size, square / rules->size};
    for (int32_t direction = 0; direction < direction_count(rules); direction++) {
        if (flanked(rules->size, position, colour, from, STEPS[direction]) > 0) {
            return true;
        }
    }
    return false;
}

SquareSet position_flips(const Rules *rules, const Position *position, Colour colour, Square square)
{
    SquareSet flips = {{0}};
    if (square >= rules_squares(rules) || !position_is_empty(position, square)) {
        return flips;
    }
    if (one_word_suits(rules)) {
        const OneWordBoard board = one_word_board(rules, position, colour);
        flips.word[0] = one_word_flips(&board, square);
        return flips;
    }
    const Step from = {square % rules->size, square / rules->size};
    for (int32_t direction = 0; direction < direction_count(rules); direction++) {
        const Step step = STEPS[direction];
        for (int32_t n = flanked(rules->size, position, colour, from, step); n > 0; n--) {
            set_add(&flips, (Square)(square + n * (step.row * rules->size + step.column)));
        }
    }
    return flips;
}

void position_moves(const Rules *rules, const Position *position, MoveList *out)
{
    assert(is_well_formed(rules, position));
    out->count = 0;
    if (one_word_suits(rules)) {
        const OneWordBoard board = one_word_board(rules, position, position->to_move);
        for (uint64_t moves = one_word_moves(&board); moves != 0; moves &= moves - 1) {
            out->squares[out->count++] = (Square)word_lowest(moves);
        }
        return;
    }
    for (int32_t square = 0; square < rules_squares(rules); square++) {
        if (is_legal(rules, position, position->to_move, (Square)square)) {
            out->squares[out->count++] = (Square)square;
        }
    }
}

bool position_can_move(const Rules *rules, const Position *position, Colour colour)
{
    if (one_word_suits(rules)) {
        const OneWordBoard board = one_word_board(rules, position, colour);
        return one_word_moves(&board) != 0;
    }
    for (int32_t square = 0; square < rules_squares(rules); square++) {
        if (is_legal(rules, position, colour, (Square)square)) {
            return true;
        }
    }
    return false;
}

bool position_is_over(const Rules *rules, const Position *position)
{
    return !position_can_move(rules, position, position->to_move) &&
           !position_must_pass(rules, position);
}

bool position_must_pass(const Rules *rules, const Position *position)
{
    return rules->ending == ENDING_BOTH_BLOCKED &&
           !position_can_move(rules, position, position->to_move) &&
           position_can_move(rules, position, colour_opponent(position->to_move));
}

bool position_play(const Rules *rules, Position *position, Square square)
{
    assert(is_well_formed(rules, position));
    const Colour mover = position->to_move;
    if (square == SQUARE_PASS) {
        if (!position_must_pass(rules, position)) {
            return false;
        }
    } else {
        const SquareSet flips = position_flips(rules, position, mover, square);
        if (set_count(&flips) == 0) {
            return false;
        }
        for (int32_t i = 0; i < SQUARE_SET_WORDS; i++) {
            position->discs[COLOUR_BLACK].word[i] ^= flips.word[i];
            position->discs[COLOUR_WHITE].word[i] ^= flips.word[i];
        }
        set_add(&position->discs[mover], square);
    }
    position->to_move = colour_opponent(mover);
    return true;
}

bool position_play_after_pass(const Rules *rules, Position *position, Square square)
{
    if (position_play(rules, position, square)) {
        return true;
    }
    Position passed = *position;
    if (!position_play(rules, &passed, SQUARE_PASS) || !position_play(rules, &passed, square)) {
        return false;
    }
    *position = passed;
    return true;
}

int32_t position_margin(const Rules *rules, const Position *position, Colour colour)
{
    return rules_margin(rules, set_count(&position->discs[colour]),
                        set_count(&position->discs[colour_opponent(colour)]));
}

Square position_map_square(const Rules *rules, Square square, int32_t symmetry)
{
    assert(symmetry >= 0 && symmetry < SYMMETRY_COUNT);
    if (square >= SQUARE_PASS) {
        return square;
    }
    const int32_t size = rules->size;
    const int32_t across = (symmetry & 1) != 0 ? size - 1 - square % size : square % size;
    const int32_t down = (symmetry & 2) != 0 ? size - 1 - square / size : square / size;
    return (symmetry & 4) != 0 ? square_at(size, down, across) : square_at(size, across, down);
}

Position position_map(const Rules *rules, const Position *position, int32_t symmetry)
{
    Position image = {.to_move = position->to_move};
    for (int32_t square = 0; square < rules_squares(rules); square++) {
        for (int32_t colour = 0; colour < COLOUR_COUNT; colour++) {
            if (set_has(&position->discs[colour], (Square)square)) {
                set_add(&image.discs[colour], position_map_square(rules, (Square)square, symmetry));
            }
        }
    }
    return image;
}
