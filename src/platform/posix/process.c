#include "platform/process.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"
#include "platform/thread.h"
#include "platform/time.h"

#if !defined(__linux__)
extern char **environ;
#endif

enum { READ_END, WRITE_END, END_COUNT };
enum { NO_DESCRIPTOR = -1 };

struct Process {
    pid_t child;
    pid_t watchdog;       /* Leads the child's process group; 0 if it could not be started. */
    int input[END_COUNT]; /* We keep the reading end too, so that no write raises SIGPIPE. */
    int output[END_COUNT];
    int errors[END_COUNT];   /* Not open unless they are kept. */
    int lifeline[END_COUNT]; /* The watchdog's input. Nothing is ever written to it. */
};

/* The watchdog is a shell that ends the child if we die, even by SIGKILL. It waits for our end of
 * its input pipe to close, then kills its whole process group, grandchildren included. */
static const char *const WATCHDOG_WORDS[] = {"/bin/sh", "-c", "read -r line; kill -s KILL 0", NULL};

static bool open_pipe(int ends[END_COUNT])
{
#if defined(POSIX_SPAWN_CLOEXEC_DEFAULT)
    return pipe(ends) == 0; /* macOS has no pipe2(), and closes them in spawn() instead. */
#else
    return pipe2(ends, O_CLOEXEC) == 0;
#endif
}

static void close_end(int *end)
{
    if (*end != NO_DESCRIPTOR) {
        close(*end);
        *end = NO_DESCRIPTOR;
    }
}

/* Gives the child `source` as its stream `target`, or /dev/null for NO_DESCRIPTOR. */
static int redirect(posix_spawn_file_actions_t *actions, int source, int target)
{
    return source == NO_DESCRIPTOR
               ? posix_spawn_file_actions_addopen(actions, target, "/dev/null", O_RDWR, 0)
               : posix_spawn_file_actions_adddup2(actions, source, target);
}

static void choose_attributes(posix_spawnattr_t *attributes, pid_t group)
{
    short flags = POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF;
#if defined(POSIX_SPAWN_CLOEXEC_DEFAULT)
    flags |= POSIX_SPAWN_CLOEXEC_DEFAULT;
#endif
    sigset_t restored;
    sigemptyset(&restored);
    sigaddset(&restored, SIGPIPE);
    posix_spawnattr_setsigdefault(attributes, &restored);
    posix_spawnattr_setpgroup(attributes, group);
    posix_spawnattr_setflags(attributes, flags);
}

