/* Finds the tiles that need painting, by hashing the commands that meet each one. A tile is one
 * band high. Hashes are made of contents and stamps, never of addresses or places in the list. */
#ifndef RASTER_DAMAGE_H
#define RASTER_DAMAGE_H

#include "raster/list.h"

enum { TILE_WIDTH = 64, UNKNOWN_TILE = 0 };

/* What each tile of a buffer holds, row by row. */
typedef FR_ARRAY(uint64_t) TileHashes;

typedef struct {
    int dirty;   /* tiles to paint */
    int changed; /* those of them that were known before */
} DamageCount;

static inline int fr_tile_columns(const CommandList *list)
{
    return (list->width + TILE_WIDTH - 1) / TILE_WIDTH;
}

static inline size_t fr_tile_count(const CommandList *list)
{
    return (size_t)fr_tile_columns(list) * (size_t)list->band_count;
}

/* For a based list. Updates `hashes`, and sets a flag in `dirty` for each tile. */
DamageCount fr_damage_find(const CommandList *list, uint64_t *hashes, bool *dirty);

#endif
