/* books.h - the books and the repertoire that a handle's options name. */
#ifndef OUTFLANK_ENGINE_BOOKS_H
#define OUTFLANK_ENGINE_BOOKS_H

#include "engine/engine.h"

/* Each takes the path of its option, and on failure keeps what the engine had. */
bool books_load_main(Outflank *engine, const char *path);
bool books_load_learned(Outflank *engine, const char *path);
bool books_load_repertoire(Outflank *engine, const char *path);

/* Returns the books' moves for `position`, which last until the next call. */
SearchResult books_ask(Outflank *engine, const Position *position);

/* Returns whether only the built-in book knows `position`, and so thinly that a search of `seconds`
 * would choose better. `best` is the first line that books_ask() gave for it. */
bool books_are_outdone(const Outflank *engine, const Position *position, const SearchLine *best,
                       double seconds);

#endif
