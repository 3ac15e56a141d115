#include "platform/console.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A signal handler has no argument, so these are the program's only mutable globals. */
static _Atomic(InterruptAction *) interrupt_action;
static _Atomic(void *) interrupt_context;

bool console_is_terminal(FILE *stream)
{
    return isatty(fileno(stream)) == 1;
}

bool console_has_colour(FILE *stream)
{
    const char *const refusal = getenv("NO_COLOR");
    const char *const terminal = getenv("TERM");
    return console_is_terminal(stream) && (refusal == NULL || refusal[0] == '\0') &&
           (terminal == NULL || strcmp(terminal, "dumb") != 0);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): Windows needs a FILE that is not. */
void console_use_binary(FILE *input)
{
    (void)input;
}

static bool is_hung_up(const struct pollfd *watched)
{
    return (watched->revents & (POLLERR | POLLHUP)) != 0;
}

bool console_is_abandoned(FILE *output)
{
    struct pollfd watched = {.fd = fileno(output)};
    return poll(&watched, 1, 0) > 0 && is_hung_up(&watched);
}

bool console_read(FILE *input, FILE *output, double seconds, char *bytes, size_t capacity,
                  size_t *count)
{
    struct pollfd watched[] = {{.fd = fileno(input), .events = POLLIN}, {.fd = fileno(output)}};
    *count = 0;
    if (watched[0].fd < 0) { /* A stream in memory. */
        *count = fread(bytes, 1, capacity, input);
        return *count > 0;
    }
    /* A descriptor that cannot be watched would end every wait at once. */
    if (poll(&watched[1], 1, 0) > 0 && (watched[1].revents & POLLNVAL) != 0) {
        watched[1].fd = -1;
    }
    const int wait_ms = isinf(seconds) ? -1 : (int)ceil(fmin(fmax(seconds, 0), 1e6) * 1000);
    if (poll(watched, 2, wait_ms) < 0) {
        return errno == EINTR;
    }
    if (is_hung_up(&watched[1])) {
        return false;
    }
    if (watched[0].revents == 0) {
        return true;
    }
    const ssize_t got = read(watched[0].fd, bytes, capacity);
    *count = got > 0 ? (size_t)got : 0;
    return got > 0 || (got < 0 && (errno == EINTR || errno == EAGAIN));
}

static void handle_interrupt(int number)
{
    InterruptAction *const action = atomic_load(&interrupt_action);
    if (action == NULL || !action(atomic_load(&interrupt_context))) {
        (void)signal(number, SIG_DFL);
        (void)raise(number);
    }
}

void console_on_interrupt(InterruptAction *action, void *context)
{
    atomic_store(&interrupt_action, NULL);
    if (action == NULL) {
        return;
    }
    atomic_store(&interrupt_context, context);
    atomic_store(&interrupt_action, action);

    /* A job in the background inherits an ignored Ctrl-C, and should keep it. */
    struct sigaction handling;
    if (sigaction(SIGINT, NULL, &handling) == 0 && handling.sa_handler != SIG_IGN) {
        handling = (struct sigaction){.sa_handler = handle_interrupt, .sa_flags = SA_RESTART};
        sigemptyset(&handling.sa_mask);
        sigaction(SIGINT, &handling, NULL);
    }
}
