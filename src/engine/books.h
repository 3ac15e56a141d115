/* books.h - the books and the repertoire that a handle's options name. */
#ifndef OUTFLANK_ENGINE_BOOKS_H
#define OUTFLANK_ENGINE_BOOKS_H

#include "engine/engine.h"
#include "platform/output.h"

/* Each takes the path of its option, and on failure keeps what the engine had. */
bool books_load_main(Outflank *engine, const char *path);
bool books_load_learned(Outflank *engine, const char *path);
bool books_load_repertoire(Outflank *engine, const char *path);

/* Returns NULL if a book cannot be written at `path`. */
OutputFile *books_open_output(const Outflank *engine, const char *path, Error *error);

/* Returns the books' moves for `position`, which last until the next call. */
SearchResult books_ask(Outflank *engine, const Position *position);

/* Returns whether only the built-in book knows `position`, and has searched it so little that a
 * search of `seconds` would choose better. `best` is the first line that books_ask() gave for it.
 */
bool books_are_outdone(const Outflank *engine, const Position *position, const SearchLine *best,
                       double seconds);

/* Returns whether the first line of books_ask() is proved to be the best. */
bool books_prove_move(const Outflank *engine, const Position *position);

/* Returns whether `search`, which may take `seconds`, has a fair chance to solve its position. */
bool books_could_solve(const Outflank *engine, const SearchRequest *search, double seconds);

#endif
