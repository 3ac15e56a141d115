/* testing.h - cmocka, after the headers that it needs. */
#ifndef OUTFLANK_TESTS_TESTING_H
#define OUTFLANK_TESTS_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#endif
