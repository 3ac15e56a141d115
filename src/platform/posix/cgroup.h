/* cgroup.h - the share of the processors that Linux grants a container or a service. */
#ifndef OUTFLANK_PLATFORM_POSIX_CGROUP_H
#define OUTFLANK_PLATFORM_POSIX_CGROUP_H

#include <stdint.h>

/* Returns the tightest quota on the groups that the file `membership` lists and on their parents,
 * in whole cores and at least 1; UINT32_MAX if there is none. `mount` is where the groups are. */
uint32_t cgroup_cores(const char *membership, const char *mount);

#endif
