/* ISO C knows nothing of terminals or pipes, and has no wait that can time out. */
#include "platform/console.h"

#include <signal.h>
#include <stdatomic.h>

/* A signal handler has no argument, so these must be globals. */
static _Atomic(InterruptAction *) interrupt_action;
static _Atomic(void *) interrupt_context;

/* NOLINTBEGIN(readability-non-const-parameter): the other back ends need a FILE that is not. */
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
/* NOLINTEND(readability-non-const-parameter) */

/* ISO C can tell only after a write has failed. */
bool console_is_abandoned(FILE *output)
{
    return ferror(output) != 0;
}

/* Any wait above zero lasts until a whole line has come. */
bool console_read(FILE *input, FILE *output, double seconds, char *bytes, size_t capacity,
                  size_t *count)
{
    *count = 0;
    if (console_is_abandoned(output)) {
        return false;
    }
    for (int byte = 0; seconds > 0 && byte != '\n' && *count < capacity;) {
        byte = getc(input);
        if (byte == EOF) {
            return *count > 0;
        }
        bytes[(*count)++] = (char)byte;
    }
    return true;
}

/* NOLINTBEGIN(bugprone-signal-handler): the action's contract makes it safe. */
static void handle_signal(int number)
{
    InterruptAction *const action = atomic_load(&interrupt_action);
    if (action != NULL && (action(atomic_load(&interrupt_context)) || number != SIGINT)) {
        (void)signal(number, handle_signal); /* Delivery may have removed it. */
    } else {
        (void)signal(number, SIG_DFL);
        (void)raise(number);
    }
}

/* A signal that is ignored stays so, as for a job in the background. */
static void set_handler(int number, void (*handler)(int))
{
    if (signal(number, handler) == SIG_IGN) {
        (void)signal(number, SIG_IGN);
    }
}

void console_on_interrupt(InterruptAction *action, void *context)
{
    atomic_store(&interrupt_action, NULL);
    set_handler(SIGTERM, SIG_DFL);
    if (action != NULL) {
        atomic_store(&interrupt_context, context);
        atomic_store(&interrupt_action, action);
        set_handler(SIGINT, handle_signal);
    }
}

void console_on_shutdown(InterruptAction *action, void *context)
{
    console_on_interrupt(action, context);
    set_handler(SIGTERM, handle_signal);
}
/* NOLINTEND(bugprone-signal-handler) */
