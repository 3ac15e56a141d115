/* disk.h - the system's calls that change files. Only output.c, the guard, may use them. */
#ifndef OUTFLANK_PLATFORM_DISK_H
#define OUTFLANK_PLATFORM_DISK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "base/error.h"
#include "base/text.h"

enum { DISK_COPIES_MAX = 100000 };

/* Fails if disk_replace() would be refused. It leaves nothing behind. */
bool disk_check(const char *path, Error *error);

/* Writes `bytes` to a new file beside `path`, then renames that over it, so a failure or a crash
 * leaves the old file as it was. A link is followed, and the owner and permissions are kept. Where
 * renaming would lose a hard link or the owner, the new file is copied into the old one instead,
 * and a failure half way through leaves both. A special file is written in place. */
bool disk_replace(const char *path, const char *bytes, size_t length, Error *error);

/* Copies a plain file that is not empty to PATH.1, or the first free number, whose name it puts in
 * the empty `name`. Does nothing for any other path. Fails if the file may not be replaced. */
bool disk_keep_copy(const char *path, Text *name, Error *error);

/* Deletes the file that `path` leads to, and not a link on the way. */
void disk_remove(const char *path);

/* Opens `path` to append, making it if need be. Child processes do not inherit it. */
FILE *disk_open(const char *path, Error *error);

/* Shortens `file`, which was opened as `path`. Sets errno on failure. */
bool disk_cut(FILE *file, const char *path, uint64_t length);

typedef enum { DISK_UNLOCK, DISK_LOCK_SHARED, DISK_LOCK_ALONE } DiskLock;
typedef enum { DISK_LOCKED, DISK_BUSY, DISK_HAS_NO_LOCKS } DiskLocking;

/* Replaces the lock that `file` holds, without waiting. Closing the file unlocks it. Locks are
 * advisory, and also apply between two opens of a file in one process. */
DiskLocking disk_try_lock(FILE *file, DiskLock lock);

#endif
