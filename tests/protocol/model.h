/* model.h - a plain model of the game behind GTP, which shares no code with the engine. */
#ifndef OUTFLANK_TESTS_PROTOCOL_MODEL_H
#define OUTFLANK_TESTS_PROTOCOL_MODEL_H

#include <stdbool.h>
#include <stdint.h>

#include "base/random.h"
#include "protocol/client.h"

enum { MODEL_SIZE_MAX = 10, MODEL_HISTORY_MAX = 4096, MODEL_PASS = -1 };

typedef struct {
    char cells[MODEL_SIZE_MAX * MODEL_SIZE_MAX + 1]; /* X, O or -, then a NUL. */
    char turn;                                       /* X or O. */
} ModelBoard;

typedef struct {
    int32_t size;
    const char *rules; /* "standard", "anti" or "simple". */
    int32_t played;    /* history[played] is the present. */
    ModelBoard history[MODEL_HISTORY_MAX];
} Model;

typedef struct {
    char text[16];
} MoveName;

static inline char model_other(char side)
{
    return side == 'X' ? 'O' : 'X';
}

static inline const char *model_colour(char side)
{
    return side == 'X' ? "black" : "white";
}

/* Starts a game of `model->size` and `model->rules`. */
void model_start(Model *model);

bool model_is_over(const Model *model);

/* Returns the side that can next put down a disc. */
char model_mover(const Model *model);

/* Returns a random legal square for `side`, or MODEL_PASS if it has none. */
int32_t model_random_move(const Model *model, char side, Random *random);

/* These do as `play` and `undo` must, and return whether those succeed. */
bool model_play(Model *model, char side, int32_t move);
bool model_undo(Model *model, int32_t count);

/* Plays the move in the reply to `genmove`. Fails the test unless it is a legal one. */
void model_play_reply(Model *model, char side, const char *reply);

/* Returns "F5" or "pass", with consecutive columns. */
MoveName model_name(const Model *model, int32_t move);

/* Fails the test unless the engine has the same position, legal moves and final score. */
void model_compare(const Model *model, Client *client);

#endif
