#include "book/learn.h"

#include <stdlib.h>

#include "book/merge.h"
#include "book/moves.h"
#include "book/plan.h"

typedef struct {
    const Book *book;
    const Book *known;
    const BookSearch *search;
    const BookWatch *watch;
    Book line; /* The game's positions. */
} Lesson;

static bool add_position(Lesson *lesson, Board board, Error *error)
{
    const Board key = key_of(board).board;
    const BookNode *const old = book_find(lesson->book, key);
    const BookNode node = old != NULL ? *old : node_create(key);
    return book_append(&lesson->line, &node, error);
}

/* A pass may have been left out of the history. */
static bool list_positions(Lesson *lesson, const Game *game, Error *error)
{
    for (int32_t ply = 0; ply <= game->plies; ply++) {
        const Board board = key_board(&game->states[ply].position);
        if (!add_position(lesson, board, error) ||
            (key_allows(board, SQUARE_PASS) &&
             !add_position(lesson, key_after(board, SQUARE_PASS), error))) {
            return false;
        }
    }
    book_sort(&lesson->line);
    return true;
}

/* Takes the leaf from `known`, if that book can tell which of the task's moves is the best. */
static bool borrow_leaf(const Book *known, LeafTask *task)
{
    BookMoves list;
    if (!book_moves(known, task->node.board, &list)) {
        return false;
    }
    for (const BookMove *move = list.moves; move < list.moves + list.count; move++) {
        if (move->square != SQUARE_PASS && (task->moves & bits_of(move->square)) != 0) {
            /* A leaf also says that no other move is better, and that is known only as deeply as
             * the other book has searched its own leaf. */
            const BookDraft known_draft =
                list.leaf != NULL ? (BookDraft)int_min(move->draft, list.leaf->draft) : move->draft;
            node_set_next_leaf(&task->node, move->square, move->score,
                               book_draft(book_draft_depth(known_draft), SELECTIVITY_73));
            return true;
        }
        if (move->child == NULL) {
            /* Past the leaf, a move that `known` lacks may be better than its remaining links. */
            break;
        }
    }
    return false;
}

static LeafTask task_for(const Lesson *lesson, const BookNode *node)
{
    LeafTask task = plan_task(lesson->book, *node, lesson->search->effort);
    const LeafTask within_game = plan_task(&lesson->line, *node, 0);
    const Square leaf = node_leaf(node);
    task.moves &= within_game.moves;
    task.needs_search = task.moves != 0 &&
                        (leaf >= KEY_SQUARES || (task.moves & bits_of(leaf)) == 0) &&
                        !borrow_leaf(lesson->known, &task);
    if (task.moves == 0) {
        node_set_leaf(&task.node, SQUARE_NONE, 0, 0);
    }
    return task;
}

static bool on_tick(size_t done, void *context)
{
    const Lesson *const lesson = context;
    book_report(lesson->watch, BOOK_SEARCHING, done, lesson->line.count);
    return true;
}

static bool find_leaves(Lesson *lesson, LeafTask tasks[], Error *error)
{
    const size_t count = lesson->line.count;
    for (size_t i = 0; i < count; i++) {
        tasks[i] = task_for(lesson, &lesson->line.nodes[i]);
    }
    Workers *const workers = workers_create(lesson->search, error);
    bool found = workers != NULL && workers_run(workers, tasks, count, on_tick, lesson, error);
    workers_destroy(workers);
    for (size_t i = 0; found && i < count; i++) {
        found = !tasks[i].needs_search || FAIL_AS(error, ERROR_STOPPED, "not added: stopped");
        lesson->line.owned[i] = tasks[i].node;
    }
    return found;
}

bool book_learn(Book *book, Book *ceilings, const Game *game, const Book *known,
                const BookSearch *search, const BookWatch *watch, Error *error)
{
    Lesson lesson = {book, known, search, watch, {0}};
    const bool listed = list_positions(&lesson, game, error);
    LeafTask *const tasks = calloc(lesson.line.count + 1, sizeof *tasks);
    const bool learned = listed && (tasks != NULL || FAIL_MEMORY(error)) &&
                         find_leaves(&lesson, tasks, error) &&
                         book_hand_down(book, &lesson.line, ceilings, NULL, error) &&
                         book_insert(book, &lesson.line, error);
    free(tasks);
    book_release(&lesson.line);
    return learned;
}
