/* ISO C cannot see links or permissions, so here the new file simply takes the name. */
#include "platform/disk.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "platform/contents.h"
#include "platform/file.h"

static FILE *create_beside(const char *path, const char *ending, Text *name)
{
    FILE *file = NULL;
    for (int number = 1; number <= DISK_COPIES_MAX && file == NULL; number++) {
        text_clear(name);
        text_printf(name, "%s.%d%s", path, number, ending);
        file = name->failed ? NULL : fopen(text_string(name), "wbx");
        if (file == NULL && !file_exists(text_string(name))) {
            break;
        }
    }
    return file;
}

static void explain(const char *path, Error *error)
{
    error_set_as(error, ERROR_SYSTEM, "cannot write %.250s: %s", path, strerror(errno));
}

bool disk_check(const char *path, Error *error)
{
    if (file_is_special(path)) {
        return true;
    }
    Text name = {0};
    FILE *const file = create_beside(path, ".tmp", &name);
    if (file != NULL) {
        (void)fclose(file);
        (void)remove(text_string(&name));
    } else {
        explain(path, error);
    }
    text_release(&name);
    return file != NULL;
}

static bool write_and_close(FILE *file, const char *bytes, size_t length)
{
    const bool written = fwrite(bytes, 1, length, file) == length;
    return fclose(file) == 0 && written;
}

bool disk_replace(const char *path, const char *bytes, size_t length, Error *error)
{
    Text name = {0};
    const bool in_place = file_is_special(path);
    FILE *const file = in_place ? fopen(path, "wb") : create_beside(path, ".tmp", &name);
    const bool is_temporary = !in_place && file != NULL;
    const bool replaced = file != NULL && write_and_close(file, bytes, length) &&
                          (!is_temporary || rename(text_string(&name), path) == 0);
    if (!replaced) {
        explain(path, error);
        if (is_temporary) {
            (void)remove(text_string(&name));
        }
    }
    text_release(&name);
    return replaced;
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

bool disk_keep_copy(const char *path, Text *name, Error *error)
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

void disk_remove(const char *path)
{
    (void)remove(path);
}

FILE *disk_open(const char *path, Error *error)
{
    FILE *const file = fopen(path, "ab");
    if (file == NULL) {
        explain(path, error);
    }
    return file;
}

bool disk_cut(FILE *file, const char *path, uint64_t length)
{
    Contents old = {NULL, 0};
    const bool cut = contents_map(path, &old, NULL) && length <= old.length &&
                     disk_replace(path, old.bytes, (size_t)length, NULL) &&
                     freopen(path, "ab", file) != NULL && setvbuf(file, NULL, _IONBF, 0) == 0;
    contents_release(&old);
    return cut;
}

DiskLocking disk_try_lock(FILE *file, DiskLock lock)
{
    (void)file;
    (void)lock;
    return DISK_HAS_NO_LOCKS;
}
