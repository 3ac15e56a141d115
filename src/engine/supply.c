#include "engine/supply.h"

#include "book/file.h"
#include "book/formats/native.h"
#include "book/key.h"
#include "eval/shipped.h"
#include "platform/asset.h"

bool engine_supply_weights(Outflank *engine, const Rules *rules)
{
    return weights_supply(&engine->weights, rules, &engine->error);
}

bool engine_builtin_book(Outflank *engine, Book *out)
{
    *out = book_shipped();
    if (out->count > 0) {
        return true;
    }
    size_t length = 0;
    const void *const bytes = asset_fetch("book", &length, &engine->error);
    if (bytes == NULL) {
        return FAIL_IN(&engine->error, "no book");
    }
    *out = native_view(bytes, length);
    return true;
}

bool engine_supply_book(Outflank *engine)
{
    return engine->options.book_path[0] != '\0' || !key_suits(&engine->game.rules) ||
           engine_builtin_book(engine, &engine->shelf.main);
}

bool engine_supply(Outflank *engine)
{
    return engine_supply_weights(engine, &engine->game.rules) && engine_supply_book(engine);
}
