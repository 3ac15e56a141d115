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

enum { NAME_ATTEMPTS = 100, NEW_FILE_MODE = 0666, PERMISSION_BITS = 0777 };

/* These return 0 or an errno. */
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
    const char *const slash = strrchr(path, '/');
    int file = -1;
    errno = EEXIST;
    for (int attempt = 0; attempt < NAME_ATTEMPTS && file < 0 && errno == EEXIST; attempt++) {
        text_clear(name);
        text_append_bytes(name, path, slash == NULL ? 0 : (size_t)(slash + 1 - path));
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
