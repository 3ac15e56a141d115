#include "inputs.h"

#include "base/random.h"

enum { GAMES_MAX = 1000, RANDOM_PLIES = 6 };

static int32_t count_empties(const Outflank *engine)
{
    const OutflankStatus status = outflank_status(engine);
    return outflank_size(engine) * outflank_size(engine) - status.discs[OUTFLANK_BLACK] -
           status.discs[OUTFLANK_WHITE];
}

/* A few random moves make the games differ, and a one-ply search keeps the rest plausible. */
static bool play_one_move(Outflank *engine, Random *random)
{
    OutflankMoves legal;
    outflank_legal_moves(engine, &legal);
    OutflankMove move = legal.moves[random_below(random, (uint32_t)legal.count)];
    if (legal.count > 1 && outflank_history_length(engine) >= RANDOM_PLIES) {
        OutflankResult result;
        if (!outflank_search(engine, &(OutflankSearch){.depth = 1}, &result)) {
            return false;
        }
        move = result.lines[0].moves[0];
    }
    return outflank_play(engine, outflank_status(engine).to_move, move);
}

/* Appends up to `*wanted` inputs from game `number`, and counts them off. */
static bool take_from_game(Text *out, Outflank *engine, InputKind kind, int32_t number,
                           int32_t *wanted)
{
    Random random = random_from_seed((uint64_t)number);
    outflank_new_game(engine);
    while (*wanted > 0 && !outflank_status(engine).finished &&
           count_empties(engine) >= kind.empties) {
        OutflankMoves legal;
        outflank_legal_moves(engine, &legal);
        if (kind.empties > 0 && count_empties(engine) <= kind.empties + kind.spread &&
            legal.count > 1) {
            text_printf(out, "%s\n", outflank_position(engine));
            --*wanted;
        }
        if (!play_one_move(engine, &random)) {
            return false;
        }
    }
    if (kind.empties == 0) {
        text_printf(out, "%s\n", outflank_transcript(engine));
        --*wanted;
    }
    return true;
}

bool inputs_generate(Text *out, Outflank *engine, InputKind kind, int32_t count)
{
    if (!outflank_set(engine, "size", kind.size) || !outflank_set(engine, "rules", kind.rules)) {
        return false;
    }
    int32_t wanted = count;
    for (int32_t number = 0; wanted > 0 && number < GAMES_MAX; number++) {
        if (!take_from_game(out, engine, kind, number, &wanted)) {
            return false;
        }
    }
    for (size_t i = 0; wanted > 0 && i < out->length; i++) {
        const char byte = out->bytes[i];
        text_append_char(out, byte);
        wanted -= byte == '\n';
    }
    return !out->failed;
}
