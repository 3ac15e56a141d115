/* The host supplies the input. It is no terminal, and the host ends the program itself at Ctrl-C or
 * when nobody reads the output. */
#include "platform/console.h"

#include "platform/wasm/host.h"

typedef struct {
    char *bytes;
    size_t capacity;
} Buffer;

bool console_is_terminal(FILE *stream)
{
    (void)stream;
    return false;
}

bool console_has_colour(FILE *stream)
{
    (void)stream;
    return false;
}

void console_use_binary(FILE *input)
{
    (void)input;
}

bool console_is_abandoned(FILE *output)
{
    (void)output;
    return false;
}

static int32_t read_into(void *context)
{
    const Buffer *const buffer = context;
    return host_read(buffer->bytes, buffer->capacity);
}

bool console_read(FILE *input, FILE *output, double seconds, char *bytes, size_t capacity,
                  size_t *count)
{
    (void)input, (void)output;
    const int32_t got = host_await(read_into, &(Buffer){bytes, capacity}, seconds);
    *count = got > 0 ? (size_t)got : 0;
    return got >= 0;
}

void console_on_interrupt(InterruptAction *action, void *context)
{
    (void)action, (void)context;
}

void console_on_shutdown(InterruptAction *action, void *context)
{
    (void)action, (void)context;
}
