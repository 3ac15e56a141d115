#include "eval/shipped.h"

#include "base/once.h"
#include "eval/network_copy.h"
#include "eval/weights_file.h"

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
    static Once once;
    once_run(&once, find_parts);
    return &shipped;
}
