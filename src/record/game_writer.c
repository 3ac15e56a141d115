#include "record/game_writer.h"

#include <string.h>

#include "base/parse.h"
#include "record/formats/ggf.h"
#include "record/formats/obf.h"
#include "record/formats/pgn.h"
#include "record/formats/sgf.h"
#include "record/move_line.h"
#include "record/transcript.h"

static const char *const NAMES[FORMAT_COUNT] = {
    [FORMAT_TRANSCRIPT] = "transcript",
    [FORMAT_SGF] = "sgf",
    [FORMAT_GGF] = "ggf",
    [FORMAT_PGN] = "pgn",
    [FORMAT_OBF] = "obf",
};

bool format_from_name(const char *name, Format *out)
{
    for (Format format = 0; format < FORMAT_COUNT; format++) {
        if (parse_same_word(name, NAMES[format])) {
            *out = format;
            return true;
        }
    }
    return false;
}

bool format_from_path(const char *path, Format *out, Error *error)
{
    const char *const dot = strrchr(path, '.');
    const char *const extension = dot == NULL ? "" : dot + 1;
    return format_from_name(parse_same_word(extension, "txt") ? "transcript" : extension, out) ||
           FAIL(error, "the file name must end in .sgf, .ggf, .pgn, .obf or .txt");
}

static bool check_rules(const Game *game, const Rules *assumed, const char *format, Error *error)
{
    Rules resized = *assumed;
    resized.size = game->rules.size;
    return rules_play_alike(&game->rules, &resized) ||
           FAIL(error,
                "%s cannot hold this game's rules: use SGF, or set the same rules as options",
                format);
}

/* A transcript does not state its size or start, so check that a reader would infer the same. */
static bool reads_back(const char *moves, const Game *game, const Rules *assumed)
{
    Game again = {.rules = *assumed};
    const bool same = move_line_read(moves, &(Assumed){.rules = *assumed}, &again, NULL) &&
                      again.rules.size == game->rules.size &&
                      position_equal(game_first_position(&again), game_first_position(game));
    game_release(&again);
    return same;
}

static bool write_transcript(Text *out, const Game *game, const Rules *assumed, Error *error)
{
    if (!check_rules(game, assumed, "a transcript", error)) {
        return false;
    }
    if (!game_starts_as_usual(game)) {
        return FAIL(error, "a transcript cannot hold a set-up start: use SGF or GGF");
    }
    Text moves = {0};
    const Tree *const tree = &game->tree;
    for (NodeId id = tree_child(tree, TREE_ROOT); id != NODE_NONE; id = tree_child(tree, id)) {
        transcript_write(&moves, game->rules.size, &tree_node(tree, id)->square, 1);
    }
    const bool clear =
        rules_equal(&game->rules, assumed) || reads_back(text_string(&moves), game, assumed);
    if (clear) {
        text_printf(out, "%s\n", text_string(&moves));
        out->failed = out->failed || moves.failed;
    }
    text_release(&moves);
    return clear || FAIL(error, "a transcript this short cannot show its size and start: use SGF "
                                "or GGF, or set them as options");
}

static bool write_obf(Text *out, const Game *game, const Rules *assumed, Error *error)
{
    if (!check_rules(game, assumed, "OBF", error)) {
        return false;
    }
    const Position end = game_position_at(game, tree_main_end(&game->tree));
    obf_write(out, game->rules.size, &end);
    return true;
}

bool game_write(Text *out, Format format, const Game *game, const Rules *assumed, Error *error)
{
    switch (format) {
    case FORMAT_TRANSCRIPT:
        return write_transcript(out, game, assumed, error);
    case FORMAT_SGF:
        sgf_write(out, game);
        return true;
    case FORMAT_GGF:
        return ggf_write(out, game, error);
    case FORMAT_PGN:
        return pgn_write(out, game, error);
    default:
        return write_obf(out, game, assumed, error);
    }
}
