#include "cli/match/messages.h"

#include <inttypes.h>

#include "match/crosstable.h"
#include "match/summary.h"
#include "text/characters.h"

void match_warn(const Invocation *invocation, const char *format, ...)
{
    Text message = {0};
    Text shown = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&message, format, arguments);
    va_end(arguments);
    characters_append_shown(&shown, text_string(&message), false);
    (void)fprintf(invocation->streams.err, "outflank: warning: %s\n", text_string(&shown));
    text_release(&message);
    text_release(&shown);
}

bool match_fail(const Invocation *invocation, const Error *error)
{
    invocation_bad_input(invocation, 0, error->message);
    return false;
}

bool match_bad_file(const Invocation *invocation, const char *path, uint64_t line,
                    const Error *error)
{
    Text message = {0};
    characters_append_shown(&message, path, false);
    text_printf(&message, ": %s", error->message);
    invocation_bad_input(invocation, line, text_string(&message));
    text_release(&message);
    return false;
}

bool match_read_results(const Invocation *invocation, const char *path, FILE *file,
                        Results *results)
{
    uint64_t line = 0;
    Error error;
    results->repeated_games = results->unfinished_lines = 0;
    if (!results_read(results, file, &line, &error)) {
        return match_bad_file(invocation, path, line, &error);
    }
    if (results->unfinished_lines > 0) {
        match_warn(invocation, "%s: lines that were cut short are left out (%" PRIu32 ")", path,
                   results->unfinished_lines);
    }
    if (results->repeated_games > 0) {
        match_warn(invocation, "%s: games that were counted already are left out (%" PRIu32 ")",
                   path, results->repeated_games);
    }
    return true;
}

bool match_check_builds(const Invocation *invocation, const Results *results)
{
    const char *const change = results->change.message;
    if (change[0] == '\0') {
        return true;
    }
    if (invocation_flag(invocation, "mix-builds") != NULL) {
        match_warn(invocation, "the results mix different builds: %s", change);
        return true;
    }
    Error error;
    error_set(&error, "%.320s; give --mix-builds to count the games of both together", change);
    return match_fail(invocation, &error);
}

bool match_print_results(const Invocation *invocation, const Results *results, Sprt sprt,
                         const SprtStop *stop)
{
    const Scoreboard *const board = &results->board;
    const bool json = invocation_flag(invocation, "json") != NULL;
    const char *names[MATCH_ENGINES_MAX] = {NULL};
    for (uint32_t engine = 0; engine < board->schedule.engines; engine++) {
        names[engine] = match_results_name(results->settings.root, engine);
    }
    Text out = {0};
    if (schedule_is_tournament(board->schedule)) {
        (json ? crosstable_append_json : crosstable_append_text)(&out, board, names);
    } else {
        const Summary summary = {.names = {names[SIDE_FIRST], names[SIDE_SECOND]},
                                 .standing = &board->tallies[0].standing,
                                 .sprt = sprt,
                                 .stop = stop};
        (json ? summary_append_json : summary_append_text)(&out, summary);
    }
    const bool printed = invocation_print(invocation, &out);
    text_release(&out);
    return printed;
}
