#include "platform/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform/file.h"
#include "platform/posix/path.h"

enum {
    NAME_ATTEMPTS = 100,
    COPY_BYTES = 1 << 14,
    NEW_FILE_MODE = 0666,
    PERMISSION_BITS = 0777,
};

/* The functions that return an int give 0 or an errno, unless they say otherwise. */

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

static int create(const Text *name, mode_t mode)
{
    errno = ENOMEM;
    return name->failed ? -1
                        : open(text_string(name), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
}

/* The name is short whatever the length of the file's own. Returns -1 with errno set on failure. */
static int create_beside(const char *path, Text *name)
{
    int file = -1;
    errno = EEXIST;
    for (int attempt = 0; attempt < NAME_ATTEMPTS && file < 0 && errno == EEXIST; attempt++) {
        text_clear(name);
        text_append_bytes(name, path, path_folder_length(path));
        text_printf(name, ".outflank-%ld-%d.tmp", (long)getpid(), attempt);
        file = create(name, NEW_FILE_MODE);
    }
    return file;
}

/* Returns whether `file` now has the owner and group of `old`. */
static bool take_after(int file, const struct stat *old)
{
    struct stat now;
    const bool owned =
        (fstat(file, &now) == 0 && now.st_uid == old->st_uid && now.st_gid == old->st_gid) ||
        fchown(file, old->st_uid, old->st_gid) == 0;
    /* If the owner or group could not be kept, drop the permissions of everyone but the owner. */
    (void)fchmod(file, old->st_mode & (owned ? PERMISSION_BITS : S_IRWXU));
    return owned;
}

static int sync_and_close(int file, int fault)
{
    fault = fault == 0 && fsync(file) != 0 && errno != EINVAL ? errno : fault;
    return close(file) != 0 && fault == 0 ? errno : fault;
}

/* The bytes past the old end are written first, so that a full disk is met before any byte is
 * changed. Sets `*changed` once that point is passed. */
static int overwrite(const char *path, const struct stat *old, const char *bytes, size_t length,
                     bool *changed)
{
    const int file = open(path, O_WRONLY | O_CLOEXEC);
    if (file < 0) {
        return errno;
    }
    const size_t head = (uintmax_t)old->st_size < length ? (size_t)old->st_size : length;
    int fault = lseek(file, (off_t)head, SEEK_SET) < 0
                    ? errno
                    : write_all(file, bytes + head, length - head);
    if (fault == 0) {
        *changed = true;
        fault = lseek(file, 0, SEEK_SET) < 0 ? errno : write_all(file, bytes, head);
    }
    if (ftruncate(file, fault == 0 ? (off_t)length : old->st_size) != 0 && fault == 0) {
        fault = errno;
    }
    return sync_and_close(file, fault);
}

/* `old` is NULL for a new file. */
static int write_and_rename(const char *path, const struct stat *old, const char *bytes,
                            size_t length)
{
    Text name = {0};
    const int file = create_beside(path, &name);
    int fault = errno;
    if (file >= 0) {
        const bool renames = old == NULL || (take_after(file, old) && old->st_nlink <= 1);
        fault = sync_and_close(file, write_all(file, bytes, length));
        bool changed = false;
        if (fault == 0 && renames) {
            fault = rename(text_string(&name), path) != 0 ? errno : 0;
        } else if (fault == 0) {
            fault = overwrite(path, old, bytes, length, &changed);
        }
        /* Remove the temporary file, unless it was renamed, or a failed overwrite has left it as
         * the only whole copy. */
        if (fault != 0 ? !changed : !renames) {
            (void)unlink(text_string(&name));
        }
    }
    text_release(&name);
    return fault;
}

/* Ctrl-C waits until a file is whole, and a limit on file size is an error like a full disk, so
 * that neither leaves half a file behind. */
static sigset_t hold_signals(void)
{
    sigset_t held;
    sigset_t before;
    sigemptyset(&held);
    sigaddset(&held, SIGHUP);
    sigaddset(&held, SIGINT);
    sigaddset(&held, SIGTERM);
    sigaddset(&held, SIGXFSZ);
    pthread_sigmask(SIG_BLOCK, &held, &before);
    return before;
}

static void release_signals(const sigset_t *before)
{
    sigset_t pending;
    if (sigpending(&pending) == 0 && sigismember(&pending, SIGXFSZ) == 1) {
        int taken = 0;
        sigemptyset(&pending);
        sigaddset(&pending, SIGXFSZ);
        (void)sigwait(&pending, &taken);
    }
    pthread_sigmask(SIG_SETMASK, before, NULL);
}

static int replace(const char *path, const char *bytes, size_t length)
{
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        return write_in_place(path, bytes, length);
    }
    if (exists ? access(path, W_OK) != 0 : errno != ENOENT) {
        return errno;
    }
    Text target = {0};
    int fault = path_follow_links(path, &target);
    if (fault == 0) {
        const sigset_t before = hold_signals();
        fault = write_and_rename(text_string(&target), exists ? &old : NULL, bytes, length);
        release_signals(&before);
    }
    text_release(&target);
    return fault;
}

