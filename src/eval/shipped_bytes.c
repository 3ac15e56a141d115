/* shipped_bytes.c - has the assembler include the files of weights. That takes a moment, where a C
 * array of them takes the compiler many seconds.
 */
#include <stdint.h>

#include "base/compiler.h"
#include "eval/shipped.h"
#include "shipped_files.h"

#if defined(__APPLE__)
#define READ_ONLY_SECTION ".const_data\n"
#elif defined(_WIN32)
#define READ_ONLY_SECTION ".section .rdata,\"dr\"\n"
#else
#define READ_ONLY_SECTION ".section .rodata\n"
#endif

__asm__(READ_ONLY_SECTION ".balign 64\n"
                          "shipped_start:\n" INCLUDE_SHIPPED_FILES "shipped_end:\n"
                          ".text\n");

extern HIDDEN const uint8_t SHIPPED_START[] __asm__("shipped_start");
extern HIDDEN const uint8_t SHIPPED_END[] __asm__("shipped_end");

const void *weights_shipped_bytes(size_t *length)
{
    *length = (uintptr_t)SHIPPED_END - (uintptr_t)SHIPPED_START;
    return SHIPPED_START;
}
