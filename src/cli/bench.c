/* bench.c - a fixed piece of work, to measure speed and to notice changes in the search. */
#include <inttypes.h>
#include <math.h>

#include "base/json.h"
#include "cli/subcommands.h"
#include "record/notation.h"

typedef struct {
    const char *depth; /* NULL to solve. */
    const char *transcript;
} Exercise;

/* From Outflank's games against itself. */
static const Exercise EXERCISES[] = {
    {"8", "f5d6c3d3c4"},
};

typedef struct {
    uint64_t nodes;
    double seconds;
} Totals;

static bool search(Outflank *engine, const Exercise *exercise, OutflankResult *out)
{
    outflank_new_game(engine);
    if (!outflank_play_transcript(engine, exercise->transcript)) {
        return false;
    }
    return exercise->depth == NULL ? outflank_solve(engine, NULL, out)
                                   : outflank_set_default(engine, "depth", exercise->depth) &&
                                         outflank_hint(engine, NULL, out);
}

static void append_row(Text *out, const Outflank *engine, const OutflankResult *result)
{
    const OutflankStatus status = outflank_status(engine);
    const OutflankLine *const best = &result->lines[0];
    text_printf(out, "%7" PRId32 " %6" PRId32 " %7s %5s %12" PRIu64 " %8.3f\n",
                outflank_size(engine) * outflank_size(engine) - status.discs[0] - status.discs[1],
                best->depth, notation_score(best->score, best->exact).text,
                best->length > 0 ? notation_square(outflank_size(engine), best->moves[0]).text : "",
                result->nodes, result->seconds);
}

static void append_totals(Text *out, const Invocation *invocation, Totals totals)
{
    const char *const isa = cpu_isa_name(cpu_resolve(invocation->options.resources.isa));
    if (invocation_flag(invocation, "json") != NULL) {
        json_begin_line(out, "bench");
        json_string(out, "isa", isa);
        json_integer(out, "nodes", (int64_t)totals.nodes);
        json_decimal(out, "seconds", totals.seconds, 6);
        json_end_line(out);
    } else {
        text_printf(out, "%s: %" PRIu64 " nodes in %.3f s, %.0f nodes/s\n", isa, totals.nodes,
                    totals.seconds, (double)totals.nodes / fmax(totals.seconds, 1e-9));
    }
}

static ExitStatus run_exercises(const Invocation *invocation, Outflank *engine, Text *out)
{
    const bool shows_rows = invocation_flag(invocation, "json") == NULL;
    if (shows_rows) {
        text_append(out, "empties  depth   score  best        nodes  seconds\n");
    }
    Totals totals = {0};
    for (size_t i = 0; i < COUNT_OF(EXERCISES); i++) {
        OutflankResult result;
        if (!search(engine, &EXERCISES[i], &result)) {
            return invocation_bad_input(invocation, 0, outflank_error(engine));
        }
        invocation_warn(invocation, engine);
        totals.nodes += result.nodes;
        totals.seconds += result.seconds;
        if (shows_rows) {
            append_row(out, engine, &result);
        }
        if (!invocation_print(invocation, out)) {
            return STATUS_BAD_INPUT;
        }
    }
    append_totals(out, invocation, totals);
    return invocation_print(invocation, out) ? STATUS_DONE : STATUS_BAD_INPUT;
}

static ExitStatus run(const Invocation *invocation)
{
    const Options *const options = &invocation->options;
    const Rules standard = rules_preset(PRESET_STANDARD, BOARD_SIZE_STANDARD);
    if (!rules_equal(&options->rules, &standard) || options->handicap_corners > 0) {
        return invocation_misuse(invocation, "the bench positions are standard 8x8 games");
    }
    Outflank *const engine = invocation_engine(invocation);
    if (engine == NULL) {
        return STATUS_BAD_INPUT;
    }
    outflank_set_default(engine, "threads", "1");
    Text out = {0};
    const ExitStatus status = run_exercises(invocation, engine, &out);
    text_release(&out);
    outflank_destroy(engine);
    return status;
}

static const Flag FLAGS[] = {
    {"json", NULL, "Write the totals as one JSON object"},
    {NULL, NULL, NULL},
};

const Subcommand SUBCOMMAND_BENCH = {
    .name = "bench",
    .operands = "",
    .summary = "Search built-in positions and report the speed",
    .details = "It uses one thread unless told otherwise, and then counts the same nodes on every\n"
               "machine.\n",
    .flags = FLAGS,
    .scope = TAKES_ALL_OPTIONS,
    .run = run,
};
