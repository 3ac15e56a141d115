/* engine.c - the handle, with its errors and warnings. */
#include "engine/engine.h"

#include <stdlib.h>

#include "book/file.h"
#include "eval/shipped.h"

static_assert(OUTFLANK_VERSION_MAJOR * 10000 + OUTFLANK_VERSION_MINOR * 100 +
                      OUTFLANK_VERSION_PATCH ==
                  OUTFLANK_BUILD_VERSION,
              "the header has the version of CMakeLists.txt");

Outflank *outflank_create(void)
{
    Outflank *const engine = calloc(1, sizeof *engine);
    if (engine == NULL) {
        return NULL;
    }
    engine->weights = *weights_shipped();
    engine->searcher = searcher_create(&engine->weights);
    if (engine->searcher == NULL) {
        free(engine);
        return NULL;
    }
    engine->shelf.main = book_shipped();
    atomic_init(&engine->stop, false);
    engine->options = options_default();
    engine->random = random_from_seed((uint64_t)engine->options.seed);
    outflank_new_game(engine);
    return engine;
}

void outflank_destroy(Outflank *engine)
{
    if (engine != NULL) {
        output_close(engine->log);
        searcher_destroy(engine->searcher);
        weights_file_release(&engine->weights_file);
        shelf_release(&engine->shelf);
        repertoire_release(&engine->repertoire);
        database_destroy(engine->database);
        text_release(&engine->value);
        text_release(&engine->position);
        text_release(&engine->transcript);
        text_release(&engine->written);
        engine_forget_save(engine);
        game_release(&engine->game);
        free(engine);
    }
}

const char *outflank_version(void)
{
    return OUTFLANK_VERSION;
}

const char *outflank_error(const Outflank *engine)
{
    return engine->error.message;
}

static_assert((int)OUTFLANK_ERROR_INVALID == (int)ERROR_INVALID &&
                  (int)OUTFLANK_ERROR_STOPPED == (int)ERROR_STOPPED,
              "public codes convert by a cast");

OutflankErrorCode outflank_error_code(const Outflank *engine)
{
    return (OutflankErrorCode)engine->error.code;
}

const char *outflank_take_warning(Outflank *engine)
{
    const bool due = engine->has_warning;
    engine->has_warning = false;
    return due ? engine->warning.message : NULL;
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
