/* boundary.c - what crosses between the caller and the engine: checked coming in, and going out. */
#include "engine/engine.h"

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
