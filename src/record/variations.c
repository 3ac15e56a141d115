#include "record/variations.h"

bool variations_open(Variations *variations, Error *error)
{
    if (variations->depth == VARIATIONS_DEPTH_MAX) {
        return FAIL(error, "variations nest over %d deep", VARIATIONS_DEPTH_MAX);
    }
    variations->resume[variations->depth++] = game_now(variations->game)->node;
    variations->fresh = true;
    return true;
}

void variations_close(Variations *variations)
{
    assert(variations->depth > 0);
    if (variations->bad_depth == variations->depth) {
        variations->bad_depth = 0;
    }
    game_goto(variations->game, variations->resume[--variations->depth]);
    variations->fresh = false;
}

bool variations_give_up(Variations *variations, const Error *error)
{
    Game *const game = variations->game;
    if ((error != NULL && error->code == ERROR_MEMORY) || game->tree.count == TREE_MOVES_MAX) {
        return false;
    }
    if (game->bad_variations++ == 0 && error != NULL) {
        game->bad_variation = *error;
    }
    variations->bad_depth = variations->depth;
    return true;
}
