#include "platform/process.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/win32/command_line.h"
#include "platform/win32/system.h"

enum { PIPE_BYTES = 1 << 16, KILL_WAIT_MS = 5000 };
enum { STREAM_INPUT, STREAM_OUTPUT, STREAM_ERRORS, STREAM_COUNT };

/* A handle that is not open is NULL. */
struct Process {
    HANDLE job; /* Holds the child and its descendants, and kills them when it is closed. */
    HANDLE child;
    HANDLE input;
    HANDLE output;
    HANDLE errors;
    HANDLE transferred; /* The event of the read or write in progress. */
    HANDLE errors_transferred;
};

static bool is_open(HANDLE *handle)
{
    *handle = *handle == INVALID_HANDLE_VALUE ? NULL : *handle;
    return *handle != NULL;
}

static void close_handle(HANDLE *handle)
{
    if (*handle != NULL) {
        CloseHandle(*handle);
        *handle = NULL;
    }
}

static bool open_for_child(const char *name, DWORD access, HANDLE *out)
{
    SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
    *out = CreateFileA(name, access, FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited, OPEN_EXISTING,
                       0, NULL);
    return is_open(out);
}

/* A named pipe, because a wait on an anonymous one cannot time out. */
static bool open_pipe(bool to_child, HANDLE *ours, HANDLE *theirs)
{
    LARGE_INTEGER now;
    QueryPerformanceCounter(&now);
    char name[96];
    (void)snprintf(name, sizeof name, "\\\\.\\pipe\\outflank-%lu-%p-%llx", GetCurrentProcessId(),
                   (void *)ours, (unsigned long long)now.QuadPart);
    const DWORD direction = to_child ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND;
    *ours = CreateNamedPipeA(name, direction | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                             PIPE_TYPE_BYTE | PIPE_REJECT_REMOTE_CLIENTS, 1, PIPE_BYTES, PIPE_BYTES,
                             0, NULL);
    const DWORD access =
        to_child ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
    return is_open(ours) && open_for_child(name, access, theirs);
}

static bool open_errors(Process *process, bool kept, HANDLE *theirs)
{
    if (!kept) {
        return open_for_child("NUL", GENERIC_WRITE, theirs);
    }
    process->errors_transferred = CreateEventA(NULL, TRUE, FALSE, NULL);
    return is_open(&process->errors_transferred) && open_pipe(false, &process->errors, theirs);
}

static bool open_job(HANDLE *job)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    *job = CreateJobObjectA(NULL, NULL);
    return is_open(job) &&
           SetInformationJobObject(*job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
}

/* The child waits until it is in the job, so that nothing it starts can escape. */
static DWORD create(Process *process, const ProcessPlan *plan, STARTUPINFOEXA *startup)
{
    Text line = {0};
    command_line_append(&line, plan);
    PROCESS_INFORMATION made = {0};
    const DWORD flags = CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP | EXTENDED_STARTUPINFO_PRESENT;
    DWORD failure = line.failed ? ERROR_NOT_ENOUGH_MEMORY : ERROR_SUCCESS;
    if (!line.failed && !(CreateProcessA(NULL, line.bytes, NULL, NULL, TRUE, flags, NULL,
                                         plan->directory, &startup->StartupInfo, &made) &&
                          AssignProcessToJobObject(process->job, made.hProcess) &&
                          ResumeThread(made.hThread) != (DWORD)-1)) {
        failure = GetLastError();
    }
    process->child = made.hProcess;
    close_handle(&made.hThread);
    text_release(&line);
    return failure;
}

/* Without a list, the child would also inherit the pipes that other threads are making. */
static DWORD create_with(Process *process, const ProcessPlan *plan, HANDLE streams[STREAM_COUNT])
{
    SIZE_T bytes = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &bytes);
    STARTUPINFOEXA startup = {.StartupInfo = {.cb = sizeof startup,
                                              .dwFlags = STARTF_USESTDHANDLES,
                                              .hStdInput = streams[STREAM_INPUT],
                                              .hStdOutput = streams[STREAM_OUTPUT],
                                              .hStdError = streams[STREAM_ERRORS]},
                              .lpAttributeList = malloc(bytes)};
    DWORD failure = ERROR_NOT_ENOUGH_MEMORY;
    if (startup.lpAttributeList != NULL &&
        InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &bytes)) {
        failure =
            UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                      streams, STREAM_COUNT * sizeof(HANDLE), NULL, NULL)
                ? create(process, plan, &startup)
                : GetLastError();
        DeleteProcThreadAttributeList(startup.lpAttributeList);
    }
    free(startup.lpAttributeList);
    return failure;
}

