/* book_making.c - the calls that make a book and write it. */
#include <stdlib.h>
#include <string.h>

#include "book/back_up.h"
#include "book/file.h"
#include "book/grow.h"
#include "book/learn.h"
#include "book/merge.h"
#include "engine/books.h"
#include "engine/supply.h"
#include "platform/file.h"

static_assert((int)OUTFLANK_BOOK_MERGING == (int)BOOK_MERGING &&
                  (int)OUTFLANK_BOOK_WRITING == (int)BOOK_WRITING,
              "public stages convert by a cast");

/* For a leaf, unless `nodes` is set. Growing gives most leaves several times as many. */
enum { GROWING_NODES = 1 << 18, LEARNING_NODES = 1 << 20 };

static const double CHECKPOINT_S = 60;

struct OutflankBook {
    Book book;
    Book ceilings;      /* For the next back-up. */
    bool needs_back_up; /* Put off, so that it is done once for many games or files. */
    Text paths;         /* Of the files that it has merged or written, each ending in NUL. */
    OutputFile *output; /* Where it was last told to save, or NULL. */
    bool lacks_news;    /* A checkpoint has saved another writer's work, which `book` lacks. */
    BookWatch watch;
    OutflankBookProgress *progress;
    void *context;
};

static void relay_progress(BookStage stage, size_t done, size_t total, void *context)
{
    const OutflankBook *const book = context;
    if (book->progress != NULL) {
        book->progress((OutflankBookStage)stage, (int64_t)done, (int64_t)total, book->context);
    }
}

OutflankBook *outflank_book_create(OutflankBookProgress *progress, void *context)
{
    OutflankBook *const book = malloc(sizeof *book);
    if (book != NULL) {
        *book = (OutflankBook){
            .watch = {relay_progress, book}, .progress = progress, .context = context};
    }
    return book;
}

void outflank_book_destroy(OutflankBook *book)
{
    if (book != NULL) {
        book_release(&book->book);
        book_release(&book->ceilings);
        output_close(book->output);
        text_release(&book->paths);
        free(book);
    }
}

static bool has_taken_in(const OutflankBook *book, const char *path)
{
    for (size_t at = 0; at < book->paths.length; at += strlen(book->paths.bytes + at) + 1) {
        if (file_is_same(book->paths.bytes + at, path)) {
            return true;
        }
    }
    return false;
}

/* If memory is short, the cost is only a needless copy. */
static void note_path(OutflankBook *book, const char *path)
{
    if (!has_taken_in(book, path)) {
        text_append_bytes(&book->paths, path, strlen(path) + 1);
    }
}

static bool settle(OutflankBook *book, Outflank *engine)
{
    book->needs_back_up = book->needs_back_up &&
                          !book_back_up(&book->book, &book->ceilings, &book->watch, &engine->error);
    return !book->needs_back_up;
}

/* Releases `other`. */
static bool absorb(OutflankBook *book, Outflank *engine, Book *other)
{
    if (book->book.count == 0) {
        /* A book that is only converted keeps its values. */
        book_release(&book->book);
        book->book = *other;
        return true;
    }
    book->needs_back_up = true;
    const bool merged =
        book_merge(&book->book, other, &book->ceilings, &book->watch, &engine->error);
    book_release(other);
    return merged;
}

static bool is_output(const OutflankBook *book, const char *path)
{
    return book->output != NULL && file_is_same(output_path(book->output), path);
}

static bool take_in_file(OutflankBook *book, Outflank *engine, const char *path)
{
    if (is_output(book, path)) {
        output_take_in(book->output);
    }
    Book other = {0};
    const bool merged =
        book_load(path, &book->watch, &other, &engine->error) && absorb(book, engine, &other);
    if (merged) {
        note_path(book, path);
    } else if (is_output(book, path)) {
        output_forget(book->output);
    }
    return merged;
}

bool outflank_book_merge(OutflankBook *book, Outflank *engine, const char *path)
{
    Book builtin;
    return parse_same_word(path, "builtin")
               ? engine_builtin_book(engine, &builtin) && absorb(book, engine, &builtin)
               : take_in_file(book, engine, path);
}

static bool choose_output(OutflankBook *book, Outflank *engine, const char *path)
{
    if (is_output(book, path)) {
        return true;
    }
    OutputFile *const output = books_open_output(engine, path, &engine->error);
    if (output != NULL) {
        output_close(book->output);
        book->output = output;
    }
    return output != NULL;
}

bool outflank_book_open(OutflankBook *book, Outflank *engine, const char *path, bool updates)
{
    if (!choose_output(book, engine, path)) {
        return false;
    }
    if (!updates) {
        return true;
    }
    if (file_has_content(path)) {
        return take_in_file(book, engine, path);
    }
    note_path(book, path);
    return true;
}

static BookSearch search_of(const Outflank *engine, uint64_t usual_nodes, const atomic_bool *stop)
{
    const Options *const options = &engine->options;
    return (BookSearch){.weights = &engine->weights,
                        .resources = options->resources,
                        .effort = leaf_effort_of(options->nodes > 0 ? options->nodes : usual_nodes),
                        .depth_max = options->depth,
                        .stop = stop};
}

static bool check_rules(Outflank *engine)
{
    return key_suits(&engine->game.rules) ||
           FAIL(&engine->error, "no book: only 8x8 with the standard rules has one");
}

