/* command_line.h - joins words into the one string that Windows gives a new process. */
#ifndef OUTFLANK_PLATFORM_WIN32_COMMAND_LINE_H
#define OUTFLANK_PLATFORM_WIN32_COMMAND_LINE_H

#include "base/text.h"
#include "platform/process.h"

/* Appends the words of `plan`, quoted so that the child's C library splits them as they were. */
void command_line_append(Text *out, const ProcessPlan *plan);

#endif
