/* outflank.h - the Outflank Othello engine as a library.
 *
 * One handle owns a game, its options and a search. Handles share nothing, so each may be used on a
 * thread of its own. Calls on one handle must not overlap, except outflank_stop(),
 * outflank_resume() and outflank_is_stopped().
 *
 * A function that returns false has changed nothing, and outflank_error() says why. Strings and
 * results belong to the handle, and last until the next call that returns one of the same kind.
 * Scores are final disc margins for the side to move; a positive one wins, under any rules.
 *
 * Zero the members of a struct that you do not use, as a designated initialiser does. A later
 * version may add members to a struct, and values to an enum.
 */
#ifndef OUTFLANK_OUTFLANK_H
#define OUTFLANK_OUTFLANK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The version of this header; outflank_version() gives that of the library. */
#define OUTFLANK_VERSION_MAJOR 0
#define OUTFLANK_VERSION_MINOR 3
#define OUTFLANK_VERSION_PATCH 0

/* ---- The handle ---- */

typedef struct Outflank Outflank;

/* Returns an engine at the start of a standard game, or NULL if memory is short. Its transposition
 * table and threads are created at the first search. */
Outflank *outflank_create(void);

/* Accepts NULL. */
void outflank_destroy(Outflank *engine);

const char *outflank_version(void);

/* Returns one line on the last failure, such as "illegal move: A1 flips nothing". */
const char *outflank_error(const Outflank *engine);

typedef enum {
    OUTFLANK_NO_ERROR,
    OUTFLANK_ERROR_INVALID, /* An argument, or what a file or a text holds. */
    OUTFLANK_ERROR_ILLEGAL_MOVE,
    OUTFLANK_ERROR_SYSTEM, /* The system refused, as when a file cannot be opened. */
    OUTFLANK_ERROR_MEMORY,
    OUTFLANK_ERROR_STOPPED, /* By outflank_stop() or a limit, before there was a result. */
} OutflankErrorCode;

/* Returns the kind of that failure. */
OutflankErrorCode outflank_error_code(const Outflank *engine);

/* Returns, once, a line for the user about a call that succeeded: a search lacked memory or
 * threads, a file had a bad variation, or a save kept a copy. Otherwise returns NULL. */
const char *outflank_take_warning(Outflank *engine);

/* ---- Options ---- */

typedef struct {
    const char *name;
    const char *values; /* What it accepts, in words. */
    const char *help;
} OutflankOption;

typedef enum {
    OUTFLANK_OPTION_WORD,
    OUTFLANK_OPTION_INTEGER,
    OUTFLANK_OPTION_DECIMAL,
    OUTFLANK_OPTION_PATH,
    OUTFLANK_OPTION_TEXT, /* In a form that only `values` describes. */
} OutflankOptionType;

/* What a front end needs to offer an option in a dialogue. */
typedef struct {
    OutflankOption option;
    OutflankOptionType type;
    bool starts_game;         /* Setting it starts a new game. */
    const char *const *words; /* The keywords that it accepts, such as "none". Ends with NULL. */
    double minimum;           /* Of a number. */
    double maximum;
    char initial[32]; /* Its value in a new engine. */
} OutflankOptionDetails;

/* Describes option 0, 1, 2..., and returns false past the last. */
bool outflank_option_details(size_t index, OutflankOptionDetails *out);

/* Setting the size, a rule or the handicap starts a new game. */
bool outflank_set(Outflank *engine, const char *name, const char *value);

/* The same, but an outflank_set() of that option, earlier or later, takes precedence. */
bool outflank_set_default(Outflank *engine, const char *name, const char *value);

/* As the option `weights`, for a file's bytes, which are copied. That option then reads "memory".
 */
bool outflank_set_weights(Outflank *engine, const void *bytes, size_t length);

/* Returns the value, or NULL if there is no such option. */
const char *outflank_get(Outflank *engine, const char *name);

/* Appends `text` to the file of the `log` option, if there is one. */
void outflank_log(Outflank *engine, const char *text);

/* ---- Squares ---- */

typedef enum { OUTFLANK_BLACK, OUTFLANK_WHITE, OUTFLANK_NOBODY } OutflankColour;

