#include "book/repertoire.h"

#include <stdlib.h>

#include "record/game_reader.h"

struct RepertoireMove {
    Board key;
    Square square; /* On that board. */
    size_t order;
};

void repertoire_release(Repertoire *repertoire)
{
    free(repertoire->moves);
    *repertoire = (Repertoire){0};
}

static bool add_move(Repertoire *repertoire, Board board, Square square, Error *error)
{
    if (repertoire->count == repertoire->capacity) {
        const size_t capacity = 2 * repertoire->capacity + KEY_SQUARES;
        RepertoireMove *const moves = capacity < SIZE_MAX / sizeof *moves
                                          ? realloc(repertoire->moves, capacity * sizeof *moves)
                                          : NULL;
        if (moves == NULL) {
            return FAIL_MEMORY(error);
        }
        repertoire->moves = moves;
        repertoire->capacity = capacity;
    }
    const Key key = key_of(board);
    repertoire->moves[repertoire->count] =
        (RepertoireMove){key.board, key_map_move(square, key.symmetry), repertoire->count};
    repertoire->count++;
    return true;
}

/* Adds all the moves below a node, main lines first. It recurses no deeper than a game is long. */
static bool add_below(Repertoire *repertoire, const Tree *tree, NodeId above, Board board,
                      Error *error)
{
    for (NodeId id = tree_child(tree, above); id != NODE_NONE;
         id = tree_node(tree, id)->next_sibling) {
        const Square square = tree_node(tree, id)->square;
        if ((square != SQUARE_PASS && !add_move(repertoire, board, square, error)) ||
            !add_below(repertoire, tree, id, key_after(board, square), error)) {
            return false;
        }
    }
    return true;
}

static bool add_game(Repertoire *repertoire, const Game *game, Error *error)
{
    if (game->bad_variations > 0 && repertoire->warning.code == ERROR_NONE) {
        repertoire->warning = game->bad_variation;
    }
    return add_below(repertoire, &game->tree, TREE_ROOT, key_board(game_first_position(game)),
                     error);
}

static bool add_games(Repertoire *repertoire, GameReader *reader, Error *error)
{
    Game *game = NULL;
    for (ReadStatus status; (status = game_reader_next(reader, &game, error)) != READ_END;) {
        if (status != READ_OK || (key_suits(&game->rules) && !add_game(repertoire, game, error))) {
            return false;
        }
    }
    return true;
}

static int compare_moves(const void *one, const void *other)
{
    const RepertoireMove *const a = one;
    const RepertoireMove *const b = other;
    const int order = key_compare(a->key, b->key);
    return order != 0 ? order : (a->order > b->order) - (a->order < b->order);
}

bool repertoire_load(const char *path, const Encoding *encoding, Repertoire *out, Error *error)
{
    const Assumed assumed = {.rules = key_rules(), .encoding = *encoding};
    Repertoire read = {0};
    GameReader *const reader = game_reader_open_file(path, &assumed, error);
    const bool loaded =
        reader != NULL && add_games(&read, reader, error) &&
        (read.count > 0 || FAIL(error, "%.200s has no move of a standard 8x8 game", path));
    game_reader_destroy(reader);
    if (!loaded) {
        repertoire_release(&read);
        return FAIL_IN(error, "cannot load repertoire");
    }
    qsort(read.moves, read.count, sizeof *read.moves, compare_moves);
    *out = read;
    return true;
}

static size_t first_not_before(const Repertoire *repertoire, Board key)
{
    size_t low = 0;
    for (size_t high = repertoire->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (key_compare(repertoire->moves[middle].key, key) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

void repertoire_moves(const Repertoire *repertoire, const Rules *rules, const Position *position,
                      RepertoireMoves *out)
{
    out->count = 0;
    if (!key_suits(rules)) {
        return;
    }
    const Key key = key_of(key_board(position));
    for (size_t i = first_not_before(repertoire, key.board);
         i < repertoire->count && key_equal(repertoire->moves[i].key, key.board); i++) {
        const Square square = key_unmap_move(repertoire->moves[i].square, key.symmetry);
        int32_t place = 0;
        while (place < out->count && out->squares[place] != square) {
            place++;
        }
        if (place == out->count) {
            out->squares[out->count] = square;
            out->times[out->count++] = 0;
        }
        out->times[place]++;
    }
}

Square repertoire_draw(const RepertoireMoves *moves, Random *random)
{
    int64_t total = 0;
    for (int32_t i = 0; i < moves->count; i++) {
        total += moves->times[i];
    }
    int64_t ticket = (int64_t)(random_fraction(random) * (double)total);
    int32_t index = 0;
    for (; index + 1 < moves->count && ticket >= moves->times[index]; index++) {
        ticket -= moves->times[index];
    }
    return moves->squares[index];
}

bool repertoire_allows(const RepertoireMoves *moves, const Position *position, Square move)
{
    for (int32_t i = 0; i < moves->count; i++) {
        const Board board = key_board(position);
        if (key_equal(key_of(key_after(board, move)).board,
                      key_of(key_after(board, moves->squares[i])).board)) {
            return true;
        }
    }
    return false;
}
