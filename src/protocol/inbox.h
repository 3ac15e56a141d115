/* inbox.h - carries lines from the thread that reads them to the one that obeys them, and stops
 * the engine's searches when a line says so.
 */
#ifndef OUTFLANK_PROTOCOL_INBOX_H
#define OUTFLANK_PROTOCOL_INBOX_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "outflank/outflank.h"

typedef struct Inbox Inbox;
typedef struct Message Message;

struct Message {
    Message *next;
    uint64_t serial;
    double arrived_s;
    bool too_long; /* The line was too long, so `line` holds only its start. */
    char line[];
};

/* Returns NULL if memory is short. The caller frees the Message, unless it posts it. */
Message *message_create(const char *line, bool too_long);

/* Returns NULL if memory is short. `output` is watched for a reader that has gone. */
Inbox *inbox_create(Outflank *engine, FILE *output);
void inbox_destroy(Inbox *inbox);

/* ---- For the reader ---- */

/* Takes over `message`, waiting while the inbox is full. Returns false if it has been abandoned. */
bool inbox_post(Inbox *inbox, Message *message);

/* Stops the searches of every message posted so far. Returns whether any is still unanswered.
 * Safe in a signal handler. */
bool inbox_interrupt(Inbox *inbox);

/* Posts no more, and waits until the worker has finished. */
void inbox_close(Inbox *inbox);

/* ---- For the worker ---- */

/* Waits for the next message, which the caller frees, and resumes the engine, or stops it if that
 * message has already been interrupted. Returns NULL when there will be no more. */
Message *inbox_take(Inbox *inbox);

/* Says that the message taken last has had its answer. */
void inbox_finish(Inbox *inbox);

/* From now until the next inbox_take(), any further line or the end of input stops the engine.
 * Returns false if that has happened already. */
bool inbox_yield(Inbox *inbox);

/* Drops what is waiting, and all that follows. */
void inbox_abandon(Inbox *inbox);

#endif
