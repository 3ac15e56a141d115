/* once_type.h - the state of once_run(); see ../once.h. */
#ifndef OUTFLANK_PLATFORM_ISO_ONCE_TYPE_H
#define OUTFLANK_PLATFORM_ISO_ONCE_TYPE_H

#include <threads.h>

typedef once_flag Once;
#define ONCE_INIT ONCE_FLAG_INIT

#endif
