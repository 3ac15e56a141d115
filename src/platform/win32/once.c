#include "platform/once.h"

#include "platform/win32/system.h"

static BOOL CALLBACK call(INIT_ONCE *once, void *run, void **result)
{
    (void)once;
    (void)result;
    (*(void (**)(void))run)();
    return TRUE;
}

void once_run(Once *once, void (*run)(void))
{
    InitOnceExecuteOnce((INIT_ONCE *)once, call, (void *)&run, NULL);
}
