#include "match/played_openings.h"

#include <stdlib.h>
#include <string.h>

bool played_openings_add(PlayedOpenings *played, uint32_t round, const char *opening)
{
    if (round >= played->capacity) {
        const uint32_t capacity = 2 * round + 1;
        size_t *const starts = realloc(played->starts, capacity * sizeof *starts);
        if (starts == NULL) {
            return false;
        }
        memset(starts + played->capacity, 0, (capacity - played->capacity) * sizeof *starts);
        played->starts = starts;
        played->capacity = capacity;
    }
    if (played->starts[round] == 0) {
        played->starts[round] = played->texts.length + 1;
        text_append_bytes(&played->texts, opening, strlen(opening) + 1);
    }
    return !played->texts.failed;
}

const char *played_openings_find(const PlayedOpenings *played, uint32_t round)
{
    return round < played->capacity && played->starts[round] > 0
               ? played->texts.bytes + played->starts[round] - 1
               : NULL;
}

void played_openings_release(PlayedOpenings *played)
{
    text_release(&played->texts);
    free(played->starts);
    *played = (PlayedOpenings){0};
}
