#include "review/findings.h"

#include <stdlib.h>

enum { MISTAKE_DISCS = 2, BLUNDER_DISCS = 8 };

Grade findings_grade(const ReviewedMove *move)
{
    const double loss = reviewed_loss(move);
    const double noise = reviewed_discs(move->noise);
    if (loss >= BLUNDER_DISCS && loss > 2 * noise) {
        return GRADE_BLUNDER;
    }
    return loss >= MISTAKE_DISCS && loss > noise ? GRADE_MISTAKE : GRADE_GOOD;
}

Phase findings_phase(const Rules *rules, int32_t empties)
{
    const int32_t moves = rules_squares(rules) - 4;
    if (5 * empties <= 2 * moves) {
        return PHASE_ENDING;
    }
    return 3 * empties <= 2 * moves ? PHASE_MIDGAME : PHASE_OPENING;
}

static void rank_among_worst(const Review *review, int32_t ply, PlayerFindings *player)
{
    const double loss = reviewed_loss(&review->moves[ply - 1]);
    int32_t place = player->worst_count;
    for (; place > 0 && reviewed_loss(&review->moves[player->worst_plies[place - 1] - 1]) < loss;
         place--) {
        if (place < FINDINGS_WORST_MOVES) {
            player->worst_plies[place] = player->worst_plies[place - 1];
        }
    }
    if (place < FINDINGS_WORST_MOVES) {
        player->worst_plies[place] = ply;
    }
    player->worst_count = int_min(player->worst_count + 1, FINDINGS_WORST_MOVES);
}

/* Returns 1 if Black leads, -1 if White does, and otherwise 0. An estimated lead counts only if it
 * is more than `noise`. */
static int32_t leader(const ReviewedMove *move, const ReviewedLine *line, Score noise)
{
    const Score lead = reviewed_for_black(move, line->score);
    return !line->exact && abs(lead) <= noise ? 0 : int_clamp(lead, -1, 1);
}

/* Walks back to the last position that the winner was not yet winning, and blames the move made
 * there if it clearly changed who leads. No move is blamed if it lost too little for a mark, or if
 * the lead changed only because the searches of two successive positions disagree. */
static int32_t find_deciding_ply(const Review *review)
{
    const ReviewedMove *const last = &review->moves[review->count - 1];
    const int32_t winner = leader(last, last->played, last->noise);
    for (int32_t ply = review->count; ply > review->unscored; ply--) {
        const ReviewedMove *const move = &review->moves[ply - 1];
        const int32_t before = leader(move, move->best, move->noise);
        if (before == winner) {
            continue;
        }
        const int32_t after = leader(move, move->played, move->noise);
        if (after != before && (after == winner || leader(move, move->played, 0) == winner) &&
            (reviewed_exactly(move) || findings_grade(move) != GRADE_GOOD)) {
            return ply;
        }
        if (leader(move, move->best, 0) != winner) {
            return 0;
        }
    }
    return 0;
}

static int32_t find_left_book_ply(const Review *review)
{
    const ReviewedMove *const end = review->moves + review->count;
    const ReviewedMove *move = review->moves;
    while (move < end && move->given) {
        move++;
    }
    if (move == end || !move->book_has_position) {
        return 0;
    }
    while (move < end && move->in_book) {
        move++;
    }
    return move < end ? (int32_t)(move - review->moves) + 1 : 0;
}

Findings findings_of(const Review *review)
{
    Findings findings = {.left_book_ply = find_left_book_ply(review),
                         .deciding_ply =
                             review->count > review->unscored ? find_deciding_ply(review) : 0};
    for (int32_t ply = review->count;
         ply > review->unscored && reviewed_exactly(&review->moves[ply - 1]); ply--) {
        findings.exact_from_ply = ply;
    }
    for (int32_t ply = review->unscored + 1; ply <= review->count; ply++) {
        const ReviewedMove *const move = &review->moves[ply - 1];
        PlayerFindings *const player = &findings.players[move->position.to_move];
        player->loss += reviewed_loss(move);
        player->exact_loss += reviewed_exactly(move) ? reviewed_loss(move) : 0;
        if (findings_grade(move) != GRADE_GOOD) {
            rank_among_worst(review, ply, player);
        }
    }
    return findings;
}
