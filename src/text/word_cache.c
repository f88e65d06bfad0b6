#include "text/word_cache.h"

enum { FIRST_SLOTS = 1024 };

/* Growing starts afresh too: it happens three times, and shaping a word again is cheap. */
static bool start_afresh(WordCache *cache)
{
    size_t capacity = cache->capacity ? 4 * cache->capacity : FIRST_SLOTS;
    if (capacity > WORD_CACHE_MAX_SLOTS) {
        memset(cache->slots, 0, cache->capacity * sizeof(CachedWord));
    } else {
        CachedWord *slots = fr_alloc_zeroed(capacity, sizeof *slots);
        if (!slots)
            return false;
        fr_free(cache->slots);
        cache->slots = slots;
        cache->capacity = capacity;
    }
    cache->count = cache->glyphs.count = 0;
    return true;
}

bool fr_word_cache_add(WordCache *cache, const Word *word, const Glyph *glyphs, size_t count)
{
    if (word->length > WORD_MAX_BYTES || count == 0 || count > UINT16_MAX)
        return true;
    size_t text_size = word->length > sizeof word->digest ? word->length : 0;
    size_t room = count + (text_size + sizeof(Glyph) - 1) / sizeof(Glyph);
    bool full =
        2 * cache->count >= cache->capacity || cache->glyphs.count + room > WORD_CACHE_MAX_GLYPHS;
    if ((full && !start_afresh(cache)) ||
        !FR_ARRAY_RESERVE(&cache->glyphs, cache->glyphs.count + room))
        return false;
    Glyph *copy = cache->glyphs.items + cache->glyphs.count;
    memcpy(copy, glyphs, count * sizeof *glyphs);
    memcpy(copy + count, word->text, text_size);
    *fr_word_cache_slot(cache, word) =
        (CachedWord){word->digest, (uint32_t)cache->glyphs.count, (uint16_t)count,
                     (uint8_t)word->length, word->right_to_left};
    cache->glyphs.count += room;
    cache->count++;
    return true;
}

void fr_word_cache_free(WordCache *cache)
{
    fr_free(cache->slots);
    FR_ARRAY_FREE(&cache->glyphs);
    *cache = (WordCache){0};
}
