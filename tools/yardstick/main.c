/* Measures the choice of moves in long searches, for which a match would take too long. See
 * docs/training.md. */
#include <stdio.h>
#include <string.h>

#include "compare.h"
#include "gather.h"
#include "text/flags.h"

enum { STATUS_DONE, STATUS_FAILED, STATUS_USAGE };
enum { OPERANDS = 4, JUDGE_NODES = 100000000 };

static const Flag FLAGS[] = {
    {"judge-nodes", "N", "For a move's score; use 20 times the builds' nodes (100000000)"},
    {"positions", "N", "Use only the first N of the set"},
};

static void print_usage(FILE *out)
{
    (void)fputs(
        "usage: yardstick compare SET COMMAND COMMAND [FLAG...]\n"
        "       yardstick gather GAMES TUNING-SET REPORTING-SET\n\n"
        "A COMMAND starts a build with its limit, such as --move-time 1 or --nodes 5000000.\n\n",
        out);
    for (size_t i = 0; i < COUNT_OF(FLAGS); i++) {
        flags_describe(out, &FLAGS[i]);
    }
}

static bool look_up(const char *name, const void *context, Flag *out)
{
    (void)context;
    for (size_t i = 0; i < COUNT_OF(FLAGS); i++) {
        if (flags_match(&FLAGS[i], name)) {
            *out = FLAGS[i];
            return true;
        }
    }
    return false;
}

static int finish(bool done, const Error *error, int failure)
{
    if (!done) {
        (void)fprintf(stderr, "yardstick: %s\n", error->message);
    }
    return done ? STATUS_DONE : failure;
}

int main(int argc, char *argv[])
{
    FlagReader reader = {
        .words = (const char *const *)argv + 1, .count = argc - 1, .lookup = look_up};
    Comparison comparison = {.judge_nodes = JUDGE_NODES, .positions = INT64_MAX};
    const char *operands[OPERANDS] = {""};
    int32_t count = 0;
    Error error;
    Argument argument;
    bool sound = true;
    while (sound && (sound = flags_next(&reader, &argument, &error)) &&
           argument.kind != ARGUMENT_END) {
        if (argument.kind == ARGUMENT_HELP) {
            print_usage(stdout);
            return STATUS_DONE;
        }
        if (argument.kind == ARGUMENT_OPERAND) {
            operands[count++ % OPERANDS] = argument.value;
        } else {
            int64_t *const value = flags_match(&FLAGS[0], argument.name) ? &comparison.judge_nodes
                                                                         : &comparison.positions;
            sound = flags_integer(argument.name, argument.value, 1, INT64_MAX, value, &error);
        }
    }
    if (!sound) {
        return finish(false, &error, STATUS_USAGE);
    }
    if (argc == 1 + OPERANDS && count == OPERANDS && strcmp(operands[0], "gather") == 0) {
        return finish(gather_run(operands[1], &operands[2], &error), &error, STATUS_FAILED);
    }
    if (count == OPERANDS && strcmp(operands[0], "compare") == 0) {
        comparison.set_path = operands[1];
        comparison.commands[0] = operands[2];
        comparison.commands[1] = operands[3];
        return finish(compare_run(&comparison, &error), &error, STATUS_FAILED);
    }
    print_usage(stderr);
    return STATUS_USAGE;
}
