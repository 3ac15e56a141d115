/* path.h - where a path leads. */
#ifndef OUTFLANK_PLATFORM_POSIX_PATH_H
#define OUTFLANK_PLATFORM_POSIX_PATH_H

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"

enum { LINKS_MAX = 40, LINK_BYTES = 4096 };

/* Returns the length of `path` up to and including its last slash. */
static inline size_t path_folder_length(const char *path)
{
    const char *const slash = strrchr(path, '/');
    return slash == NULL ? 0 : (size_t)(slash + 1 - path);
}

/* Unlike realpath(), it also follows a link to a file that is yet to be made. Returns 0 or an
 * errno. */
static inline int path_follow_links(const char *path, Text *end)
{
    text_append(end, path);
    for (int links = 0; links < LINKS_MAX && !end->failed; links++) {
        char target[LINK_BYTES];
        const ssize_t length = readlink(text_string(end), target, sizeof target);
        if (length <= 0) {
            return 0;
        }
        end->length = target[0] == '/' ? 0 : path_folder_length(text_string(end));
        text_append_bytes(end, target, (size_t)length);
    }
    return end->failed ? ENOMEM : ELOOP;
}

#endif