static inline OutflankColour outflank_opponent(OutflankColour colour)
{
    return colour == OUTFLANK_BLACK ? OUTFLANK_WHITE : OUTFLANK_BLACK;
}

/* A square is row * size + column, from a1 = 0 at the top left. A move is a square or a pass. */
typedef uint16_t OutflankMove;
enum { OUTFLANK_SQUARES_MAX = 24 * 24, OUTFLANK_PASS = OUTFLANK_SQUARES_MAX };

typedef struct {
    int32_t count;
    OutflankMove moves[OUTFLANK_SQUARES_MAX];
} OutflankMoves;

typedef struct {
    char text[8];
} OutflankName;

/* Returns "F5" or "pass", with the letters of the `columns` option. */
OutflankName outflank_move_name(const Outflank *engine, OutflankMove move);

/* Reads such a name, in any case. */
bool outflank_parse_move(Outflank *engine, const char *name, OutflankMove *out);

/* ---- Changing the game ---- */

/* Starts again as the options say, with fresh clocks and no memory of earlier searches. */
void outflank_new_game(Outflank *engine);

/* Reads the squares row by row from a1 (X, O, -), a space and the side to move (X or O). Clears
 * the history. */
bool outflank_set_position(Outflank *engine, const char *position);

/* At the start position, gives `colour` discs on empty `squares`, which no undo removes. `next` is
 * then to move, but either colour may make the first move. */
bool outflank_give_handicap(Outflank *engine, OutflankColour colour, const OutflankMoves *squares,
                            OutflankColour next);

/* Lists the customary `count` handicap squares, 1 to 4: a1, h8, h1, a8 or the like. */
bool outflank_handicap_corners(Outflank *engine, int32_t count, OutflankMoves *out);

/* A pass is legal exactly when `colour` has no move, and may be left out. The clock is not run. */
bool outflank_play(Outflank *engine, OutflankColour colour, OutflankMove move);

/* The same, for a move that took `seconds` on that colour's clock. */
bool outflank_play_timed(Outflank *engine, OutflankColour colour, OutflankMove move,
                         double seconds);

/* Plays a transcript such as "f5d6c3", inferring passes. Its column letters are consecutive. */
bool outflank_play_transcript(Outflank *engine, const char *transcript);

/* Replaces the game and the time control with those of one GGF record. Its size and rules last
 * until the next new game. */
bool outflank_set_ggf(Outflank *engine, const char *ggf);

/* Takes back `count` moves, passes that were played included, and puts the clocks back. The tree is
 * cut there: see outflank_goto() for a way back that removes nothing. If the moves were a
 * variation, only that goes; otherwise the line ends here, and its alternatives go too. */
bool outflank_undo(Outflank *engine, int64_t count);

/* ---- Looking at the game ---- */

typedef struct {
    OutflankColour to_move; /* This side may have to pass. */
    int32_t discs[2];       /* By colour. */
    bool finished;          /* By the rules. A loss on time or a resignation does not count. */
    int32_t black_margin;   /* If the game ended now; positive is a win for Black. */
    OutflankColour flagged; /* Who has lost on time, whatever the discs. */
} OutflankStatus;

OutflankStatus outflank_status(const Outflank *engine);
int32_t outflank_size(const Outflank *engine);

/* Returns whether the game has the mirrored start, which is drawn with row 1 at the bottom. */
bool outflank_is_mirrored(const Outflank *engine);

/* Returns whose disc is on `square`. */
OutflankColour outflank_disc(const Outflank *engine, OutflankMove square);

/* Lists the moves of the side to move in board order: one pass if forced, none at the end. */
void outflank_legal_moves(const Outflank *engine, OutflankMoves *out);

/* Lists the discs that the last move other than a pass flipped, in board order. */
void outflank_flipped(const Outflank *engine, OutflankMoves *out);

/* The history holds the moves, and the passes that were played in turn. outflank_history() reads
 * entry `index`, from 0, and returns who made it; OUTFLANK_NOBODY if there is no such entry. */
int32_t outflank_history_length(const Outflank *engine);
OutflankColour outflank_history(const Outflank *engine, int32_t index, OutflankMove *move);

