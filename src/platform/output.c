#include "platform/output.h"

#include <assert.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/checksum.h"
#include "platform/contents.h"
#include "platform/disk.h"
#include "platform/file.h"
#include "platform/thread.h"

/* A writer of a whole file takes an exclusive lock, briefly. An appender holds a shared lock for as
 * long as it runs, so there is no use in waiting for it. A writer that is only testing the lock
 * also holds a shared one for an instant, so it takes several tries to tell the two apart. */
enum { TRIES_BESIDE_AN_APPENDER = 40 };
static const double RETRY_S = 0.005;

enum { TEXT_SAMPLE_BYTES = 4096 };

/* Identifies a file's content. It is all zeros for an empty or missing file. */
typedef struct {
    size_t length;
    uint64_t checksum;
} Digest;

struct OutputFile {
    WriteMode mode;
    bool special;   /* A terminal, a pipe or the like: it has no content and takes no lock. */
    FILE *file;     /* Open while appending or locked. */
    bool made_file; /* We created the file, only to have something to lock. */
    bool mid_line;  /* The old text lacks its last line end. */
    Digest taken_in;
    bool has_note;
    Error note;
    char path[];
};

static bool is_named(const char *path)
{
    return path != NULL && path[0] != '\0';
}

bool output_check_apart(const char *path, const FilesInUse *others, Error *error)
{
    for (int32_t i = 0; others != NULL && i < others->path_count; i++) {
        const char *const other = others->paths[i];
        if (is_named(other) && file_is_same(path, other)) {
            return FAIL(error, "cannot write %.150s: that would overwrite %.150s, which is in use",
                        path, other);
        }
    }
    for (size_t i = 0; others != NULL && i < COUNT_OF(others->streams); i++) {
        if (others->streams[i] != NULL && file_is_stream(path, others->streams[i])) {
            return FAIL(error, "cannot write %.250s: that would overwrite the standard %s", path,
                        i == 0 ? "input" : "output");
        }
    }
    return true;
}

bool output_check_stream(FILE *stream, const FilesInUse *others, Error *error)
{
    for (int32_t i = 0; i < others->path_count; i++) {
        const char *const other = others->paths[i];
        if (is_named(other) && file_is_stream(other, stream)) {
            return FAIL(error, "the output goes to %.250s, which is in use", other);
        }
    }
    FILE *const input = others->streams[0];
    return input == NULL || !file_streams_are_same(input, stream) ||
           FAIL(error, "the output goes to the file that is the standard input");
}

static bool fail_to_write(const OutputFile *output, Error *error)
{
    return FAIL_AS(error, ERROR_SYSTEM, "cannot write %.250s: %s", output->path, strerror(errno));
}

static void close_file(OutputFile *output)
{
    if (output->file != NULL) {
        (void)fclose(output->file);
        output->file = NULL;
    }
}

/* Returns DISK_BUSY only for an appender. */
static DiskLocking wait_for_lock(FILE *file, DiskLock lock)
{
    for (int32_t tries = 0; tries < TRIES_BESIDE_AN_APPENDER; thread_sleep(RETRY_S)) {
        const DiskLocking locking = disk_try_lock(file, lock);
        if (locking != DISK_BUSY) {
            return locking;
        }
        tries = disk_try_lock(file, DISK_LOCK_SHARED) == DISK_BUSY ? 0 : tries + 1;
        (void)disk_try_lock(file, DISK_UNLOCK);
    }
    return DISK_BUSY;
}

static bool open_locked(OutputFile *output, DiskLock lock, Error *error)
{
    for (;; close_file(output)) {
        output->file = disk_open(output->path, error);
        if (output->file == NULL) {
            return false;
        }
        (void)setvbuf(output->file, NULL, _IONBF, 0);
        const DiskLocking locking =
            output->special ? DISK_HAS_NO_LOCKS : wait_for_lock(output->file, lock);
        if (locking == DISK_BUSY) {
            close_file(output);
            return FAIL_AS(error, ERROR_SYSTEM, "cannot write %.250s: another run is adding to it",
                           output->path);
        }
        /* The writer before us may have put a new file in this one's place. */
        if (locking == DISK_HAS_NO_LOCKS || file_is_stream(output->path, output->file)) {
            return true;
        }
    }
}

