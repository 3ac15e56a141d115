#include "platform/contents.h"

#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include "platform/memory.h"

typedef bool Fill(void *memory, size_t bytes, FILE *file);

static bool copy(void *memory, size_t bytes, FILE *file)
{
    return fread(memory, 1, bytes, file) == bytes;
}

static bool read_from(FILE *file, size_t most_bytes, Fill *fill, Contents *out, Error *error)
{
    /* A folder can be opened and may report any length. Only a read shows that it is no file. */
    const bool readable = fgetc(file) != EOF || !ferror(file);
    const long length = readable && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    if (length < 0 || fseek(file, 0, SEEK_SET) != 0) {
        return FAIL_AS(error, ERROR_SYSTEM, "%s", strerror(errno));
    }
    if ((size_t)length > most_bytes) {
        return FAIL(error, "the file is over %zu MiB", most_bytes >> 20);
    }
    Contents contents = {memory_reserve((size_t)length + 1), (size_t)length};
    if (contents.bytes == NULL) {
        return FAIL_MEMORY(error);
    }
    if (!fill(contents.bytes, contents.length, file)) {
        contents_release(&contents);
        return FAIL_AS(error, ERROR_SYSTEM, "the file could not be read to its end");
    }
    *out = contents;
    return true;
}

static bool load(const char *path, size_t most_bytes, Fill *fill, Contents *out, Error *error)
{
    FILE *const file = fopen(path, "rb");
    if (file == NULL) {
        return FAIL_AS(error, ERROR_SYSTEM, "%s", strerror(errno));
    }
    const bool read = read_from(file, most_bytes, fill, out, error);
    (void)fclose(file);
    return read;
}

bool contents_read(const char *path, size_t most_bytes, Contents *out, Error *error)
{
    return load(path, most_bytes, copy, out, error);
}

bool contents_map(const char *path, Contents *out, Error *error)
{
    return load(path, SIZE_MAX / 2, memory_map, out, error);
}

bool contents_copy(const void *bytes, size_t length, Contents *out, Error *error)
{
    void *const memory = memory_reserve(length + 1);
    if (memory == NULL) {
        return FAIL_MEMORY(error);
    }
    *out = (Contents){length > 0 ? memcpy(memory, bytes, length) : memory, length};
    return true;
}

void contents_release(Contents *contents)
{
    memory_release(contents->bytes, contents->length + 1);
    *contents = (Contents){NULL, 0};
}
