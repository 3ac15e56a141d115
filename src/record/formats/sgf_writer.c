/* sgf_writer.c - writes SGF. */
#include "record/date.h"
#include "record/formats/sgf.h"
#include "record/marks.h"
#include "record/properties.h"
#include "record/rules_text.h"

enum { MOVES_PER_LINE = 10 };

static void write_point(Text *out, int32_t size, int32_t square)
{
    const char point[] = {'[', (char)('a' + square % size), (char)('a' + square / size), ']'};
    text_append_bytes(out, point, sizeof point);
}

static void write_number(Text *out, const char *key, double number, const char *unit)
{
    text_printf(out, "%s[", key);
    properties_append_number(out, number);
    text_printf(out, "%s]", unit);
}

static void write_clocks(Text *out, RecordedClock black, RecordedClock white)
{
    if (black.main_s == white.main_s && black.main_s > 0) {
        write_number(out, "TM", black.main_s, "");
    }
    if (black.main_s != white.main_s && black.main_s > 0) {
        write_number(out, "BL", black.main_s, "");
    }
    if (black.main_s != white.main_s && white.main_s > 0) {
        write_number(out, "WL", white.main_s, "");
    }
    const double increment_s = black.main_s > 0 ? black.increment_s : white.increment_s;
    if (increment_s > 0 &&
        (white.main_s > 0 ? white.increment_s == increment_s : black.main_s > 0)) {
        write_number(out, "OT", increment_s, " fischer");
    }
}

/* DT must be ISO. A date that cannot all be put so is kept as written, in the comment. */
static void write_tags(Text *out, const Game *game)
{
    Text date = {0};
    Text comment = {0};
    text_append(&comment, game_tag(game, TAG_COMMENT));
    if (!date_append_iso(&date, game_tag(game, TAG_DATE))) {
        text_printf(&comment, "%sDate: %s", comment.length > 0 ? "\n" : "",
                    game_tag(game, TAG_DATE));
    }
    for (Tag tag = 0; tag < TAG_COUNT; tag++) {
        properties_append(out, SGF_TAG_KEYS[tag],
                          tag == TAG_DATE      ? text_string(&date)
                          : tag == TAG_COMMENT ? text_string(&comment)
                                               : game_tag(game, tag));
    }
    out->failed = out->failed || date.failed || comment.failed;
    text_release(&date);
    text_release(&comment);
}

/* The mirrored start is written out too, for readers that do not know our RU. */
static void write_set_up(Text *out, const Game *game)
{
    const int32_t size = game->rules.size;
    if (game_starts_as_usual(game) && game->rules.start == START_STANDARD) {
        return;
    }
    text_append_char(out, '\n');
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
        const SquareSet *const discs = &game_first_position(game)->discs[colour];
        text_append(out, set_count(discs) == 0 ? "" : colour == COLOUR_BLACK ? "AB" : "AW");
        for (int32_t square = 0; square < size * size; square++) {
            if (set_has(discs, (Square)square)) {
                write_point(out, size, square);
            }
        }
    }
    if (position_empties(&game->rules, game_first_position(game)) == size * size) {
        text_append(out, "AE[aa]");
    }
    text_append(out, game_first_position(game)->to_move == COLOUR_BLACK ? "PL[B]" : "PL[W]");
}

static void write_root(Text *out, const Game *game)
{
    text_printf(out, "(;GM[2]FF[4]CA[UTF-8]AP[Outflank:" OUTFLANK_VERSION "]SZ[%d]RU[",
                game->rules.size);
    rules_text_write(out, &game->rules);
    text_append(out, game->xot ? " xot]" : "]");
    write_tags(out, game);
    write_clocks(out, game->clocks[COLOUR_BLACK], game->clocks[COLOUR_WHITE]);
    const Result result = game_result(game);
    if (result.kind != RESULT_UNKNOWN) {
        properties_append(out, "RE", result_label(result).text);
    }
    write_set_up(out, game);
}

typedef struct {
    Text *out;
    const Game *game;
    int32_t written; /* Moves, for breaking lines. */
} Writing;

/* Quarry refuses a pass, so one is written only for the sake of its comment. */
static void write_move(Writing *writing, const TreeNode *move, const char *opening)
{
    Text *const out = writing->out;
    if (move->square == SQUARE_PASS && move->comment.length == 0) {
        return;
    }
    text_append(out, writing->written++ % MOVES_PER_LINE == 0 ? "\n" : "");
    text_append(out, opening);
    text_append(out, move->colour == COLOUR_BLACK ? ";B" : ";W");
    if (move->square == SQUARE_PASS) {
        text_append(out, "[]");
    } else {
        write_point(out, writing->game->rules.size, move->square);
    }
    if (move->left_s >= 0) {
        write_number(out, move->colour == COLOUR_BLACK ? "BL" : "WL", move->left_s, "");
    }
    text_append(out, marks_sgf(move->mark));
    if (move->scored) {
        write_number(out, "V", game_score_for(move->colour, move->score), "");
    }
    properties_append(out, "C", text_string(&move->comment));
}

/* Writes all that is below a node. At a fork each child gets brackets, and none is a pass, since a
 * pass is always an only child. It recurses no deeper than a game is long. */
static void write_below(Writing *writing, NodeId above)
{
    const Tree *const tree = &writing->game->tree;
    NodeId id = tree_child(tree, above);
    for (; id != NODE_NONE && tree_node(tree, id)->next_sibling == NODE_NONE;
         id = tree_child(tree, id)) {
        write_move(writing, tree_node(tree, id), "");
    }
    for (; id != NODE_NONE; id = tree_node(tree, id)->next_sibling) {
        write_move(writing, tree_node(tree, id), "(");
        write_below(writing, id);
        text_append_char(writing->out, ')');
    }
}

void sgf_write(Text *out, const Game *game)
{
    write_root(out, game);
    write_below(&(Writing){.out = out, .game = game}, TREE_ROOT);
    text_append(out, ")\n");
}
