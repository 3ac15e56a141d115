#include "platform/file.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"

enum {
    NAME_ATTEMPTS = 100,
    LINKS_MAX = 40,
    LINK_BYTES = 4096,
    NEW_FILE_MODE = 0666,
    PERMISSION_BITS = 0777,
};

/* Up to and with the last slash. */
static size_t folder_length(const char *path)
{
    const char *const slash = strrchr(path, '/');
    return slash == NULL ? 0 : (size_t)(slash + 1 - path);
}

/* These return 0 or an errno. */

/* Unlike realpath(), it also follows a link to a file that is yet to be made. */
static int follow_links(const char *path, Text *end)
{
    text_append(end, path);
    for (int links = 0; links < LINKS_MAX && !end->failed; links++) {
        char target[LINK_BYTES];
        const ssize_t length = readlink(text_string(end), target, sizeof target);
        if (length <= 0) {
            return 0;
        }
        end->length = target[0] == '/' ? 0 : folder_length(text_string(end));
        text_append_bytes(end, target, (size_t)length);
    }
    return end->failed ? ENOMEM : ELOOP;
}

static int write_all(int file, const char *bytes, size_t length)
{
    while (length > 0) {
        const ssize_t written = write(file, bytes, length);
        if (written < 0 && errno != EINTR) {
            return errno;
        }
        if (written > 0) {
            bytes += written;
            length -= (size_t)written;
        }
    }
    return 0;
}

static int write_in_place(const char *path, const char *bytes, size_t length)
{
    const int file = open(path, O_WRONLY | O_CLOEXEC);
    if (file < 0) {
        return errno;
    }
    const int fault = write_all(file, bytes, length);
    return close(file) != 0 && fault == 0 ? errno : fault;
}

/* The name is short whatever the length of the file's own. Returns -1 with errno set on failure. */
static int create_beside(const char *path, Text *name)
{
    int file = -1;
    errno = EEXIST;
    for (int attempt = 0; attempt < NAME_ATTEMPTS && file < 0 && errno == EEXIST; attempt++) {
        text_clear(name);
        text_append_bytes(name, path, folder_length(path));
        text_printf(name, ".outflank-%ld-%d.tmp", (long)getpid(), attempt);
        errno = ENOMEM;
        if (!name->failed) {
            file = open(text_string(name), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_MODE);
        }
    }
    return file;
}

/* `old` is NULL for a new file. */
static int write_and_rename(const char *path, const struct stat *old, const char *bytes,
                            size_t length)
{
    Text name = {0};
    const int file = create_beside(path, &name);
    int fault = file < 0 ? errno : write_all(file, bytes, length);
    if (file >= 0) {
        if (old != NULL) {
            (void)fchmod(file, old->st_mode & PERMISSION_BITS);
        }
        fault = fault == 0 && fsync(file) != 0 && errno != EINVAL ? errno : fault;
        fault = close(file) != 0 && fault == 0 ? errno : fault;
        fault = fault == 0 && rename(text_string(&name), path) != 0 ? errno : fault;
        if (fault != 0) {
            (void)unlink(text_string(&name));
        }
    }
    text_release(&name);
    return fault;
}

/* Ctrl-C waits until the file is in place, and a limit on file size is an error like a full disk,
 * so that neither leaves the temporary file behind. */
static int write_undisturbed(const char *path, const struct stat *old, const char *bytes,
                             size_t length)
{
    sigset_t held;
    sigset_t before;
    sigemptyset(&held);
    sigaddset(&held, SIGINT);
    sigaddset(&held, SIGTERM);
    sigaddset(&held, SIGXFSZ);
    pthread_sigmask(SIG_BLOCK, &held, &before);
    const int fault = write_and_rename(path, old, bytes, length);

    sigset_t pending;
    if (sigpending(&pending) == 0 && sigismember(&pending, SIGXFSZ) == 1) {
        int taken = 0;
        sigemptyset(&held);
        sigaddset(&held, SIGXFSZ);
        (void)sigwait(&held, &taken);
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return fault;
}

static int replace(const char *path, const char *bytes, size_t length)
{
    struct stat old;
    if (stat(path, &old) != 0) {
        return errno == ENOENT ? write_undisturbed(path, NULL, bytes, length) : errno;
    }
    if (!S_ISREG(old.st_mode)) {
        return write_in_place(path, bytes, length);
    }
    char *const target = access(path, W_OK) == 0 ? realpath(path, NULL) : NULL;
    const int fault = target == NULL ? errno : write_undisturbed(target, &old, bytes, length);
    free(target);
    return fault;
}

bool file_replace(const char *path, const char *bytes, size_t length, Error *error)
{
    const int fault = replace(path, bytes, length);
    if (fault != 0) {
        error_set_as(error, ERROR_SYSTEM, "%s", strerror(fault));
        error_add_place(error, "cannot write %s", path);
    }
    return fault == 0;
}

static bool is_one_file(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static bool stat_folder(const char *path, struct stat *out)
{
    Text folder = {0};
    text_append_bytes(&folder, path, folder_length(path));
    text_append_char(&folder, '.');
    const bool found = !folder.failed && stat(text_string(&folder), out) == 0;
    text_release(&folder);
    return found;
}

/* For files that do not exist yet. */
static bool is_same_place(const char *path, const char *other)
{
    Text ends[2] = {{0}};
    struct stat folders[2];
    bool same = follow_links(path, &ends[0]) == 0 && follow_links(other, &ends[1]) == 0;
    const char *const a = text_string(&ends[0]);
    const char *const b = text_string(&ends[1]);
    same = same && strcmp(a + folder_length(a), b + folder_length(b)) == 0 &&
           stat_folder(a, &folders[0]) && stat_folder(b, &folders[1]) &&
           is_one_file(&folders[0], &folders[1]);
    text_release(&ends[0]);
    text_release(&ends[1]);
    return same;
}

bool file_is_same(const char *path, const char *other)
{
    struct stat a;
    struct stat b;
    if (stat(path, &a) != 0) {
        return is_same_place(path, other);
    }
    return S_ISREG(a.st_mode) && stat(other, &b) == 0 && is_one_file(&a, &b);
}

bool file_is_stream(const char *path, FILE *stream)
{
    struct stat a;
    struct stat b;
    return stat(path, &a) == 0 && S_ISREG(a.st_mode) && fstat(fileno(stream), &b) == 0 &&
           is_one_file(&a, &b);
}

static void do_nothing(int number)
{
    (void)number;
}

/* A handler, since child processes would inherit SIG_IGN. */
void file_survive_size_limit(void)
{
    struct sigaction action = {.sa_handler = do_nothing, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    (void)sigaction(SIGXFSZ, &action, NULL);
}
