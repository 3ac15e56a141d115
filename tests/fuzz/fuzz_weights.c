/* fuzz_weights.c - a file of weights: refused whole, or safe to search with. */
#include <string.h>

#include "eval/shipped.h"
#include "eval/weights_file.h"
#include "fuzz/fuzz.h"
#include "search/search.h"

static void search_with(const Weights *weights, Part part)
{
    Rules rules = weights_part_rules(part);
    rules.size += part.kind == PART_MIDDLE ? 2 : 0;
    const SearchRequest request = {
        .rules = rules, .position = position_start(&rules), .limits = {.depth = 4}};
    Searcher *const searcher = searcher_create(weights);
    REQUIRE(searcher != NULL && searcher_run(searcher, &request).line_count == 1);
    searcher_destroy(searcher);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* Of exactly this size, so that a sanitizer sees a read past the end. */
    void *bytes = NULL;
    REQUIRE(posix_memalign(&bytes, CACHE_LINE_BYTES, size + (size == 0)) == 0);
    memcpy(bytes, data, size);

    /* The fuzzer cannot mend a checksum, so it gets past them by way of trust. */
    const Weights *const shipped = weights_shipped();
    Weights checked = *shipped;
    Weights trusted = *shipped;
    WeightsFile files[2] = {0};
    const bool sound = weights_file_parse(bytes, size, WEIGHTS_CHECKED, &checked, &files[0], NULL);
    const bool formed = weights_file_parse(bytes, size, WEIGHTS_TRUSTED, &trusted, &files[1], NULL);
    REQUIRE(!sound || formed);
    if (sound && checked.parts[NETWORK_8X8][PART_NETWORK] == files[0].upgraded) {
        checked.parts[NETWORK_8X8][PART_NETWORK] = files[1].upgraded;
    }
    REQUIRE(memcmp(&checked, sound ? &trusted : shipped, sizeof checked) == 0);
    for (int32_t index = 0; index < PART_COUNT; index++) {
        const Part part = part_at(index);
        if (weights_part(&trusted, part) != weights_part(shipped, part) &&
            weights_part_is_sound(&trusted, part)) {
            search_with(&trusted, part);
        }
    }
    weights_file_release(&files[0]);
    weights_file_release(&files[1]);
    free(bytes);
    return 0;
}
