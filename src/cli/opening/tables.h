/* tables.h - what `outflank opening` prints for people. */
#ifndef OUTFLANK_CLI_OPENING_TABLES_H
#define OUTFLANK_CLI_OPENING_TABLES_H

#include "base/text.h"
#include "outflank/outflank.h"

/* Appends the opening's name and whose turn it is. */
void tables_heading(Text *out, const Outflank *engine);

void tables_replies(Text *out, const Outflank *engine, const OutflankReplies *replies);

/* Appends the database's games through the position. On failure see outflank_error(). */
bool tables_games(Text *out, Outflank *engine);

void tables_names(Text *out);

#endif
