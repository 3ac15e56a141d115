#include "platform/asset.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "platform/memory.h"
#include "platform/once.h"
#include "platform/thread.h"
#include "platform/wasm/host.h"

typedef struct {
    const char *name;
    const void *bytes;
    size_t length;
} Asset;

enum { ASSETS_MAX = 16 };

static Asset assets[ASSETS_MAX];
static Monitor *monitor; /* Guards them, since engines on several threads may want the same one. */

static void make_monitor(void)
{
    monitor = monitor_create();
}

static int32_t ask(void *context)
{
    const Asset *const asset = context;
    return host_ask(asset->name);
}

static bool download(Asset *asset, Error *error)
{
    const int32_t answer = host_await(ask, asset, (double)INFINITY);
    const size_t length = (size_t)abs(answer);
    char *const bytes = memory_reserve(length + 1); /* A message needs the zero at its end. */
    host_take(asset->name, bytes);
    if (bytes == NULL) {
        return FAIL_MEMORY(error);
    }
    if (answer < 0) {
        error_set_as(error, ERROR_SYSTEM, "%s", bytes);
        memory_release(bytes, length + 1);
        return false;
    }
    asset->bytes = bytes;
    asset->length = length;
    return true;
}

const void *asset_fetch(const char *name, size_t *length, Error *error)
{
    static Once once = ONCE_INIT;
    once_run(&once, make_monitor);
    monitor_lock(monitor);
    Asset *asset = assets;
    while (asset->name != NULL && strcmp(asset->name, name) != 0) {
        asset++;
        assert(asset < assets + ASSETS_MAX);
    }
    asset->name = name;
    const void *const bytes = asset->bytes != NULL || download(asset, error) ? asset->bytes : NULL;
    *length = asset->length;
    monitor_unlock(monitor);
    return bytes;
}
