#include "eval/shipped.h"

#include "eval/weights.h"

/* The assembler includes the file in a moment; a C array of it takes the compiler many seconds. */
#if defined(__APPLE__)
#define READ_ONLY_SECTION ".const_data\n"
#elif defined(_WIN32)
#define READ_ONLY_SECTION ".section .rdata,\"dr\"\n"
#else
#define READ_ONLY_SECTION ".section .rodata\n"
#endif

__asm__(READ_ONLY_SECTION ".balign 64\n"
                          "outflank_weights_file:\n"
                          ".incbin \"" OUTFLANK_WEIGHTS_FILE "\"\n"
                          ".text\n");

extern HIDDEN const Weights WEIGHTS_FILE __asm__("outflank_weights_file");

const Weights *weights_shipped(void)
{
    return &WEIGHTS_FILE;
}
