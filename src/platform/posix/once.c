#include "platform/once.h"

void once_run(Once *once, void (*run)(void))
{
    pthread_once(once, run);
}
