/* sgf_charset.h - SGF's CA, which must be known before even the brackets can be trusted. */
#ifndef OUTFLANK_RECORD_SGF_CHARSET_H
#define OUTFLANK_RECORD_SGF_CHARSET_H

#include "text/lines.h"

typedef struct {
    Charset charset; /* "" if the line reader needs no converter for it. */
    bool is_needed;  /* The root node has bytes that are not UTF-8. */
} Declaration;

/* Looks through the root node of the game that opens at `from`, in the line just read. Leaves
 * `lines` where it was. */
Declaration sgf_charset_find(LineReader *lines, const char *from);

#endif
