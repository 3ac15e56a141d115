/* shipped_none.c - stands in for shipped_bytes.c in a build that fetches its data instead. */
#include "eval/shipped.h"

const void *weights_shipped_bytes(size_t *length)
{
    *length = 0;
    return "";
}
