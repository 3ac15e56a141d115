#include "book/reach.h"

#include <math.h>
#include <stdlib.h>

/* All in discs. They are chosen by judgement, and not fitted to games. */
static const double OUTFLANK_TOLERANCE = 0.7; /* About a score's error, so near ties both count. */
static const double PRINCIPAL_TOLERANCE = 0.15;
static const double PERSON_TOLERANCE = 3; /* A move that loses this is an eighth as likely. */
static const double UNSEEN_GAP =
    1; /* The unsearched moves count as one, this far below the leaf. */

/* How often each pairing of players starts a game. */
static const Reach START = {{{0.25F, 0.2F, 0}, {0.2F, 0.3F, 0}, {0, 0, 0.05F}}};

typedef struct {
    const Book *book;
    Reach *reaches;
    ReachVisitor *visit;
    void *context;
} Flow;

double reach_total(Reach reach)
{
    double total = 0;
    for (Chooser mover = 0; mover < CHOOSERS; mover++) {
        for (Chooser waiter = 0; waiter < CHOOSERS; waiter++) {
            total += (double)reach.chance[mover][waiter];
        }
    }
    return total;
}

double reach_of_best_play(Reach reach)
{
    return (double)reach.chance[CHOOSER_OUTFLANK][CHOOSER_OUTFLANK] +
           (double)reach.chance[CHOOSER_PRINCIPAL][CHOOSER_PRINCIPAL];
}

/* Returns how likely a move that gives up `loss` discs is, against the best move. For a person this
 * falls slowly with the loss, since people choose a poor line on purpose and then play it well. */
static double appeal(Chooser chooser, double loss)
{
    if (chooser != CHOOSER_PERSON) {
        return exp(-loss /
                   (chooser == CHOOSER_OUTFLANK ? OUTFLANK_TOLERANCE : PRINCIPAL_TOLERANCE));
    }
    const double stretch = 1 + loss / PERSON_TOLERANCE;
    return 1 / (stretch * stretch * stretch);
}

static double loss_of(const BookMoves *list, const BookMove *move)
{
    return score_in_discs(list->moves[0].score - move->score);
}

static double total_appeal(Chooser chooser, const BookMoves *list)
{
    double total = 0;
    for (int32_t i = 0; i < list->count; i++) {
        total += appeal(chooser, loss_of(list, &list->moves[i]));
    }
    if (list->leaf != NULL && word_count(list->unlinked) > 1) {
        total += appeal(chooser, loss_of(list, list->leaf) + UNSEEN_GAP);
    }
    return total;
}

static void flow_from(size_t index, void *context)
{
    const Flow *const flow = context;
    const BookNode *const node = &flow->book->nodes[index];
    const Reach here = flow->reaches[index];
    Reach leaf = {{{0}}};
    BookMoves list;
    book_node_moves(flow->book, node, &list);
    for (Chooser mover = 0; mover < CHOOSERS; mover++) {
        const double total = total_appeal(mover, &list);
        for (const BookMove *move = list.moves; move < list.moves + list.count; move++) {
            const float share = (float)(appeal(mover, loss_of(&list, move)) / total);
            Reach *const next =
                move->child != NULL ? &flow->reaches[move->child - flow->book->nodes] : &leaf;
            for (Chooser waiter = 0; waiter < CHOOSERS; waiter++) {
                float *const chance =
                    move->skips_pass ? &next->chance[mover][waiter] : &next->chance[waiter][mover];
                *chance += share * here.chance[mover][waiter];
            }
        }
    }
    flow->visit(node, &list, here, leaf, flow->context);
}

bool reach_visit(const Book *book, ReachVisitor *visit, void *context, Error *error)
{
    Flow flow = {book, calloc(book->count + 1, sizeof(Reach)), visit, context};
    if (flow.reaches == NULL) {
        return FAIL_MEMORY(error);
    }
    const BookNode *const root = book_root(book);
    if (root != NULL) {
        flow.reaches[root - book->nodes] = START;
    }
    book_visit(book, PARENTS_FIRST, flow_from, &flow);
    free(flow.reaches);
    return true;
}
