/* test_back_end.c - what every back end must do with memory, threads and time. */
#include "testing.h"

#include <stdbool.h>

#include "base/compiler.h"
#include "platform/memory.h"
#include "platform/thread.h"
#include "platform/time.h"

enum { THREADS = 3, TURNS = 300 };

typedef struct {
    Monitor *monitor;
    int32_t turn;
} Ring;

typedef struct {
    Ring *ring;
    int32_t seat;
} Member;

static void memory_is_aligned_and_zeroed(void **state)
{
    (void)state;
    for (size_t bytes = 1; bytes < 5 << 20; bytes = bytes * 7 + 1) {
        unsigned char *const memory = memory_reserve(bytes);
        assert_non_null(memory);
        assert_int_equal((uintptr_t)memory % CACHE_LINE_BYTES, 0);
        assert_int_equal(memory[0] | memory[bytes - 1], 0);
        memory[0] = memory[bytes - 1] = 1;
        memory_release(memory, bytes);
    }
    assert_null(memory_reserve(SIZE_MAX));
}

static void take_turns(void *argument)
{
    const Member *const member = argument;
    Ring *const ring = member->ring;
    monitor_lock(ring->monitor);
    while (ring->turn < TURNS) {
        if (ring->turn % THREADS == member->seat) {
            ring->turn++;
            monitor_wake_all(ring->monitor);
        } else {
            monitor_wait(ring->monitor);
        }
    }
    monitor_unlock(ring->monitor);
}

static void threads_wake_each_other_in_turn(void **state)
{
    (void)state;
    Ring ring = {.monitor = monitor_create()};
    Member members[THREADS];
    Thread *threads[THREADS];
    for (int32_t seat = 0; seat < THREADS; seat++) {
        members[seat] = (Member){&ring, seat};
        threads[seat] = thread_start(take_turns, &members[seat]);
        assert_non_null(threads[seat]);
    }
    for (int32_t seat = 0; seat < THREADS; seat++) {
        thread_join(threads[seat]);
    }
    assert_int_equal(ring.turn, TURNS);
    monitor_destroy(ring.monitor);
}

static void a_timed_wait_ends_with_nobody_to_wake_it(void **state)
{
    (void)state;
    Monitor *const monitor = monitor_create();
    const double before_s = time_now_s();
    monitor_lock(monitor);
    monitor_wait_for(monitor, 0.002);
    monitor_unlock(monitor);
    thread_sleep(0.002);
    assert_true(time_now_s() > before_s);
    monitor_destroy(monitor);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(memory_is_aligned_and_zeroed),
        cmocka_unit_test(threads_wake_each_other_in_turn),
        cmocka_unit_test(a_timed_wait_ends_with_nobody_to_wake_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
