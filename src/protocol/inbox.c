#include "protocol/inbox.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "platform/console.h"
#include "platform/thread.h"
#include "platform/time.h"

/* A script of any length is read only this far ahead. */
enum { WAITING_BYTES_MAX = 4 << 20 };

/* How soon a search is ended after the program that wanted it has vanished. */
static const double WATCH_INTERVAL_S = 0.1;

struct Inbox {
    Outflank *engine;
    FILE *output;

    /* Serial numbers. They are atomic because a signal handler cannot take a lock. */
    _Atomic uint64_t posted;
    _Atomic uint64_t stopped; /* The searches of this message and all earlier ones are stopped. */
    _Atomic uint64_t finished;

    Monitor *monitor; /* Guards the rest. */
    Message *first;
    Message *last;
    size_t waiting_bytes;
    bool full; /* The reader has had to wait for room. */
    bool yielding;
    bool closed;
    bool abandoned;
    bool drained; /* The worker has been told that there is no more. */
};

Message *message_create(const char *line, bool too_long)
{
    const size_t bytes = strlen(line) + 1;
    Message *const message = calloc(1, sizeof *message + bytes);
    if (message != NULL) {
        message->arrived_s = time_now_s();
        message->too_long = too_long;
        memcpy(message->line, line, bytes);
    }
    return message;
}

static size_t message_bytes(const Message *message)
{
    return sizeof *message + strlen(message->line) + 1;
}

Inbox *inbox_create(Outflank *engine, FILE *output)
{
    Inbox *const inbox = malloc(sizeof *inbox);
    Monitor *const monitor = monitor_create();
    if (inbox == NULL || monitor == NULL) {
        free(inbox);
        monitor_destroy(monitor);
        return NULL;
    }
    *inbox = (Inbox){.engine = engine, .output = output, .monitor = monitor};
    return inbox;
}

void inbox_destroy(Inbox *inbox)
{
    if (inbox == NULL) {
        return;
    }
    while (inbox->first != NULL) {
        Message *const next = inbox->first->next;
        free(inbox->first);
        inbox->first = next;
    }
    monitor_destroy(inbox->monitor);
    free(inbox);
}

static void abandon_locked(Inbox *inbox)
{
    inbox->abandoned = true;
    outflank_stop(inbox->engine);
    monitor_wake_all(inbox->monitor);
}

/* Waits a moment for the worker, after checking that someone still reads the output. Otherwise a
 * search with no limit would outlive its client. */
static void wait_and_watch(Inbox *inbox)
{
    if (console_is_abandoned(inbox->output)) {
        abandon_locked(inbox);
    }
    monitor_wait_for(inbox->monitor, WATCH_INTERVAL_S);
}

static void announce_input(Inbox *inbox)
{
    if (inbox->yielding) {
        outflank_stop(inbox->engine);
    }
    monitor_wake_all(inbox->monitor);
}

bool inbox_post(Inbox *inbox, Message *message)
{
    monitor_lock(inbox->monitor);
    while (inbox->waiting_bytes > WAITING_BYTES_MAX && !inbox->abandoned) {
        inbox->full = true;
        wait_and_watch(inbox);
    }
    message->serial = atomic_fetch_add(&inbox->posted, 1) + 1;
    *(inbox->first == NULL ? &inbox->first : &inbox->last->next) = message;
    inbox->last = message;
    inbox->waiting_bytes += message_bytes(message);
    announce_input(inbox);
    const bool wanted = !inbox->abandoned;
    monitor_unlock(inbox->monitor);
    return wanted;
}

bool inbox_interrupt(Inbox *inbox)
{
    const uint64_t posted = atomic_load(&inbox->posted);
    const bool busy = atomic_load(&inbox->finished) < posted;
    atomic_store(&inbox->stopped, posted);
    outflank_stop(inbox->engine);
    return busy;
}

void inbox_close(Inbox *inbox)
{
    monitor_lock(inbox->monitor);
    inbox->closed = true;
    announce_input(inbox);
    while (!inbox->drained) {
        wait_and_watch(inbox);
    }
    monitor_unlock(inbox->monitor);
}

Message *inbox_take(Inbox *inbox)
{
    monitor_lock(inbox->monitor);
    inbox->yielding = false;
    while (inbox->first == NULL && !inbox->closed && !inbox->abandoned) {
        monitor_wait(inbox->monitor);
    }
    Message *const message = inbox->abandoned ? NULL : inbox->first;
    if (message != NULL) {
        inbox->first = message->next;
        inbox->waiting_bytes -= message_bytes(message);
        /* In this order, so that an interrupt in between is not lost. */
        outflank_resume(inbox->engine);
        if (message->serial <= atomic_load(&inbox->stopped)) {
            outflank_stop(inbox->engine);
        }
    }
    inbox->drained = message == NULL;
    /* Waking the reader for each line of a long script would cost more than many commands do. */
    if (inbox->drained || (inbox->full && inbox->waiting_bytes <= WAITING_BYTES_MAX / 2)) {
        inbox->full = false;
        monitor_wake_all(inbox->monitor);
    }
    monitor_unlock(inbox->monitor);
    return message;
}

void inbox_finish(Inbox *inbox)
{
    atomic_fetch_add(&inbox->finished, 1);
}

bool inbox_yield(Inbox *inbox)
{
    monitor_lock(inbox->monitor);
    inbox->yielding = true;
    const bool quiet = inbox->first == NULL && !inbox->closed && !inbox->abandoned;
    if (!quiet) {
        outflank_stop(inbox->engine);
    }
    monitor_unlock(inbox->monitor);
    return quiet;
}

void inbox_abandon(Inbox *inbox)
{
    monitor_lock(inbox->monitor);
    abandon_locked(inbox);
    monitor_unlock(inbox->monitor);
}
