#include "match/trace.h"

#include <stdatomic.h>
#include <stdint.h>
#include <stdlib.h>

#include "platform/thread.h"
#include "text/characters.h"

static const double WAIT_S = 0.05;

/* LAST_READS is enough to empty a pipe, but bounded, in case an engine never stops writing. */
enum { CHUNK_BYTES = 4096, LAST_READS = 32 };

struct Relay {
    Process *process;
    FILE *trace;
    Thread *thread;
    atomic_bool ending;
    Text line;
};

/* One write carries all, so that the lines of several threads do not mix. */
static void write_line(FILE *trace, Text *start, const char *rest)
{
    characters_append_shown(start, rest, false);
    (void)fprintf(trace, "%s\n", text_string(start));
    text_release(start);
}

void trace_line(FILE *trace, const char *name, char direction, const char *line)
{
    Text start = {0};
    text_printf(&start, "%s %c ", name, direction);
    write_line(trace, &start, line);
}

static void flush_line(Relay *relay)
{
    if (relay->line.length > 0) {
        write_line(relay->trace, &(Text){0}, text_string(&relay->line));
        text_clear(&relay->line);
    }
}

static void take_byte(Relay *relay, char byte)
{
    const bool ends_line = byte == '\n' || byte == '\r';
    if (ends_line || relay->line.length >= CHUNK_BYTES) {
        flush_line(relay);
    }
    if (!ends_line && byte != '\0') {
        text_append_char(&relay->line, byte);
    }
}

static void copy_errors(void *argument)
{
    Relay *const relay = argument;
    char chunk[CHUNK_BYTES];
    for (int32_t reads_left = LAST_READS; reads_left > 0;) {
        const bool ending = atomic_load(&relay->ending);
        size_t count = 0;
        if (!process_read_errors(relay->process, chunk, sizeof chunk, ending ? 0 : WAIT_S,
                                 &count)) {
            break;
        }
        for (size_t i = 0; i < count; i++) {
            take_byte(relay, chunk[i]);
        }
        reads_left -= ending;
    }
    flush_line(relay);
}

Relay *relay_start(Process *process, FILE *trace)
{
    Relay *const relay = malloc(sizeof *relay);
    if (relay == NULL) {
        return NULL;
    }
    *relay = (Relay){.process = process, .trace = trace};
    relay->thread = thread_start(copy_errors, relay);
    if (relay->thread == NULL) {
        free(relay);
        return NULL;
    }
    return relay;
}

void relay_end(Relay *relay)
{
    if (relay != NULL) {
        atomic_store(&relay->ending, true);
        thread_join(relay->thread);
        text_release(&relay->line);
        free(relay);
    }
}
