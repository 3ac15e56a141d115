/* egaroucid.h - reads Egaroucid's .egbk3.
 *
 * Its squares are a half turn from ours. That is a symmetry, so they need no converting.
 * Its leaves are left out: Egaroucid never plays them, and many are fillers from a hasty search.
 */
#ifndef OUTFLANK_BOOK_FORMATS_EGAROUCID_H
#define OUTFLANK_BOOK_FORMATS_EGAROUCID_H

#include "book/formats/input.h"

#define EGAROUCID_MAGIC "DICUORAGE"

BookReader egaroucid_read;

#endif