/* Starts `plan` in process group `group`, or in a new one for 0. Returns 0 or an errno value. */
static int spawn(const ProcessPlan *plan, int input, int output, int errors, pid_t group,
                 pid_t *out)
{
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    if (posix_spawn_file_actions_init(&actions) != 0) {
        return ENOMEM;
    }
    int failure = posix_spawnattr_init(&attributes);
    if (failure == 0) {
        choose_attributes(&attributes, group);
        const bool ready = redirect(&actions, input, STDIN_FILENO) == 0 &&
                           redirect(&actions, output, STDOUT_FILENO) == 0 &&
                           redirect(&actions, errors, STDERR_FILENO) == 0 &&
                           (plan->directory == NULL ||
                            posix_spawn_file_actions_addchdir_np(&actions, plan->directory) == 0);
        /* posix_spawn() does not change the words, though its prototype lacks const. */
        const union {
            const char *const *given;
            char *const *wanted;
        } words = {plan->words};
        /* On macOS posix_spawnp() fails to find a relative path after a change of folder. */
        const char *const program = plan->words[0];
        failure = ready ? (strchr(program, '/') != NULL ? posix_spawn : posix_spawnp)(
                              out, program, &actions, &attributes, words.wanted, environ)
                        : ENOMEM;
        posix_spawnattr_destroy(&attributes);
    }
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

static int launch(Process *process, const ProcessPlan *plan)
{
    if (!open_pipe(process->input) || !open_pipe(process->output) ||
        !open_pipe(process->lifeline) || (plan->keeps_errors && !open_pipe(process->errors)) ||
        fcntl(process->input[WRITE_END], F_SETFL, O_NONBLOCK) != 0) {
        return errno;
    }
    const ProcessPlan watchdog = {.words = WATCHDOG_WORDS};
    if (spawn(&watchdog, process->lifeline[READ_END], NO_DESCRIPTOR, NO_DESCRIPTOR, 0,
              &process->watchdog) != 0) {
        process->watchdog = 0; /* A system without a shell can still play. */
    } else {
        /* Some systems return before the watchdog has made its group, which the child must join. */
        setpgid(process->watchdog, process->watchdog);
    }
    const int failure = spawn(plan, process->input[READ_END], process->output[WRITE_END],
                              process->errors[WRITE_END], process->watchdog, &process->child);
    process->child = failure == 0 ? process->child : 0;
    close_end(&process->lifeline[READ_END]);
    close_end(&process->output[WRITE_END]);
    close_end(&process->errors[WRITE_END]);
    return failure;
}

Process *process_start(const ProcessPlan *plan, Error *error)
{
    if (plan->directory != NULL && access(plan->directory, X_OK) != 0) {
        error_set_as(error, ERROR_SYSTEM, "folder %s: %s", plan->directory, strerror(errno));
        return NULL;
    }
    Process *const process = malloc(sizeof *process);
    if (process == NULL) {
        error_set_as(error, ERROR_MEMORY, "out of memory");
        return NULL;
    }
    *process = (Process){.input = {NO_DESCRIPTOR, NO_DESCRIPTOR},
                         .output = {NO_DESCRIPTOR, NO_DESCRIPTOR},
                         .errors = {NO_DESCRIPTOR, NO_DESCRIPTOR},
                         .lifeline = {NO_DESCRIPTOR, NO_DESCRIPTOR}};
    const int failure = launch(process, plan);
    if (failure != 0) {
        const bool shortage =
            failure == ENOMEM || failure == EAGAIN || failure == EMFILE || failure == ENFILE;
        error_set_as(error, shortage ? ERROR_MEMORY : ERROR_SYSTEM, "%s: %s", plan->words[0],
                     strerror(failure));
        process_end(process, 0, NULL);
        return NULL;
    }
    return process;
}

/* Opens the program in the first `length` bytes of `folder`, if it is there and can be run. */
static FILE *open_in(const ProcessPlan *plan, const char *folder, size_t length)
{
    Text path = {0};
    if (plan->directory != NULL && (length > 0 ? folder : plan->words[0])[0] != '/') {
        text_printf(&path, "%s/", plan->directory);
    }
    text_append_bytes(&path, folder, length);
    text_printf(&path, "%s%s", length > 0 ? "/" : "", plan->words[0]);
    struct stat status;
    const char *const name = text_string(&path);
    const bool runs =
        stat(name, &status) == 0 && S_ISREG(status.st_mode) && access(name, X_OK) == 0;
    FILE *const file = runs ? fopen(name, "rb") : NULL;
    text_release(&path);
    return file;
}

FILE *process_open_program(const ProcessPlan *plan)
{
    const char *const path = getenv("PATH");
    const char *folder = strchr(plan->words[0], '/') != NULL ? ""
                         : path != NULL                      ? path
                                                             : "/bin:/usr/bin";
    for (;;) {
        const size_t length = strcspn(folder, ":");
        FILE *const file = open_in(plan, folder, length);
        if (file != NULL || folder[length] == '\0') {
            return file;
        }
        folder += length + 1;
    }
}

static bool becomes_ready(int descriptor, short event, double seconds)
{
    struct pollfd watched = {.fd = descriptor, .events = event};
    return poll(&watched, 1, (int)ceil(fmin(fmax(seconds, 0), 3600) * 1000)) > 0;
}

bool process_write(Process *process, const char *bytes, size_t length, double seconds,
                   size_t *count)
{
    ssize_t written = write(process->input[WRITE_END], bytes, length);
    if (written < 0 && becomes_ready(process->input[WRITE_END], POLLOUT, seconds)) {
        written = write(process->input[WRITE_END], bytes, length);
    }
    *count = written > 0 ? (size_t)written : 0;
    return written >= 0 || errno == EAGAIN || errno == EINTR;
}

static bool read_from(int descriptor, char *bytes, size_t capacity, double seconds, size_t *count)
{
    *count = 0;
    if (!becomes_ready(descriptor, POLLIN, seconds)) {
        return true;
    }
    const ssize_t got = read(descriptor, bytes, capacity);
    *count = got > 0 ? (size_t)got : 0;
    return got > 0 || (got < 0 && errno == EINTR);
}

bool process_read(Process *process, char *bytes, size_t capacity, double seconds, size_t *count)
{
    return read_from(process->output[READ_END], bytes, capacity, seconds, count);
}

bool process_read_errors(Process *process, char *bytes, size_t capacity, double seconds,
                         size_t *count)
{
    return read_from(process->errors[READ_END], bytes, capacity, seconds, count);
}

/* Leaves the child unreaped, so that its number cannot be reused before the kill. */
static bool exits_within(pid_t child, double seconds)
{
    for (const double deadline_s = time_now_s() + seconds;; thread_sleep(0.001)) {
        siginfo_t info = {0};
        if (waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
            info.si_pid != 0) {
            return true;
        }
        if (time_now_s() >= deadline_s) {
            return false;
        }
    }
}

/* Kills `leader` and any group that it leads, and returns its wait status. */
static int kill_and_reap(pid_t leader)
{
    int status = 0;
    kill(-leader, SIGKILL);
    kill(leader, SIGKILL);
    while (waitpid(leader, &status, 0) < 0 && errno == EINTR) {
    }
    return status;
}

void process_end(Process *process, double grace_s, Error *fate)
{
    if (process == NULL) {
        return;
    }
    close_end(&process->input[WRITE_END]);
    if (process->child != 0) {
        const bool exited = exits_within(process->child, grace_s);
        int status = kill_and_reap(process->child); /* macOS casts away a const. */
        if (!exited) {
            error_set(fate, "had to be killed");
        } else if (WIFSIGNALED(status)) {
            error_set(fate, "was ended by signal %d", WTERMSIG(status));
        } else {
            error_set(fate, "exited with status %d", WEXITSTATUS(status));
        }
    }
    if (process->watchdog != 0) {
        kill_and_reap(process->watchdog);
    }
    for (int end = 0; end < END_COUNT; end++) {
        close_end(&process->input[end]);
        close_end(&process->output[end]);
        close_end(&process->errors[end]);
        close_end(&process->lifeline[end]);
    }
    free(process);
}
