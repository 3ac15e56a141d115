/* game.c - playing moves, moving around in the tree, and editing it. */
#include "game/game.h"

#include "game/timing.h"

static GameState *present(Game *game)
{
    return &game->states[game->plies];
}

/* Lists the nodes that lead to `id`, from itself back to the first move, and returns how many. */
static int32_t list_path(const Tree *tree, NodeId id, NodeId path[GAME_PLIES_MAX])
{
    int32_t length = 0;
    for (; id != TREE_ROOT; id = tree_node(tree, id)->parent) {
        assert(length < GAME_PLIES_MAX);
        path[length++] = id;
    }
    return length;
}

static void play_known(const Rules *rules, Position *position, Square square)
{
    const bool legal = position_play(rules, position, square);
    assert(legal);
    (void)legal;
}

/* Returns the last ply of the line on the board that is also on `path`, and shortens the path to
 * the nodes below that. */
static int32_t find_fork(const Game *game, const NodeId path[], int32_t *length)
{
    int32_t ply = 0;
    for (int32_t i = *length - 1; i >= 0 && ply < game->plies; i--) {
        if (path[i] == game->states[ply + 1].node) {
            ply++;
            *length = i;
        } else if (tree_node(&game->tree, path[i])->square != SQUARE_PASS) {
            break;
        }
    }
    return ply;
}

Position game_position_at(const Game *game, NodeId id)
{
    if (id == game_now(game)->node) {
        return *game_position(game);
    }
    NodeId path[GAME_PLIES_MAX];
    int32_t length = list_path(&game->tree, id, path);
    Position position = game->states[find_fork(game, path, &length)].position;
    while (length > 0) {
        play_known(&game->rules, &position, tree_node(&game->tree, path[--length])->square);
    }
    return position;
}

bool game_has_move(const Game *game, Colour colour)
{
    const Position *const position = game_position(game);
    return position_can_move(&game->rules, position, colour) &&
           !position_is_over(&game->rules, position);
}

bool game_turn_of(const Game *game, Colour colour, Position *out)
{
    const Position *const position = game_position(game);
    if (position->to_move != colour && !(game->either_may_start && game->tree.count == 0) &&
        !position_must_pass(&game->rules, position)) {
        return false;
    }
    *out = *position;
    out->to_move = colour;
    return true;
}

bool game_decision_at(const Game *game, int32_t index, Position *out)
{
    assert(index >= 0 && index <= game->plies);
    *out = game->states[index].position;
    if (index < game->plies) {
        out->to_move = game->states[index + 1].last_mover;
        return game->states[index + 1].last_move != SQUARE_PASS;
    }
    if (position_must_pass(&game->rules, out)) {
        out->to_move = colour_opponent(out->to_move);
    }
    return !position_is_over(&game->rules, out);
}

Legality game_check(const Game *game, Colour colour, Square square)
{
    if (square == SQUARE_PASS) {
        return game_has_move(game, colour) ? MOVE_NEEDLESS_PASS : MOVE_LEGAL;
    }
    if (square >= rules_squares(&game->rules)) {
        return MOVE_OFF_THE_BOARD;
    }
    if (position_is_over(&game->rules, game_position(game))) {
        return MOVE_AFTER_THE_END;
    }
    Position position;
    if (!game_turn_of(game, colour, &position)) {
        return MOVE_OUT_OF_TURN;
    }
    if (!position_play(&game->rules, &position, square)) {
        return position_is_empty(&position, square) ? MOVE_FLIPS_NOTHING : MOVE_TAKEN;
    }
    return MOVE_LEGAL;
}

/* Extends the line on the board to node `id`. */
static void advance(Game *game, NodeId id, const Position *after)
{
    assert(game->plies + 1 < game->state_capacity);
    const TreeNode *const node = tree_node(&game->tree, id);
    assert(after->to_move == colour_opponent(node->colour));
    const GameState *const now = game_now(game);
    GameState *const next = &game->states[++game->plies];
    next->position = *after;
    next->node = id;
    next->last_move = node->square;
    next->last_mover = node->colour;
    next->move_count = now->move_count + (node->square != SQUARE_PASS);
    next->idle_passes = 0;
    next->timed = false;
    game_carry_clocks(next, now);
}

static NodeId follow_or_add(Tree *tree, NodeId parent, Colour colour, Square square)
{
    const NodeId found = tree_find(tree, parent, square);
    return found != NODE_NONE ? found : tree_add(tree, parent, colour, square);
}

/* What a resignation and the XOT mark depend on, noted before an edit. */
typedef struct {
    NodeId end;
    NodeId opening[XOT_PLIES];
} MainLine;

static MainLine note_main_line(const Game *game)
{
    MainLine line = {.end = game->resigned ? tree_main_end(&game->tree) : TREE_ROOT};
    for (int32_t i = 0; game->xot && i < XOT_PLIES; i++) {
        line.opening[i] = tree_main_node(&game->tree, i + 1);
    }
    return line;
}

/* Withdraws whatever an edit has made untrue. An XOT opening may be cut short, but not changed. */
static void settle_edit(Game *game, const MainLine *before)
{
    game->resigned = game->resigned && tree_main_end(&game->tree) == before->end;
    NodeId id = tree_child(&game->tree, TREE_ROOT);
    for (int32_t i = 0; game->xot && i < XOT_PLIES && id != NODE_NONE; i++) {
        game->xot = id == before->opening[i];
        id = tree_child(&game->tree, id);
    }
    if (game->stated_at != STATED_AT_THE_END && !tree_has(&game->tree, game->stated_at)) {
        game->stated = (Result){.kind = RESULT_UNKNOWN};
        game->stated_at = STATED_AT_THE_END;
    }
    if (!tree_has(&game->tree, game->retimed_at)) {
        game_bring_back_times(game);
    }
    if (game->either_may_start && game->tree.count == 0) {
        game->states[0].position.to_move = game->due_to_start;
    }
}

