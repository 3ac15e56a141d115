/* commands.h - the table of GTP commands, and the three that describe it. */
#ifndef OUTFLANK_PROTOCOL_GTP_COMMANDS_H
#define OUTFLANK_PROTOCOL_GTP_COMMANDS_H

#include <stddef.h>

#include "protocol/gtp/call.h"

typedef struct {
    const char *name;
    const char *usage; /* Its arguments. */
    int32_t args_min;
    int32_t args_max;
    GtpHandler *handle;
    const char *help;
} GtpCommand;

/* Returns the commands in the order of the manual, then NULL. */
const GtpCommand *gtp_command_at(size_t index);

/* Returns NULL if there is no such command. */
const GtpCommand *gtp_find_command(const char *name);

#endif