/* Gives no bytes for a file that is missing, empty or special. */
static bool read_old(const OutputFile *output, Contents *out, Error *error)
{
    *out = (Contents){NULL, 0};
    return !file_has_content(output->path) || contents_map(output->path, out, error) ||
           FAIL_IN(error, "cannot read %.250s", output->path);
}

static Digest digest_of(const void *bytes, size_t length)
{
    return (Digest){length, length > 0 ? checksum_add(CHECKSUM_START, bytes, length) : 0};
}

/* Returns whether `old` is other than the `known` content. An empty file never counts, since it has
 * nothing to lose. */
static bool differs(Digest known, const Contents *old)
{
    return old->length > 0 && (old->length != known.length ||
                               digest_of(old->bytes, old->length).checksum != known.checksum);
}

static bool holds_other_than(const OutputFile *output, Digest known)
{
    Contents old;
    const bool other = !read_old(output, &old, NULL) || differs(known, &old);
    contents_release(&old);
    return other;
}

/* Refuses a binary or UTF-16 file: lines appended to one could not be read, and might corrupt
 * it. */
static bool check_text(const OutputFile *output, const char *text, size_t length, Error *error)
{
    if (length >= 2 && (memcmp(text, "\xFF\xFE", 2) == 0 || memcmp(text, "\xFE\xFF", 2) == 0)) {
        return FAIL(error, "cannot add to %.250s: it is UTF-16; save it as UTF-8 to go on with it",
                    output->path);
    }
    const size_t sample = length < TEXT_SAMPLE_BYTES ? length : TEXT_SAMPLE_BYTES;
    return length == 0 || memchr(text, '\0', sample) == NULL ||
           FAIL(error, "cannot add to %.250s: it is binary or UTF-16, and not plain text",
                output->path);
}

static bool ready_for_lines(OutputFile *output, Error *error)
{
    Contents old;
    if (!read_old(output, &old, error)) {
        return false;
    }
    const char *const text = old.bytes;
    size_t length = old.length;
    while (length > 0 && text[length - 1] == '\0') {
        length--;
    }
    const bool is_text = check_text(output, text, length, error);
    const bool has_zeros = length < old.length;
    output->mid_line = length > 0 && text[length - 1] != '\n';
    contents_release(&old);
    return is_text && (!has_zeros || disk_cut(output->file, output->path, length) ||
                       fail_to_write(output, error));
}

static bool ready_to_append(OutputFile *output, Error *error)
{
    if (!open_locked(output, output->mode == WRITE_LINES ? DISK_LOCK_SHARED : DISK_LOCK_ALONE,
                     error)) {
        return false;
    }
    const bool ready = output->mode == WRITE_BYTES_ALONE || ready_for_lines(output, error);
    if (!output->special) {
        (void)wait_for_lock(output->file, DISK_LOCK_SHARED);
    }
    return ready;
}

static bool ready_to_replace(OutputFile *output, Error *error)
{
    const bool ready = disk_check(output->path, error) &&
                       (!file_exists(output->path) || output_lock(output, error));
    output_unlock(output);
    return ready;
}

