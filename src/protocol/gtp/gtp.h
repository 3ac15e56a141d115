/* gtp.h - the Go Text Protocol, version 2: ids, replies and errors. */
#ifndef OUTFLANK_PROTOCOL_GTP_GTP_H
#define OUTFLANK_PROTOCOL_GTP_GTP_H

#include "protocol/session.h"

extern const Dialect GTP;

#endif
