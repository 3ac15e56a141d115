/* ISO C cannot see links or permissions, so here the new file simply takes the name. */
#include "platform/file.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

enum { NAME_ATTEMPTS = 100 };

static FILE *create_beside(const char *path, Text *name)
{
    FILE *file = NULL;
    for (int attempt = 0; attempt < NAME_ATTEMPTS && file == NULL; attempt++) {
        text_clear(name);
        text_printf(name, "%s.%d.tmp", path, attempt);
        file = name->failed ? NULL : fopen(text_string(name), "wbx");
    }
    return file;
}

/* Renaming over a device would destroy it. Its only signs are its name, and that it cannot seek. */
static bool is_device(const char *path)
{
    if (strncmp(path, "/dev/", strlen("/dev/")) == 0) {
        return true;
    }
    FILE *const file = fopen(path, "r+b");
    const bool stuck = file != NULL && fseek(file, 0, SEEK_END) != 0;
    if (file != NULL) {
        (void)fclose(file);
    }
    return stuck;
}

static bool write_and_close(FILE *file, const char *bytes, size_t length)
{
    const bool written = fwrite(bytes, 1, length, file) == length;
    return fclose(file) == 0 && written;
}

bool file_replace(const char *path, const char *bytes, size_t length, Error *error)
{
    Text name = {0};
    const bool in_place = is_device(path);
    FILE *const file = in_place ? fopen(path, "wb") : create_beside(path, &name);
    const bool is_temporary = !in_place && file != NULL;
    const bool replaced = file != NULL && write_and_close(file, bytes, length) &&
                          (!is_temporary || rename(text_string(&name), path) == 0);
    if (!replaced) {
        error_set_as(error, ERROR_SYSTEM, "cannot write %.250s: %s", path, strerror(errno));
        if (is_temporary) {
            (void)remove(text_string(&name));
        }
    }
    text_release(&name);
    return replaced;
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

void file_survive_size_limit(void)
{
#ifdef SIGXFSZ
    (void)signal(SIGXFSZ, SIG_IGN);
#endif
}