static DWORD launch(Process *process, const ProcessPlan *plan)
{
    HANDLE streams[STREAM_COUNT] = {NULL};
    process->transferred = CreateEventA(NULL, TRUE, FALSE, NULL);
    const bool ready = is_open(&process->transferred) && open_job(&process->job) &&
                       open_pipe(true, &process->input, &streams[STREAM_INPUT]) &&
                       open_pipe(false, &process->output, &streams[STREAM_OUTPUT]) &&
                       open_errors(process, plan->keeps_errors, &streams[STREAM_ERRORS]);
    const DWORD failure = ready ? create_with(process, plan, streams) : GetLastError();
    for (int stream = 0; stream < STREAM_COUNT; stream++) {
        close_handle(&streams[stream]);
    }
    return failure;
}

Process *process_start(const ProcessPlan *plan, Error *error)
{
    if (plan->directory != NULL && GetFileAttributesA(plan->directory) == INVALID_FILE_ATTRIBUTES) {
        system_explain(GetLastError(), "folder ", plan->directory, error);
        return NULL;
    }
    Process *const process = calloc(1, sizeof *process);
    const DWORD failure = process != NULL ? launch(process, plan) : ERROR_NOT_ENOUGH_MEMORY;
    if (failure != ERROR_SUCCESS) {
        system_explain(failure, "", plan->words[0], error);
        if (error != NULL &&
            (failure == ERROR_NOT_ENOUGH_MEMORY || failure == ERROR_COMMITMENT_LIMIT ||
             failure == ERROR_NO_SYSTEM_RESOURCES)) {
            error->code = ERROR_MEMORY;
        }
        process_end(process, 0, NULL);
        return NULL;
    }
    return process;
}

FILE *process_open_program(const ProcessPlan *plan)
{
    const char *const program = plan->words[0];
    const char *const folder = strpbrk(program, "/\\") != NULL ? plan->directory : NULL;
    char found[MAX_PATH];
    const DWORD length = SearchPathA(folder, program, ".exe", sizeof found, found, NULL);
    return length > 0 && length < sizeof found ? fopen(found, "rb") : NULL;
}

/* Sees a read or a write to its end; `done` is what starting it returned. */
static bool finish(HANDLE pipe, OVERLAPPED *transfer, BOOL done, double seconds, size_t *count)
{
    *count = 0;
    if (!done && GetLastError() != ERROR_IO_PENDING) {
        return false;
    }
    if (!done &&
        WaitForSingleObject(transfer->hEvent, system_milliseconds(seconds)) != WAIT_OBJECT_0) {
        CancelIoEx(pipe, transfer);
    }
    DWORD moved = 0;
    const bool open = GetOverlappedResult(pipe, transfer, &moved, TRUE) ||
                      GetLastError() == ERROR_OPERATION_ABORTED;
    *count = moved;
    return open;
}

static DWORD one_pipeful(size_t bytes)
{
    return bytes < PIPE_BYTES ? (DWORD)bytes : PIPE_BYTES;
}

bool process_write(Process *process, const char *bytes, size_t length, double seconds,
                   size_t *count)
{
    OVERLAPPED transfer = {.hEvent = process->transferred};
    const BOOL done = WriteFile(process->input, bytes, one_pipeful(length), NULL, &transfer);
    return finish(process->input, &transfer, done, seconds, count);
}

static bool read_from(HANDLE pipe, HANDLE event, char *bytes, size_t capacity, double seconds,
                      size_t *count)
{
    OVERLAPPED transfer = {.hEvent = event};
    const BOOL done = ReadFile(pipe, bytes, one_pipeful(capacity), NULL, &transfer);
    return finish(pipe, &transfer, done, seconds, count);
}

bool process_read(Process *process, char *bytes, size_t capacity, double seconds, size_t *count)
{
    return read_from(process->output, process->transferred, bytes, capacity, seconds, count);
}

bool process_read_errors(Process *process, char *bytes, size_t capacity, double seconds,
                         size_t *count)
{
    return read_from(process->errors, process->errors_transferred, bytes, capacity, seconds, count);
}

void process_end(Process *process, double grace_s, Error *fate)
{
    if (process == NULL) {
        return;
    }
    close_handle(&process->input);
    if (process->child != NULL) {
        DWORD status = 0;
        if (WaitForSingleObject(process->child, system_milliseconds(grace_s)) == WAIT_OBJECT_0 &&
            GetExitCodeProcess(process->child, &status)) {
            /* An exception's code is the exit status, and is known by its hexadecimal. */
            error_set(fate,
                      status > 0xFFFF ? "was ended by exception 0x%lX" : "exited with status %lu",
                      status);
        } else {
            TerminateProcess(process->child, EXIT_FAILURE);
            WaitForSingleObject(process->child, KILL_WAIT_MS);
            error_set(fate, "had to be killed");
        }
    }
    close_handle(&process->job);
    close_handle(&process->child);
    close_handle(&process->output);
    close_handle(&process->errors);
    close_handle(&process->transferred);
    close_handle(&process->errors_transferred);
    free(process);
}
