/* match_report.c - reading results files, and what `outflank match` says at its end. */
#include "cli/match.h"

#include <inttypes.h>

void match_warn(const Invocation *invocation, const char *format, ...)
{
    Text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&message, format, arguments);
    va_end(arguments);
    (void)fprintf(invocation->streams.err, "outflank: warning: %s\n", text_string(&message));
    text_release(&message);
}

bool match_bad_file(const Invocation *invocation, const char *path, uint64_t line,
                    const Error *error)
{
    Text message = {0};
    text_printf(&message, "%s: %s", path, error->message);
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

bool match_print_summary(const Invocation *invocation, Summary summary)
{
    Text out = {0};
    if (invocation_flag(invocation, "json") != NULL) {
        summary_append_json(&out, summary);
    } else {
        summary_append_text(&out, summary);
    }
    const bool printed = invocation_print(invocation, &out);
    text_release(&out);
    return printed;
}

static ExitStatus print_merged(const Invocation *invocation, const Results *results)
{
    if (results->settings.count == 0) {
        return invocation_bad_input(invocation, 0, "there are no results to report");
    }
    const Standing *const standing = &results->tally.standing;
    Summary summary = {
        .commands = {results_command(results, SIDE_FIRST), results_command(results, SIDE_SECOND)},
        .standing = standing,
        .sprt = results_sprt(results),
    };
    if (summary.sprt.kind == SPRT_NONE && standing->games < results->planned_games) {
        match_warn(invocation, "these files hold %" PRIu32 " of the match's %" PRIu32 " games",
                   standing->games, results->planned_games);
    }
    if (!match_read_test(invocation, &summary.sprt)) {
        return STATUS_WRONG_USAGE;
    }
    SprtStop stop;
    if (match_has_test_flag(invocation)) {
        stop = sprt_replay(&summary.sprt, &results->tally);
        summary.stop = &stop;
    }
    return match_print_summary(invocation, summary) ? STATUS_DONE : STATUS_BAD_INPUT;
}

ExitStatus match_report(const Invocation *invocation)
{
    Results results = {0};
    bool sound = true;
    for (int32_t i = 0; sound && i < invocation->operand_count; i++) {
        const char *const path = invocation->operands[i];
        FILE *const file = invocation_open(invocation, path);
        sound = file != NULL && match_read_results(invocation, path, file, &results);
        invocation_close(invocation, file);
    }
    const ExitStatus status = sound ? print_merged(invocation, &results) : STATUS_BAD_INPUT;
    results_release(&results);
    return status;
}
