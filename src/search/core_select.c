#include "search/core.h"

/* The variants for one instruction set. */
typedef struct {
    const Core *standard;
    const Core *small;
    const Core *wide2;
    const Core *wide4;
    const Core *wide9;
} Cores;

extern const Core portable_core, small_portable_core, wide2_portable_core, wide4_portable_core,
    wide9_portable_core;
extern const Core avx2_core, small_avx2_core, wide2_avx2_core, wide4_avx2_core, wide9_avx2_core;
extern const Core neon_core, small_neon_core, wide2_neon_core, wide4_neon_core, wide9_neon_core;
extern const Core wasm_core, small_wasm_core, wide2_wasm_core, wide4_wasm_core, wide9_wasm_core;
extern const Core avx512_core;

static const Cores CORES[ISA_COUNT] = {
#if defined(OUTFLANK_HAS_WASM_VARIANT)
    [ISA_WASM] = {&wasm_core, &small_wasm_core, &wide2_wasm_core, &wide4_wasm_core,
                  &wide9_wasm_core},
#else
    [ISA_PORTABLE] = {&portable_core, &small_portable_core, &wide2_portable_core,
                      &wide4_portable_core, &wide9_portable_core},
#endif
#if defined(OUTFLANK_HAS_X86_VARIANTS)
    [ISA_AVX2] = {&avx2_core, &small_avx2_core, &wide2_avx2_core, &wide4_avx2_core,
                  &wide9_avx2_core},
    [ISA_AVX512] = {&avx512_core, &small_avx2_core, &wide2_avx2_core, &wide4_avx2_core,
                    &wide9_avx2_core},
#elif defined(OUTFLANK_HAS_NEON_VARIANT)
    [ISA_NEON] = {&neon_core, &small_neon_core, &wide2_neon_core, &wide4_neon_core,
                  &wide9_neon_core},
#endif
};

const Core *core_select(Isa isa, const Rules *rules)
{
    const Cores *const cores = &CORES[cpu_resolve(isa)];
    if (rules_are_standard(rules)) {
        return cores->standard;
    }
    const int32_t words = (rules_squares(rules) + 63) / 64;
    return words == 1   ? cores->small
           : words == 2 ? cores->wide2
           : words <= 4 ? cores->wide4
                        : cores->wide9;
}
