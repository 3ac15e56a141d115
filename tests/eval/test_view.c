/* The rows that each variant finds for a board, against the shapes read square by square. */
#include "testing.h"

#include "eval/general/folding.h"
#include "eval/one_view.h"
#include "games.h"

static int unfolded(int line, int size, int own_size)
{
    return line < own_size / 2 ? line : line + size - own_size;
}

static uint32_t digit_at(const Rules *rules, const Position *position, Square square, int base)
{
    const Colour mover = position->to_move;
    const Colour other = colour_opponent(mover);
    if (!position_is_empty(position, square)) {
        return base - (set_has(&position->discs[mover], square) ? 2 : 1);
    }
    const SquareSet ours = position_flips(rules, position, mover, square);
    const SquareSet theirs = position_flips(rules, position, other, square);
    return base == 3 ? 0 : (set_count(&ours) > 0) + 2 * (set_count(&theirs) > 0);
}

static uint32_t plain_row(NetworkName name, int pattern, const Rules *rules,
                          const Position *position)
{
    const Shapes *shapes = shapes_of(name);
    const int shape = pattern / ROTATION_COUNT;
    const int base = (int)shapes_base(name, shape);
    uint32_t code = 0;
    for (size_t digit = shapes_digits(name, shape); digit-- > 0;) {
        int column = shapes->squares[shape][3 * digit] - 'a';
        int row = shapes->squares[shape][3 * digit + 1] - '1';
        for (int turn = 0; turn < pattern % ROTATION_COUNT; turn++) {
            const int turned = shapes->size - 1 - row;
            row = column;
            column = turned;
        }
        const Square square = square_at(rules->size, unfolded(column, rules->size, shapes->size),
                                        unfolded(row, rules->size, shapes->size));
        code = code * base + digit_at(rules, position, square, base);
    }
    return shapes_first_row(name, shape) + code;
}

static void compare(NetworkName name, int size, Random *random)
{
    const Rules rules = rules_preset(shapes_of(name)->preset, size);
    Geometry geometry;
    geometry_prepare(&geometry, &rules);
    for (int i = 0; i < 20; i++) {
        const Position position = strewn_position(&rules, size * size * i / 25, random);
        const BoardMoves listed =
            board_with_moves(&geometry, board_from_position(&geometry, &position));
        const View view = fold_into_view(&listed, size, shapes_of(name)->size);
        RowOffsets offsets;
        view_find_rows(name, &view, &offsets);
        for (int pattern = 0; pattern < PATTERN_COUNT; pattern++) {
            assert_int_equal(offsets.of[pattern],
                             plain_row(name, pattern, &rules, &position) * NETWORK_WIDTH);
        }
    }
}

static void every_network_reads_its_shapes_on_every_size(void **state)
{
    (void)state;
    Random random = random_from_seed(1);
    for (int name = 0; name < NETWORK_COUNT; name++) {
        patterns_prepare((NetworkName)name);
        const int least = name == NETWORK_10X10 ? 10 : BOARD_SIZE_MIN;
        for (int size = least; size * size <= BOARD_SQUARES; size += 2) {
            compare((NetworkName)name, size, &random);
        }
    }
}

static void the_middle_is_what_the_corners_leave(void **state)
{
    (void)state;
    for (int size = BOARD_SIZE_MIN; size * size <= BOARD_SQUARES; size += 2) {
        assert_int_equal(bits_count(fold_unseen(size, 6)), int_max(size * size - 36, 0));
    }
}

static void a_stage_keeps_the_parity_of_the_empties(void **state)
{
    (void)state;
    for (int size = 10; size <= BOARD_SIZE_MAX; size += 2) {
        for (int empties = 0; empties <= size * size - 4; empties++) {
            const int stage = view_stage(10, size, empties);
            assert_in_range(stage, 0, VIEW_STAGES - 1);
            assert_true(stage % 2 == empties % 2 || stage == VIEW_STAGES - 1);
        }
    }
}

int run_variant_tests(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_network_reads_its_shapes_on_every_size),
        cmocka_unit_test(the_middle_is_what_the_corners_leave),
        cmocka_unit_test(a_stage_keeps_the_parity_of_the_empties),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
