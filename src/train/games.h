/* games.h - self-play games with their scores, and the file that holds them.
 *
 * Version 1 of the file is little-endian 16-bit words. A header of 16 words: the text "Outflank
 * games" padded to 8, the version, the board size, the Preset, a digest of the weights (0 if they
 * are not known), and 4 words that identify the run. Then games: the number of plies, the handicap
 * (corners, plus 8 if they are White's), and two words a ply: the Square plus 4096 times the
 * PlyKind, and the Score.
 */
#ifndef OUTFLANK_TRAIN_GAMES_H
#define OUTFLANK_TRAIN_GAMES_H

#include <stdio.h>

#include "base/error.h"
#include "base/random.h"
#include "board/score.h"
#include "game/game.h"
#include "platform/contents.h"
#include "platform/output.h"

enum { HANDICAP_WHITE = 8 };

typedef enum {
    PLY_UNSCORED, /* Part of the opening. */
    PLY_BEST,     /* Searched, and the best move was played. */
    PLY_STRAY,    /* Searched, but a poorer move was played on purpose. */
    PLY_EXACT,    /* Solved, whatever was played. */
} PlyKind;

/* The score is that of the position before the move. Passes are plies too. */
typedef struct {
    uint16_t move_and_kind;
    int16_t score;
} Ply;

typedef struct {
    uint16_t length;
    uint16_t handicap;
    Ply plies[];
} StoredGame;

typedef struct {
    Rules rules;
    /* Digests of the settings and the weights, so that a file is never resumed with others. */
    uint64_t run;
    uint64_t weights;
} GamesHeader;

typedef struct {
    uint64_t player; /* As in a Board. */
    uint64_t opponent;
    float discs;
} ScoredBoard;

/* How search scores become labels; see games_label(). Zeros leave each score as it is. */
typedef struct {
    float lambda;
    float stretch;
} Labelling;

/* The games of several files, and any scored positions (scored.h), all under one set of rules.
 * Zeroed when empty. */
typedef struct {
    Rules rules;
    Labelling labelling;
    const StoredGame **games;
    size_t count;
    uint64_t plies;
    ScoredBoard *scored;
    size_t scored_count;
    size_t scored_capacity;
    Contents *files;
    size_t file_count;
} GameSet;

static inline Ply ply_make(Square move, PlyKind kind, Score score)
{
    return (Ply){(uint16_t)(move | (uint32_t)kind << 12), (int16_t)score};
}

static inline Square ply_move(Ply ply)
{
    return ply.move_and_kind & 0xFFF;
}

static inline PlyKind ply_kind(Ply ply)
{
    return (PlyKind)(ply.move_and_kind >> 12 & 3);
}

static inline size_t game_bytes(size_t length)
{
    return sizeof(StoredGame) + length * sizeof(Ply);
}

Position games_start(const Rules *rules, uint32_t handicap);

/* Fills in what each scored ply should be taught, in discs: its exact score, or its search score
 * blended with the later ones of its game (TD-lambda), never across a PLY_STRAY. A search
 * understates a lead, so its scores are first stretched, by a share that fades as they grow. */
void games_label(const StoredGame *game, Labelling labelling, float labels[GAME_PLIES_MAX]);

/* A lesson is the unit that a fit shuffles: one game, or so many scored positions. The games are
 * numbered first. */
enum { LESSON_POSITIONS = 32 };

static inline size_t games_lesson_count(const GameSet *set)
{
    return set->count + (set->scored_count + LESSON_POSITIONS - 1) / LESSON_POSITIONS;
}

/* Returns whether lesson `index` of a set is kept out of fitting, to measure the error. */
static inline bool games_held_out(size_t index)
{
    return index % 128 == 127;
}

/* Finds a position at `empties`, with a move to make, in a random game. Half the time its last move
 * is random, as in a search. Returns false if the games seem to hold none. */
bool games_draw_position(const GameSet *set, int32_t empties, Random *random, Position *out);

/* Readies `output` for more games: it writes the header, or checks the one that is there and cuts
 * off what follows the last whole game. `*count` is how many the file holds. */
bool games_resume(OutputFile *output, const GamesHeader *header, uint64_t *count, Error *error);

/* Returns whether `path` starts as a file of games does. */
bool games_recognise(const char *path);

/* Sets the rules of `set` for the file at `path`, or fails if it has others already. */
bool games_take_rules(GameSet *set, const Rules *rules, const char *path, Error *error);

/* Adds a file's games to `set`. A last game that was cut short, or a tail of zeros, is left out.
 * Squares are checked to be on the board, but not to be legal moves. */
bool games_load(GameSet *set, const char *path, Error *error);
void games_release(GameSet *set);

#endif
