/* search.h - what the rest of the program asks of the search. */
#ifndef OUTFLANK_SEARCH_SEARCH_H
#define OUTFLANK_SEARCH_SEARCH_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

#include "board/position.h"
#include "board/score.h"
#include "platform/cpu.h"

typedef struct Weights Weights;

/* Owns a transposition table and threads, both made at the first search. Calls on one Searcher
 * must not overlap; separate Searchers share nothing but the weights. */
typedef struct Searcher Searcher;

enum {
    SEARCH_THREADS_MAX = 256,
    SEARCH_HASH_MIB_MAX = 131072,
    SEARCH_DEPTH_MAX = BOARD_SQUARES_MAX,
    SEARCH_ALL_MOVES = BOARD_SQUARES_MAX,
    SEARCH_CERTAIN_PERCENT = 100,
};

typedef struct {
    uint32_t threads;
    uint32_t hash_mib;
    Isa isa; /* One that cpu_supports(). */
} SearchResources;

/* The mover's clock, from which the search decides how long to think. */
typedef struct {
    bool running;
    double remaining_s;  /* Of the main time or of this period, less an allowance for rounding. */
    int32_t moves_to_go; /* Moves that must fit into remaining_s; 0 for the rest of the game. */
    double increment_s;  /* Added after each move. */
    double overtime_s;   /* What each move will have once remaining_s is gone; 0 if that loses. */
    double overhead_s;   /* Lost on every move, to lag. */
} SearchClock;

/* The search ends at the first limit that it meets, or when the result is exact. Zero means no
 * limit. Whatever the limits, a search that is not `exact_only` finishes depth 1. */
typedef struct {
    int32_t depth;
    uint64_t nodes;
    double seconds;
    SearchClock clock;
} SearchLimits;

/* A move and what is expected to follow it. */
typedef struct {
    Score score;
    int32_t depth; /* Plies; the number of empties when it looked to the end. */
    /* The confidence level of its ProbCut cutoffs; 100 if it made none. */
    int32_t certainty_percent;
    bool exact; /* Proved. The line then runs to the end of the game. */
    int32_t length;
    Square moves[2 * BOARD_SQUARES_MAX]; /* With SQUARE_PASS where a side is blocked. */
} SearchLine;

typedef struct {
    /* Best first. A forced pass gives one line that starts with it; a finished game gives one
     * exact line of length 0. They belong to the Searcher and last until its next call. */
    const SearchLine *lines;
    int32_t line_count; /* 0 if an `exact_only` search was cut short, or memory ran out. */
    uint64_t nodes;
    double seconds;
    const char *warning; /* Once, when less memory or fewer threads could be had; else NULL. */
} SearchResult;

/* Called on the thread of searcher_run(), after each finished iteration. */
typedef void SearchProgress(const SearchResult *so_far, void *context);

typedef struct {
    Rules rules;
    Position position;
    SearchLimits limits;
    int32_t line_count;      /* How many of the best moves to score; 0 means 1. */
    bool exact_only;         /* Solve. If that is cut short, the result has no lines. */
    bool sign_only;          /* Solve for a win, draw or loss: a move alone, scoring 1, 0 or -1. */
    bool move_only;          /* Spend the time on the choice of a move; its score is an estimate. */
    bool whole_iterations;   /* Report nothing of an iteration that is cut short. */
    SquareSet only;          /* If not empty, just these moves are tried. One must be legal. */
    const atomic_bool *stop; /* May be NULL. Set from any thread to end the search. */
    SearchProgress *progress; /* May be NULL. */
    void *context;
} SearchRequest;

/* Returns NULL if memory is short. `weights` must outlive the Searcher; after changing them, call
 * searcher_forget(). */
Searcher *searcher_create(const Weights *weights);
void searcher_destroy(Searcher *searcher);

/* Takes effect at the next search, and is free when nothing changes. Until it is called, a
 * Searcher has one thread, 16 MiB and ISA_AUTO. */
void searcher_configure(Searcher *searcher, SearchResources resources);

/* Forgets all earlier searches, at next to no cost. A change of rules does so by itself. */
void searcher_forget(Searcher *searcher);

/* Makes the table and the threads for `rules` now. Returns false if memory is short. `*warning` is
 * as in SearchResult. */
bool searcher_ready(Searcher *searcher, const Rules *rules, const char **warning);

/* Searches on the calling thread, with helpers if there are any, and returns when done. */
SearchResult searcher_run(Searcher *searcher, const SearchRequest *request);

/* Returns the static score; the final one if the game is over. */
Score searcher_evaluate(Searcher *searcher, const Rules *rules, const Position *position);

/* Counts the leaves `depth` plies down. A pass uses a ply, and a finished game is one leaf. */
uint64_t search_perft(Isa isa, const Rules *rules, const Position *position, int32_t depth);

#endif
