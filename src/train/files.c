#include "train/files.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/memory.h"

bool files_exists(const char *path)
{
    FILE *const file = fopen(path, "rb");
    if (file != NULL) {
        (void)fclose(file);
    }
    return file != NULL;
}

bool files_read_start(const char *path, void *out, size_t bytes, Error *error)
{
    FILE *const file = fopen(path, "rb");
    if (file == NULL) {
        return FAIL(error, "%s: %s", path, strerror(errno));
    }
    const bool whole = fread(out, 1, bytes, file) == bytes;
    if (!whole) {
        error_set(error, "%s: %s", path, ferror(file) ? strerror(errno) : "the file is too short");
    }
    (void)fclose(file);
    return whole;
}

char *files_read_all(const char *path, size_t *length, Error *error)
{
    FILE *const file = fopen(path, "rb");
    const long end = file != NULL && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    if (end < 0) {
        error_set(error, "%s: %s", path, strerror(errno));
    }
    if (file != NULL) {
        (void)fclose(file);
    }
    if (end < 0) {
        return NULL;
    }
    *length = (size_t)end;
    char *const bytes = malloc(*length + 1);
    if (bytes == NULL) {
        error_set(error, "%s: not enough memory", path);
    } else if (!files_read_start(path, bytes, *length, error)) {
        free(bytes);
        return NULL;
    }
    return bytes;
}

static bool read_weights(const char *path, Weights *weights, Error *error)
{
    if (!files_read_start(path, weights, offsetof(Weights, network), error)) {
        return false;
    }
    if (memcmp(weights->magic, WEIGHTS_MAGIC, sizeof weights->magic) != 0) {
        return FAIL(error, "%s: not a weights file", path);
    }
    if (weights->version != WEIGHTS_VERSION || weights->bytes != sizeof *weights) {
        return FAIL(error, "%s: these weights are for another version of the network", path);
    }
    return files_read_start(path, weights, sizeof *weights, error);
}

Weights *files_load_weights(const char *path, Error *error)
{
    Weights *const weights = memory_reserve(sizeof *weights);
    if (weights == NULL) {
        error_set(error, "not enough memory for the weights");
    } else if (path == NULL) {
        memcpy(weights->magic, WEIGHTS_MAGIC, sizeof weights->magic);
        weights->version = WEIGHTS_VERSION;
        weights->bytes = sizeof *weights;
    } else if (!read_weights(path, weights, error)) {
        files_release_weights(weights);
        return NULL;
    }
    return weights;
}

void files_release_weights(Weights *weights)
{
    memory_release(weights, sizeof *weights);
}
