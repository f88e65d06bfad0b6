#include "showcase.h"

enum {
    GRIDS = 4,
    REACH = 60,
    WATER = 1,
    RIPPLE,
    SAND,
    GRASS,
    FOREST,
    ROCK,
    MARKER,
    TILES = MARKER
};

typedef struct {
    FTileMap *maps[GRIDS];
} Worlds;

static const FTileMapDesc grids[GRIDS] = {
    {FROST_TILES_ORTHOGONAL, .endless = true, .tile_width = 16, .tile_height = 16},
    {FROST_TILES_ISOMETRIC, .endless = true, .tile_width = 32, .tile_height = 16},
    {FROST_TILES_STAGGERED, .endless = true, .tile_width = 32, .tile_height = 24},
    {FROST_TILES_HEXAGONAL, .endless = true, .tile_width = 22, .tile_height = 24, .hex_side = 12},
};

/* Whether a point, from the middle of cell (0, 0), is in that cell. */
static bool in_cell(const FTileMap *map, double x, double y)
{
    FVec2 middle = frost_tilemap_to_world(map, 0, 0);
    FTileCell cell = frost_tilemap_to_cell(map, (FVec2){middle.x + x + 0.01, middle.y + y});
    return cell.x == 0 && cell.y == 0;
}

/* Tiles in the shape of the map's cells, lit from above. */
static bool add_tiles(FTileMap *map, FError *error)
{
    static const FColor colors[TILES] = {0x2f6fd8, 0x4585e6, 0xe8d49a, 0x5fbf78,
                                         0x2f8a5c, 0x93a3c0, 0xff7a70};
    int width = frost_tilemap_desc(map)->tile_width, height = frost_tilemap_desc(map)->tile_height;
    FImage *sheet = frost_image_create(TILES * width, height, error);
    for (int y = 0; sheet && y < height; y++)
        for (int x = 0; x < TILES * width; x++) {
            FVec2 at = {x % width + 0.5 - width / 2.0, y + 0.5 - height / 2.0};
            FColor color = FROST_RGB(colors[x / width]);
            if (!in_cell(map, at.x, at.y + 1) || !in_cell(map, at.x + 1, at.y))
                color = frost_color_mix(color, NIGHT, 0.25);
            if (in_cell(map, at.x, at.y))
                frost_image_set_pixel(sheet, x, y, color);
        }
    bool done =
        sheet && frost_tilemap_add_tileset(map, sheet, NULL, error) &&
        frost_tilemap_animate(map, WATER, (FTileFrame[]){{WATER, 0.7}, {RIPPLE, 0.7}}, 2, error) &&
        frost_tilemap_animate(map, RIPPLE, (FTileFrame[]){{RIPPLE, 0.7}, {WATER, 0.7}}, 2, error);
    frost_image_release(sheet);
    return done;
}

static FTile terrain(FVec2 at, bool odd)
{
    double height = sin(at.x / 53 + 2 * sin(at.y / 91)) + sin(at.y / 41 + 2 * cos(at.x / 113));
    if (height < -0.3)
        return odd ? WATER : RIPPLE;
    return height < 0.1 ? SAND : height < 1 ? GRASS : height < 1.7 ? FOREST : ROCK;
}

static bool set_up(Show *show, FError *error)
{
    Worlds *worlds = show->data;
    for (int i = 0; i < GRIDS; i++) {
        FTileMap *map = worlds->maps[i] = frost_tilemap_create(&grids[i], error);
        FTileLayer *ground =
            map && add_tiles(map, error) ? frost_tilemap_add_layer(map, "ground", error) : NULL;
        if (!ground)
            return false;
        for (int y = -REACH; y < REACH; y++)
            for (int x = -REACH; x < REACH; x++)
                frost_tile_layer_set(
                    ground, x, y,
                    terrain(frost_tilemap_to_world(map, x, y), (x * x + 3 * y) % 5 == 0));
    }
    return true;
}

static void tear_down(Show *show)
{
    const Worlds *worlds = show->data;
    for (int i = 0; i < GRIDS; i++)
        frost_tilemap_release(worlds->maps[i]);
}

/* A dot roams, and the cell under it is marked. */
static void world(const Show *show, FCanvas *canvas, int grid)
{
    FTileMap *map = ((const Worlds *)show->data)->maps[grid];
    FVec2 dot = {150 * sin(show->time / 4), 90 * sin(show->time / 3)};
    double zoom = swing(show, 0.7, 1.6, 17);
    frost_canvas_scale(canvas, zoom, zoom);
    frost_canvas_translate(canvas, -0.7 * dot.x, -0.7 * dot.y);
    frost_tilemap_draw(map, canvas, &(FTileView){.time = show->time});
    FTileCell cell = frost_tilemap_to_cell(map, dot);
    FVec2 middle = frost_tilemap_to_world(map, cell.x, cell.y);
    const FTileInfo *marker = frost_tilemap_tile(map, MARKER);
    frost_canvas_draw_sprite(
        canvas, marker->image,
        &(FSprite){middle.x, middle.y, .anchor = {0.5, 0.5}, .source = marker->source});
    frost_canvas_fill_circle(canvas, dot.x, dot.y, 3);
}

static const Card cards[] = {
    {"Orthogonal", world, 0},
    {"Isometric", world, 1},
    {"Staggered", world, 2},
    {"Hexagonal", world, 3},
};

const Page tiles_page = {"tiles",
                         "Tile maps",
                         "Four grids with animated water. The cell under each dot is marked.",
                         cards,
                         COUNT(cards),
                         .columns = 2,
                         .data_size = sizeof(Worlds),
                         .set_up = set_up,
                         .tear_down = tear_down};
