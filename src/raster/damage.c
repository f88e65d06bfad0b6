#include "raster/damage.h"

#include "base/hash.h"

enum { MAX_COLUMNS = INT16_MAX / TILE_WIDTH + 1 };

static uint64_t hash_edges(uint64_t hash, const Edge *edges, Run run, Box band)
{
    hash = fr_hash_mix(hash, (uint64_t)run.even_odd << 1 | run.hard);
    for (const Edge *edge = edges + run.first; edge < edges + run.first + run.count; edge++)
        if (fr_max(edge->y0, edge->y1) > band.top * SUBPIXELS &&
            fr_min(edge->y0, edge->y1) < band.bottom * SUBPIXELS)
            hash = fr_hash_mix(hash, fr_hash_bytes(0, edge, sizeof *edge));
    return hash;
}

static uint64_t hash_masks(uint64_t hash, const PlacedMask *masks, Run run)
{
    for (const PlacedMask *placed = masks + run.first; placed < masks + run.first + run.count;
         placed++) {
        uint64_t position = (uint64_t)(uint32_t)placed->x << 32 | (uint32_t)placed->y;
        hash = fr_hash_mix(hash, fr_hash_mix(0, position) + placed->mask->stamp);
    }
    return hash;
}

static uint64_t hash_shape(uint64_t hash, const CommandList *list, const Command *command, Box band)
{
    if (command->shape == SHAPE_BOX)
        return hash;
    const Geometry *geometry = &list->geometries.items[command->geometry];
    switch (command->shape) {
    case SHAPE_SOFT_BOX:
        return fr_hash_bytes(hash, &geometry->soft_box, sizeof geometry->soft_box);
    case SHAPE_RING:
        return fr_hash_bytes(hash, &geometry->ring, sizeof geometry->ring);
    case SHAPE_QUAD:
        return fr_hash_bytes(hash, &geometry->quad, sizeof geometry->quad);
    case SHAPE_EDGES:
        return hash_edges(hash, list->edges.items, geometry->run, band);
    default:
        return hash_masks(hash, list->masks.items, geometry->run);
    }
}

static uint64_t hash_source(uint64_t hash, const CommandList *list, const Command *command)
{
    if (command->source == SOURCE_PIXMAP)
        return fr_hash_mix(fr_hash_mix(hash, (uint32_t)command->x << 16 | (uint16_t)command->y),
                           fr_list_pixmap(list, command)->stamp);
    if (command->source == SOURCE_SAMPLER) {
        const Sampler *sampler = &list->patterns.items[command->pattern].sampler;
        return fr_hash_mix(fr_hash_bytes(hash, sampler, offsetof(Sampler, pixmap)),
                           sampler->pixmap->stamp);
    }
    if (command->source == SOURCE_GRADIENT) {
        const Gradient *gradient = &list->patterns.items[command->pattern].gradient;
        return fr_hash_mix(fr_hash_bytes(hash, gradient, offsetof(Gradient, ramp)),
                           gradient->ramp->stamp);
    }
    return hash;
}

static uint64_t hash_command(const CommandList *list, const Command *command, Box band)
{
    uint64_t head[2]; /* all before the clip */
    _Static_assert(offsetof(Command, clip) == sizeof head, "a command starts with two words");
    memcpy(head, command, sizeof head);
    uint64_t hash = fr_hash_mix(fr_hash_mix(1, head[0]), head[1]);
    if (command->clip)
        hash = fr_hash_mix(hash, list->clips.items[command->clip - 1].stamp);
    return hash_source(hash_shape(hash, list, command, band), list, command);
}

static void hash_band(const CommandList *list, int band, uint64_t fresh[MAX_COLUMNS])
{
    const Bin *bin = &list->bins.items[band];
    Box rows = fr_list_band(list, band);
    memset(fresh, 0, sizeof *fresh * (size_t)fr_tile_columns(list));
    for (size_t i = 0, count = fr_bin_closed_count(bin); i < count; i++) {
        const Command *command = &bin->first[i];
        uint64_t hash = hash_command(list, command, rows);
        int last = (command->bounds.right - 1) / TILE_WIDTH;
        for (int column = command->bounds.left / TILE_WIDTH; column <= last; column++)
            fresh[column] = fr_hash_mix(fresh[column], hash);
    }
}

DamageCount fr_damage_find(const CommandList *list, uint64_t *hashes, bool *dirty)
{
    DamageCount count = {0};
    uint64_t fresh[MAX_COLUMNS];
    for (int band = 0; band < list->band_count; band++) {
        hash_band(list, band, fresh);
        for (int column = 0; column < fr_tile_columns(list); column++, hashes++, dirty++) {
            uint64_t hash = fresh[column] | 1; /* never UNKNOWN_TILE */
            *dirty = hash != *hashes;
            count.dirty += *dirty;
            count.changed += *dirty && *hashes != UNKNOWN_TILE;
            *hashes = hash;
        }
    }
    return count;
}
