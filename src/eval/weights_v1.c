#include "eval/weights_v1.h"

#include <string.h>

#include "base/integer.h"

/* Version 1's network has rows for only the first twelve of the pattern shapes (shapes.h). Its
 * FIRST_ROW_SHIFT is the `row_shift` that version 2 stores with a network. */
enum { FIRST_ROWS = 160380, FIRST_ROW_SHIFT = 2 };
typedef struct {
    int8_t rows[FIRST_ROWS * NETWORK_WIDTH];
    NetworkHead heads[NETWORK_STAGES];
    int16_t offsets[64];
} FirstNetwork;

/* The parts that follow the FirstNetwork in the file, in their order. */
static const Part LATER_PARTS[] = {
    {NETWORK_8X8, PART_SIGMAS},   {NETWORK_6X6, PART_LINEAR},    {NETWORK_6X6, PART_SIGMAS},
    {NETWORK_10X10, PART_LINEAR}, {NETWORK_10X10, PART_SIGMAS},  {NETWORK_ANTI, PART_LINEAR},
    {NETWORK_ANTI, PART_SIGMAS},  {NETWORK_SIMPLE, PART_LINEAR}, {NETWORK_SIMPLE, PART_SIGMAS},
};

/* Requires `rows` to be zeroed. The shapes that version 1 lacks then add nothing to a score. */
static void upgrade(const FirstNetwork *first, int8_t *rows)
{
    NetworkOutput *const network = (void *)(rows + network_rows_bytes(NETWORK_8X8));
    memcpy(rows, first->rows, sizeof first->rows);
    memcpy(network->heads, first->heads, sizeof network->heads);
    memcpy(network->offsets, first->offsets, sizeof network->offsets);
    network->row_shift = FIRST_ROW_SHIFT;
    for (int32_t stage = 0; stage < NETWORK_STAGES; stage++) {
        for (int32_t lane = 0; lane < NETWORK_WIDTH; lane++) {
            int16_t *const bias = &network->heads[stage].bias[lane];
            *bias = (int16_t)int_clamp(*bias * (1 << FIRST_ROW_SHIFT), INT16_MIN, INT16_MAX);
        }
    }
}

size_t weights_v1_bytes(void)
{
    size_t bytes = sizeof(FirstNetwork);
    for (size_t i = 0; i < COUNT_OF(LATER_PARTS); i++) {
        bytes += weights_part_form(LATER_PARTS[i]).bytes;
    }
    return bytes;
}

void weights_v1_read(const void *body, int8_t *network, Weights *weights)
{
    const FirstNetwork *const first = body;
    upgrade(first, network);
    weights_set_part(weights, (Part){NETWORK_8X8, PART_NETWORK}, network);
    const uint8_t *bytes = (const uint8_t *)(first + 1);
    for (size_t i = 0; i < COUNT_OF(LATER_PARTS); i++) {
        weights_set_part(weights, LATER_PARTS[i], bytes);
        bytes += weights_part_form(LATER_PARTS[i]).bytes;
    }
}
