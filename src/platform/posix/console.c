#include "platform/console.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A signal handler has no argument, so these must be globals. */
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

static void handle_signal(int number)
{
    InterruptAction *const action = atomic_load(&interrupt_action);
    if (action == NULL || (!action(atomic_load(&interrupt_context)) && number == SIGINT)) {
        (void)signal(number, SIG_DFL);
        (void)raise(number);
    }
}

/* A signal that is ignored stays so, as for a job in the background or under nohup. */
static void set_handler(int number, void (*handler)(int), int flags)
{
    struct sigaction handling;
    if (sigaction(number, NULL, &handling) == 0 && handling.sa_handler != SIG_IGN) {
        handling = (struct sigaction){.sa_handler = handler, .sa_flags = flags};
        sigemptyset(&handling.sa_mask);
        sigaction(number, &handling, NULL);
    }
}

void console_on_interrupt(InterruptAction *action, void *context)
{
    atomic_store(&interrupt_action, NULL);
    set_handler(SIGTERM, SIG_DFL, 0);
    set_handler(SIGHUP, SIG_DFL, 0);
    if (action != NULL) {
        atomic_store(&interrupt_context, context);
        atomic_store(&interrupt_action, action);
        set_handler(SIGINT, handle_signal, SA_RESTART);
    }
}

void console_on_shutdown(InterruptAction *action, void *context)
{
    console_on_interrupt(action, context);
    set_handler(SIGINT, handle_signal, 0);
    set_handler(SIGTERM, handle_signal, 0);
    set_handler(SIGHUP, handle_signal, 0);
}
