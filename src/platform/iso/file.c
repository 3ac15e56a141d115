/* ISO C cannot see links or permissions, so here the new file simply takes the name. */
#include "platform/file.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

static FILE *create_beside(const char *path, const char *ending, Text *name)
{
    FILE *file = NULL;
    for (int number = 1; number <= FILE_COPIES_MAX && file == NULL; number++) {
        text_clear(name);
        text_printf(name, "%s.%d%s", path, number, ending);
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
    FILE *const file = in_place ? fopen(path, "wb") : create_beside(path, ".tmp", &name);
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

bool file_has_content(const char *path)
{
    FILE *const file = is_device(path) ? NULL : fopen(path, "rb");
    const bool found = file != NULL && getc(file) != EOF;
    if (file != NULL) {
        (void)fclose(file);
    }
    return found;
}

static bool copy_and_close(FILE *from, FILE *to)
{
    char bytes[BUFSIZ];
    bool copied = true;
    while (copied && !feof(from)) {
        const size_t count = fread(bytes, 1, sizeof bytes, from);
        copied = !ferror(from) && fwrite(bytes, 1, count, to) == count;
    }
    return fclose(to) == 0 && copied;
}

bool file_keep_copy(const char *path, Text *name, Error *error)
{
    if (!file_has_content(path)) {
        return true;
    }
    FILE *const from = fopen(path, "r+b");
    FILE *const to = from != NULL ? create_beside(path, "", name) : NULL;
    const bool kept = to != NULL && copy_and_close(from, to);
    if (!kept) {
        error_set_as(error, ERROR_SYSTEM, "cannot keep a copy of %.250s: %s", path,
                     strerror(errno));
    }
    if (!kept && to != NULL) {
        (void)remove(text_string(name));
    }
    if (from != NULL) {
        (void)fclose(from);
    }
    return kept;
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
