/* review_queue.h - reviews games side by side, and delivers them in the order they came.
 *
 * A game starts as soon as it is added, since the next may be long in coming. Most games get one
 * thread each. The first few get several, so that a run of only a few games still uses every core.
 */
#ifndef OUTFLANK_CLI_REVIEW_QUEUE_H
#define OUTFLANK_CLI_REVIEW_QUEUE_H

#include "cli/invocation.h"
#include "protocol/review_json.h"

typedef struct ReviewQueue ReviewQueue;

/* Called on any thread, but one game at a time. `game` is the report's, and may be changed.
 * Returns false to give up all the rest. */
typedef bool ReviewDelivery(const Report *report, Outflank *game, void *context);

/* Reports a failure and returns NULL. */
ReviewQueue *review_queue_create(const Invocation *invocation, ReviewDelivery *deliver,
                                 void *context);

/* Takes a copy of `game`, once there is room. `file` must outlive the queue. This and the next
 * return false once there is no point in going on; the reason has been reported. */
bool review_queue_add(ReviewQueue *queue, const Outflank *game, const char *file, int64_t number);

/* Waits until every game has been delivered. The streams are the caller's until it adds another. */
bool review_queue_drain(ReviewQueue *queue);

/* Drains it first. Accepts NULL. */
void review_queue_destroy(ReviewQueue *queue);

#endif
