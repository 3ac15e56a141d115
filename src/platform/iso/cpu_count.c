#include "platform/cpu.h"

/* ISO C cannot count cores, so more threads must be asked for. */
uint32_t cpu_count(void)
{
    return 1;
}
