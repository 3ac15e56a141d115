/* settings.c - the calls on options, and the files that some of them name. */
#include <string.h>

#include "engine/books.h"
#include "eval/shipped.h"
#include "platform/file.h"

static void close_log(Outflank *engine)
{
    output_close(engine->log);
    engine->log = NULL;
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
    *out = details;
    return true;
}

/* Refuses a file that the engine reads. */
static OutputFile *open_log_file(Outflank *engine, const char *path)
{
    if (engine->database != NULL) {
        const StringPool *const files = &engine->database->files;
        const FilesInUse games = {.paths = (const char *const *)files->strings,
                                  .path_count = (int32_t)files->count};
        if (!output_check_apart(path, &games, &engine->error)) {
            return NULL;
        }
    }
    const Options *const options = &engine->options;
    const char *const inputs[] = {options->weights_path, options->book_path, options->learn_path,
                                  options->repertoire_path};
    const FilesInUse others = {.paths = inputs, .path_count = COUNT_OF(inputs)};
    return output_open(path, WRITE_LINES, &others, &engine->error);
}

static bool open_log(Outflank *engine, const char *path)
{
    OutputFile *const log = path[0] != '\0' ? open_log_file(engine, path) : NULL;
    if (path[0] != '\0' && log == NULL) {
        return FAIL_IN(&engine->error, "cannot open log");
    }
    close_log(engine);
    engine->log = log;
    return true;
}

static void use_weights(Outflank *engine, const Weights *weights, WeightsFile file)
{
    weights_file_release(&engine->weights_file);
    engine->weights_file = file;
    engine->weights = *weights;
    searcher_forget(engine->searcher);
}

static bool load_weights(Outflank *engine, const char *path)
{
    Weights weights = *weights_shipped();
    WeightsFile file = {0};
    if (path[0] != '\0' && !weights_file_load(path, &weights, &file, &engine->error)) {
        return FAIL_IN(&engine->error, "cannot load weights");
    }
    use_weights(engine, &weights, file);
    return true;
}

bool outflank_set_weights(Outflank *engine, const void *bytes, size_t length)
{
    Weights weights = *weights_shipped();
    WeightsFile file = {0};
    if (!weights_file_copy(bytes, length, &weights, &file, &engine->error)) {
        return FAIL_IN(&engine->error, "cannot load weights");
    }
    use_weights(engine, &weights, file);
    memcpy(engine->options.weights_path, "memory", sizeof "memory");
    return true;
}

static bool load_games(Outflank *engine, const char *path)
{
    if (path[0] != '\0') {
        const OutflankGamesSource source = {.path = path};
        return outflank_load_games(engine,
                                   &(OutflankLoading){.sources = &source, .source_count = 1}, NULL);
    }
    database_destroy(engine->database);
    engine->database = NULL;
    return true;
}

static bool open_file(Outflank *engine, OptionEffect effect, const Options *changed)
{
    switch (effect) {
    case EFFECT_OPEN_LOG:
        return open_log(engine, changed->log_path);
    case EFFECT_LOAD_WEIGHTS:
        return load_weights(engine, changed->weights_path);
    case EFFECT_LOAD_BOOK:
        return books_load_main(engine, changed->book_path);
    case EFFECT_LOAD_LEARNED:
        return books_load_learned(engine, changed->learn_path);
    case EFFECT_LOAD_REPERTOIRE:
        return books_load_repertoire(engine, changed->repertoire_path);
    case EFFECT_LOAD_GAMES:
        return load_games(engine, changed->games_path);
    default:
        return true;
    }
}

static bool apply_option(Outflank *engine, const char *name, const char *value)
{
    Options changed = engine->options;
    if (!options_set(&changed, name, value, &engine->error)) {
        return false;
    }
    const Option *const option = options_find(name);
    const OptionEffect effect = option->effect;
    const bool names_input = option->type == OUTFLANK_OPTION_PATH && effect != EFFECT_OPEN_LOG;
    if (names_input && engine->log != NULL && file_is_same(changed.log_path, value)) {
        return FAIL(&engine->error, "%.300s is the log, which is being written", value);
    }
    if (!open_file(engine, effect, &changed)) {
        return false;
    }
    engine->options = changed;
    engine->advice.count = 0;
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
    Error error;
    if (engine->log != NULL && !output_append(engine->log, text, strlen(text), &error)) {
        /* A log that cannot be written must not end the game. */
        error_set_as(&engine->warning, ERROR_SYSTEM, "the log is now off: %s", error.message);
        engine->has_warning = true;
        engine->options.log_path[0] = '\0';
        close_log(engine);
    }
}
