#include "cli/cli.h"

#include <string.h>

#include "cli/outputs.h"
#include "cli/subcommands.h"

/* Dispatch and help both read this table. */
static const Subcommand *const SUBCOMMANDS[] = {
    &SUBCOMMAND_SERVE,   &SUBCOMMAND_PLAY,     &SUBCOMMAND_PUZZLES, &SUBCOMMAND_REVIEW,
    &SUBCOMMAND_CONVERT, &SUBCOMMAND_OPENING,  &SUBCOMMAND_BOOK,    &SUBCOMMAND_SOLVE,
    &SUBCOMMAND_HINT,    &SUBCOMMAND_EVALUATE, &SUBCOMMAND_MATCH,   &SUBCOMMAND_BENCH,
    &SUBCOMMAND_PERFT,
};

static const Subcommand *find_subcommand(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(SUBCOMMANDS); i++) {
        if (strcmp(SUBCOMMANDS[i]->name, name) == 0) {
            return SUBCOMMANDS[i];
        }
    }
    return NULL;
}

static void print_flags(const Subcommand *subcommand, FILE *out)
{
    (void)fputs("\nFlags:\n", out);
    for (const Flag *flag = subcommand->flags; flag != NULL && flag->name != NULL; flag++) {
        flags_describe(out, flag);
    }
    (void)fputs("  --help                    Show this text\n", out);
    if (subcommand == &SUBCOMMAND_SERVE) {
        (void)fputs("  --version                 Show the version\n", out);
    }
}

static void print_options(const Subcommand *subcommand, FILE *out)
{
    (void)fputs("\nOptions, as --NAME VALUE:\n", out);
    OutflankOptionDetails details = {0};
    for (size_t i = 0; outflank_option_details(i, &details); i++) {
        const OutflankOption *const option = &details.option;
        if (invocation_takes_option(subcommand, &details)) {
            (void)fprintf(out, "  --%-10s %s (%s)\n", option->name, option->help, option->values);
        }
    }
}

static void print_help(const Subcommand *subcommand, FILE *out)
{
    const bool top = subcommand == &SUBCOMMAND_SERVE;
    (void)fprintf(out, "Usage: outflank %s%s%s [FLAG...]\n%s.\n",
                  top ? "[SUBCOMMAND]" : subcommand->name,
                  subcommand->operands[0] != '\0' ? " " : "", subcommand->operands,
                  top ? "An Othello engine" : subcommand->summary);
    if (subcommand->details != NULL) {
        (void)fprintf(out, "\n%s", subcommand->details);
    }
    if (top) {
        (void)fputs("\nSubcommands, each with its own --help:\n", out);
        for (size_t i = 0; i < COUNT_OF(SUBCOMMANDS); i++) {
            const char *const name = SUBCOMMANDS[i]->name;
            (void)fprintf(out, "  %-8s %s\n", name[0] != '\0' ? name : "(none)",
                          SUBCOMMANDS[i]->summary);
        }
    }
    print_flags(subcommand, out);
    if (subcommand->scope != TAKES_NO_OPTIONS) {
        print_options(subcommand, out);
    }
}

static ExitStatus dispatch(int32_t count, const char *const words[], Streams streams)
{
    Invocation invocation = {.subcommand = &SUBCOMMAND_SERVE, .streams = streams};
    Error error;
    if (count > 0 && strcmp(words[0], "--version") == 0) {
        (void)fputs("Outflank " OUTFLANK_VERSION "\n", streams.out);
        return STATUS_DONE;
    }
    /* `help convert` is `convert --help`. */
    const char *const asking[] = {count > 1 && strcmp(words[1], "help") != 0 ? words[1] : "--help",
                                  "--help"};
    if (count > 0 && strcmp(words[0], "help") == 0) {
        words = asking;
        count = (int32_t)COUNT_OF(asking);
    }
    if (count > 0 && words[0][0] != '-') {
        const Subcommand *const named = find_subcommand(words[0]);
        if (named == NULL) {
            error_set(&error, "unknown subcommand: %.60s", words[0]);
            return invocation_misuse(&invocation, "%s", error.message);
        }
        invocation.subcommand = named;
        words++;
        count--;
    }
    ExitStatus status = STATUS_DONE;
    if (!invocation_parse(&invocation, count, words, &error) ||
        !outputs_check(&invocation, &error)) {
        status = invocation_misuse(&invocation, "%s", error.message);
    } else if (invocation.wants_help) {
        print_help(invocation.subcommand, streams.out);
    } else {
        status = invocation.subcommand->run(&invocation);
    }
    invocation_release(&invocation);
    return status;
}

ExitStatus cli_run(int32_t count, const char *const words[], Streams streams)
{
    const ExitStatus status = dispatch(count, words, streams);
    if (fflush(streams.out) != 0 || ferror(streams.out)) {
        (void)fputs("outflank: cannot write the output\n", streams.err);
        return STATUS_BAD_INPUT;
    }
    return status;
}
