#include "platform/cpu.h"

#include "base/integer.h"
#include "platform/win32/system.h"

uint32_t cpu_count(void)
{
    DWORD_PTR allowed = 0;
    DWORD_PTR present = 0;
    if (GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present) && allowed != 0) {
        return (uint32_t)word_count(allowed);
    }
    /* A process that spans groups of 64 processors has no one mask. */
    const DWORD active = GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
    return active > 0 ? active : 1;
}
