#include "match/appending.h"

#include <errno.h>
#include <string.h>

#include "base/text.h"
#include "platform/file.h"

bool appending_write(FILE *file, const char *text, const char *what, Error *error)
{
    return (fputs(text, file) >= 0 && fflush(file) == 0) ||
           FAIL_AS(error, ERROR_SYSTEM, "cannot write %s: %s", what, strerror(errno));
}

/* Returns EOF for an empty file, and for a pipe or a device, which has no length. */
static int last_byte(FILE *file)
{
    const bool has_length = fseek(file, 0, SEEK_END) == 0 && ftell(file) > 0;
    return has_length && fseek(file, -1, SEEK_END) == 0 ? getc(file) : EOF;
}

/* Text of one byte a character has no zero before another byte, as UTF-16 has at once. */
static bool is_utf16(FILE *file)
{
    char head[6] = {0};
    const size_t length = fseek(file, 0, SEEK_SET) == 0 ? fread(head, 1, sizeof head, file) : 0;
    for (size_t i = 1; i < length; i++) {
        if (head[i - 1] == '\0' && head[i] != '\0') {
            return true;
        }
    }
    return false;
}

/* Gives the contents of `file` without the zeros at its end. */
static bool read_without_zeros(FILE *file, Text *out, Error *error)
{
    char chunk[4096];
    bool sound = fseek(file, 0, SEEK_SET) == 0;
    while (sound && !feof(file)) {
        text_append_bytes(out, chunk, fread(chunk, 1, sizeof chunk, file));
        sound = !ferror(file);
    }
    while (out->length > 0 && out->bytes[out->length - 1] == '\0') {
        out->length--;
    }
    return (sound || FAIL_AS(error, ERROR_SYSTEM, "%s", strerror(errno))) &&
           (!out->failed || FAIL_MEMORY(error));
}

static FILE *open_checked(const char *path, bool may_exist, Error *error)
{
    FILE *const file = fopen(path, "a+b");
    if (file == NULL) {
        error_set_as(error, ERROR_SYSTEM, "cannot create %.250s: %s", path, strerror(errno));
        return NULL;
    }
    if (last_byte(file) == EOF || (may_exist && !is_utf16(file))) {
        return file;
    }
    error_set(error, "%.250s: %s", path,
              may_exist ? "it has been saved as UTF-16; save it as UTF-8 to go on with it"
                        : "the file exists");
    (void)fclose(file);
    return NULL;
}

/* Closes `file`, and opens it again without its tail of zeros. */
static FILE *drop_zeros(FILE *file, const char *path, Error *error)
{
    Text kept = {0};
    const bool read = read_without_zeros(file, &kept, error) || FAIL_IN(error, "%.250s", path);
    (void)fclose(file);
    const bool dropped = read && file_replace(path, text_string(&kept), kept.length, error);
    text_release(&kept);
    return dropped ? open_checked(path, true, error) : NULL;
}

FILE *appending_open(const char *path, bool may_exist, Error *error)
{
    FILE *file = open_checked(path, may_exist, error);
    if (file != NULL && last_byte(file) == '\0') {
        file = drop_zeros(file, path, error);
    }
    if (file == NULL) {
        return NULL;
    }
    const int last = last_byte(file);
    (void)fseek(file, 0, SEEK_END);
    if (last != EOF && last != '\n' && !appending_write(file, "\n", path, error)) {
        (void)fclose(file);
        return NULL;
    }
    return file;
}
