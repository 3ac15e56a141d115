/* boundary.c - what crosses between the caller and the engine: checked coming in, and going out. */
#include <string.h>

#include "engine/engine.h"

static size_t stated_size(const void *sized)
{
    return *(const size_t *)sized;
}

bool engine_read_sized(Outflank *engine, void *to, size_t bytes, const void *from)
{
    memset(to, 0, bytes);
    const size_t given = from != NULL ? stated_size(from) : 0;
    if (from != NULL && given < sizeof(size_t)) {
        return FAIL(&engine->error, "invalid argument: the struct's size is not set");
    }
    for (size_t i = bytes; i < given; i++) {
        if (((const uint8_t *)from)[i] != 0) {
            return FAIL(&engine->error, "invalid argument: it needs a later version of Outflank");
        }
    }
    if (from != NULL) {
        memcpy(to, from, given < bytes ? given : bytes);
    }
    return true;
}

void engine_write_sized(void *to, const void *from, size_t bytes)
{
    const size_t room = stated_size(to);
    memset(to, 0, room);
    memcpy(to, from, room < bytes ? room : bytes);
    *(size_t *)to = room;
}

bool engine_check_colour(Outflank *engine, OutflankColour colour)
{
    return colour == OUTFLANK_BLACK || colour == OUTFLANK_WHITE ||
           FAIL(&engine->error, "invalid colour: it must be black or white");
}

const char *engine_hand_over(Outflank *engine, const Text *text)
{
    if (text->failed) {
        error_set_as(&engine->error, ERROR_MEMORY, "out of memory");
        return "";
    }
    return text_string(text);
}

void engine_warn(Outflank *engine, const char *warning)
{
    if (warning != NULL) {
        error_set(&engine->warning, "%s", warning);
        engine->has_warning = true;
    }
}
