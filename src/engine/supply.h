/* supply.h - gets the data that this build has not linked in, at its first use.
 *
 * The WebAssembly build downloads it. A native one lacks only what OUTFLANK_OTHER_NETWORKS has left
 * out, and then fails. Call these before anything reads `weights` or `shelf`.
 */
#ifndef OUTFLANK_ENGINE_SUPPLY_H
#define OUTFLANK_ENGINE_SUPPLY_H

#include "engine/engine.h"

/* The network for `rules`. */
bool engine_supply_weights(Outflank *engine, const Rules *rules);

bool engine_builtin_book(Outflank *engine, Book *out);

/* The built-in book, if it is the option's choice and serves the game. */
bool engine_supply_book(Outflank *engine);

/* Both, for the engine's game. */
bool engine_supply(Outflank *engine);

#endif
