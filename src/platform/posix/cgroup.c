#include "platform/posix/cgroup.h"

#include <stdio.h>
#include <string.h>

#include "base/parse.h"
#include "base/text.h"

enum { LINE_BYTES = 4096 };

/* Returns word 0 or 1 of a file as a number, or 0 if that is not a positive one. "max" and -1 both
 * mean that there is no quota. */
static int64_t read_number(const char *folder, const char *name, int32_t word)
{
    Text path = {0};
    text_printf(&path, "%s/%s", folder, name);
    FILE *const file = fopen(text_string(&path), "r");
    text_release(&path);

    char words[2][24] = {{0}};
    int64_t number = 0;
    if (file != NULL) {
        if (fscanf(file, "%23s %23s", words[0], words[1]) > word) {
            parse_integer(words[word], 1, INT64_MAX, &number);
        }
        (void)fclose(file);
    }
    return number;
}

/* Rounds down: a thread that the kernel throttles stalls the whole search, clock running. */
static int64_t cores_in(const char *folder, bool unified)
{
    const int64_t quota = read_number(folder, unified ? "cpu.max" : "cpu.cfs_quota_us", 0);
    const int64_t period = read_number(folder, unified ? "cpu.max" : "cpu.cfs_period_us", unified);
    if (quota == 0 || period == 0) {
        return UINT32_MAX;
    }
    return quota > period ? quota / period : 1;
}

/* Folders that are missing do no harm: a container often sees its own group as the root. */
static int64_t cores_along(const char *mount, bool unified, char *group)
{
    int64_t fewest = UINT32_MAX;
    Text folder = {0};
    for (char *end = group + strlen(group); end != NULL; end = strrchr(group, '/')) {
        *end = '\0';
        text_clear(&folder);
        text_printf(&folder, "%s%s%s", mount, unified ? "" : "/cpu", group);
        const int64_t cores = cores_in(text_string(&folder), unified);
        fewest = cores < fewest ? cores : fewest;
    }
    text_release(&folder);
    return fewest;
}

static bool lists_cpu(const char *controllers)
{
    for (const char *name = controllers; *name != '\0'; name += *name == ',') {
        const size_t length = strcspn(name, ",");
        if (length == strlen("cpu") && strncmp(name, "cpu", length) == 0) {
            return true;
        }
        name += length;
    }
    return false;
}

/* A line is ID:CONTROLLERS:GROUP, with no controllers in the unified hierarchy of version 2. */
static int64_t cores_of_line(char *line, const char *mount)
{
    line[strcspn(line, "\n")] = '\0';
    char *const before_controllers = strchr(line, ':');
    char *const before_group =
        before_controllers != NULL ? strchr(before_controllers + 1, ':') : NULL;
    if (before_group == NULL) {
        return UINT32_MAX;
    }
    *before_group = '\0';
    const bool unified = before_controllers[1] == '\0';
    return unified || lists_cpu(before_controllers + 1)
               ? cores_along(mount, unified, before_group + 1)
               : UINT32_MAX;
}

uint32_t cgroup_cores(const char *membership, const char *mount)
{
    int64_t fewest = UINT32_MAX;
    FILE *const file = fopen(membership, "r");
    if (file != NULL) {
        for (char line[LINE_BYTES]; fgets(line, sizeof line, file) != NULL;) {
            const int64_t cores = cores_of_line(line, mount);
            fewest = cores < fewest ? cores : fewest;
        }
        (void)fclose(file);
    }
    return (uint32_t)fewest;
}
