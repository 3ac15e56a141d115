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

/* The build renames the function for each use of this file. The labels follow it, since Windows
 * shares one pointer among all labels of a name. */
#define QUOTED(name) #name
#define LABEL(function, end) QUOTED(function) end
#define START_LABEL LABEL(weights_shipped_bytes, "_start")
#define END_LABEL LABEL(weights_shipped_bytes, "_end")

__asm__(READ_ONLY_SECTION ".balign 64\n" START_LABEL ":\n" INCLUDE_SHIPPED_FILES END_LABEL ":\n"
                          ".text\n");

extern HIDDEN const uint8_t SHIPPED_START[] __asm__(START_LABEL);
extern HIDDEN const uint8_t SHIPPED_END[] __asm__(END_LABEL);

const void *weights_shipped_bytes(size_t *length)
{
    *length = (uintptr_t)SHIPPED_END - (uintptr_t)SHIPPED_START;
    return SHIPPED_START;
}
