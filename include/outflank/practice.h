/* practice.h - what a learner needs: puzzles, a coach, repertoire drills and levels of skill.
 *
 * Part of outflank.h, whose conventions hold here.
 */
#ifndef OUTFLANK_PRACTICE_H
#define OUTFLANK_PRACTICE_H

#include "outflank/outflank.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Puzzles ----
 *
 * A puzzle is a solved ending with two or more moves, of which exactly one wins, or none wins and
 * exactly one draws. Another move has a better static score, so the answer takes some calculation.
 * The search for puzzles uses one thread and ignores the limits, so its results repeat. */

enum { OUTFLANK_PUZZLE_EMPTIES_MIN = 2, OUTFLANK_PUZZLE_EMPTIES_MAX = 30 };

typedef struct {
    char position[OUTFLANK_SQUARES_MAX + 3]; /* As outflank_set_position() reads it. */
    OutflankColour colour;                   /* Who is to move. */
    int32_t empties;
    const OutflankLine *lines; /* An exact one for each move. The first is the answer. */
    int32_t line_count;

    int32_t node;        /* The node of the game that has this position. */
    int32_t ply;         /* The number of the move to find, from 1 and without passes. */
    bool was_played;     /* The main line goes on from here, */
    OutflankMove played; /* with this move. */
} OutflankPuzzle;

/* Every member may be zero, and a call that takes a request also accepts NULL. */
typedef struct {
    /* Without either, a new puzzle has 12 empty squares (8 on 4x4), and those of a game up to 16.
     * Without `empties_max`, it is the same as `empties_min`. */
    int32_t empties_min;
    int32_t empties_max;

    /* For outflank_find_puzzles(). `only_missed` keeps only the puzzles in which the game went on
     * with a wrong move. `skips` leaves out those in which that colour is to move. */
    bool only_missed;
    bool skips[2]; /* By colour. */

    /* Both are called on the caller's thread, and may call outflank_move_name(), outflank_log() and
     * outflank_stop(). */
    void (*progress)(int64_t positions_tried, void *context);
    void (*found)(const OutflankPuzzle *puzzle, void *context); /* By outflank_find_puzzles(). */
    void *context;
} OutflankPuzzleRequest;

/* Plays games at a human level, as `seed` decides, until one has a puzzle. Then starts a new game
 * from that position, in which either colour is as likely to be on move. Fails if it is stopped,
 * or if thousands of endings have none. */
bool outflank_make_puzzle(Outflank *engine, const OutflankPuzzleRequest *request,
                          OutflankPuzzle *out);

/* Passes each puzzle of the main line to `found`, earliest first, and leaves the game as it is.
 * Finding none is not a failure, but being stopped is. */
bool outflank_find_puzzles(Outflank *engine, const OutflankPuzzleRequest *request);

/* ---- Drills: following the `repertoire` option ---- */

typedef enum {
    OUTFLANK_DRILL_NONE,     /* The game has been in no position where the repertoire has a move. */
    OUTFLANK_DRILL_IN_LINE,  /* It has a move here. */
    OUTFLANK_DRILL_LEFT,     /* Where it last had moves, another was played. */
    OUTFLANK_DRILL_FINISHED, /* Where it last had moves, one was played, and it has no more. */
} OutflankDrillState;

typedef struct {
    OutflankMove move;
    int64_t count; /* How often the file has it. */
} OutflankWantedMove;

/* Where the game stands with the repertoire. Under OUTFLANK_DRILL_NONE only `state` counts. */
typedef struct {
    OutflankDrillState state;

    /* Whose turn it was where the repertoire last had moves, and those moves in the file's order.
     */
    OutflankColour colour;
    OutflankWantedMove wanted[64];
    int32_t wanted_count;

    /* If the line was left or finished: */
    OutflankMove played;
    int32_t node;   /* That move's. */
    bool is_news;   /* No move but a pass has been made since. */
    char text[400]; /* Such as "C5 leaves the repertoire, which has C3"; otherwise empty. */
} OutflankDrill;

void outflank_drill(const Outflank *engine, OutflankDrill *out);

/* ---- The coach ----
 *
 * It tries for three seconds to solve an ending of up to 20 empty squares (14 on other boards than
 * 8x8), whatever the options. Elsewhere the book's moves get the book's scores, and the others are
 * searched as for outflank_hint(). It remembers its last search, so a verdict agrees with the
 * advice given before the move. Both calls fail if they are stopped; `request` may be NULL. */

typedef struct {
    OutflankMove move;
    double score;
    bool in_book; /* The score is the book's. */
} OutflankAdvisedMove;

typedef struct {
    const OutflankAdvisedMove *moves; /* Every legal one, best first. */
    int32_t count;
    bool exact;        /* Every score is proved. */
    int32_t depth;     /* Of the scores that are not the book's. */
    OutflankLine best; /* The first move, and what is expected to follow. */
} OutflankAdvice;

/* Scores the moves of the side to move. Fails if the game is over. */
bool outflank_advise(Outflank *engine, const OutflankRequest *request, OutflankAdvice *out);

typedef enum {
    OUTFLANK_VERDICT_FORCED,   /* There was no other move. */
    OUTFLANK_VERDICT_FOUND,    /* It is proved to be the only move that wins, or that draws. */
    OUTFLANK_VERDICT_BEST,     /* No move scores more. */
    OUTFLANK_VERDICT_GOOD,     /* It is estimated to be within a disc of the best. */
    OUTFLANK_VERDICT_COSTLY,   /* It loses discs. */
    OUTFLANK_VERDICT_DECISIVE, /* It is proved to give away a win or a draw. */
} OutflankVerdictKind;

typedef struct {
    OutflankVerdictKind kind;
    int32_t node;
    OutflankColour colour;
    OutflankAdvisedMove played;
    OutflankAdvisedMove best;
    double loss; /* In whole discs. */
    bool exact;

    /* It is worth offering to take the move back: it leaves the repertoire, or else it is not the
     * repertoire's and loses a proved disc or an estimated two. */
    bool retry;
    char text[200]; /* Such as "B6 (+0) costs 14 discs, and turns a win into a draw. Best was..." */
} OutflankVerdict;

/* Judges the last move that led to the board, passes aside. Fails if there is none. */
bool outflank_judge(Outflank *engine, const OutflankRequest *request, OutflankVerdict *out);

/* ---- Levels of skill ---- */

typedef struct {
    const char *name;        /* Whom it suits as an opponent, such as "Beginner". */
    const char *description; /* How it plays, in a sentence or two. */
} OutflankSkill;

/* Describes whole level 1, 2, 3... of the `skill` option, and returns false past the last. The
 * strings are static. */
bool outflank_describe_skill(int32_t level, OutflankSkill *out);

#ifdef __cplusplus
}
#endif

#endif
