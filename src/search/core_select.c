#include "search/core.h"

extern const Core portable_core, avx2_core, avx512_core, neon_core;
extern const Core general1_core, general2_core, general9_core;

const Core *core_select(Isa isa, const Rules *rules)
{
    if (!weights_network_plays(rules)) {
        if (rules_squares(rules) > 128) {
            return &general9_core;
        }
        return rules_squares(rules) > 64 ? &general2_core : &general1_core;
    }
    switch (cpu_resolve(isa)) {
#if defined(OUTFLANK_HAS_X86_VARIANTS)
    case ISA_AVX2:
        return &avx2_core;
    case ISA_AVX512:
        return &avx512_core;
#elif defined(OUTFLANK_HAS_NEON_VARIANT)
    case ISA_NEON:
        return &neon_core;
#endif
    default:
        return &portable_core;
    }
}
