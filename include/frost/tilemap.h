/* Tile maps, made in code or loaded from Tiled's TMX files. A map is counted, starts with one
 * reference, and owns all that these calls return. It belongs to one thread at a time, and any
 * callback may call all of this. Positions are in the map's pixels, and cells are whole numbers. */
#ifndef FROST_TILEMAP_H
#define FROST_TILEMAP_H

#include <frost/collision.h>
#include <frost/text.h>

FROST_BEGIN_API

#define FROST_TILEMAP_MAX_SIDE (1 << 24)  /* no cell is further from (0, 0) along an axis */
#define FROST_TILEMAP_MAX_CELLS (1 << 28) /* in all layers, counted in blocks of 32 x 32 */
#define FROST_TILEMAP_MAX_TILES (1 << 20)

/* A tile's number, from 1, with any of the flags below. 0 is no tile. */
typedef uint32_t FTile;

#define FROST_TILE_FLIP_X 0x80000000u
#define FROST_TILE_FLIP_Y 0x40000000u
/* Swaps x and y, before the flips. On a hexagonal map it turns by 60 degrees, after them. */
#define FROST_TILE_TRANSPOSE 0x20000000u
#define FROST_TILE_TURN_120 0x10000000u /* on a hexagonal map */
#define FROST_TILE_NUMBER(tile) ((tile)&0x0fffffffu)

typedef struct FTileMap FTileMap;

typedef enum {
    FROST_TILES_ORTHOGONAL,
    FROST_TILES_ISOMETRIC, /* a diamond of diamonds, with cell (0, 0) at the top */
    FROST_TILES_STAGGERED, /* a rectangle of diamonds */
    FROST_TILES_HEXAGONAL,
} FTileOrientation;

typedef struct {
    int x, y;
} FTileCell;

/* A list of Tiled's custom properties; NULL is empty. A member of a class is "outer.inner". */
typedef struct FTileProperty FTileProperty;
struct FTileProperty {
    const char *name;
    const char *text; /* the value as written; for a file, its path */
    double number;    /* of an int, float or object; 0 or 1 for a bool; the FColor of a colour */
    const FTileProperty *next;
};

typedef struct {
    FTileOrientation orientation;
    int width, height; /* in cells */
    bool endless;      /* cells may be anywhere, and the size may be 0 */
    int tile_width, tile_height;
    int hex_side;            /* the length of the two sides that run along the staggered axis */
    bool stagger_columns;    /* every other column is shifted, rather than every other row */
    bool stagger_even;       /* the even ones, rather than the odd */
    bool leftwards, upwards; /* the order in which an orthogonal map is drawn */
    FVec2 parallax_origin;   /* with this point mid-view, no layer is shifted */
    FColor background;       /* for the game to use; the map does not draw it */
    const FTileProperty *properties;
} FTileMapDesc;

typedef struct {
    int tile_width, tile_height; /* default: the map's */
    int margin, spacing;         /* around and between the tiles of the image */
    FVec2 offset;                /* from the place where a tile's bottom left is that of its cell */
} FTilesetDesc;

typedef struct {
    FTile tile;
    double seconds;
} FTileFrame;

typedef enum {
    FROST_MAP_RECTANGLE,
    FROST_MAP_ELLIPSE,
    FROST_MAP_POINT,
    FROST_MAP_POLYGON,
    FROST_MAP_POLYLINE,
    FROST_MAP_TEXT,
    FROST_MAP_TILE,
} FMapObjectKind;

/* A thing placed on an object layer. Only `hidden` may be changed. */
typedef struct {
    bool hidden;
    FMapObjectKind kind;
    int id;
    const char *name, *type; /* never NULL; the type is what Tiled also calls its class */
    FVec2 position;          /* without the layer's offset, as are the next three */
    double rotation;
    FRect bounds;         /* upright, around all of it */
    FTransform transform; /* from its own coordinates, in which are `box` and `points` */
    FRect box;
    const FVec2 *points;
    size_t point_count;
    FTile tile;
    double opacity;
    const char *text;
    FTextStyle style;
    const FTileProperty *properties; /* its own, then its template's, then its tile's */
} FMapObject;

/* What all cells with one tile share. Only the first two may be changed. */
typedef struct {
    bool solid;   /* by its shapes, or with none the whole cell */
    bool one_way; /* solid only to what comes down on it */
    FImage *image;
    FPixelRect source;
    const char *type;         /* never NULL */
    const FMapObject *shapes; /* from Tiled's collision editor, in the pixels of `source` */
    size_t shape_count;
    const FTileProperty *properties; /* its own, then its tileset's */
} FTileInfo;

typedef enum {
    FROST_LAYER_TILES,
    FROST_LAYER_OBJECTS,
    FROST_LAYER_IMAGE,
    FROST_LAYER_GROUP,
} FTileLayerKind;

