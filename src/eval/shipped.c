#include "eval/shipped.h"

#include "eval/network_copy.h"
#include "eval/weights_file.h"
#include "platform/asset.h"
#include "platform/once.h"

static Weights shipped;
static WeightsFile shipped_file;
static NetworkCopy shipped_copy;

static void find_parts(void)
{
    size_t length = 0;
    const void *const bytes = weights_shipped_bytes(&length);
    (void)weights_file_parse(bytes, length, WEIGHTS_TRUSTED, &shipped, &shipped_file, NULL);
    shipped_copy.source = shipped.parts[NETWORK_8X8][PART_NETWORK];
    shipped.network_copy = &shipped_copy;
}

const Weights *weights_shipped(void)
{
    static Once once = ONCE_INIT;
    once_run(&once, find_parts);
    return &shipped;
}

static bool is_complete(const Weights *weights, NetworkName name)
{
    for (PartKind kind = PART_NETWORK; kind < PART_KINDS; kind++) {
        const Part part = {name, kind};
        if (kind != PART_LINEAR && weights_part_exists(part) &&
            weights_part(weights, part) == NULL) {
            return false;
        }
    }
    return true;
}

bool weights_supply(Weights *weights, const Rules *rules, Error *error)
{
    static const char *const ASSETS[NETWORK_COUNT] = {
        [NETWORK_8X8] = "8x8",       [NETWORK_6X6] = "6x6",     [NETWORK_ANTI] = "anti",
        [NETWORK_SIMPLE] = "simple", [NETWORK_10X10] = "10x10",
    };
    const NetworkName name = weights_serving(weights, rules);
    if (is_complete(weights, name)) {
        return true;
    }
    size_t length = 0;
    const void *const bytes = asset_fetch(ASSETS[name], &length, error);
    Weights fetched = {0};
    WeightsFile file;
    if (bytes == NULL ||
        !weights_file_parse(bytes, length, WEIGHTS_TRUSTED, &fetched, &file, error)) {
        return FAIL_IN(error, "no network for this game");
    }
    /* The parts that the user has given stay. */
    for (PartKind kind = PART_NETWORK; kind < PART_KINDS; kind++) {
        if (weights->parts[name][kind] == NULL) {
            weights->parts[name][kind] = fetched.parts[name][kind];
        }
    }
    return true;
}
