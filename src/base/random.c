#include <frost/random.h>

/* SplitMix64. */
uint64_t frost_random_bits(FRandom *random)
{
    uint64_t bits = random->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

double frost_random_range(FRandom *random, double low, double high)
{
    return low + (high - low) * ((double)(frost_random_bits(random) >> 11) * 0x1p-53);
}

int frost_random_int(FRandom *random, int low, int high)
{
    if (high < low)
        return low;
    uint64_t choices = (uint64_t)((int64_t)high - low) + 1;
    return (int)(low + (int64_t)(frost_random_bits(random) % choices));
}
