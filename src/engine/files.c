/* files.c - the calls that write a game, as text or to a file. */
#include <string.h>

#include "engine/engine.h"
#include "game/containment.h"
#include "platform/contents.h"
#include "platform/output.h"
#include "record/game_reader.h"
#include "record/game_writer.h"

static bool write_game(Outflank *engine, Format format, Text *out)
{
    return game_write(out, format, &engine->game, &engine->options.rules, &engine->error) &&
           (!out->failed || FAIL_MEMORY(&engine->error));
}

const char *outflank_write(Outflank *engine, const char *format)
{
    Format known = FORMAT_SGF;
    if (!format_from_name(format, &known)) {
        error_set(&engine->error, "unknown format: '%.40s' is not transcript, sgf, ggf, pgn or obf",
                  format);
        return NULL;
    }
    text_clear(&engine->written);
    return write_game(engine, known, &engine->written) ? text_string(&engine->written) : NULL;
}

static void release_save(LastSave *save)
{
    text_release(&save->path);
    text_release(&save->bytes);
    text_release(&save->inherited);
}

void engine_forget_save(Outflank *engine)
{
    release_save(&engine->last_save);
}

static bool same_text(const Text *a, const Text *b)
{
    return !a->failed && !b->failed && a->length == b->length &&
           memcmp(text_string(a), text_string(b), a->length) == 0;
}

/* Returns the first game of `text`, or NULL. The caller destroys `*reader`. */
static const Game *read_back(const Outflank *engine, const Text *text, GameReader **reader,
                             Error *error)
{
    *reader =
        game_reader_open_text(text_string(text), &(Assumed){.rules = engine->options.rules}, error);
    return *reader != NULL ? game_reader_find(*reader, 1, error) : NULL;
}

/* Refuses to save a text that is too long for our own readers to load again. */
static bool check_readable(Outflank *engine, const Text *text)
{
    GameReader *reader = NULL;
    const bool readable =
        text->length <= LINE_BYTES_MAX || read_back(engine, text, &reader, &engine->error) != NULL;
    game_reader_destroy(reader);
    return readable || FAIL_IN(&engine->error, "it could not be loaded again");
}

static bool main_line_reaches(const Game *game, const Position *position)
{
    for (NodeId id = tree_main_end(&game->tree);; id = tree_node(&game->tree, id)->parent) {
        const Position there = game_position_at(game, id);
        if (position_equal(&there, position) || id == TREE_ROOT) {
            return position_equal(&there, position);
        }
    }
}

/* Returns whether the text `fresh` says all that `old` does. A reader skips what it does not know,
 * so `old` must be exactly what our writer makes of the game read from it. */
static bool loses_nothing(const Outflank *engine, Format format, const Text *old, const Text *fresh)
{
    if (strspn(text_string(old), "\n") == old->length) {
        return true;
    }
    Error error;
    GameReader *old_reader = NULL;
    GameReader *fresh_reader = NULL;
    Text again = {0};
    const Game *const part = read_back(engine, old, &old_reader, &error);
    bool contained = part != NULL &&
                     game_write(&again, format, part, &engine->options.rules, &error) &&
                     same_text(&again, old);
    if (contained && format == FORMAT_OBF) {
        contained = main_line_reaches(&engine->game, game_position(part));
    } else if (contained) {
        const Game *const whole = read_back(engine, fresh, &fresh_reader, &error);
        contained = whole != NULL && game_contains(whole, part);
    }
    text_release(&again);
    game_reader_destroy(old_reader);
    game_reader_destroy(fresh_reader);
    return contained;
}

/* Decides whether the file may be replaced by `next->bytes` without a copy, and if so fills in
 * `next->inherited`. Our own last save of this game may be: whatever it has and the game now lacks,
 * the user has taken back. What the file held before we first saved there must still survive. */
static bool may_replace(const Outflank *engine, Format format, LastSave *next)
{
    Contents contents = {0};
    if (!contents_read(text_string(&next->path), RECORD_TREE_BYTES_MAX, &contents, NULL)) {
        return false;
    }
    Text old = {0};
    text_append_bytes(&old, contents.bytes, contents.length);
    contents_release(&contents);

    const LastSave *const last = &engine->last_save;
    const bool ours = same_text(&last->path, &next->path) && same_text(&last->bytes, &old);
    const Text *const needed = ours ? &last->inherited : &old;
    const bool may = !needed->failed && loses_nothing(engine, format, needed, &next->bytes);
    if (may) {
        text_append(&next->inherited, text_string(needed));
    }
    text_release(&old);
    return may;
}

static bool replace_file(Outflank *engine, Format format, LastSave *next)
{
    Error *const error = &engine->error;
    OutputFile *const output = output_open(text_string(&next->path), WRITE_WHOLE, NULL, error);
    bool replaced = output != NULL && output_lock(output, error);
    if (replaced && output_has_news(output)) {
        output_take_in(output);
        if (!may_replace(engine, format, next)) {
            output_forget(output);
        }
    }
    replaced =
        replaced && output_replace(output, text_string(&next->bytes), next->bytes.length, error);
    if (replaced) {
        engine_warn(engine, output_take_note(output));
    }
    output_close(output);
    return replaced;
}

bool outflank_save(Outflank *engine, const char *path)
{
    Error *const error = &engine->error;
    Format format = FORMAT_SGF;
    LastSave next = {0};
    text_append(&next.path, path);
    const bool saved = (!next.path.failed || FAIL_MEMORY(error)) &&
                       format_from_path(path, &format, error) &&
                       write_game(engine, format, &next.bytes) &&
                       check_readable(engine, &next.bytes) && replace_file(engine, format, &next);
    release_save(saved ? &engine->last_save : &next);
    if (saved) {
        engine->last_save = next;
    }
    return saved || FAIL_IN(error, "cannot save file");
}
