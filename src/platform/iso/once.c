#include "platform/once.h"

void once_run(Once *once, void (*run)(void))
{
    call_once(once, run);
}