/* These return what outflank_set_position() and outflank_play_transcript() read. */
const char *outflank_position(Outflank *engine);
const char *outflank_transcript(Outflank *engine);

/* ---- Files ---- */

/* Replaces the game with game number `game`, from 1, of a file in any known format. It stops before
 * move `before_move`, counted from 1 without passes, or plays all if that is 0. The file's size and
 * rules last until the next new game. The clocks restart. A bad move in a variation costs the rest
 * of that variation, and outflank_take_warning() names it. */
bool outflank_load(Outflank *engine, const char *path, int64_t game, int32_t before_move);

/* The same for all of the first game written in `text`. */
bool outflank_load_text(Outflank *engine, const char *text);

/* Writes the game as the extension says: .sgf, .ggf, .pgn, .obf or .txt. A failure leaves any old
 * file as it was. The old file is first copied to PATH.1, or the next free number, and
 * outflank_take_warning() names the copy. No copy is made if Outflank wrote the file and the new
 * one has all that it has, or all but what was added and taken back since this game was first saved
 * there. */
bool outflank_save(Outflank *engine, const char *path);

/* ---- Clocks ---- */

typedef enum {
    OUTFLANK_UNTIMED,   /* Until outflank_set_time_left(). */
    OUTFLANK_INCREMENT, /* `extra_s` is added after each move; with 0 this is sudden death. */
    OUTFLANK_CANADIAN,  /* After the main time, `extra_s` for each `count` moves. */
    OUTFLANK_BYOYOMI,   /* After the main time, `extra_s` a move; the `count`th overrun loses. */
} OutflankTiming;

typedef struct {
    OutflankTiming timing;
    double main_s;
    double extra_s;
    int32_t count;
    double reserve_max_s; /* An increment raises a clock no higher than this; 0 for no cap. */
    double move_max_s;    /* A move that takes longer than this loses; 0 for no cap. */
} OutflankTimeControl;

/* Restarts both clocks. The control lasts through new games. Times are 0 to 2^31 - 1 s. The caps
 * need OUTFLANK_INCREMENT. */
bool outflank_set_time_control(Outflank *engine, OutflankTimeControl control);

/* Returns the control that is in force. */
OutflankTimeControl outflank_time_control(const Outflank *engine);

/* Overrides a clock. `count` is the moves or periods left in overtime, or 0 in the main time. A
 * whole number of seconds is taken to be rounded, so half a second of it is never used. */
bool outflank_set_time_left(Outflank *engine, OutflankColour colour, double seconds, int32_t count);

/* Returns the seconds left of the main time or the period; infinity if there is no clock. */
double outflank_time_left(const Outflank *engine, OutflankColour colour);

/* ---- Searching ---- */

/* A move and what is expected to follow it. */
typedef struct {
    double score;
    int32_t depth; /* Plies; the number of empty squares when it looked to the end. */
    /* The confidence level of its ProbCut cutoffs; 100 if it made none. */
    int32_t certainty_percent;
    bool exact; /* Proved, as a wipe-out may be at any depth. The line then ends the game. */
    int32_t length;
    const OutflankMove *moves; /* Passes are written. */
} OutflankLine;

typedef struct {
    /* Best first. A forced pass gives one line that starts with it, and a finished game one exact
     * line of length 0. */
    const OutflankLine *lines;
    int32_t line_count;
    uint64_t nodes;
    double seconds;
} OutflankResult;

/* Called on the searching thread after each iteration. It may call outflank_move_name(),
 * outflank_log() and outflank_stop(). */
typedef void OutflankProgress(const OutflankResult *so_far, void *context);

/* Every member may be zero, and a call that takes a request also accepts NULL. */
typedef struct {
    int32_t line_count; /* How many of the best moves to score; 1 if 0. */
    double seconds;     /* A further limit. */
    double waited_s;    /* Time already gone, which counts against the limits and the clock. */
    OutflankProgress *progress;
    void *context;
} OutflankRequest;

/* Chooses a move for `colour` with the `skill` and `variety` in force; a pass if it has none. It
 * takes one from the repertoire or a book if it can. A search stops at the first of the clock,
 * `depth`, `nodes` and `move-time`, or with none of them after a second. Fails out of turn. */
