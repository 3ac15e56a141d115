/* variations.c - the calls that read the game's tree, move around in it and edit it. */
#include <inttypes.h>
#include <math.h>

#include "engine/engine.h"
#include "record/marks.h"
#include "record/record.h"
#include "record/transcript.h"

static_assert((int)OUTFLANK_NODES_MAX == (int)TREE_MOVES_MAX, "the header states the limit");

static bool check_node(Outflank *engine, int32_t node)
{
    return tree_has(&engine->game.tree, node) ||
           FAIL(&engine->error, "unknown node: the game has no node %" PRId32, node);
}

static bool check_move_node(Outflank *engine, int32_t node)
{
    return check_node(engine, node) &&
           (node != TREE_ROOT || FAIL(&engine->error, "invalid node: 0 is the start, not a move"));
}

static int32_t public_link(NodeId id)
{
    return id != NODE_NONE ? id : OUTFLANK_NO_NODE;
}

bool outflank_node(const Outflank *engine, int32_t node, OutflankNode *out)
{
    const Game *const game = &engine->game;
    if (!tree_has(&game->tree, node)) {
        return false;
    }
    const TreeNode *const inner = tree_node(&game->tree, node);
    const bool is_move = node != TREE_ROOT;
    *out = (OutflankNode){.parent = is_move ? inner->parent : OUTFLANK_NO_NODE,
                          .first_child = public_link(inner->first_child),
                          .next_sibling = public_link(inner->next_sibling),
                          .colour = is_move ? (OutflankColour)inner->colour : OUTFLANK_NOBODY,
                          .move = is_move ? inner->square : OUTFLANK_PASS,
                          .comment = game_comment(game, node),
                          .scored = inner->scored,
                          .score = inner->score,
                          .mark = marks_symbol(inner->mark)};
    return true;
}

int32_t outflank_next_node(const Outflank *engine, int32_t node)
{
    const Tree *const tree = &engine->game.tree;
    return tree_has(tree, node) ? public_link(tree_next(tree, TREE_ROOT, node)) : OUTFLANK_NO_NODE;
}

int32_t outflank_current_node(const Outflank *engine)
{
    return game_now(&engine->game)->node;
}

int32_t outflank_last_node(const Outflank *engine)
{
    return tree_main_end(&engine->game.tree);
}

int32_t outflank_history_node(const Outflank *engine, int32_t index)
{
    const Game *const game = &engine->game;
    return index >= 0 && index < game->plies ? game->states[index + 1].node : OUTFLANK_NO_NODE;
}

bool outflank_goto(Outflank *engine, int32_t node)
{
    if (!check_node(engine, node)) {
        return false;
    }
    game_goto(&engine->game, node);
    return true;
}

bool outflank_promote(Outflank *engine, int32_t node)
{
    if (!check_node(engine, node)) {
        return false;
    }
    game_promote(&engine->game, node);
    return true;
}

bool outflank_prune(Outflank *engine, int32_t node)
{
    if (!check_move_node(engine, node)) {
        return false;
    }
    game_prune(&engine->game, node);
    return true;
}

static bool check_line(Outflank *engine, NodeId from, const OutflankMove *moves, int32_t count)
{
    const Rules *const rules = &engine->game.rules;
    Error *const error = &engine->error;
    Position position = game_position_at(&engine->game, from);
    for (int32_t i = 0; i < count; i++) {
        const Square square = moves[i];
        const bool legal =
            square == SQUARE_PASS
                ? position_play(rules, &position, square) || FAIL(error, "no pass is forced")
                : (square < rules_squares(rules) || FAIL(error, "it is off the board")) &&
                      transcript_play(square, rules, &position, error);
        if (!legal) {
            return FAIL_AS(error, ERROR_ILLEGAL_MOVE,
                           "illegal move: move %" PRId32 " of the variation: %s", i + 1,
                           error->message);
        }
    }
    return count >= 0 || FAIL(error, "invalid argument: the count of moves is negative");
}

bool outflank_add_variation(Outflank *engine, int32_t from, const OutflankMove *moves,
                            int32_t count, int32_t *first)
{
    Game *const game = &engine->game;
    if (!check_node(engine, from) || !check_line(engine, from, moves, count) ||
        !game_reserve(game, 2 * count, &engine->error)) {
        return false;
    }
    const int32_t head = int_min(count, 1);
    const NodeId node = game_add_line(game, from, moves, head);
    if (count > head) {
        (void)game_add_line(game, node, moves + head, count - head);
    }
    if (first != NULL) {
        *first = node;
    }
    return true;
}

bool outflank_set_node_comment(Outflank *engine, int32_t node, const char *comment)
{
    return check_node(engine, node) &&
           (game_set_comment(&engine->game, node, comment) || FAIL_MEMORY(&engine->error));
}

bool outflank_set_node_score(Outflank *engine, int32_t node, double score)
{
    if (!check_move_node(engine, node)) {
        return false;
    }
    if (fabs(score) > RECORD_SCORE_MAX) {
        return FAIL(&engine->error, "invalid score: %g is not from -%d to %d discs", score,
                    RECORD_SCORE_MAX, RECORD_SCORE_MAX);
    }
    TreeNode *const inner = tree_edit(&engine->game.tree, node);
    inner->scored = !isnan(score);
    inner->score = inner->scored ? score : 0;
    return true;
}

bool outflank_set_node_mark(Outflank *engine, int32_t node, const char *mark)
{
    if (!check_move_node(engine, node)) {
        return false;
    }
    const Mark known = marks_from_symbol(mark);
    if (known == MARK_NONE && *mark != '\0') {
        return FAIL(&engine->error, "invalid mark: '%.20s' is not !, ?, !!, ?\?, !? or ?!", mark);
    }
    TreeNode *const inner = tree_edit(&engine->game.tree, node);
    if (known != MARK_NONE && inner->square == SQUARE_PASS) {
        return FAIL(&engine->error, "invalid mark: a pass is forced, so it takes none");
    }
    inner->mark = known;
    return true;
}
