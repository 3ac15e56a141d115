#include "match/judge.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "record/notation.h"

typedef struct {
    const char *hash_mib;
    const char *depth;
    const char *nodes;
} Effort;

/* The limit on nodes keeps large boards as cheap as the standard one. */
static const Effort OPENING_EFFORT = {.hash_mib = "1", .depth = "6", .nodes = "4000"};
static const Effort ENDING_EFFORT = {.hash_mib = "64", .depth = "none", .nodes = "none"};

static bool configure(Outflank *judge, const Rules *rules, const Effort *effort)
{
    Label size;
    (void)snprintf(size.text, sizeof size.text, "%" PRId32, rules->size);
    bool set =
        outflank_set(judge, "threads", "1") && outflank_set(judge, "hash", effort->hash_mib) &&
        outflank_set(judge, "depth", effort->depth) &&
        outflank_set(judge, "nodes", effort->nodes) && outflank_set(judge, "size", size.text);
    for (Rule rule = 0; set && rule < RULE_COUNT; rule++) {
        set = outflank_set(judge, rules_rule_name(rule),
                           rules_value_name(rule, rules_get(rules, rule)));
    }
    return set;
}

static Outflank *create(const Rules *rules, const Effort *effort, Error *error)
{
    Outflank *const judge = outflank_create();
    if (judge == NULL) {
        (void)FAIL_MEMORY(error);
    } else if (!configure(judge, rules, effort)) {
        error_set(error, "%s", outflank_error(judge));
        outflank_destroy(judge);
        return NULL;
    }
    return judge;
}

Outflank *judge_for_openings(const Rules *rules, Error *error)
{
    return create(rules, &OPENING_EFFORT, error);
}

Outflank *judge_for_endings(const Rules *rules, Error *error)
{
    return create(rules, &ENDING_EFFORT, error);
}

typedef bool Search(Outflank *engine, const OutflankRequest *request, OutflankResult *out);

static bool score_for_black(Outflank *judge, Search *search, const Position *position, double *out,
                            Error *error)
{
    Text text = {0};
    OutflankResult result;
    notation_append_position(&text, outflank_size(judge), position);
    const bool scored =
        outflank_set_position(judge, text_string(&text)) && search(judge, NULL, &result);
    text_release(&text);
    if (!scored) {
        return FAIL_AS(error, outflank_is_stopped(judge) ? ERROR_STOPPED : ERROR_MEMORY,
                       "the referee's search failed: %s", outflank_error(judge));
    }
    *out = position->to_move == COLOUR_BLACK ? result.lines[0].score : -result.lines[0].score;
    return true;
}

bool judge_estimate(Outflank *judge, const Position *position, double *out, Error *error)
{
    outflank_clear_cache(judge);
    return score_for_black(judge, outflank_hint, position, out, error);
}

bool judge_solve(Outflank *judge, const Position *position, int32_t *out, Error *error)
{
    double margin = 0;
    const bool solved = score_for_black(judge, outflank_solve, position, &margin, error);
    *out = (int32_t)lround(margin);
    return solved;
}
