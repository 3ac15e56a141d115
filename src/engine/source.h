/* source.h - a handle's source: the record that its game was loaded from.
 *
 * The source holds what a Game does not: tags, comments, recorded times and a stated result. The
 * game may be taken back or go another way, and the source speaks for as long as the two run alike.
 */
#ifndef OUTFLANK_ENGINE_SOURCE_H
#define OUTFLANK_ENGINE_SOURCE_H

#include "engine/engine.h"

/* Makes a copy of `record` the source, and leaves the game alone. Fails if memory is short. */
bool source_keep(Outflank *engine, const Record *record);

/* Makes the source the game in progress, under its own rules, with fresh clocks. */
void source_replay(Outflank *engine);

/* Does both. */
bool source_load(Outflank *engine, const Record *record);

/* Makes the source the game as it stands, so that it can be edited. Returns NULL if memory is
 * short. */
Record *source_update(Outflank *engine);

/* Returns the source's move for entry `index` of the history, or NULL if it has none. */
RecordMove *source_move(const Outflank *engine, int32_t index);

/* Returns the game as it stands, with all that the source adds, for source_return_record(); or
 * NULL if memory is short. */
Record *source_borrow_record(Outflank *engine);

/* Accepts NULL. */
void source_return_record(const Outflank *engine, Record *record);

/* Returns the result that such a record would have. */
Result source_result(const Outflank *engine);

/* Sets the time control and every clock of the history from the source, which must exist. */
void source_restore_clocks(Outflank *engine);

/* Drops the names and comments of a loaded game, once another has taken its place. */
void engine_forget_source(Outflank *engine);

#endif