bool game_play(Game *game, Colour colour, Square square, Error *error)
{
    assert(game_check(game, colour, square) == MOVE_LEGAL);
    Position position = *game_position(game);
    const bool in_turn = position.to_move == colour;
    if (square == SQUARE_PASS && !(in_turn && position_must_pass(&game->rules, &position))) {
        present(game)->idle_passes++;
        return true;
    }
    Tree *const tree = &game->tree;
    const bool after_pass = !in_turn && position_must_pass(&game->rules, &position);
    NodeId parent = game_now(game)->node;
    const NodeId known = after_pass ? tree_child(tree, parent) : parent;
    const bool lacks_pass = after_pass && known == NODE_NONE;
    const bool is_new = lacks_pass || tree_find(tree, known, square) == NODE_NONE;
    if (!game_reserve(game, lacks_pass + is_new, error)) {
        return false;
    }

    const MainLine before = note_main_line(game);
    if (after_pass) {
        parent = follow_or_add(tree, parent, position.to_move, SQUARE_PASS);
    } else if (!in_turn) {
        assert(game->either_may_start && game->plies == 0);
        game->states[0].position.to_move = colour;
    }
    position.to_move = colour;
    play_known(&game->rules, &position, square);
    advance(game, follow_or_add(tree, parent, colour, square), &position);
    settle_edit(game, &before);
    if (is_new) {
        game_time_new_move(game);
    }
    return true;
}

bool game_append(Game *game, Square square, const Position *after, Error *error)
{
    Tree *const tree = &game->tree;
    const NodeId parent = game_now(game)->node;
    const NodeId pass = square == SQUARE_PASS ? tree_child(tree, parent) : NODE_NONE;
    if (!game_reserve(game, pass == NODE_NONE, error)) {
        return false;
    }
    advance(game,
            pass != NODE_NONE ? pass : tree_add(tree, parent, game_position(game)->to_move, square),
            after);
    return true;
}

bool game_undo(Game *game, int64_t count)
{
    int32_t plies = game->plies;
    while (count > game->states[plies].idle_passes) {
        if (plies == 0) {
            return false;
        }
        count -= game->states[plies--].idle_passes + 1;
    }
    Tree *const tree = &game->tree;
    game->resigned = game->resigned && game_now(game)->node != tree_main_end(tree);
    if (plies < game->plies) {
        const MainLine before = note_main_line(game);
        const NodeId kept = game->states[plies].node;
        const NodeId first = game->states[plies + 1].node;
        if (first != tree_child(tree, tree_node(tree, first)->parent)) {
            tree_remove(tree, first);
        } else {
            /* This takes with it any pass that was left out before `first`. */
            while (tree_child(tree, kept) != NODE_NONE) {
                tree_remove(tree, tree_child(tree, kept));
            }
        }
        game->plies = plies;
        settle_edit(game, &before);
    }
    present(game)->idle_passes -= count;
    return true;
}

void game_goto(Game *game, NodeId id)
{
    assert(tree_has(&game->tree, id));
    const GameState left = *game_now(game);
    NodeId path[GAME_PLIES_MAX];
    int32_t length = list_path(&game->tree, id, path);
    game->plies = find_fork(game, path, &length);
    while (length > 0) {
        Position position = *game_position(game);
        play_known(&game->rules, &position, tree_node(&game->tree, path[--length])->square);
        advance(game, path[length], &position);
        game_carry_clocks(present(game), &left);
    }
    game_carry_clocks(present(game), &left);
    present(game)->timed = present(game)->timed && id == left.node;
    assert(game_now(game)->node == id);
}

NodeId game_add_line(Game *game, NodeId from, const Square moves[], int32_t count)
{
    const MainLine before = note_main_line(game);
    Position position = game_position_at(game, from);
    for (int32_t i = 0; i < count; i++) {
        if (moves[i] != SQUARE_PASS && position_must_pass(&game->rules, &position)) {
            from = follow_or_add(&game->tree, from, position.to_move, SQUARE_PASS);
            play_known(&game->rules, &position, SQUARE_PASS);
        }
        from = follow_or_add(&game->tree, from, position.to_move, moves[i]);
        play_known(&game->rules, &position, moves[i]);
    }
    settle_edit(game, &before);
    return from;
}

void game_promote(Game *game, NodeId id)
{
    const MainLine before = note_main_line(game);
    tree_promote(&game->tree, id);
    settle_edit(game, &before);
}

void game_prune(Game *game, NodeId id)
{
    NodeId above = game_now(game)->node;
    while (above > id) {
        above = tree_node(&game->tree, above)->parent;
    }
    if (above == id) {
        game_goto(game, tree_node(&game->tree, id)->parent);
    }
    const MainLine before = note_main_line(game);
    tree_remove(&game->tree, id);
    settle_edit(game, &before);
}

void game_map(Game *game, int32_t symmetry)
{
    Rules *const rules = &game->rules;
    const bool usual = game_starts_as_usual(game);
    for (int32_t ply = 0; ply <= game->plies; ply++) {
        GameState *const state = &game->states[ply];
        state->position = position_map(rules, &state->position, symmetry);
        state->last_move = position_map_square(rules, state->last_move, symmetry);
    }
    for (NodeId id = 1; id <= game->tree.count; id++) {
        TreeNode *const node = tree_edit(&game->tree, id);
        node->square = position_map_square(rules, node->square, symmetry);
    }
    if (usual && !game_starts_as_usual(game)) {
        rules->start = rules->start == START_STANDARD ? START_MIRRORED : START_STANDARD;
    }
}
