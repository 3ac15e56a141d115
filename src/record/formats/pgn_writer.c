/* pgn_writer.c - writes PGN. */
#include <math.h>
#include <stdio.h>

#include "record/formats/fen.h"
#include "record/formats/pgn.h"
#include "record/pgn_commands.h"
#include "record/properties.h"

enum { SQUARES = BOARD_SIZE_STANDARD * BOARD_SIZE_STANDARD, WRAP_AFTER_COLUMN = 64 };

/* Writes `unknown` for an empty value, or nothing at all if that is NULL. */
static void write_tag(Text *out, const char *name, const char *value, const char *unknown)
{
    value = *value != '\0' ? value : unknown;
    if (value == NULL) {
        return;
    }
    text_printf(out, "[%s \"", name);
    for (; *value != '\0'; value++) {
        text_append(out, *value == '"' || *value == '\\' ? "\\" : "");
        text_append_char(out, *value);
    }
    text_append(out, "\"]\n");
}

/* Disc counts where the margin gives them, and otherwise only the winner. */
static Label result_in_pgn(Result result)
{
    const double margin = result.black_margin;
    if (result.kind == RESULT_UNKNOWN) {
        return (Label){"*"};
    }
    if (!result_has_margin(result) || fmod(margin, 2) != 0) {
        return margin > 0 ? (Label){"1-0"} : (Label){"0-1"};
    }
    Label label;
    (void)snprintf(label.text, sizeof label.text, "%.0f-%.0f", (SQUARES + margin) / 2,
                   (SQUARES - margin) / 2);
    return label;
}

static void write_clock(Text *out, const char *name, RecordedClock clock)
{
    if (clock.main_s > 0) {
        text_printf(out, "[%s \"", name);
        properties_append_number(out, clock.main_s);
        if (clock.increment_s > 0) {
            text_append_char(out, '+');
            properties_append_number(out, clock.increment_s);
        }
        text_append(out, "\"]\n");
    }
}

static void write_clocks(Text *out, RecordedClock black, RecordedClock white)
{
    if (black.main_s == white.main_s && black.increment_s == white.increment_s) {
        write_clock(out, "TimeControl", black);
    } else {
        write_clock(out, PGN_CLOCK_TAGS[COLOUR_BLACK], black);
        write_clock(out, PGN_CLOCK_TAGS[COLOUR_WHITE], white);
    }
}

static void write_tags(Text *out, const Game *game, Result result)
{
    write_tag(out, "Event", game_tag(game, TAG_EVENT), "?");
    write_tag(out, "Site", game_tag(game, TAG_PLACE), "?");
    write_tag(out, "Date", game_tag(game, TAG_DATE), "????.??.??");
    write_tag(out, "Black", game_tag(game, TAG_BLACK), "?");
    write_tag(out, "White", game_tag(game, TAG_WHITE), "?");
    write_tag(out, "Result", result_in_pgn(result).text, NULL);
    write_tag(out, "BlackElo", game_tag(game, TAG_BLACK_RATING), NULL);
    write_tag(out, "WhiteElo", game_tag(game, TAG_WHITE_RATING), NULL);
    write_tag(out, "Variant", game->xot ? "xot" : "", NULL);
    if (result.kind == RESULT_TIME || result.kind == RESULT_RESIGNED) {
        write_tag(out, "Termination", result.kind == RESULT_TIME ? "time forfeit" : "resignation",
                  NULL);
    }
    write_clocks(out, game->clocks[COLOUR_BLACK], game->clocks[COLOUR_WHITE]);
    if (!game_starts_as_usual(game) || game->rules.start != START_STANDARD) {
        text_append(out, "[SetUp \"1\"]\n[FEN \"");
        fen_write(out, game_first_position(game));
        text_append(out, "\"]\n");
    }
    text_append_char(out, '\n');
}

