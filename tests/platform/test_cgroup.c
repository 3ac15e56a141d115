/* test_cgroup.c - CPU quotas, read from imitations of the kernel's folders. */
#include "testing.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform/posix/cgroup.h"

static void put(const char *path, const char *contents)
{
    FILE *const file = fopen(path, "w");
    assert_non_null(file);
    assert_true(fputs(contents, file) >= 0);
    assert_int_equal(fclose(file), 0);
}

static int enter_scratch_folder(void **state)
{
    (void)state;
    mkdir(BUILD_DIR "/scratch-cgroup", S_IRWXU);
    return chdir(BUILD_DIR "/scratch-cgroup");
}

static uint32_t cores_for(const char *membership, const char *mount)
{
    put("membership", membership);
    return cgroup_cores("membership", mount);
}

static void the_tightest_quota_up_the_tree_counts(void **state)
{
    (void)state;
    mkdir("v2", S_IRWXU);
    mkdir("v2/pod", S_IRWXU);
    mkdir("v2/pod/job", S_IRWXU);
    put("v2/cpu.max", "max 100000\n");
    put("v2/pod/cpu.max", "350000 100000\n");
    put("v2/pod/job/cpu.max", "800000 100000\n");
    assert_int_equal(cores_for("0::/pod/job\n", "v2"), 3);
    assert_int_equal(cores_for("0::/\n", "v2"), UINT32_MAX);
    assert_int_equal(cores_for("0::/\n", "v2/pod/job"), 8);

    put("v2/pod/job/cpu.max", "20000 100000\n");
    assert_int_equal(cores_for("0::/pod/job\n", "v2"), 1);
}

static void version_1_is_read_even_when_the_group_is_mounted_as_the_root(void **state)
{
    (void)state;
    mkdir("v1", S_IRWXU);
    mkdir("v1/cpu", S_IRWXU);
    put("v1/cpu/cpu.cfs_period_us", "50000\n");
    put("v1/cpu/cpu.cfs_quota_us", "200000\n");
    assert_int_equal(cores_for("5:memory:/x\n4:cpuacct,cpu:/docker/abc\n", "v1"), 4);
    assert_int_equal(cores_for("3:cpuset:/docker/abc\nnonsense\n", "v1"), UINT32_MAX);

    put("v1/cpu/cpu.cfs_quota_us", "-1\n");
    assert_int_equal(cores_for("4:cpu,cpuacct:/\n", "v1"), UINT32_MAX);
    assert_int_equal(cgroup_cores("absent", "v1"), UINT32_MAX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tightest_quota_up_the_tree_counts),
        cmocka_unit_test(version_1_is_read_even_when_the_group_is_mounted_as_the_root),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, NULL);
}
