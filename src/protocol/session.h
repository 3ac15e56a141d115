/* session.h - what a protocol has to work with while it answers a line. */
#ifndef OUTFLANK_PROTOCOL_SESSION_H
#define OUTFLANK_PROTOCOL_SESSION_H

#include <stdbool.h>
#include <stdio.h>

#include "base/error.h"
#include "base/text.h"
#include "outflank/outflank.h"
#include "protocol/inbox.h"
#include "protocol/words.h"

typedef struct {
    Outflank *engine;
    FILE *out;
    FILE *err;
    Inbox *inbox;     /* NULL if there is no worker, so that nothing is read during a search. */
    double started_s; /* When the time of this command began to run. */
    bool searched;    /* This command has searched. */
    bool resting;     /* Told to stop, and not asked for a move since: no pondering. */
    bool output_lost;
    /* Why NBoard's last game was refused; empty if it was taken. The client has moved on to that
     * game, so nothing may be said about the engine's old one. */
    Error game_refusal;
} Session;

/* What the reading thread must do at once on seeing a line, before the worker gets to it. */
typedef struct {
    bool interrupts; /* It stops the searches asked for before it. */
    bool is_last;
} Urgency;

/* A protocol. Both functions get a line and its words. */
typedef struct {
    Urgency (*urgency)(const char *line, const Words *words); /* On the reader's thread. */
    void (*answer)(Session *session, const Message *message, const Words *words);
} Dialect;

/* Writes, flushes and logs `text`, then empties it. Bytes that are not UTF-8 become '?'. */
void session_send(Session *session, Text *text);

/* Returns a request that counts time from the arrival of this command. */
OutflankRequest session_request(Session *session);

/* The same, as part of a search for the best move. */
OutflankSearch session_search(Session *session, OutflankTask task);

#endif
