#include "platform/cpu.h"

const char *const CPU_ISA_NAMES[ISA_COUNT + 1] = {"auto", "portable", "wasm",
                                                  "neon", "avx2",     "avx512"};

const char *cpu_isa_name(Isa isa)
{
    return CPU_ISA_NAMES[isa];
}

#if defined(OUTFLANK_HAS_X86_VARIANTS)
static bool runs_avx2(void)
{
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
           __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
           __builtin_cpu_supports("popcnt");
}

/* That of Ice Lake and Zen 4. Older processors with AVX-512 take the AVX2 path. */
static bool runs_avx512(void)
{
    return runs_avx2() && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
           __builtin_cpu_supports("avx512cd") && __builtin_cpu_supports("avx512dq") &&
           __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512vbmi") &&
           __builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("avx512vpopcntdq");
}
#endif

bool cpu_supports(Isa isa)
{
    switch (isa) {
    case ISA_AUTO:
#if defined(OUTFLANK_HAS_WASM_VARIANT)
    case ISA_WASM:
#else
    case ISA_PORTABLE:
#endif
#if defined(OUTFLANK_HAS_NEON_VARIANT)
    case ISA_NEON:
#endif
        return true;
#if defined(OUTFLANK_HAS_X86_VARIANTS)
    case ISA_AVX2:
        return runs_avx2();
    case ISA_AVX512:
        return runs_avx512();
#endif
    default:
        return false;
    }
}

Isa cpu_resolve(Isa isa)
{
    if (isa != ISA_AUTO) {
        return isa;
    }
    Isa fastest = ISA_AVX512;
    while (!cpu_supports(fastest)) {
        fastest--;
    }
    return fastest;
}
