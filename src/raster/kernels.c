#include "raster/kernels.h"

#include <strings.h>

const Kernels *fr_kernels(Simd most)
{
#ifdef __x86_64__
    __builtin_cpu_init();
    bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                __builtin_cpu_supports("bmi2");
    if (most >= SIMD_AVX512 && avx2 && __builtin_cpu_supports("avx512bw") &&
        __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl"))
        return &fr_kernels_avx512;
    if (most >= SIMD_AVX2 && avx2)
        return &fr_kernels_avx2;
#endif
    (void)most;
    return &fr_kernels_baseline;
}

Simd fr_simd_allowed(void)
{
    const char *name = getenv("FROST_SIMD");
    if (name && strcasecmp(name, "baseline") == 0)
        return SIMD_BASELINE;
    return name && strcasecmp(name, "avx2") == 0 ? SIMD_AVX2 : SIMD_AVX512;
}
