/* bench.c - a fixed piece of work, to measure speed and to notice changes in the search. */
#include <inttypes.h>
#include <math.h>

#include "cli/subcommands.h"
#include "record/notation.h"
#include "text/json.h"

typedef struct {
    const char *depth; /* NULL to solve. */
    const char *transcript;
} Exercise;

/* From Outflank's games against itself. */
static const Exercise EXERCISES[] = {
    {"26", "e6d6c6f4d3c7f5b6"},
    {"26", "e6f6g6c5c3e3c4f5e2f3c6d3"},
    {"26", "c4e3f6c5f3e6d6g3b5c6d3c7d7b4c3f4"},
    {"26", "c4e3f6c6e2f3f4d1d6d3e1d7g3f1c5c3b5f5b4g4"},
    {"26", "f5f6d3c3c4e3e2c2c1f1d2f4g4g3e6g5f3f2h6c6c5d7h3b6"},
    {"26", "c4c5b6e3f2d3f4c3b3b5a6a5b4a7e6e2c2a4c6d2e1a3b2d6c1f7d7f5"},
    {NULL, "f5f6e6f4g3e7g5f3e3e2d3h5f7c4h6g4h4h2f2d7d6g6c8d2e1c6d8c5c1f8h3h7e8b8c7d1b5"},
    {NULL, "d3c3c4c5b3e2b6b5c6d7a6d6f1b4a4f3c7a5f5c8g4g5f6f4h4a3a2e3g6g3d2f7h3g2e6e7f2"},
    {NULL, "c4c3d3c5f6d2c6d6b4b6c2b3d7b5a3c1e1e6f7d1e2f1e3a5e7f2f3g3b2f4c7c8a6f8a4a1g4a2"},
    {NULL, "f5f6f7d6c4g5h4d3c5g6h5f8e6d7d8b3c3b4e7e8g8d2e3f3a3a5f4c6e2f1g3h3h2g4f2h7e1d1"},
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

static void append_totals(Text *out, const Invocation *invocation, const char *isa, Totals totals)
{
    if (invocation_wants_json(invocation)) {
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
    const bool shows_rows = !invocation_wants_json(invocation);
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
    append_totals(out, invocation, outflank_isa(engine), totals);
    return invocation_print(invocation, out) ? STATUS_DONE : STATUS_BAD_INPUT;
}

static ExitStatus run(const Invocation *invocation)
{
    const Rules standard = rules_preset(PRESET_STANDARD, BOARD_SIZE_STANDARD);
    if (!rules_equal(&invocation->rules, &standard) || invocation->handicap_corners > 0) {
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
    .refused = "overhead skill variety seed ponder columns log book learn repertoire encoding",
    .run = run,
};
