/* A layer's cells, in square chunks that exist only where there are tiles. */
#include "tiles/map.h"

#include "base/error.h"
#include "base/hash.h"

enum { CHUNK_BITS = 5, CHUNK_SIDE = 1 << CHUNK_BITS, CHUNK_MASK = CHUNK_SIDE - 1 };

struct CellChunk {
    FTileCell at;
    FTile cells[CHUNK_SIDE][CHUNK_SIDE];
};

/* Where the chunk is, or would go. */
static CellChunk **slot_of(CellChunk **table, size_t slots, FTileCell at)
{
    for (size_t i = fr_hash_mix((uint64_t)(uint32_t)at.x << 32, (uint32_t)at.y);; i++) {
        CellChunk **slot = &table[i & (slots - 1)];
        if (!*slot || ((*slot)->at.x == at.x && (*slot)->at.y == at.y))
            return slot;
    }
}

static CellChunk *find_chunk(const MapLayer *layer, FTileCell at)
{
    return layer->chunks ? *slot_of(layer->chunks, layer->chunk_slots, at) : NULL;
}

static bool make_room(MapLayer *layer, FError *error)
{
    if (layer->shown.map->chunk_count >= FROST_TILEMAP_MAX_CELLS >> 2 * CHUNK_BITS)
        return frost_error_set(error, FROST_ERROR_LIMIT, "the map has more than %d cells",
                               FROST_TILEMAP_MAX_CELLS);
    if (2 * layer->chunk_count < layer->chunk_slots)
        return true;
    size_t slots = layer->chunk_slots ? 2 * layer->chunk_slots : 16;
    CellChunk **table = fr_alloc_zeroed(slots, sizeof(CellChunk *));
    if (!table)
        return fr_error_memory(error);
    for (size_t i = 0; i < layer->chunk_slots; i++)
        if (layer->chunks[i])
            *slot_of(table, slots, layer->chunks[i]->at) = layer->chunks[i];
    fr_free(layer->chunks);
    layer->chunks = table;
    layer->chunk_slots = slots;
    return true;
}

static CellChunk *add_chunk(MapLayer *layer, FTileCell at, FError *error)
{
    if (!make_room(layer, error))
        return NULL;
    CellChunk *chunk = FR_NEW(CellChunk);
    if (!chunk) {
        fr_error_memory(error);
        return NULL;
    }
    chunk->at = at;
    layer->chunk_count++;
    layer->shown.map->chunk_count++;
    return *slot_of(layer->chunks, layer->chunk_slots, at) = chunk;
}

void fr_layer_free_cells(MapLayer *layer)
{
    for (size_t i = 0; i < layer->chunk_slots; i++)
        fr_free(layer->chunks[i]);
    fr_free(layer->chunks);
}

FTile fr_cursor_get(Cursor *cursor, FTileCell cell)
{
    FTileCell at = {cell.x >> CHUNK_BITS, cell.y >> CHUNK_BITS};
    if (at.x != cursor->at.x || at.y != cursor->at.y || !cursor->started)
        *cursor = (Cursor){cursor->layer, find_chunk(cursor->layer, at), at, true};
    return cursor->chunk ? cursor->chunk->cells[cell.y & CHUNK_MASK][cell.x & CHUNK_MASK] : 0;
}

FTile frost_tile_layer_get(const FTileLayer *layer, int x, int y)
{
    return layer ? fr_cursor_get(&(Cursor){(const MapLayer *)layer}, (FTileCell){x, y}) : 0;
}

/* Notes that the layer shows this tile. */
static bool admit(MapLayer *layer, FTile number, FError *error)
{
    const FTileMap *map = layer->shown.map;
    Tile *tile = fr_map_tile(map, number);
    if (!tile)
        return frost_error_set(error, FROST_ERROR_FORMAT, "tile %u is in no tileset",
                               FROST_TILE_NUMBER(number));
    FVec2 size = tile->size, cell = map->lattice.size;
    double beyond = fr_greater(size.x - cell.x, size.y - cell.y);
    if (number & (FROST_TILE_TRANSPOSE | FROST_TILE_TURN_120))
        beyond = fr_greater(size.x, size.y);
    double scale = fr_greater(size.x / tile->info.source.width, size.y / tile->info.source.height);
    double offset = scale * fr_greater(fabs(tile->offset.x), fabs(tile->offset.y));
    layer->reach = fr_greater(layer->reach, fr_greater(beyond, 0) + offset);
    tile->placed = true;
    return true;
}

