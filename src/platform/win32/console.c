#include "platform/console.h"

#include <fcntl.h>
#include <io.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "platform/time.h"
#include "platform/win32/system.h"

#include <winternl.h>

enum { READ_BYTES_MAX = 1 << 14, PIPE_STATE_CLOSING = 4 };

/* A control handler has no argument, so these must be globals. */
static _Atomic(InterruptAction *) interrupt_action;
static _Atomic(void *) interrupt_context;

/* _isatty() would also say yes to NUL. */
bool console_is_terminal(FILE *stream)
{
    DWORD mode = 0;
    return GetConsoleMode(system_handle(stream), &mode);
}

/* A console shows colour only once it has been asked to. */
bool console_has_colour(FILE *stream)
{
    const char *const refusal = getenv("NO_COLOR");
    DWORD mode = 0;
    return (refusal == NULL || refusal[0] == '\0') &&
           GetConsoleMode(system_handle(stream), &mode) &&
           SetConsoleMode(system_handle(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

/* At a console, Ctrl-Z is how a person ends the input. */
void console_use_binary(FILE *input)
{
    if (!console_is_terminal(input)) {
        (void)_setmode(_fileno(input), _O_BINARY);
    }
}

/* An empty write would also detect this, but some readers take it for the end of the output. */
bool console_is_abandoned(FILE *output)
{
    HANDLE handle = system_handle(output);
    IO_STATUS_BLOCK status;
    FILE_PIPE_LOCAL_INFORMATION pipe = {0};
    return GetFileType(handle) == FILE_TYPE_PIPE &&
           NtQueryInformationFile(handle, &status, &pipe, sizeof pipe, FilePipeLocalInformation) >=
               0 &&
           pipe.NamedPipeState == PIPE_STATE_CLOSING;
}

/* Throws away events such as the mouse's, which a read would not return. */
static bool typing_has_begun(HANDLE console)
{
    INPUT_RECORD event;
    DWORD count = 0;
    while (PeekConsoleInputA(console, &event, 1, &count) && count > 0) {
        if (event.EventType == KEY_EVENT && event.Event.KeyEvent.bKeyDown &&
            event.Event.KeyEvent.uChar.AsciiChar != '\0') {
            return true;
        }
        ReadConsoleInputA(console, &event, 1, &count);
    }
    return false;
}

/* The end of the input counts as ready. */
static bool is_ready(FILE *input)
{
    HANDLE handle = system_handle(input);
    DWORD waiting = 0;
    if (console_is_terminal(input)) {
        return typing_has_begun(handle);
    }
    return GetFileType(handle) != FILE_TYPE_PIPE ||
           !PeekNamedPipe(handle, NULL, 0, NULL, &waiting, NULL) || waiting > 0;
}

/* Once typing has begun on a console, this lasts until the line is entered. */
static bool read_some(HANDLE input, char *bytes, size_t capacity, size_t *count)
{
    const DWORD wanted = capacity < READ_BYTES_MAX ? (DWORD)capacity : READ_BYTES_MAX;
    DWORD got = 0;
    SetLastError(ERROR_SUCCESS);
    const BOOL read = ReadFile(input, bytes, wanted, &got, NULL);
    const bool interrupted = GetLastError() == ERROR_OPERATION_ABORTED;
    *count = got;
    return got > 0 || interrupted || (read && GetFileType(input) == FILE_TYPE_PIPE);
}

/* An inherited pipe cannot be waited on with a limit, so a finite wait polls. */
bool console_read(FILE *input, FILE *output, double seconds, char *bytes, size_t capacity,
                  size_t *count)
{
    *count = 0;
    for (const double deadline_s = time_now_s() + seconds; !console_is_abandoned(output);
         Sleep(1)) {
        if (seconds == HUGE_VAL || is_ready(input)) {
            return read_some(system_handle(input), bytes, capacity, count);
        }
        if (time_now_s() >= deadline_s) {
            return true;
        }
    }
    return false;
}

static BOOL WINAPI handle_interrupt(DWORD event)
{
    InterruptAction *const action = atomic_load(&interrupt_action);
    return event == CTRL_C_EVENT && action != NULL && action(atomic_load(&interrupt_context));
}

static BOOL WINAPI handle_shutdown(DWORD event)
{
    InterruptAction *const action = atomic_load(&interrupt_action);
    if (event == CTRL_C_EVENT || action == NULL) {
        return FALSE;
    }
    (void)action(atomic_load(&interrupt_context));
    /* Windows ends the process as soon as this returns, and otherwise allows it a few seconds. */
    if (event != CTRL_BREAK_EVENT) {
        Sleep(INFINITE);
    }
    return TRUE;
}

void console_on_interrupt(InterruptAction *action, void *context)
{
    if (atomic_exchange(&interrupt_action, NULL) != NULL) {
        SetConsoleCtrlHandler(handle_interrupt, FALSE);
        SetConsoleCtrlHandler(handle_shutdown, FALSE);
    }
    if (action != NULL) {
        atomic_store(&interrupt_context, context);
        atomic_store(&interrupt_action, action);
        SetConsoleCtrlHandler(handle_interrupt, TRUE);
    }
}

void console_on_shutdown(InterruptAction *action, void *context)
{
    console_on_interrupt(action, context);
    SetConsoleCtrlHandler(handle_shutdown, TRUE);
}
