#include "text/glyph_cache.h"

#include "base/geometry.h"
#include "base/hash.h"

#include <stdalign.h>

enum { PAGE_BYTES = 32 << 10, FIRST_CAPACITY = 1024 };

/* Without anti-aliasing, a little less than half is ink, so that thin strokes stay whole. */
enum { INK_THRESHOLD = 104 };

/* Masks, one after the other. A frame that is not painted yet keeps its pages alive. */
struct Page {
    Resource resource;
    Page *older;
    size_t used, size;
    alignas(Mask) uint8_t bytes[];
};

static uint64_t bits_of(double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

uint64_t fr_strike_key(const Strike *strike)
{
    const FTransform *m = &strike->transform;
    uint64_t key = fr_hash_mix(strike->font->stamp * 2 + strike->antialias, 0);
    key = fr_hash_mix(key, bits_of(m->xx));
    if (m->yy != m->xx || m->xy != 0 || m->yx != 0 || strike->growth != 0) {
        const double rest[] = {m->yy, m->xy, m->yx, strike->growth};
        key = fr_hash_bytes(key, rest, sizeof rest);
    }
    return key | 1ULL << 63;
}

static void release_pages(GlyphCache *cache)
{
    while (cache->pages) {
        Page *page = cache->pages;
        cache->pages = page->older;
        fr_resource_release(&page->resource);
    }
    cache->bytes = 0;
}

bool fr_glyph_cache_reserve(GlyphCache *cache, size_t count)
{
    if (fr_glyph_cache_is_full(cache, count)) {
        release_pages(cache);
        memset(cache->slots, 0, cache->capacity * sizeof(CachedGlyph));
        cache->count = 0;
    }
    if (2 * (cache->count + count) <= cache->capacity)
        return true;
    size_t old_capacity = cache->capacity,
           capacity = old_capacity ? 4 * old_capacity : FIRST_CAPACITY;
    CachedGlyph *old = cache->slots, *slots = fr_alloc_zeroed(capacity, sizeof *slots);
    if (!slots)
        return false;
    cache->slots = slots;
    cache->capacity = capacity;
    for (size_t i = 0; i < old_capacity; i++)
        if (old[i].key)
            *fr_glyph_cache_slot(cache, old[i].key) = old[i];
    fr_free(old);
    return true;
}

void fr_glyph_cache_free(GlyphCache *cache)
{
    release_pages(cache);
    fr_free(cache->slots);
    frost_path_destroy(cache->path);
    fr_outline_free(&cache->fill);
    fr_outline_free(&cache->stroke);
    fr_mask_filler_free(&cache->filler);
}

static void destroy_page(Resource *resource)
{
    fr_free(resource);
}

/* Its coverage is zero. */
static Mask *new_mask(GlyphCache *cache, FPixelRect box, uint64_t stamp)
{
    size_t size = sizeof(Mask) + (size_t)box.width * (size_t)box.height;
    size = (size + alignof(Mask) - 1) / alignof(Mask) * alignof(Mask);
    Page *page = cache->pages;
    if (!page || page->size - page->used < size) {
        size_t page_size = size > PAGE_BYTES / 4 ? size : PAGE_BYTES;
        if (!(page = fr_alloc_zeroed(1, sizeof(Page) + page_size + MASK_SLACK)))
            return NULL;
        fr_resource_init(&page->resource, destroy_page);
        page->size = page_size;
        page->older = cache->pages;
        cache->pages = page;
        cache->bytes += page_size;
    }
    Mask *mask = (Mask *)(page->bytes + page->used);
    page->used += size;
    mask->owner = &page->resource;
    mask->stamp = stamp;
    mask->width = (uint16_t)box.width;
    mask->height = (uint16_t)box.height;
    return mask;
}

/* A font that understates its reach is cut off there. */
static FPixelRect box_of(const Outline *outline, double reach)
{
    FVec2 low = {reach, reach}, high = {-reach, -reach};
    for (size_t i = 0; i < outline->points.count; i++) {
        FVec2 point = outline->points.items[i];
        low = (FVec2){fr_lesser(point.x, low.x), fr_lesser(point.y, low.y)};
        high = (FVec2){fr_greater(point.x, high.x), fr_greater(point.y, high.y)};
    }
    int left = (int)floor(fr_greater(low.x, -reach)), top = (int)floor(fr_greater(low.y, -reach));
    return (FPixelRect){left, top, (int)ceil(fr_lesser(high.x, reach)) - left,
                        (int)ceil(fr_lesser(high.y, reach)) - top};
}

static bool flatten(GlyphCache *cache, const Strike *strike, const Glyph *glyph, unsigned phase)
{
    if (!cache->path && !(cache->path = frost_path_create()))
        return false;
    frost_path_clear(cache->path);
    FTransform identity = frost_transform_identity(), transform = strike->transform;
    transform.tx = (double)(phase % (1 << PHASE_BITS)) / (1 << PHASE_BITS);
    transform.ty = (double)(phase >> PHASE_BITS) / (1 << PHASE_BITS);
    FRect view = {-strike->reach, -strike->reach, 2 * strike->reach, 2 * strike->reach};
    FStroke pen = fr_font_pen(strike->font, strike->growth);
    return strike->font->kind->trace(strike->font, glyph, &identity, cache->path) &&
           fr_outline_fill(&cache->fill, cache->path, &transform, view, NULL) &&
           (strike->growth == 0 ||
            fr_outline_stroke(&cache->stroke, cache->path, &pen, &transform, view, NULL));
}

bool fr_glyph_cache_add(GlyphCache *cache, CachedGlyph *slot, uint64_t key, const Strike *strike,
                        const Glyph *glyph, unsigned phase)
{
    if (!flatten(cache, strike, glyph, phase))
        return false;
    FPixelRect box = box_of(strike->growth > 0 ? &cache->stroke : &cache->fill, strike->reach);
    Mask *mask = NULL;
    if (box.width > 0 && box.height > 0) {
        FVec2 corner = {box.x, box.y};
        mask = new_mask(cache, box, key);
        if (!mask || !fr_mask_add_outline(mask, corner, &cache->fill, &cache->filler) ||
            (strike->growth > 0 &&
             !fr_mask_add_outline(mask, corner, &cache->stroke, &cache->filler)))
            return false;
        for (int i = 0; !strike->antialias && i < box.width * box.height; i++)
            mask->coverage[i] = mask->coverage[i] >= INK_THRESHOLD ? 255 : 0;
    }
    *slot = (CachedGlyph){key, mask, box.x, box.y};
    cache->count++;
    return true;
}