/* PGN has no escape for a closing brace, so braces inside a comment become parentheses. */
static void write_comment(Text *out, const TreeNode *move, const char *comment)
{
    Text commands = {0};
    if (move != NULL) {
        pgn_commands_append(&commands, move);
    }
    const bool is_empty = commands.length == 0 && *comment == '\0';
    if (!is_empty) {
        text_printf(out, "{%.*s", (int)commands.length - (*comment == '\0'),
                    text_string(&commands));
    }
    out->failed = out->failed || commands.failed;
    text_release(&commands);
    for (; *comment != '\0'; comment++) {
        const char *const shown = *comment == '{'    ? "("
                                  : *comment == '}'  ? ")"
                                  : *comment == '\n' ? " "
                                                     : comment;
        text_append_bytes(out, shown, 1);
    }
    text_append(out, is_empty ? "" : "} ");
}

typedef struct {
    Text *out;
    const Game *game;
    size_t line_start;
} Writing;

/* `ply` counts from 0 at Black's first turn. White's move has a number only if it `resumes` a line.
 */
static void write_move(Writing *writing, NodeId id, int32_t ply, bool resumes, const char *opening)
{
    Text *const out = writing->out;
    const TreeNode *const move = tree_node(&writing->game->tree, id);
    if (move->colour == COLOUR_BLACK || resumes) {
        if (out->length - writing->line_start > WRAP_AFTER_COLUMN) {
            out->bytes[out->length - 1] = '\n';
            writing->line_start = out->length;
        }
        text_append(out, opening);
        text_append_integer(out, ply / 2 + 1);
        text_append(out, move->colour == COLOUR_BLACK ? ". " : "... ");
    }
    text_append(out, move->square == SQUARE_PASS
                         ? "--"
                         : notation_square(writing->game->rules.size, move->square).text);
    text_append_char(out, ' ');
    if (move->mark != MARK_NONE) {
        text_printf(out, "$%d ", (int)move->mark);
    }
    write_comment(out, move, text_string(&move->comment));
}

/* Writes the main line below a node, each move followed by its alternatives in brackets. It
 * recurses no deeper than a game is long. */
static void write_below(Writing *writing, NodeId above, int32_t ply)
{
    Text *const out = writing->out;
    const Tree *const tree = &writing->game->tree;
    bool resumes = above == TREE_ROOT;
    for (NodeId id = tree_child(tree, above); id != NODE_NONE; id = tree_child(tree, id), ply++) {
        write_move(writing, id, ply, resumes, "");
        resumes = tree_node(tree, id)->next_sibling != NODE_NONE;
        for (NodeId other = tree_node(tree, id)->next_sibling; other != NODE_NONE && !out->failed;
             other = tree_node(tree, other)->next_sibling) {
            write_move(writing, other, ply, true, "(");
            write_below(writing, other, ply + 1);
            out->length -= !out->failed; /* The bracket takes the place of the last space. */
            text_append(out, ") ");
        }
    }
}

static void write_moves(Text *out, const Game *game)
{
    Writing writing = {.out = out, .game = game, .line_start = out->length};
    write_comment(out, NULL, game_tag(game, TAG_COMMENT));
    write_below(&writing, TREE_ROOT, game_first_position(game)->to_move == COLOUR_WHITE);
}

bool pgn_write(Text *out, const Game *game, Error *error)
{
    const Rules standard = rules_preset(PRESET_STANDARD, BOARD_SIZE_STANDARD);
    if (game->rules.size != standard.size) {
        return FAIL(error, "PGN holds only the 8x8 board, not %dx%d; SGF and GGF hold all sizes",
                    game->rules.size, game->rules.size);
    }
    if (!rules_play_alike(&game->rules, &standard)) {
        return FAIL(error, "PGN holds only the standard rules; SGF holds all");
    }
    const Result result = game_result(game);
    write_tags(out, game, result);
    write_moves(out, game);
    text_printf(out, "%s\n\n", result_in_pgn(result).text);
    return true;
}
