/* cpu.h - what the processor can do. */
#ifndef OUTFLANK_PLATFORM_CPU_H
#define OUTFLANK_PLATFORM_CPU_H

#include <stdbool.h>
#include <stdint.h>

/* Instruction sets, slowest first. */
typedef enum { ISA_AUTO, ISA_PORTABLE, ISA_WASM, ISA_NEON, ISA_AVX2, ISA_AVX512, ISA_COUNT } Isa;

/* The values of the `isa` option, and then NULL. */
extern const char *const CPU_ISA_NAMES[ISA_COUNT + 1];

const char *cpu_isa_name(Isa isa);

/* Returns whether this build has code for `isa` and this processor runs it. */
bool cpu_supports(Isa isa);

/* Returns `isa`, or for ISA_AUTO the fastest that is supported. */
Isa cpu_resolve(Isa isa);

/* Returns how many threads this process can run at once; at least 1. */
uint32_t cpu_count(void);

#endif
