/* engine.c - the handle, its options and its log. */
#include "engine/engine.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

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
    atomic_init(&engine->stop, false);
    engine->options = options_default();
    engine->random = random_from_seed((uint64_t)engine->options.seed);
    outflank_new_game(engine);
    return engine;
}

static void close_log(Outflank *engine)
{
    if (engine->log != NULL) {
        (void)fclose(engine->log);
        engine->log = NULL;
    }
}

void outflank_destroy(Outflank *engine)
{
    if (engine != NULL) {
        close_log(engine);
        searcher_destroy(engine->searcher);
        contents_release(&engine->weights_file);
        text_release(&engine->value);
        text_release(&engine->position);
        text_release(&engine->transcript);
        text_release(&engine->sgf);
        engine_forget_source(engine);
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

bool outflank_describe_option(size_t index, OutflankOption *out)
{
    const Option *const option = options_at(index);
    if (option != NULL) {
        *out = (OutflankOption){option->name, option->values, option->help};
    }
    return option != NULL;
}

bool outflank_option_details(size_t index, OutflankOptionDetails *out)
{
    const Option *const option = options_at(index);
    if (option == NULL) {
        return false;
    }
    OutflankOptionDetails details = {.option = {option->name, option->values, option->help},
                                     .type = option->type,
                                     .starts_game = option->effect == EFFECT_NEW_GAME,
                                     .words = option->words,
                                     .minimum = option->minimum,
                                     .maximum = option->maximum};
    const Options initial = options_default();
    Text value = {0};
    options_format(&initial, option, &value);
    (void)snprintf(details.initial, sizeof details.initial, "%s", text_string(&value));
    text_release(&value);
    engine_write_sized(out, &details, sizeof details);
    return true;
}

static bool open_log(Outflank *engine, const char *path)
{
    FILE *const log = path[0] != '\0' ? fopen(path, "a") : NULL;
    if (path[0] != '\0' && log == NULL) {
        return FAIL_AS(&engine->error, ERROR_SYSTEM, "cannot open log %.300s: %s", path,
                       strerror(errno));
    }
    close_log(engine);
    engine->log = log;
    return true;
}

static bool load_weights(Outflank *engine, const char *path)
{
    Weights weights = *weights_shipped();
    Contents file = {NULL, 0};
    if (path[0] != '\0' && !weights_file_load(path, &weights, &file, &engine->error)) {
        return FAIL_IN(&engine->error, "cannot load weights");
    }
    contents_release(&engine->weights_file);
    engine->weights_file = file;
    engine->weights = weights;
    searcher_forget(engine->searcher);
    return true;
}

static bool apply_option(Outflank *engine, const char *name, const char *value)
{
    Options changed = engine->options;
    if (!options_set(&changed, name, value, &engine->error)) {
        return false;
    }
    const OptionEffect effect = options_find(name)->effect;
    if ((effect == EFFECT_OPEN_LOG && !open_log(engine, changed.log_path)) ||
        (effect == EFFECT_LOAD_WEIGHTS && !load_weights(engine, changed.weights_path))) {
        return false;
    }
    engine->options = changed;
    if (effect == EFFECT_RESEED) {
        engine->random = random_from_seed((uint64_t)changed.seed);
        engine->choice.pending = false;
    } else if (effect == EFFECT_NEW_GAME) {
        outflank_new_game(engine);
    }
    return true;
}

static uint64_t option_bit(const char *name)
{
    const Option *const option = options_find(name);
    return option != NULL ? UINT64_C(1) << (option - options_at(0)) : 0;
}

bool outflank_set(Outflank *engine, const char *name, const char *value)
{
    if (!apply_option(engine, name, value)) {
        return false;
    }
    engine->options_chosen |= option_bit(name);
    return true;
}

bool outflank_set_default(Outflank *engine, const char *name, const char *value)
{
    return (engine->options_chosen & option_bit(name)) != 0 || apply_option(engine, name, value);
}

const char *outflank_get(Outflank *engine, const char *name)
{
    const Option *const option = options_find(name);
    if (option == NULL) {
        error_set(&engine->error, "unknown option: %.40s", name);
        return NULL;
    }
    text_clear(&engine->value);
    options_format(&engine->options, option, &engine->value);
    return engine_hand_over(engine, &engine->value);
}

void outflank_log(Outflank *engine, const char *text)
{
    if (engine->log != NULL && (fputs(text, engine->log) == EOF || fflush(engine->log) != 0)) {
        /* The game matters more than its log. */
        error_set_as(&engine->warning, ERROR_SYSTEM, "cannot write the log, so it is now off: %s",
                     strerror(errno));
        engine->has_warning = true;
        engine->options.log_path[0] = '\0';
        close_log(engine);
    }
}
