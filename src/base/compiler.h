/* compiler.h - hints that GCC and Clang understand and other compilers can do without. */
#ifndef OUTFLANK_BASE_COMPILER_H
#define OUTFLANK_BASE_COMPILER_H

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#if defined(__GNUC__)
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define NEVER_INLINE __attribute__((noinline))
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define ASSUME(condition) ((condition) ? (void)0 : __builtin_unreachable())
#define UNROLLED _Pragma("GCC unroll 64")
#else
#define PRINTF_LIKE(format_at, first_at)
#define ALWAYS_INLINE inline
#define NEVER_INLINE
#define UNLIKELY(condition) (condition)
#define ASSUME(condition) ((void)0)
#define UNROLLED
#endif

/* WebAssembly has no such hint. A load that nothing waits for overlaps with its neighbours too. */
#if defined(__wasm__)
#define PREFETCH(address) ((void)*(const volatile char *)(address))
#elif defined(__GNUC__)
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define PREFETCH(address) ((void)(address))
#endif

#if defined(__wasm__)
/* Hides from the compiler what it knows about a variable's value. */
#define OPAQUE(variable) __asm__("" : "+r"(variable))
#endif

/* Lets position-independent code reach a table without going through a pointer. */
#if defined(__GNUC__) && !defined(_WIN32)
#define HIDDEN __attribute__((visibility("hidden")))
#else
#define HIDDEN
#endif

enum { CACHE_LINE_BYTES = 64 };

#endif
