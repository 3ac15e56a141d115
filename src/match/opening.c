#include "match/opening.h"

#include <math.h>
#include <string.h>

#include "base/integer.h"
#include "base/random.h"
#include "record/position_text.h"

static const double BALANCE_DISCS = 2;

/* After so many tries the most even opening is used: a tiny board may have no balanced one. */
enum { ATTEMPTS_MAX = 64 };

/* Twelve moves on 8x8. That is enough to make repeats rare, so shards need not share a list of the
 * openings used. On small boards it is a quarter of the squares, to leave most for the game. */
static int32_t opening_length(const Rules *rules)
{
    return int_min(rules->size + 4, rules_squares(rules) / 4);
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

bool opening_generate(const MatchSettings *settings, Outflank *judge, uint32_t round, Opening *out,
                      Error *error)
{
    *out = (Opening){.start = settings_start(settings)};
    double target = 0;
    if (settings->handicap_corners > 0 && !judge_estimate(judge, &out->start, &target, error)) {
        return false;
    }
    Random random = random_stream((uint64_t)settings->seed, round);
    double least_bias = HUGE_VAL;
    for (int32_t attempt = 0; attempt < ATTEMPTS_MAX && least_bias > BALANCE_DISCS; attempt++) {
        Position position = out->start;
        Transcript moves;
        double score = 0;
        if (!play_at_random(&settings->rules, &random, &position, &moves)) {
            continue;
        }
        if (!judge_estimate(judge, &position, &score, error)) {
            return false;
        }
        if (fabs(score - target) < least_bias) {
            least_bias = fabs(score - target);
            out->transcript = moves;
        }
    }
    return true;
}

/* The seed alone fixes the candidate openings, and the evaluation only chooses among them. So it is
 * enough to check that `opening` is one of the candidates. */
bool opening_is_generated(const Rules *rules, int64_t seed, uint32_t round, const Opening *opening)
{
    const Transcript *const wanted = &opening->transcript;
    Random random = random_stream((uint64_t)seed, round);
    for (int32_t attempt = 0; attempt < ATTEMPTS_MAX && !opening->is_position; attempt++) {
        Position position = opening->start;
        Transcript moves;
        if (play_at_random(rules, &random, &position, &moves) && moves.count == wanted->count &&
            memcmp(moves.moves, wanted->moves, (size_t)moves.count * sizeof(Square)) == 0) {
            return true;
        }
    }
    return false;
}

int32_t opening_moves_until(const Rules *rules, const Opening *opening, int32_t empties)
{
    return int_max(opening->transcript.count, position_empties(rules, &opening->start) - empties);
}

bool opening_parse(const char *text, const Rules *rules, const Position *start, Opening *out,
                   Error *error)
{
    *out = (Opening){.is_position = strchr(text, ' ') != NULL, .start = *start};
    int32_t size = rules->size;
    Position reached = *start;
    return out->is_position ? position_text_read(text, &size, &out->start, error)
                            : transcript_read(text, rules, &reached, &out->transcript, error);
}

void opening_append(Text *out, int32_t size, const Opening *opening)
{
    if (opening->is_position) {
        notation_append_position(out, size, &opening->start);
    }
    transcript_write(out, size, opening->transcript.moves, opening->transcript.count);
}

uint64_t opening_game_checksum(const Opening *opening, int32_t size, const Transcript *game)
{
    Text start = {0};
    Text moves = {0};
    opening_append(&start, size, opening);
    transcript_write(&moves, size, game->moves, game->count);
    const uint64_t sum = match_results_moves_checksum(text_string(&start), text_string(&moves));
    text_release(&start);
    text_release(&moves);
    return sum;
}
