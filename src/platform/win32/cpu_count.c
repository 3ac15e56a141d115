#include "platform/cpu.h"

#include "base/integer.h"
#include "platform/win32/system.h"

uint32_t cpu_count(void)
{
    DWORD_PTR allowed = 0;
    DWORD_PTR present = 0;
    /* The masks cover one group of 64 processors. A process that may use all of it may use the
     * other groups too; see thread.c. */
    if (GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present) && allowed != present) {
        return (uint32_t)word_count(allowed);
    }
    const DWORD active = GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
    return active > 0 ? active : 1;
}
