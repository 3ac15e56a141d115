#include "match/opening.h"

#include <stdlib.h>

#include "base/random.h"

enum {
    BALANCE_MARGIN = 2 * SCORE_DISC,
    BALANCE_DEPTH = 6,
    BALANCE_NODES = 4000, /* Keeps large boards as cheap as the standard one. */
    ATTEMPTS_MAX = 64,    /* Then the most even one will do: a tiny board may have no better. */
};

/* Twelve on the standard board, where that makes repeats rare without remembering any opening, so
 * that each shard can make its own. Small boards keep most of their squares for the game. */
static int32_t opening_length(const Rules *rules)
{
    return int_min(rules->size + 4, rules_squares(rules) / 4);
}

static Score value_for_black(Searcher *searcher, const Rules *rules, const Position *position)
{
    const SearchRequest request = {.rules = *rules,
                                   .position = *position,
                                   .limits = {.depth = BALANCE_DEPTH, .nodes = BALANCE_NODES}};
    searcher_forget(searcher);
    const SearchResult result = searcher_run(searcher, &request);
    const Score score = result.line_count > 0 ? result.lines[0].score
                                              : searcher_evaluate(searcher, rules, position);
    return position->to_move == COLOUR_BLACK ? score : -score;
}

/* Returns false if either side was blocked on the way, or is at the end. */
static bool play_at_random(const Rules *rules, Random *random, Position *position,
                           Transcript *played)
{
    MoveList legal;
    position_moves(rules, position, &legal);
    for (played->count = 0; legal.count > 0 && played->count < opening_length(rules);) {
        const Square square = legal.squares[random_below(random, (uint32_t)legal.count)];
        played->moves[played->count++] = square;
        position_play(rules, position, square);
        position_moves(rules, position, &legal);
    }
    return legal.count > 0;
}

void opening_generate(const MatchSettings *settings, Searcher *searcher, uint32_t pair,
                      Opening *out)
{
    const Rules *const rules = &settings->rules;
    *out = (Opening){.start = settings_start(settings)};
    const Score target =
        settings->handicap_corners > 0 ? value_for_black(searcher, rules, &out->start) : 0;

    Random random = random_stream((uint64_t)settings->seed, pair);
    Score least_bias = INT32_MAX;
    for (int32_t attempt = 0; attempt < ATTEMPTS_MAX && least_bias > BALANCE_MARGIN; attempt++) {
        Position position = out->start;
        Transcript moves;
        if (play_at_random(rules, &random, &position, &moves)) {
            const Score bias = abs(value_for_black(searcher, rules, &position) - target);
            if (bias < least_bias) {
                least_bias = bias;
                out->transcript = moves;
            }
        }
    }
}

void opening_append(Text *out, int32_t size, const Opening *opening)
{
    if (opening->is_position) {
        notation_append_position(out, size, &opening->start);
    }
    transcript_write(out, size, opening->transcript.moves, opening->transcript.count);
}
