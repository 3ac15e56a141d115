/* once_type.h - the state of once_run(); see ../once.h. */
#ifndef OUTFLANK_PLATFORM_POSIX_ONCE_TYPE_H
#define OUTFLANK_PLATFORM_POSIX_ONCE_TYPE_H

#include <pthread.h>

typedef pthread_once_t Once;
#define ONCE_INIT PTHREAD_ONCE_INIT

#endif
