/* Every native build uses this file. It cannot download, so an asset that was not linked in is an
 * error. */
#include "platform/asset.h"

const void *asset_fetch(const char *name, size_t *length, Error *error)
{
    *length = 0;
    error_set(error, "this build leaves out the data for %s", name);
    return NULL;
}
