/* Glyphs as coverage masks, made on demand and kept up to a limit. */
#ifndef TEXT_GLYPH_CACHE_H
#define TEXT_GLYPH_CACHE_H

#include "text/coverage.h"
#include "text/font.h"

enum {
    GLYPH_CACHE_MAX_BYTES = 16 << 20,
    GLYPH_CACHE_MAX_GLYPHS = 1 << 15,
    PHASE_BITS = 2, /* a glyph's origin is placed to a quarter of a pixel */
};

/* All that gives a glyph its look, apart from its place. */
typedef struct {
    FFont *font;
    FTransform transform; /* from the font's units to pixels, with no translation */
    double growth;        /* how far the shape is widened, in the font's units */
    bool antialias;
    double reach; /* the font's, grown and in pixels */
    uint64_t key; /* from fr_strike_key */
} Strike;

typedef struct {
    uint64_t key;     /* 0 in a free slot */
    const Mask *mask; /* NULL when there is no ink */
    int32_t left, top;
} CachedGlyph;

typedef struct Page Page;

/* All zero is an empty one. */
typedef struct {
    CachedGlyph *slots;
    size_t capacity, count;
    Page *pages; /* newest first */
    size_t bytes;
    FPath *path;
    Outline fill, stroke;
    MaskFiller filler;
} GlyphCache;

static inline bool fr_glyph_cache_is_full(const GlyphCache *cache, size_t more)
{
    return cache->bytes > GLYPH_CACHE_MAX_BYTES || cache->count + more > GLYPH_CACHE_MAX_GLYPHS;
}

uint64_t fr_strike_key(const Strike *strike);
/* Makes room for `count` new glyphs, by forgetting all if it is full. Masks that were handed out
 * before are no longer valid. False when out of memory. */
bool fr_glyph_cache_reserve(GlyphCache *cache, size_t count);
void fr_glyph_cache_free(GlyphCache *cache);
/* Fills a free slot. `phase` is y and then x, PHASE_BITS each. False when out of memory. */
bool fr_glyph_cache_add(GlyphCache *cache, CachedGlyph *slot, uint64_t key, const Strike *strike,
                        const Glyph *glyph, unsigned phase);

static inline CachedGlyph *fr_glyph_cache_slot(const GlyphCache *cache, uint64_t key)
{
    size_t last = cache->capacity - 1, at = key * 0x9e3779b97f4a7c15U >> 40 & last;
    while (cache->slots[at].key != key && cache->slots[at].key != 0)
        at = (at + 1) & last;
    return &cache->slots[at];
}

/* NULL when out of memory. There must be room. */
static inline const CachedGlyph *fr_glyph_cache_get(GlyphCache *cache, const Strike *strike,
                                                    const Glyph *glyph, unsigned phase)
{
    uint64_t key = strike->key ^ (phase << 24 | (unsigned)glyph->face << 16 | glyph->index);
    CachedGlyph *slot = fr_glyph_cache_slot(cache, key);
    return slot->key || fr_glyph_cache_add(cache, slot, key, strike, glyph, phase) ? slot : NULL;
}

#endif
