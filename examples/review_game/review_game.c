/* review_game.c - lists the mistakes in the first game of a file: review_game FILE [DEPTH]. */
#include <stdio.h>
#include <stdlib.h>

#include <outflank/outflank.h>
#include <outflank/review.h>

static void print_mistakes(const Outflank *engine, const OutflankReview *review)
{
    const OutflankReviewSummary *const summary = outflank_review_summary(review);
    for (int32_t ply = 1; ply <= summary->move_count; ply++) {
        const OutflankReviewedMove *const move = outflank_review_move(review, ply);
        if (move->grade != OUTFLANK_UNMARKED) {
            printf("%d. %s loses %.2f; %s is better%s\n", (int)ply,
                   outflank_move_name(engine, move->played->moves[0]).text, move->loss,
                   outflank_move_name(engine, move->best->moves[0]).text,
                   ply == summary->deciding_ply ? ". This decided the game." : ".");
        }
    }
    printf("In %d moves, Black lost %.2f discs and White %.2f.\n", (int)summary->move_count,
           outflank_review_side(review, OUTFLANK_BLACK)->loss,
           outflank_review_side(review, OUTFLANK_WHITE)->loss);
}

int main(int argc, char *argv[])
{
    if (argc < 2) {
        (void)fputs("usage: review_game FILE [DEPTH]\n", stderr);
        return EXIT_FAILURE;
    }
    Outflank *const engine = outflank_create();
    if (engine == NULL) {
        return EXIT_FAILURE;
    }
    const bool ready = (argc < 3 || outflank_set(engine, "depth", argv[2])) &&
                       outflank_load(engine, argv[1], 1, 0);
    OutflankReview *const review = ready ? outflank_review(engine, NULL) : NULL;
    const bool reviewed = review != NULL;
    if (reviewed) {
        print_mistakes(engine, review);
    } else {
        (void)fprintf(stderr, "%s\n", outflank_error(engine));
    }
    outflank_review_destroy(review);
    outflank_destroy(engine);
    return reviewed ? EXIT_SUCCESS : EXIT_FAILURE;
}
