#include "engine/books.h"

#include <string.h>

#include "book/file.h"
#include "book/shipped.h"
#include "engine/run.h"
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

/* The file is made by the first game that is learned. */
bool books_load_learned(Outflank *engine, const char *path)
{
    Book book = {0};
    if (path[0] != '\0' && file_has_content(path) &&
        !book_load(path, NULL, &book, &engine->error)) {
        return false;
    }
    replace(&engine->shelf.learned, book);
    return true;
}

bool books_load_repertoire(Outflank *engine, const char *path)
{
    Repertoire repertoire = {0};
    if (path[0] != '\0' &&
        !repertoire_load(path, &engine->options.encoding, &repertoire, &engine->error)) {
        return false;
    }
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
    /* Half of what a core searches, as the time that is saved is worth something too. */
    const double nodes_per_second = 5e6;
    /* A line grows so long only with many others beside it, whose nodes are not counted. */
    const int32_t trusted_plies = 14;
    BookMoves list;
    const Book *const book = shelf_moves(&engine->shelf, &engine->game.rules, position, &list);
    if (book == NULL || book->nodes != book_shipped().nodes) {
        return false;
    }
    return !best->exact && best->length < trusted_plies &&
           shelf_line_nodes(book, position) <
               nodes_per_second * seconds * engine->options.resources.threads;
}

void outflank_book_moves(Outflank *engine, OutflankResult *out)
{
    const SearchResult result = books_ask(engine, game_position(&engine->game));
    *out = engine_publish(engine, &result);
}
