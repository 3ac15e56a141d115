#include "cli/match/saved_games.h"

#include "base/checksum.h"
#include "base/checksum_set.h"
#include "match/game_line.h"
#include "platform/file.h"
#include "record/game_reader.h"

/* Replaces `out` with the next game, in the format of the saved file. */
static ReadStatus convert_next(const SavedGames *saved, GameReader *reader, Text *out, Error *error)
{
    Game *game = NULL;
    text_clear(out);
    const ReadStatus status = game_reader_next(reader, &game, error);
    if (status != READ_OK) {
        return status;
    }
    return read_status(game_write(out, saved->format, game, &saved->settings->rules, error) &&
                       (!out->failed || FAIL_MEMORY(error)));
}

static bool convert_text(const SavedGames *saved, const char *text, Text *out, Error *error)
{
    GameReader *const reader =
        game_reader_open_text(text, &(Assumed){.rules = saved->settings->rules}, error);
    const bool converted = reader != NULL && convert_next(saved, reader, out, error) == READ_OK;
    game_reader_destroy(reader);
    return converted || FAIL_IN(error, "--save");
}

/* Reads the line back as a results file, and so writes just what `convert` would. */
static bool convert_line(const SavedGames *saved, const char *game_line, Text *out, Error *error)
{
    Text lines = {0};
    text_printf(&lines, "%s%s", text_string(saved->settings_line), game_line);
    const bool converted = convert_text(saved, text_string(&lines), out, error);
    text_release(&lines);
    return converted;
}

bool saved_games_open(SavedGames *saved, const Invocation *invocation, bool has_positions,
                      Error *error)
{
    PlayedGame trial = {
        .outcome.reason = REASON_ADJUDICATED,
        .opening = {.is_position = has_positions, .start = settings_start(saved->settings)}};
    if (has_positions) {
        trial.opening.start.to_move = colour_opponent(trial.opening.start.to_move);
    }
    Text line = {0};
    Text written = {0};
    game_line_append(&line, saved->settings, &trial);
    if (convert_line(saved, text_string(&line), &written, error)) {
        saved->file = outputs_open(invocation, "save", WRITE_LINES, error);
    }
    text_release(&line);
    text_release(&written);
    return saved->file != NULL;
}

bool saved_games_add(const SavedGames *saved, const char *game_line, Error *error)
{
    Text game = {0};
    const bool added =
        saved->file == NULL || (convert_line(saved, game_line, &game, error) &&
                                output_append(saved->file, game.bytes, game.length, error));
    text_release(&game);
    return added;
}

/* `copies` counts the games of the saved file that no game of the results has been matched with. */
typedef bool GameVisitor(const SavedGames *saved, const Text *game, ChecksumSet *copies,
                         Error *error);

static uint64_t *copies_of(ChecksumSet *copies, const Text *game)
{
    return checksum_set_count(copies, checksum_add(CHECKSUM_START, game->bytes, game->length));
}

static bool count_copy(const SavedGames *saved, const Text *game, ChecksumSet *copies, Error *error)
{
    (void)saved;
    uint64_t *const count = copies_of(copies, game);
    if (count == NULL) {
        return FAIL_MEMORY(error);
    }
    ++*count;
    return true;
}

/* The games of the saved file were counted after being read and written again, so `game` must make
 * the same round trip to compare equal. */
static bool add_if_missing(const SavedGames *saved, const Text *game, ChecksumSet *copies,
                           Error *error)
{
    Text again = {0};
    const bool converted = convert_text(saved, text_string(game), &again, NULL);
    uint64_t *const count = copies_of(copies, converted ? &again : game);
    text_release(&again);
    if (count == NULL) {
        return FAIL_MEMORY(error);
    }
    if (*count == 0) {
        return output_append(saved->file, game->bytes, game->length, error);
    }
    --*count;
    return true;
}

/* Skips what is not a game, since the saved file may hold anything of the user's. */
static bool visit_games(const SavedGames *saved, const char *path, GameVisitor *visit,
                        ChecksumSet *copies, Error *error)
{
    if (!file_has_content(path)) {
        return true;
    }
    GameReader *const reader =
        game_reader_open_file(path, &(Assumed){.rules = saved->settings->rules}, error);
    Text game = {0};
    bool sound = reader != NULL;
    for (ReadStatus status;
         sound && (status = convert_next(saved, reader, &game, error)) != READ_END;) {
        sound = status == READ_OK ? visit(saved, &game, copies, error)
                                  : error->code != ERROR_MEMORY && error->code != ERROR_SYSTEM;
    }
    text_release(&game);
    game_reader_destroy(reader);
    return sound;
}

bool saved_games_catch_up(const SavedGames *saved, const char *results_path, Error *error)
{
    ChecksumSet copies = {0};
    const bool whole = saved->file == NULL ||
                       (visit_games(saved, output_path(saved->file), count_copy, &copies, error) &&
                        visit_games(saved, results_path, add_if_missing, &copies, error));
    checksum_set_release(&copies);
    return whole;
}
