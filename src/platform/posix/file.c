#include "platform/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>

#include "platform/posix/path.h"

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool file_is_special(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && !S_ISREG(status.st_mode);
}

bool file_has_content(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
}

bool file_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool file_list_folder(const char *path, FileFound *found, void *context, Error *error)
{
    DIR *const folder = opendir(path);
    if (folder == NULL) {
        return FAIL_AS(error, ERROR_SYSTEM, "cannot open %.300s: %s", path, strerror(errno));
    }
    const int descriptor = dirfd(folder);
    for (const struct dirent *entry; descriptor >= 0 && (entry = readdir(folder)) != NULL;) {
        struct stat status;
        const bool is_folder =
            fstatat(descriptor, entry->d_name, &status, AT_SYMLINK_NOFOLLOW) == 0 &&
            S_ISDIR(status.st_mode);
        /* A broken link is listed, so that whoever opens it can say what is wrong. */
        if (is_folder || fstatat(descriptor, entry->d_name, &status, 0) != 0 ||
            S_ISREG(status.st_mode)) {
            found(entry->d_name, is_folder, context);
        }
    }
    (void)closedir(folder);
    return true;
}

static bool is_one_file(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static bool stat_folder(const char *path, struct stat *out)
{
    Text folder = {0};
    text_append_bytes(&folder, path, path_folder_length(path));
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
    bool same = path_follow_links(path, &ends[0]) == 0 && path_follow_links(other, &ends[1]) == 0;
    const char *const a = text_string(&ends[0]);
    const char *const b = text_string(&ends[1]);
    same = same && strcmp(a + path_folder_length(a), b + path_folder_length(b)) == 0 &&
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

bool file_streams_are_same(FILE *stream, FILE *other)
{
    struct stat a;
    struct stat b;
    return fstat(fileno(stream), &a) == 0 && S_ISREG(a.st_mode) && fstat(fileno(other), &b) == 0 &&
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