/* The first seven may be changed at any time. A group's also apply to the layers in it. */
typedef struct FTileLayer FTileLayer;
struct FTileLayer {
    bool hidden;
    bool solid;     /* all its tiles and objects are, hidden or not */
    double opacity; /* starts as 1 */
    FColor tint;    /* multiplies colours and alpha; starts as white */
    FBlend blend;
    FVec2 offset;
    FVec2 parallax; /* how fast it scrolls; starts as {1, 1} */

    FTileLayerKind kind;
    const char *name, *type; /* never NULL */
    FTileMap *map;
    FTileLayer *group;   /* or NULL */
    FMapObject *objects; /* in drawing order */
    size_t object_count;
    FImage *image;
    const FTileProperty *properties;
};

typedef struct {
    double time;             /* seconds into the animations */
    const FTileLayer *layer; /* only this layer or group; default: all */
    bool no_parallax;        /* otherwise it goes by the middle of the canvas's clip */
    bool outlines;           /* also the objects that are only shapes, as Tiled shows them */
} FTileView;

/* Life */

FTileMap *frost_tilemap_create(const FTileMapDesc *desc, FError *error);
/* A TMX file, with the tilesets, templates and PNG images that it names. */
FTileMap *frost_tilemap_load(const char *path, FError *error);
/* The same through the game's cache, changes and all: see assets.h. */
FTileMap *frost_game_tilemap(FGame *game, const char *name, FError *error);
/* Starts to load it in the background: see loading.h. */
void frost_game_preload_tilemap(FGame *game, const char *name);
/* Both accept NULL. */
FTileMap *frost_tilemap_retain(FTileMap *map);
void frost_tilemap_release(FTileMap *map);
const FTileMapDesc *frost_tilemap_desc(const FTileMap *map);

/* Tiles */

/* Cuts `image` into tiles, row by row, and returns the number of the first; 0 on failure. Holds a
 * reference. `desc` may be NULL. */
FTile frost_tilemap_add_tileset(FTileMap *map, FImage *image, const FTilesetDesc *desc,
                                FError *error);
/* NULL for 0 and other unknown tiles. Valid until a tileset is added. */
FTileInfo *frost_tilemap_tile(FTileMap *map, FTile tile);
/* Shows these frames, which are copied, in a loop wherever `tile` is. A frame of 0 seconds stays
 * for good. No frames end the animation. */
bool frost_tilemap_animate(FTileMap *map, FTile tile, const FTileFrame *frames, size_t count,
                           FError *error);

/* Layers */

/* An empty tile layer, over the others. Copies `name`. */
FTileLayer *frost_tilemap_add_layer(FTileMap *map, const char *name, FError *error);
/* From the bottom, each group before what it holds. NULL past the last. */
FTileLayer *frost_tilemap_layer(FTileMap *map, size_t index);
/* These three give the first of that name, or NULL. */
FTileLayer *frost_tilemap_find_layer(FTileMap *map, const char *name);
FMapObject *frost_tilemap_find_object(FTileMap *map, const char *name);
const FTileProperty *frost_tile_property(const FTileProperty *list, const char *name);

/* 0 outside the map, and for a layer that is NULL. */
FTile frost_tile_layer_get(const FTileLayer *layer, int x, int y);
/* Both leave out what is outside the map. False if this is no tile layer or the tile is unknown;
 * and, having set some cells perhaps, past FROST_TILEMAP_MAX_CELLS or out of memory. */
bool frost_tile_layer_set(FTileLayer *layer, int x, int y, FTile tile);
bool frost_tile_layer_fill(FTileLayer *layer, int x, int y, int width, int height, FTile tile);

/* Geometry, without any layer's offset */

/* The middle of a cell. */
FVec2 frost_tilemap_to_world(const FTileMap *map, int x, int y);
/* The cell whose rectangle, diamond or hexagon holds the point. It may be outside the map. */
FTileCell frost_tilemap_to_cell(const FTileMap *map, FVec2 point);
/* The picture as Tiled exports it: the cells, or those ever used of an endless map, grown by the
 * offsets of tile layers and by image layers. */
FRect frost_tilemap_bounds(const FTileMap *map);

/* Drawing */

/* Draws what is in the canvas's clip. `view` may be NULL. */
void frost_tilemap_draw(FTileMap *map, FCanvas *canvas, const FTileView *view);
/* The seconds from `time` until a tile that was ever placed changes frame, or infinity. */
double frost_tilemap_next_change(const FTileMap *map, double time);

/* As an object, whose own coordinates are the map's. The map sets its size and anchor */

extern const FObjectClass FTileMapObject;

/* Holds a reference. `view`, which may be NULL, is copied, and its time runs with the object's. To
 * put other objects between layers, add the map several times with different layers. */
FObject frost_add_tilemap(FObject parent, FTileMap *map, const FTileView *view,
                          const FObjectDesc *desc);
/* NULL for an object of another class. */
FTileMap *frost_object_tilemap(FObject object);
/* Gives a map object a hit box for all that is solid in its layers, as they are at each moment.
 * FHit.id is a cell's tile number, or minus an object's id. `desc` may be NULL, and its shape and
 * `supply` are not used. */
FObject frost_add_tile_solids(FObject object, const FHitBoxDesc *desc);

FROST_END_API

#endif
