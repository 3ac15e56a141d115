#include "cli/match/outputs.h"

#include <string.h>

#include "match/appending.h"
#include "match/game_line.h"
#include "platform/file.h"
#include "record/game_reader.h"

static bool check_apart(const Invocation *invocation, const char *output, const char *other,
                        Error *error)
{
    const char *const path = invocation_flag(invocation, output);
    const char *const other_path = invocation_flag(invocation, other);
    const bool same = path != NULL && other_path != NULL &&
                      (strcmp(other_path, "-") == 0 ? file_is_stream(path, invocation->streams.in)
                                                    : file_is_same(path, other_path));
    return !same || FAIL(error, "--%s and --%s lead to one file, %.250s", output, other, path);
}

bool match_outputs_check(MatchOutputs *outputs, Error *error)
{
    const Invocation *const invocation = outputs->invocation;
    const char *const results = invocation_flag(invocation, "results");
    const char *const games = invocation_flag(invocation, "save");
    if (results == NULL && invocation_flag(invocation, "resume") != NULL) {
        return FAIL(error, "--resume needs --results FILE");
    }
    if (results != NULL && strcmp(results, "-") == 0) {
        return FAIL(error, "--results needs a file; --json writes the games out");
    }
    if (games != NULL && !format_from_path(games, &outputs->format, error)) {
        return FAIL_IN(error, "--save");
    }
    return check_apart(invocation, "results", "openings", error) &&
           check_apart(invocation, "save", "openings", error) &&
           check_apart(invocation, "save", "results", error);
}

/* Goes by way of the results file's lines, and so writes just what `convert` would. */
static bool convert(const MatchOutputs *outputs, const char *game_line, Text *out, Error *error)
{
    const Rules *const rules = &outputs->settings->rules;
    Text lines = {0};
    text_printf(&lines, "%s%s", text_string(&outputs->settings_line), game_line);
    GameReader *const reader =
        game_reader_open_text(text_string(&lines), &(Assumed){.rules = *rules}, error);
    Record *game = NULL;
    const bool converted = reader != NULL && game_reader_next(reader, &game, error) == READ_OK &&
                           game_write(out, outputs->format, game, rules, error) &&
                           (!out->failed || FAIL_MEMORY(error));
    game_reader_destroy(reader);
    text_release(&lines);
    return converted || FAIL_IN(error, "--save");
}

static bool format_holds_games(const MatchOutputs *outputs, bool has_positions, Error *error)
{
    PlayedGame trial = {
        .outcome.reason = REASON_ADJUDICATED,
        .opening = {.is_position = has_positions, .start = settings_start(outputs->settings)}};
    if (has_positions) {
        trial.opening.start.to_move = colour_opponent(trial.opening.start.to_move);
    }
    Text line = {0};
    Text written = {0};
    game_line_append(&line, outputs->settings, &trial);
    const bool holds = convert(outputs, text_string(&line), &written, error);
    text_release(&line);
    text_release(&written);
    return holds;
}

bool match_outputs_open(MatchOutputs *outputs, bool has_positions, Error *error)
{
    const Invocation *const invocation = outputs->invocation;
    const char *const results = invocation_flag(invocation, "results");
    const char *const games = invocation_flag(invocation, "save");
    if (outputs->settings_line.failed) {
        return FAIL_MEMORY(error);
    }
    if (games != NULL) {
        outputs->games = format_holds_games(outputs, has_positions, error)
                             ? appending_open(games, true, error)
                             : NULL;
        if (outputs->games == NULL) {
            return false;
        }
    }
    if (results == NULL) {
        return true;
    }
    outputs->results =
        appending_open(results, invocation_flag(invocation, "resume") != NULL, error);
    return outputs->results != NULL &&
           (appending_write(outputs->results, text_string(&outputs->settings_line), "the results",
                            error) ||
            FAIL_IN(error, "%.250s", results));
}

bool match_outputs_add(const MatchOutputs *outputs, const char *game_line, Error *error)
{
    if (outputs->results != NULL &&
        !appending_write(outputs->results, game_line, "the results", error)) {
        return false;
    }
    Text game = {0};
    const bool saved = outputs->games == NULL ||
                       (convert(outputs, game_line, &game, error) &&
                        appending_write(outputs->games, text_string(&game), "the games", error));
    text_release(&game);
    return saved;
}

void match_outputs_close(MatchOutputs *outputs)
{
    if (outputs->results != NULL) {
        (void)fclose(outputs->results);
    }
    if (outputs->games != NULL) {
        (void)fclose(outputs->games);
    }
    text_release(&outputs->settings_line);
}
