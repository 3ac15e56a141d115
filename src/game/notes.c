#include "game/notes.h"

#include <math.h>

#include "game/timing.h"
#include "text/characters.h"

static bool is_blank(char c)
{
    return c == ' ' || c == '\n';
}

static void append_tidily(Text *out, const char *text, bool keep_lines)
{
    Text shown = {0};
    characters_append_shown(&shown, text, keep_lines);
    const char *start = text_string(&shown);
    const char *end = start + shown.length;
    while (start < end && is_blank(*start)) {
        start++;
    }
    while (start < end && is_blank(end[-1])) {
        end--;
    }
    if (start < end) {
        text_append(out, out->length > 0 ? "\n" : "");
        text_append_bytes(out, start, (size_t)(end - start));
    }
    out->failed = out->failed || shown.failed;
    text_release(&shown);
}

static bool replace(Text *note, const char *text, bool keep_lines)
{
    Text tidy = {0};
    append_tidily(&tidy, text, keep_lines);
    if (tidy.failed) {
        text_release(&tidy);
        note->failed = true;
        return false;
    }
    text_release(note);
    *note = tidy;
    return true;
}

static Text *comment_of(Game *game, NodeId id)
{
    assert(tree_has(&game->tree, id));
    return id == TREE_ROOT ? &game->tags[TAG_COMMENT] : &tree_edit(&game->tree, id)->comment;
}

bool game_set_tag(Game *game, Tag tag, const char *text)
{
    assert(tag < TAG_COUNT);
    return replace(&game->tags[tag], text, tag == TAG_COMMENT);
}

bool game_set_comment(Game *game, NodeId id, const char *text)
{
    return replace(comment_of(game, id), text, true);
}

void game_add_comment(Game *game, NodeId id, const char *text)
{
    append_tidily(comment_of(game, id), text, true);
}

const char *game_tag(const Game *game, Tag tag)
{
    return text_string(&game->tags[tag]);
}

const char *game_comment(const Game *game, NodeId id)
{
    return id == TREE_ROOT ? game_tag(game, TAG_COMMENT)
                           : text_string(&tree_node(&game->tree, id)->comment);
}

bool game_notes_failed(const Game *game)
{
    bool failed = false;
    for (Tag tag = 0; tag < TAG_COUNT; tag++) {
        failed = failed || game->tags[tag].failed;
    }
    for (NodeId id = 1; id <= game->tree.count; id++) {
        failed = failed || tree_node(&game->tree, id)->comment.failed;
    }
    return failed;
}

/* A last pass may be written or left out, and the game is the same. */
static NodeId without_pass(const Tree *tree, NodeId id)
{
    return id != TREE_ROOT && tree_node(tree, id)->square == SQUARE_PASS
               ? tree_node(tree, id)->parent
               : id;
}

void game_state_result(Game *game, Result result)
{
    game->stated = result;
    game->stated_at = without_pass(&game->tree, tree_main_end(&game->tree));
}

void game_resign(Game *game, Colour colour)
{
    game->resigned = true;
    game->resigner = colour;
}

Result game_result(const Game *game)
{
    Colour flagged = COLOUR_BLACK;
    if (game_lost_on_time(game, &flagged)) {
        return result_won_by(colour_opponent(flagged), RESULT_TIME);
    }
    if (game->resigned) {
        return result_won_by(colour_opponent(game->resigner), RESULT_RESIGNED);
    }
    const NodeId end = tree_main_end(&game->tree);
    const bool holds =
        game->stated_at == STATED_AT_THE_END || game->stated_at == without_pass(&game->tree, end);
    const Result stated = holds ? game->stated : (Result){.kind = RESULT_UNKNOWN};
    const bool possible = fabs(stated.black_margin) <= rules_squares(&game->rules);
    if (stated.kind == RESULT_TIME || stated.kind == RESULT_RESIGNED) {
        return possible ? stated
                        : result_won_by(stated.black_margin > 0 ? COLOUR_BLACK : COLOUR_WHITE,
                                        stated.kind);
    }
    const Position position = game_position_at(game, end);
    if (position_is_over(&game->rules, &position)) {
        return result_by_margin(position_margin(&game->rules, &position, COLOUR_BLACK));
    }
    return possible ? stated : (Result){.kind = RESULT_UNKNOWN};
}