OutputFile *output_open(const char *path, WriteMode mode, const FilesInUse *others, Error *error)
{
    if (!is_named(path)) {
        error_set(error, "cannot write a file with no name");
        return NULL;
    }
    if (!output_check_apart(path, others, error)) {
        return NULL;
    }
    const size_t path_bytes = strlen(path) + 1;
    OutputFile *const output = calloc(1, sizeof *output + path_bytes);
    if (output == NULL) {
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    memcpy(output->path, path, path_bytes);
    output->mode = mode;
    output->special = file_is_special(path);
    if (mode == WRITE_WHOLE ? ready_to_replace(output, error) : ready_to_append(output, error)) {
        return output;
    }
    output_close(output);
    return NULL;
}

void output_close(OutputFile *output)
{
    if (output != NULL) {
        output_unlock(output);
        free(output);
    }
}

const char *output_path(const OutputFile *output)
{
    return output->path;
}

bool output_lock(OutputFile *output, Error *error)
{
    assert(output->mode == WRITE_WHOLE);
    if (output->special || output->file != NULL) {
        return true;
    }
    const bool existed = file_exists(output->path);
    const bool locked = open_locked(output, DISK_LOCK_ALONE, error);
    output->made_file = locked && !existed;
    return locked;
}

void output_unlock(OutputFile *output)
{
    if (output->made_file && !file_has_content(output->path)) {
        disk_remove(output->path);
    }
    output->made_file = false;
    close_file(output);
}

bool output_has_news(const OutputFile *output)
{
    return holds_other_than(output, output->taken_in);
}

void output_take_in(OutputFile *output)
{
    Contents old;
    (void)read_old(output, &old, NULL);
    output->taken_in = digest_of(old.bytes, old.length);
    contents_release(&old);
}

void output_forget(OutputFile *output)
{
    output->taken_in = (Digest){0, 0};
}

/* Puts the name of any copy in `copy`, and the digest of what it holds in `*copied`. */
static bool keep_what_would_be_lost(const OutputFile *output, const void *bytes, size_t length,
                                    Text *copy, Digest *copied, Error *error)
{
    Contents old;
    if (!read_old(output, &old, error)) {
        return false;
    }
    const bool would_lose = differs(output->taken_in, &old) &&
                            (old.length > length || memcmp(old.bytes, bytes, old.length) != 0);
    *copied = digest_of(old.bytes, would_lose ? old.length : 0);
    contents_release(&old);
    return !would_lose || disk_keep_copy(output->path, copy, error);
}

static bool replace_locked(OutputFile *output, const void *bytes, size_t length, Error *error)
{
    Text copy = {0};
    Digest copied = {0, 0};
    const bool kept = keep_what_would_be_lost(output, bytes, length, &copy, &copied, error);
    const bool replaced = kept && disk_replace(output->path, bytes, length, error);
    if (kept && copied.length > 0) {
        /* After a failure that left the old file whole, a copy would only fill the disk. */
        if (!replaced && file_has_content(output->path) && !holds_other_than(output, copied)) {
            disk_remove(text_string(&copy));
        } else {
            error_set(&output->note, "what %s held is kept as %s", output->path,
                      text_string(&copy));
            output->has_note = true;
        }
    }
    text_release(&copy);
    return replaced;
}

bool output_replace(OutputFile *output, const void *bytes, size_t length, Error *error)
{
    const bool replaced =
        output_lock(output, error) && replace_locked(output, bytes, length, error);
    if (replaced) {
        output->taken_in = digest_of(bytes, length);
        output->made_file = false;
    }
    output_unlock(output);
    return replaced;
}

const char *output_take_note(OutputFile *output)
{
    const bool has_note = output->has_note;
    output->has_note = false;
    return has_note ? output->note.message : NULL;
}

void output_remove(OutputFile *output)
{
    if (!output->special && output_lock(output, NULL) && !output_has_news(output)) {
        disk_remove(output->path);
    }
    output_unlock(output);
}

/* Returns -1 for what has no length. */
static long file_length(const OutputFile *output)
{
    return !output->special && fseek(output->file, 0, SEEK_END) == 0 ? ftell(output->file) : -1;
}

static bool append(OutputFile *output, const void *bytes, size_t length, Error *error)
{
    const long start = file_length(output);
    const size_t written = fwrite(bytes, 1, length, output->file);
    if (written == length) {
        return true;
    }
    (void)fail_to_write(output, error);
    clearerr(output->file);
    /* Cut off our partial write, unless another writer has also appended in the meantime. */
    if (start >= 0 && file_length(output) == start + (long)written) {
        (void)disk_cut(output->file, output->path, (uint64_t)start);
    }
    return false;
}

bool output_append(OutputFile *output, const void *bytes, size_t length, Error *error)
{
    assert(output->mode != WRITE_WHOLE);
    output->mid_line = output->mid_line && !append(output, "\n", 1, error);
    return !output->mid_line && append(output, bytes, length, error);
}

bool output_cut(OutputFile *output, uint64_t length, Error *error)
{
    assert(output->mode == WRITE_LINES_ALONE || output->mode == WRITE_BYTES_ALONE);
    output->mid_line = false;
    return disk_cut(output->file, output->path, length) || fail_to_write(output, error);
}