bool outflank_choose_move(Outflank *engine, OutflankColour colour, const OutflankRequest *request,
                          OutflankMove *out);

/* The same, then plays the move and charges the clock. */
bool outflank_make_move(Outflank *engine, OutflankColour colour, const OutflankRequest *request,
                        OutflankMove *out);

typedef enum {
    OUTFLANK_SOURCE_SEARCH,
    OUTFLANK_SOURCE_FORCED, /* It was the only move, or a pass, and has only a static score. */
    OUTFLANK_SOURCE_SKILL,
    OUTFLANK_SOURCE_VARIETY,
    OUTFLANK_SOURCE_BOOK,
    OUTFLANK_SOURCE_REPERTOIRE, /* It has the book's score, or else a static one. */
} OutflankSource;

/* Gives the line of the move that was last chosen or made in this game, and where it came from.
 * Unless it is exact or the depth is limited, the score is rougher than outflank_hint()'s. `source`
 * may be NULL. Fails if there has been none. */
bool outflank_last_choice(Outflank *engine, OutflankResult *out, OutflankSource *source);

/* Scores moves at full strength, within the same limits, but ignoring the clock. */
bool outflank_hint(Outflank *engine, const OutflankRequest *request, OutflankResult *out);

/* The same, but with no limit it runs until it is exact or stopped. */
bool outflank_analyze(Outflank *engine, const OutflankRequest *request, OutflankResult *out);

/* Scores the best moves exactly, whatever the options. Fails if cut short. */
bool outflank_solve(Outflank *engine, const OutflankRequest *request, OutflankResult *out);

typedef enum {
    OUTFLANK_TASK_HINT, /* This and the next two are as the calls above. */
    OUTFLANK_TASK_ANALYZE,
    OUTFLANK_TASK_SOLVE,
    /* Proves only a win, a draw or a loss, which is quicker. Each line is a move alone, and its
     * score is 1, 0 or -1. The progress shows such scores once it looks to the end. */
    OUTFLANK_TASK_WLD,
} OutflankTask;

typedef struct {
    OutflankTask task;
    OutflankRequest request;   /* Its `line_count` serves every task. */
    const OutflankMove *moves; /* If `move_count` is not 0, only these are tried. */
    int32_t move_count;
    bool one_depth; /* Drop an iteration that is cut short, so that all lines have one depth. */
    /* This and `nodes` are further limits. With either, the default limit of one second is off. */
    int32_t depth;
    uint64_t nodes;
} OutflankSearch;

/* Any search that leaves the game as it is. Fails if one of the moves is illegal. */
bool outflank_search(Outflank *engine, const OutflankSearch *search, OutflankResult *out);

/* Creates the transposition table and the threads now, rather than at the first search. Fails if
 * memory is short; see also outflank_take_warning(). */
bool outflank_prepare(Outflank *engine);

/* Returns the instruction set in use: the `isa` option, with "auto" resolved. */
const char *outflank_isa(const Outflank *engine);

/* Returns whether `ponder` is on and the opponent has yet to answer the engine's own move. */
bool outflank_can_ponder(const Outflank *engine);

/* If so, searches until stopped or exact, or for an hour, to the benefit of the next move. */
void outflank_ponder(Outflank *engine);

/* Ends the running search, and every later one, until outflank_resume(). A stopped search gives
 * its best so far. All three are safe on any thread and in a signal handler. */
void outflank_stop(Outflank *engine);
void outflank_resume(Outflank *engine);
bool outflank_is_stopped(const Outflank *engine);

/* Forgets all earlier searches, at next to no cost. */
void outflank_clear_cache(Outflank *engine);

/* Returns the static score, or the final one if the game is over. Fails, with NAN, only if this
 * build has no network for the game. */
double outflank_evaluate(Outflank *engine);

/* Counts the leaves `depth` plies down. A pass uses a ply, and a finished game is one leaf. */
uint64_t outflank_perft(const Outflank *engine, int32_t depth);

#ifdef __cplusplus
}
#endif

#include "outflank/book.h"
#include "outflank/database.h"
#include "outflank/games.h"
#include "outflank/positions.h"
#include "outflank/practice.h"
#include "outflank/review.h"

#endif