static Range limits(const FTileMap *map)
{
    const int far = FROST_TILEMAP_MAX_SIDE;
    return map->desc.endless ? (Range){-far, -far, far, far}
                             : (Range){0, 0, map->desc.width - 1, map->desc.height - 1};
}

static void include(MapLayer *layer, int left, int right, int y)
{
    Range *extent = &layer->extent;
    *extent = layer->has_extent ? (Range){fr_min(extent->left, left), fr_min(extent->top, y),
                                          fr_max(extent->right, right), fr_max(extent->bottom, y)}
                                : (Range){left, y, right, y};
    layer->has_extent = true;
}

bool fr_layer_write(MapLayer *layer, int x, int y, int count, const FTile *tiles, size_t stride,
                    FError *error)
{
    Range inside = limits(layer->shown.map);
    if (y < inside.top || y > inside.bottom)
        return true;
    int last = fr_min(x + count - 1, inside.right);
    FTile admitted = 0;
    for (int from = fr_max(x, inside.left), to; from <= last; from = to + 1) {
        to = fr_min(from | CHUNK_MASK, last);
        FTile run[CHUNK_SIDE];
        int left = to + 1, right = from - 1;
        for (int at = from; at <= to; at++) {
            FTile tile = tiles[(size_t)(at - x) * stride];
            run[at - from] = tile = FROST_TILE_NUMBER(tile) ? tile : 0;
            if (!tile)
                continue;
            if (tile != admitted && !admit(layer, tile, error))
                return false;
            admitted = tile;
            left = fr_min(left, at);
            right = at;
        }
        FTileCell at = {from >> CHUNK_BITS, y >> CHUNK_BITS};
        CellChunk *chunk = find_chunk(layer, at);
        if (left <= right) {
            if (!chunk && !(chunk = add_chunk(layer, at, error)))
                return false;
            include(layer, left, right, y);
        }
        if (chunk)
            memcpy(&chunk->cells[y & CHUNK_MASK][from & CHUNK_MASK], run,
                   (size_t)(to - from + 1) * sizeof(FTile));
    }
    return true;
}

/* Takes time by the chunks that there are, however large the area. */
static void clear_chunks(MapLayer *layer, Range area)
{
    for (size_t i = 0; i < layer->chunk_slots; i++) {
        const CellChunk *chunk = layer->chunks[i];
        if (!chunk)
            continue;
        int x = chunk->at.x * CHUNK_SIDE, y = chunk->at.y * CHUNK_SIDE;
        int left = fr_max(x, area.left), count = fr_min(x + CHUNK_MASK, area.right) - left + 1;
        for (int row = fr_max(y, area.top); row <= fr_min(y + CHUNK_MASK, area.bottom); row++)
            fr_layer_write(layer, left, row, count, &(FTile){0}, 0, NULL);
    }
}

static int last_of(int first, int count, int limit)
{
    return (int)fr_clamp((double)first + count - 1, -2.0 * FROST_TILEMAP_MAX_SIDE, limit);
}

bool frost_tile_layer_fill(FTileLayer *layer, int x, int y, int width, int height, FTile tile)
{
    if (!layer || layer->kind != FROST_LAYER_TILES)
        return false;
    MapLayer *own = (MapLayer *)layer;
    Range room = FROST_TILE_NUMBER(tile) ? limits(layer->map) : own->extent;
    Range area = {fr_max(x, room.left), fr_max(y, room.top), last_of(x, width, room.right),
                  last_of(y, height, room.bottom)};
    if (area.left > area.right || area.top > area.bottom)
        return true;
    int count = area.right - area.left + 1;
    bool done = true;
    if (!FROST_TILE_NUMBER(tile) &&
        (double)count * (area.bottom - area.top) > (double)own->chunk_slots)
        clear_chunks(own, area);
    else if ((double)count * (area.bottom - area.top + 1) > FROST_TILEMAP_MAX_CELLS)
        return false;
    else
        for (int row = area.top; done && row <= area.bottom; row++)
            done = fr_layer_write(own, area.left, row, count, &tile, 0, NULL);
    if (own->patches.count)
        fr_layer_drop_patches(own, fr_rect_grow(fr_cells_bounds(layer->map, area), own->reach));
    return done;
}

bool frost_tile_layer_set(FTileLayer *layer, int x, int y, FTile tile)
{
    return frost_tile_layer_fill(layer, x, y, 1, 1, tile);
}
