#include "review/findings.h"

enum { MISTAKE_DISCS = 2, BLUNDER_DISCS = 8 };

Grade findings_grade(const ReviewedMove *move)
{
    const double loss = review_loss(move);
    return loss >= BLUNDER_DISCS   ? GRADE_BLUNDER
           : loss >= MISTAKE_DISCS ? GRADE_MISTAKE
                                   : GRADE_GOOD;
}

static void rank_among_worst(const Review *review, int32_t ply, PlayerFindings *player)
{
    const double loss = review_loss(&review->moves[ply - 1]);
    int32_t place = player->worst_count;
    for (; place > 0 && review_loss(&review->moves[player->worst_plies[place - 1] - 1]) < loss;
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

static int32_t leader(const ReviewedMove *move, Score score)
{
    return int_clamp(review_for_black(move, score), -1, 1);
}

/* If the lead last changed between two estimates and not by a move, no move gets the blame. */
static int32_t find_deciding_ply(const Review *review)
{
    const ReviewedMove *const last = &review->moves[review->count - 1];
    const int32_t winner = leader(last, last->played_score);
    for (int32_t ply = review->count; ply > 0; ply--) {
        const ReviewedMove *const move = &review->moves[ply - 1];
        if (leader(move, move->best.score) != winner) {
            return leader(move, move->played_score) == winner ? ply : 0;
        }
    }
    return 0;
}

Findings findings_of(const Review *review)
{
    Findings findings = {.deciding_ply = review->count > 0 ? find_deciding_ply(review) : 0};
    for (int32_t ply = review->count; ply > 0 && review->moves[ply - 1].exact; ply--) {
        findings.exact_from_ply = ply;
    }
    for (int32_t ply = 1; ply <= review->count; ply++) {
        const ReviewedMove *const move = &review->moves[ply - 1];
        PlayerFindings *const player = &findings.players[move->position.to_move];
        player->loss += review_loss(move);
        player->exact_loss += move->exact ? review_loss(move) : 0;
        if (findings_grade(move) != GRADE_GOOD) {
            rank_among_worst(review, ply, player);
        }
    }
    return findings;
}
