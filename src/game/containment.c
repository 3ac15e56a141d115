#include "game/containment.h"

#include <string.h>

#include "game/notes.h"

static bool text_is_kept(const char *whole, const char *part)
{
    return *part == '\0' || strcmp(whole, part) == 0;
}

static bool time_is_kept(double whole_s, double part_s)
{
    return part_s < 0 || whole_s == part_s;
}

static bool move_is_kept(const TreeNode *whole, const TreeNode *part)
{
    return text_is_kept(text_string(&whole->comment), text_string(&part->comment)) &&
           (part->mark == MARK_NONE || whole->mark == part->mark) &&
           (!part->scored || (whole->scored && whole->score == part->score)) &&
           time_is_kept(whole->used_s, part->used_s) && time_is_kept(whole->left_s, part->left_s);
}

/* Compares all that is below two nodes. It recurses no deeper than a game is long. */
static bool moves_are_kept(const Tree *whole, NodeId in_whole, const Tree *part, NodeId in_part)
{
    NodeId match = tree_child(whole, in_whole);
    for (NodeId id = tree_child(part, in_part); id != NODE_NONE;
         id = tree_node(part, id)->next_sibling) {
        const TreeNode *const move = tree_node(part, id);
        while (match != NODE_NONE && tree_node(whole, match)->square != move->square) {
            if (id == tree_child(part, in_part)) {
                return false;
            }
            match = tree_node(whole, match)->next_sibling;
        }
        if (match == NODE_NONE || !move_is_kept(tree_node(whole, match), move) ||
            !moves_are_kept(whole, match, part, id)) {
            return false;
        }
        match = tree_node(whole, match)->next_sibling;
    }
    return true;
}

static bool clock_is_kept(RecordedClock whole, RecordedClock part)
{
    return part.main_s <= 0 ||
           (whole.main_s == part.main_s && whole.increment_s == part.increment_s &&
            time_is_kept(whole.grace_s, part.grace_s));
}

static bool result_is_kept(Result whole, Result part)
{
    return part.kind == RESULT_UNKNOWN ||
           (whole.kind == part.kind && whole.black_margin == part.black_margin);
}

bool game_contains(const Game *whole, const Game *part)
{
    bool kept = rules_equal(&whole->rules, &part->rules) &&
                position_equal(game_first_position(whole), game_first_position(part)) &&
                (whole->xot || !part->xot) &&
                clock_is_kept(whole->clocks[COLOUR_BLACK], part->clocks[COLOUR_BLACK]) &&
                clock_is_kept(whole->clocks[COLOUR_WHITE], part->clocks[COLOUR_WHITE]) &&
                result_is_kept(game_result(whole), game_result(part));
    for (Tag tag = 0; tag < TAG_COUNT; tag++) {
        kept = kept && text_is_kept(game_tag(whole, tag), game_tag(part, tag));
    }
    return kept && moves_are_kept(&whole->tree, TREE_ROOT, &part->tree, TREE_ROOT);
}
