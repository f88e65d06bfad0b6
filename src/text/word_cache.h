/* Shaped words. They do not depend on the size, and their offsets start at 0. */
#ifndef TEXT_WORD_CACHE_H
#define TEXT_WORD_CACHE_H

#include "text/glyphs.h"

enum { WORD_MAX_BYTES = 255, WORD_CACHE_MAX_SLOTS = 1 << 16, WORD_CACHE_MAX_GLYPHS = 1 << 18 };

typedef struct {
    const char *text;
    size_t length;
    uint64_t digest; /* from fr_word_digest; with up to eight bytes it is the text itself */
    bool right_to_left;
} Word;

typedef struct {
    uint64_t digest;
    uint32_t first_glyph; /* the text follows the glyphs, unless the digest holds it */
    uint16_t glyph_count;
    uint8_t length; /* 0 in a free slot */
    bool right_to_left;
} CachedWord;

/* All zero is an empty one. */
typedef struct {
    CachedWord *slots;
    size_t capacity, count;
    FR_ARRAY(Glyph) glyphs;
} WordCache;

/* Starts from 0. */
static inline uint64_t fr_word_digest(uint64_t digest, uint8_t byte)
{
    return (digest << 8 | digest >> 56) ^ byte;
}

/* The word's slot, or the free one where it belongs. The cache must have slots. */
static inline CachedWord *fr_word_cache_slot(const WordCache *cache, const Word *word)
{
    size_t last = cache->capacity - 1;
    for (size_t at = (word->digest ^ word->digest >> 29) * 0x9e3779b97f4a7c15U >> 40;; at++) {
        CachedWord *slot = &cache->slots[at & last];
        if (slot->length == 0 ||
            (slot->digest == word->digest && slot->length == word->length &&
             slot->right_to_left == word->right_to_left &&
             (word->length <= sizeof word->digest ||
              memcmp(cache->glyphs.items + slot->first_glyph + slot->glyph_count, word->text,
                     word->length) == 0)))
            return slot;
    }
}

/* NULL when it is not there. */
static inline const CachedWord *fr_word_cache_find(const WordCache *cache, const Word *word)
{
    const CachedWord *slot = cache->count ? fr_word_cache_slot(cache, word) : NULL;
    return slot && slot->length ? slot : NULL;
}

/* Copies the glyphs of a new word, and forgets all others when full. False when out of memory. */
bool fr_word_cache_add(WordCache *cache, const Word *word, const Glyph *glyphs, size_t count);
/* Leaves an empty cache. */
void fr_word_cache_free(WordCache *cache);

#endif
