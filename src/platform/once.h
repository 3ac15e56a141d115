/* once.h - runs a function the first time that any thread needs its result. */
#ifndef OUTFLANK_PLATFORM_ONCE_H
#define OUTFLANK_PLATFORM_ONCE_H

/* The back end's folder supplies the type Once, and ONCE_INIT to initialise a static one. */
#include "once_type.h"

/* Calls `run` if no thread has yet done so for this `once`, and returns when it has finished. */
void once_run(Once *once, void (*run)(void));

#endif
