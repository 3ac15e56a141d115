/* nboard.h - the NBoard protocol, version 2. */
#ifndef OUTFLANK_PROTOCOL_NBOARD_NBOARD_H
#define OUTFLANK_PROTOCOL_NBOARD_NBOARD_H

#include "protocol/session.h"

extern const Dialect NBOARD;

/* Returns whether a first line asks for this protocol. */
bool nboard_is_greeting(const Words *words);

#endif