static bool add_game(OutflankBook *book, Outflank *engine, const atomic_bool *stop)
{
    const BookSearch search = search_of(engine, LEARNING_NODES, stop);
    const bool added = engine_supply(engine) &&
                       book_learn(&book->book, &book->ceilings, &engine->game, &engine->shelf.main,
                                  &search, &book->watch, &engine->error);
    book->needs_back_up = book->needs_back_up || added;
    return added;
}

bool outflank_book_add(OutflankBook *book, Outflank *engine)
{
    return check_rules(engine) && add_game(book, engine, &engine->stop);
}

/* Merges into `positions` what another writer has saved. If that fails, the file counts as not
 * taken in, so the guard keeps a copy of it and our own work is still saved. */
static void take_in_news(OutflankBook *book, Book *positions)
{
    Book news = {0};
    Book ceilings = {0};
    output_take_in(book->output);
    if (!book_load(output_path(book->output), &book->watch, &news, NULL) ||
        !book_merge(positions, &news, &ceilings, &book->watch, NULL) ||
        !book_back_up(positions, &ceilings, &book->watch, NULL)) {
        output_forget(book->output);
    }
    book->lacks_news = positions != &book->book;
    book_release(&news);
    book_release(&ceilings);
}

/* `positions` is the book, or a copy of it for a checkpoint. */
static bool save_positions(OutflankBook *book, Outflank *engine, Book *positions)
{
    OutputFile *const output = book->output;
    const char *const path = output_path(output);
    const Rules rules = key_rules();
    if (!engine_supply_weights(engine, &rules) || !output_lock(output, &engine->error)) {
        return false;
    }
    if (has_taken_in(book, path) && (book->lacks_news || output_has_news(output))) {
        take_in_news(book, positions);
    }
    const bool saved = book_save(positions, &engine->weights, output, &book->watch, &engine->error);
    output_unlock(output);
    engine_warn(engine, output_take_note(output));
    if (saved) {
        note_path(book, path);
    }
    return saved;
}

bool outflank_book_save(OutflankBook *book, Outflank *engine, const char *path)
{
    return choose_output(book, engine, path) && settle(book, engine) &&
           save_positions(book, engine, &book->book);
}

typedef struct {
    OutflankBook *book;
    Outflank *engine;
} Checkpoint;

static bool save_checkpoint(Book *copy, void *context)
{
    const Checkpoint *const checkpoint = context;
    return save_positions(checkpoint->book, checkpoint->engine, copy);
}

bool outflank_book_grow(OutflankBook *book, Outflank *engine, const OutflankBookGrowth *growth)
{
    const OutflankBookGrowth wish = growth != NULL ? *growth : (OutflankBookGrowth){0};
    if (!check_rules(engine) || !engine_supply(engine)) {
        return false;
    }
    const Shard shard = {wish.shard_index, wish.shard_count > 0 ? wish.shard_count : 1};
    if (wish.positions < 0 || !(wish.seconds >= 0) || shard.index >= shard.count) {
        return FAIL(&engine->error, "invalid argument: a negative limit, or no such shard");
    }
    const bool saves = wish.checkpoint_path != NULL;
    if (saves && !choose_output(book, engine, wish.checkpoint_path)) {
        return false;
    }
    Checkpoint checkpoint = {book, engine};
    const Growth inner = {.search = search_of(engine, GROWING_NODES, &engine->stop),
                          .positions = (uint64_t)wish.positions < SIZE_MAX ? (size_t)wish.positions
                                                                           : SIZE_MAX,
                          .seconds = wish.seconds,
                          .shard = shard,
                          .watch = &book->watch,
                          .checkpoint = saves ? save_checkpoint : NULL,
                          .checkpoint_s = CHECKPOINT_S,
                          .context = &checkpoint};
    return settle(book, engine) && book_grow(&book->book, &inner, &engine->error);
}

bool outflank_book_summary(OutflankBook *book, Outflank *engine, OutflankBookSummary *out)
{
    if (!settle(book, engine)) {
        return false;
    }
    const Book *const all = &book->book;
    const BookNode *const root = book_root(all);
    OutflankBookSummary summary = {.positions = (int64_t)all->count,
                                   .has_start = root != NULL,
                                   .value = root != NULL ? score_in_discs(root->value) : 0};
    for (size_t i = 0; i < all->count; i++) {
        summary.exact_positions += book_draft_is_exact(all->nodes[i].draft);
    }
    if (all->count > 0) {
        const Board last = all->nodes[all->count - 1].board;
        summary.plies = int_max(key_empties(key_start()) - key_empties(last), 0);
    }
    *out = summary;
    return true;
}

/* The file is read again, since another engine may have added to it. */
bool outflank_learn(Outflank *engine)
{
    const char *const path = engine->options.learn_path;
    if (path[0] == '\0' || !key_suits(&engine->game.rules)) {
        return true;
    }
    OutflankBook *const book = outflank_book_create(NULL, NULL);
    if (book == NULL) {
        return FAIL_MEMORY(&engine->error);
    }
    const bool learned = outflank_book_open(book, engine, path, true) &&
                         add_game(book, engine, NULL) && outflank_book_save(book, engine, path);
    if (learned) {
        const Book old = engine->shelf.learned;
        engine->shelf.learned = book->book;
        book->book = old;
    }
    outflank_book_destroy(book);
    return learned || FAIL_IN(&engine->error, "cannot learn");
}
