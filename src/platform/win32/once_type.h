/* once_type.h - the state of once_run(); see ../once.h. */
#ifndef OUTFLANK_PLATFORM_WIN32_ONCE_TYPE_H
#define OUTFLANK_PLATFORM_WIN32_ONCE_TYPE_H

#include <stddef.h>

/* An INIT_ONCE is one pointer. Naming it would bring all of windows.h into other layers. */
typedef void *Once;
#define ONCE_INIT NULL

#endif
