/* Fast 64-bit hashing for tables and change detection. Not for secrets. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* Folds `value` into `hash`. Order matters, and changing either alone always changes the result. */
static inline uint64_t fr_hash_mix(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * 0x9e3779b97f4a7c15U;
    hash = (hash ^ hash >> 32) * 0xd6e8feb86659fd93U;
    return hash ^ hash >> 32;
}

static inline uint64_t fr_hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    const uint8_t *at = bytes;
    uint64_t word;
    hash = fr_hash_mix(hash, size);
    for (; size >= sizeof word; size -= sizeof word, at += sizeof word) {
        memcpy(&word, at, sizeof word);
        hash = fr_hash_mix(hash, word);
    }
    for (word = 0; size > 0; size--)
        word = word << 8 | *at++;
    return fr_hash_mix(hash, word);
}

#endif
