/* report.c - `outflank match --report`: merges results files, and judges their games again. */
#include <inttypes.h>
#include <string.h>

#include "cli/match/flags.h"
#include "cli/match/messages.h"
#include "cli/match/modes.h"
#include "match/settings_line.h"

static bool check_usage(const Invocation *invocation)
{
    for (int32_t i = 0; i < invocation->setting_count; i++) {
        const char *const name = invocation->settings[i].name;
        if (strcmp(name, "report") != 0 && strcmp(name, "json") != 0 &&
            strcmp(name, "adjudicate") != 0 && strcmp(name, "mix-builds") != 0 &&
            !match_flags_is_test(name)) {
            invocation_misuse(
                invocation, "--report reads the settings from its files, and takes no --%s", name);
            return false;
        }
    }
    if (invocation->operand_count == 0) {
        invocation_misuse(invocation, "expected --report FILE");
    }
    return invocation->operand_count > 0;
}

static ExitStatus print_merged(const Invocation *invocation, const Results *results)
{
    if (results->settings.root == NULL) {
        return invocation_bad_input(invocation, 0, "there are no results to report");
    }
    if (!match_check_builds(invocation, results)) {
        return STATUS_BAD_INPUT;
    }
    const Scoreboard *const board = &results->board;
    Sprt sprt = settings_line_sprt(results->settings.root);
    if (sprt.kind == SPRT_NONE && board->games < results->planned_games) {
        match_warn(invocation, "these files hold %" PRIu32 " of the match's %" PRIu32 " games",
                   board->games, results->planned_games);
    }
    if (!match_flags_read_test(invocation, board->schedule, &sprt)) {
        return STATUS_WRONG_USAGE;
    }
    const bool judges = match_flags_have_test(invocation);
    SprtStop stop;
    if (judges && !sprt_replay(&sprt, &board->tallies[0], &stop)) {
        return invocation_bad_input(invocation, 0, "out of memory");
    }
    return match_print_results(invocation, results, sprt, judges ? &stop : NULL) ? STATUS_DONE
                                                                                 : STATUS_BAD_INPUT;
}

ExitStatus match_report(const Invocation *invocation)
{
    Results results = {0};
    if (!check_usage(invocation) ||
        !match_flags_read_adjudication(invocation, &results.adjudicate_empties)) {
        return STATUS_WRONG_USAGE;
    }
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
