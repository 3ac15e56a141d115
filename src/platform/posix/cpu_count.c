#include "platform/cpu.h"

#include <sched.h>
#include <unistd.h>

#include "platform/posix/cgroup.h"

static uint32_t allowed_cores(void)
{
#if defined(CPU_COUNT)
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return (uint32_t)CPU_COUNT(&allowed);
    }
#endif
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (uint32_t)online : 1;
}

uint32_t cpu_count(void)
{
    const uint32_t allowed = allowed_cores();
    const uint32_t granted = cgroup_cores("/proc/self/cgroup", "/sys/fs/cgroup");
    return granted < allowed ? granted : allowed;
}
