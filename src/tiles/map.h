/* What the files of the tile maps share. */
#ifndef TILES_MAP_H
#define TILES_MAP_H

#include "base/array.h"
#include "base/geometry.h"
#include "base/resource.h"

#include <frost/tilemap.h>

enum { MAX_KEPT_BYTES = 256 << 20, ELLIPSE_POINTS = 64 };

typedef struct {
    FTileInfo info; /* with no image where numbers are skipped */
    FVec2 size;     /* as drawn in a cell */
    FVec2 offset;
    FVec2 anchor; /* of an object that shows it */
    FTileFrame *frames;
    size_t frame_count, frame_room;
    double period;
    FColor average;
    bool has_average, keeps_aspect, placed, listed;
} Tile;

/* Every orientation puts its cells on a lattice: the box of the cell in column `k` of band `b` has
 * its top left at (left + k * step.x, b * step.y). All but the orthogonal use every other place. */
typedef struct {
    FVec2 step, size;
    double left;
} Lattice;

/* Cells, or places on the lattice, with both ends included. */
typedef struct {
    int left, top, right, bottom;
} Range;

typedef struct CellChunk CellChunk;

/* A square of a layer, painted at 1 / 2^level of its size. */
typedef struct {
    FImage *image; /* NULL if there is nothing in it */
    FRect area;
    uint64_t used; /* in which of the layer's draws */
} Patch;

typedef struct {
    FTileLayer shown;   /* what users see of it */
    CellChunk **chunks; /* a hash table */
    size_t chunk_count, chunk_slots;
    Range extent; /* of the cells ever set */
    bool has_extent;
    double reach; /* how far its tiles stick out of their cells */
    FR_ARRAY(Patch) patches;
    uint64_t draws;
    FColor outline;
    bool repeat_x, repeat_y;
    FPaint *texture; /* of a repeating image */
    FColor texture_tint;
} MapLayer;

struct FTileMap {
    Resource resource;
    FTileMapDesc desc;
    Lattice lattice;
    FR_ARRAY(Tile) tiles; /* by number */
    FR_ARRAY(FTile) animated;
    FR_ARRAY(MapLayer *) layers;
    FR_ARRAY(FImage *) images;
    FR_ARRAY(FFont *) fonts;
    FR_ARRAY(void *) blocks;
    size_t kept_bytes, chunk_count;
};

/* map.c */

/* Zeros that last as long as the map. */
void *fr_map_keep(FTileMap *map, size_t size, FError *error);
const char *fr_map_keep_text(FTileMap *map, const char *text, FError *error);
bool fr_map_hold_image(FTileMap *map, FImage *image, FError *error);
/* Makes tile `number` a part of an image that the map holds. */
Tile *fr_map_define_tile(FTileMap *map, size_t number, FImage *image, FPixelRect source,
                         FError *error);
/* Returns how many tiles it made, from number `first`; 0 on failure. */
size_t fr_map_cut_tiles(FTileMap *map, size_t first, FImage *image, FTilesetDesc desc,
                        FError *error);
/* The tile that stands for `tile` at `time`, and the seconds until that changes. */
const Tile *fr_tile_frame(const FTileMap *map, const Tile *tile, double time, double *left);
/* A layer's settings together with its groups'. False if `within` is another layer or group. */
bool fr_layer_settings(const MapLayer *layer, const FTileLayer *within, FTileLayer *settings);

static inline Tile *fr_map_tile(const FTileMap *map, FTile tile)
{
    size_t number = FROST_TILE_NUMBER(tile);
    return number < map->tiles.count && map->tiles.items[number].info.image
               ? &map->tiles.items[number]
               : NULL;
}

static inline bool fr_is_set(const FTileProperty *list, const char *name, bool otherwise)
{
    const FTileProperty *property = frost_tile_property(list, name);
    return property ? property->number != 0 : otherwise;
}

static inline FRect fr_rect_grow(FRect rect, double by)
{
    return (FRect){rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by};
}

/* cells.c */

/* Speeds up looking at cells that are near each other. */
typedef struct {
    const MapLayer *layer;
    const CellChunk *chunk;
    FTileCell at;
    bool started;
} Cursor;

FTile fr_cursor_get(Cursor *cursor, FTileCell cell);
/* Sets a row of cells to `tiles`, or with a `stride` of 0 all to the first. */
bool fr_layer_write(MapLayer *layer, int x, int y, int count, const FTile *tiles, size_t stride,
                    FError *error);
void fr_layer_free_cells(MapLayer *layer);

/* lattice.c */

Lattice fr_lattice(const FTileMapDesc *desc);
/* The upright rectangle around some cells. */
FRect fr_cells_bounds(const FTileMap *map, Range cells);
/* What an image layer covers: along an axis on which it repeats, all of `room`. */
FRect fr_image_layer_area(const MapLayer *layer, FVec2 offset, FRect room);
/* Clockwise, for the cell whose box starts at `corner`. Returns how many there are. */
size_t fr_cell_corners(const FTileMap *map, FVec2 corner, FVec2 points[6]);

/* The first member of a visitor's own state. */
typedef struct Visitor Visitor;
struct Visitor {
    void (*visit)(Visitor *visitor, FTile tile, FVec2 corner);
};

/* Visits, in drawing order, at least each tile that reaches into `area`. */
void fr_layer_visit(const MapLayer *layer, FRect area, Visitor *visitor);
/* Where a tile is drawn in the cell whose box starts at `corner`, before its offset and flags. */
static inline FRect fr_tile_box(const FTileMap *map, const Tile *tile, FVec2 corner)
{
    return (FRect){corner.x, corner.y + map->lattice.size.y - tile->size.y, tile->size.x,
                   tile->size.y};
}
/* From the pixels of a tile's source to where they show in `box`. */
FTransform fr_tile_placement(const FTileMap *map, const Tile *tile, FTile flags, FRect box);

/* draw.c */

typedef struct {
    Visitor visitor;
    FTileMap *map;
    FCanvas *canvas;
    double time;
    FSprite sprite; /* with the layer's tint */
} TilePen;

void fr_draw_tile(TilePen *pen, FTile tile, FRect box);
/* One by one. It changes the canvas's state. */
void fr_draw_cells(TilePen *pen, const MapLayer *layer);

/* far.c */

/* Draws a layer whose cells are tiny from cached patches. False if they are not that small. */
bool fr_draw_from_afar(TilePen *pen, MapLayer *layer);
/* Forgets the patches that show any of `area`. */
void fr_layer_drop_patches(MapLayer *layer, FRect area);
#define EVERYWHERE ((FRect){-1e30, -1e30, 2e30, 2e30})

/* things.c */

void fr_draw_objects(TilePen *pen, const MapLayer *layer, bool outlines);
/* An object's own points, or else up to `room` around its box or ellipse, stored in `made`. */
const FVec2 *fr_object_outline(const FMapObject *object, FVec2 *made, size_t room, size_t *count);

/* object.c: the data of an FTileMapObject */

typedef struct {
    FTileMap *map;
    FTileView view;
} ShownMap;

#endif