static bool explain(int fault, const char *action, const char *path, Error *error)
{
    if (fault != 0) {
        error_set_as(error, ERROR_SYSTEM, "%s", strerror(fault));
        error_add_place(error, "cannot %s %s", action, path);
    }
    return fault == 0;
}

static int try_beside(const char *path)
{
    Text target = {0};
    Text name = {0};
    int fault = path_follow_links(path, &target);
    const int file = fault == 0 ? create_beside(text_string(&target), &name) : -1;
    if (file >= 0) {
        (void)close(file);
        (void)unlink(text_string(&name));
    } else if (fault == 0) {
        fault = errno;
    }
    text_release(&target);
    text_release(&name);
    return fault;
}

static int check(const char *path)
{
    struct stat old;
    if (stat(path, &old) != 0) {
        return errno == ENOENT ? try_beside(path) : errno;
    }
    if (access(path, W_OK) != 0) {
        return errno;
    }
    return S_ISDIR(old.st_mode) ? EISDIR : S_ISREG(old.st_mode) ? try_beside(path) : 0;
}

bool disk_check(const char *path, Error *error)
{
    return explain(check(path), "write", path, error);
}

bool disk_replace(const char *path, const char *bytes, size_t length, Error *error)
{
    return explain(replace(path, bytes, length), "write", path, error);
}

/* Returns -1 with errno set on failure. */
static int create_numbered(const char *path, Text *name)
{
    int file = -1;
    errno = EEXIST;
    for (int number = 1; number <= DISK_COPIES_MAX && file < 0 && errno == EEXIST; number++) {
        text_clear(name);
        text_printf(name, "%s.%d", path, number);
        file = create(name, S_IRUSR | S_IWUSR);
    }
    return file;
}

static int copy_all(int from, int to)
{
    struct stat old;
    if (fstat(from, &old) != 0) {
        return errno;
    }
    (void)take_after(to, &old);
    char bytes[COPY_BYTES];
    int fault = 0;
    for (ssize_t count; fault == 0 && (count = read(from, bytes, sizeof bytes)) != 0;) {
        fault = count > 0 ? write_all(to, bytes, (size_t)count) : errno == EINTR ? 0 : errno;
    }
    return fault;
}

static int copy_to_numbered(const char *path, Text *name)
{
    const int from = open(path, O_RDONLY | O_CLOEXEC);
    if (from < 0) {
        return errno;
    }
    const sigset_t before = hold_signals();
    const int to = create_numbered(path, name);
    const int fault = to < 0 ? errno : sync_and_close(to, copy_all(from, to));
    if (to >= 0 && fault != 0) {
        (void)unlink(text_string(name));
    }
    release_signals(&before);
    (void)close(from);
    return fault;
}

bool disk_keep_copy(const char *path, Text *name, Error *error)
{
    return !file_has_content(path) ||
           (explain(access(path, W_OK) != 0 ? errno : 0, "write", path, error) &&
            explain(copy_to_numbered(path, name), "keep a copy of", path, error));
}

void disk_remove(const char *path)
{
    Text target = {0};
    if (path_follow_links(path, &target) == 0) {
        (void)unlink(text_string(&target));
    }
    text_release(&target);
}

FILE *disk_open(const char *path, Error *error)
{
    FILE *const file = fopen(path, "abe");
    (void)explain(file == NULL ? errno : 0, "write", path, error);
    return file;
}

bool disk_cut(FILE *file, const char *path, uint64_t length)
{
    (void)path;
    return ftruncate(fileno(file), (off_t)length) == 0;
}

DiskLocking disk_try_lock(FILE *file, DiskLock lock)
{
    static const int OPERATIONS[] = {
        [DISK_UNLOCK] = LOCK_UN, [DISK_LOCK_SHARED] = LOCK_SH, [DISK_LOCK_ALONE] = LOCK_EX};
    if (flock(fileno(file), OPERATIONS[lock] | LOCK_NB) == 0) {
        return DISK_LOCKED;
    }
    return errno == EWOULDBLOCK ? DISK_BUSY : DISK_HAS_NO_LOCKS;
}
