#include "platform/file.h"

#include <signal.h>
#include <string.h>

bool file_exists(const char *path)
{
    FILE *const file = fopen(path, "rb");
    if (file != NULL) {
        (void)fclose(file);
    }
    return file != NULL;
}

/* Renaming over a device would destroy it. In ISO C, a device can be recognised only by its name,
 * or by failing to seek. */
bool file_is_special(const char *path)
{
    if (strncmp(path, "/dev/", strlen("/dev/")) == 0) {
        return true;
    }
    /* Opening a named pipe for reading alone would block until it had a writer. */
    FILE *const file = fopen(path, "r+b");
    const bool stuck = file != NULL && fseek(file, 0, SEEK_END) != 0;
    if (file != NULL) {
        (void)fclose(file);
    }
    return stuck;
}

bool file_has_content(const char *path)
{
    FILE *const file = file_is_special(path) ? NULL : fopen(path, "rb");
    const bool found = file != NULL && getc(file) != EOF;
    if (file != NULL) {
        (void)fclose(file);
    }
    return found;
}

bool file_is_folder(const char *path)
{
    (void)path;
    return false;
}

bool file_list_folder(const char *path, FileFound *found, void *context, Error *error)
{
    (void)found;
    (void)context;
    return FAIL_AS(error, ERROR_SYSTEM, "cannot open %.300s: this build cannot list folders", path);
}

static const char *without_dots(const char *path)
{
    while (strncmp(path, "./", 2) == 0) {
        path += 2;
    }
    return path;
}

bool file_is_same(const char *path, const char *other)
{
    return strcmp(without_dots(path), without_dots(other)) == 0;
}

bool file_is_stream(const char *path, FILE *stream)
{
    (void)path;
    (void)stream;
    return false;
}

bool file_streams_are_same(FILE *stream, FILE *other)
{
    (void)stream;
    (void)other;
    return false;
}

void file_survive_size_limit(void)
{
#ifdef SIGXFSZ
    (void)signal(SIGXFSZ, SIG_IGN);
#endif
}
