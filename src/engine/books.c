#include "engine/books.h"

#include <math.h>
#include <string.h>

#include "book/file.h"
#include "book/leaf.h"
#include "engine/run.h"
#include "engine/supply.h"
#include "platform/file.h"

static void replace(Book *old, Book book)
{
    book_release(old);
    *old = book;
}

bool books_load_main(Outflank *engine, const char *path)
{
    Book book = path[0] == '\0' ? book_shipped() : (Book){0};
    if (path[0] != '\0' && strcmp(path, "none") != 0 &&
        !book_load(path, NULL, &book, &engine->error)) {
        return false;
    }
    replace(&engine->shelf.main, book);
    return true;
}

bool outflank_set_book(Outflank *engine, const void *bytes, size_t length)
{
    Book book = {0};
    if (!book_read(bytes, length, &book, &engine->error)) {
        return FAIL_IN(&engine->error, "cannot load book");
    }
    replace(&engine->shelf.main, book);
    memcpy(engine->options.book_path, "memory", sizeof "memory");
    return true;
}

OutputFile *books_open_output(const Outflank *engine, const char *path, Error *error)
{
    if (book_format_for(path) == BOOK_EGAROUCID) {
        error_set(error, "cannot write %.200s: Egaroucid's books are only read", path);
        return NULL;
    }
    const Options *const options = &engine->options;
    const char *const paths[] = {options->weights_path, options->repertoire_path,
                                 options->log_path};
    return output_open(path, WRITE_WHOLE, &(FilesInUse){paths, COUNT_OF(paths), {NULL, NULL}},
                       error);
}

/* The engine can still play from a book that cannot be written, so that is only a warning. */
static void warn_if_unwritable(Outflank *engine, const char *path)
{
    Error error;
    OutputFile *const output = books_open_output(engine, path, &error);
    if (output == NULL) {
        (void)FAIL_IN(&error, "no game can be learned");
        engine_warn(engine, error.message);
    }
    output_close(output);
}

/* The file is made by the first game that is learned. */
bool books_load_learned(Outflank *engine, const char *path)
{
    Book book = {0};
    if (path[0] != '\0' && file_has_content(path) &&
        !book_load(path, NULL, &book, &engine->error)) {
        return false;
    }
    replace(&engine->shelf.learned, book);
    if (path[0] != '\0') {
        warn_if_unwritable(engine, path);
    }
    return true;
}

bool books_load_repertoire(Outflank *engine, const char *path)
{
    Repertoire repertoire = {0};
    if (path[0] != '\0' &&
        !repertoire_load(path, &engine->options.encoding, &repertoire, &engine->error)) {
        return false;
    }
    engine_warn(engine, repertoire.warning.code != ERROR_NONE ? repertoire.warning.message : NULL);
    repertoire_release(&engine->repertoire);
    engine->repertoire = repertoire;
    return true;
}

SearchResult books_ask(Outflank *engine, const Position *position)
{
    BookMoves list;
    const Book *const book = shelf_moves(&engine->shelf, &engine->game.rules, position, &list);
    SearchResult result = {.lines = engine->book_lines};
    for (; book != NULL && result.line_count < list.count; result.line_count++) {
        shelf_write_line(book, position, &list.moves[result.line_count],
                         &engine->book_lines[result.line_count]);
    }
    return result;
}

bool books_are_outdone(const Outflank *engine, const Position *position, const SearchLine *best,
                       double seconds)
{
    /* About half of a core's real speed. That favours the book, since following it also saves time
     * for later moves. */
    const double nodes_per_second = 5e6;
    /* A line this long has many side lines, so far more nodes went into it than are counted. */
    const int32_t trusted_plies = 14;
    BookMoves list;
    const Book *const book = shelf_moves(&engine->shelf, &engine->game.rules, position, &list);
    if (book != &engine->shelf.main || engine->options.book_path[0] != '\0') {
        return false;
    }
    return !best->exact && best->length < trusted_plies &&
           shelf_line_nodes(book, position) <
               nodes_per_second * seconds * engine->options.resources.threads;
}

bool books_prove_move(const Outflank *engine, const Position *position)
{
    BookMoves list;
    const Book *const book = shelf_moves(&engine->shelf, &engine->game.rules, position, &list);
    return book != NULL && book_proves_move(book, key_board(position));
}

bool books_could_solve(const Outflank *engine, const SearchRequest *search, double seconds)
{
    return leaf_could_solve(&search->limits, seconds * engine->options.resources.threads,
                            position_empties(&search->rules, &search->position));
}

bool outflank_could_solve(const Outflank *engine)
{
    const SearchRequest search = {.rules = engine->game.rules,
                                  .position = *game_position(&engine->game),
                                  .limits = engine_limits(engine, true)};
    const double seconds = search.limits.seconds;
    return books_could_solve(engine, &search, seconds > 0 ? seconds : (double)INFINITY);
}

bool outflank_book_moves(Outflank *engine, OutflankResult *out)
{
    const bool supplied = engine_supply_book(engine);
    const SearchResult result = books_ask(engine, game_position(&engine->game));
    *out = engine_publish(engine, &result);
    return supplied;
}
