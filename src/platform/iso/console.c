/* ISO C knows nothing of terminals or pipes, and has no wait that can time out. */
#include "platform/console.h"

#include <signal.h>
#include <stdatomic.h>

/* A signal handler has no argument, so these are the program's only mutable globals. */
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

/* Shows only after a write has failed. */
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
static void handle_interrupt(int number)
{
    InterruptAction *const action = atomic_load(&interrupt_action);
    if (action != NULL && action(atomic_load(&interrupt_context))) {
        (void)signal(number, handle_interrupt); /* Delivery may have removed it. */
    } else {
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
    if (signal(SIGINT, handle_interrupt) == SIG_IGN) {
        (void)signal(SIGINT, SIG_IGN);
    }
}
/* NOLINTEND(bugprone-signal-handler) */
