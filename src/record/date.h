/* date.h - dates as files write them. */
#ifndef OUTFLANK_RECORD_DATE_H
#define OUTFLANK_RECORD_DATE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"

/* Appends what is certain of the date in `text`, in ISO form: 2026-01-31, 2026-01, 2026 or nothing.
 * Unix seconds are taken in UTC. Returns false if that leaves out more than a time of day, as with
 * 01/02/2026. */
bool date_append_iso(Text *out, const char *text);

/* Returns the year in `text`, or 0 if it has none. */
int32_t date_year(const char *text);

#endif
