/* A view from far away holds too many cells to draw one by one. It is made of cached patches, each
 * at the power of two nearest the zoom, so that its cost goes by the screen and not the map. */
#include "tiles/map.h"

#include "canvas/canvas.h"

enum {
    PATCH_SIDE = 256,
    SMALL_CELL = 64, /* square pixels on the screen, under which patches are used */
    TINY_CELL = 9,   /* and in a patch, under which a tile is only a colour */
    FEW_CELLS = 64 * 64,
    KEPT_DRAWS = 4, /* so that several cameras do not drop each other's patches */
};

static double cell_area(const FTileMap *map)
{
    double area = map->lattice.step.x * map->lattice.step.y;
    return map->desc.orientation == FROST_TILES_ORTHOGONAL ? area : 2 * area;
}

/* As opaque as the share of a cell that it covers. False when out of memory. */
static bool find_average(const FTileMap *map, Tile *tile)
{
    double left, sums[4] = {0};
    const FTileInfo *info = &fr_tile_frame(map, tile, 0, &left)->info;
    size_t count = (size_t)info->source.width * (size_t)info->source.height;
    uint32_t *pixels = fr_alloc(count, sizeof *pixels);
    bool read =
        pixels && frost_image_read(info->image, info->source, pixels, FROST_PIXELS_PREMULTIPLIED);
    for (size_t i = 0; read && i < 4 * count; i++)
        sums[i % 4] += pixels[i / 4] >> i % 4 * 8 & 255;
    fr_free(pixels);
    double cells = tile->size.x * tile->size.y / (double)count / cell_area(map);
    double share = fr_lesser(cells, 255 / fr_greater(sums[3], 1));
    tile->average = 0;
    for (int i = 0; i < 4; i++)
        tile->average |= (uint32_t)lround(sums[i] * share) << 8 * i;
    return tile->has_average = read;
}

/* Gives each pixel the colour of the cell under its middle. */
static bool plot_cells(const MapLayer *layer, Patch *patch)
{
    const FTileMap *map = layer->shown.map;
    uint32_t *pixels = fr_alloc_zeroed((size_t)PATCH_SIDE * PATCH_SIDE, sizeof *pixels), any = 0;
    double step = patch->area.width / PATCH_SIDE;
    Cursor cursor = {layer};
    bool done = pixels;
    for (int y = 0; done && y < PATCH_SIDE; y++)
        for (int x = 0; done && x < PATCH_SIDE; x++) {
            FVec2 point = {patch->area.x + (x + 0.5) * step, patch->area.y + (y + 0.5) * step};
            FTile number = fr_cursor_get(&cursor, frost_tilemap_to_cell(map, point));
            if (!number)
                continue;
            Tile *tile = &map->tiles.items[FROST_TILE_NUMBER(number)];
            done = tile->has_average || find_average(map, tile);
            any |= pixels[y * PATCH_SIDE + x] = tile->average;
        }
    if (done && any)
        done = (patch->image = frost_image_from_pixels(PATCH_SIDE, PATCH_SIDE, pixels,
                                                       FROST_PIXELS_PREMULTIPLIED, NULL));
    fr_free(pixels);
    return done;
}

static bool paint_patch(const MapLayer *layer, Patch *patch)
{
    double scale = PATCH_SIDE / patch->area.width;
    if (cell_area(layer->shown.map) * scale * scale < TINY_CELL)
        return plot_cells(layer, patch);
    patch->image = frost_image_create(PATCH_SIDE, PATCH_SIDE, NULL);
    FCanvas *canvas = patch->image ? frost_canvas_create(patch->image, NULL) : NULL;
    if (!canvas)
        return false;
    frost_canvas_set_threads(canvas, 1);
    frost_canvas_scale(canvas, scale, scale);
    frost_canvas_translate(canvas, -patch->area.x, -patch->area.y);
    fr_draw_cells(&(TilePen){.map = layer->shown.map, .canvas = canvas}, layer);
    frost_canvas_flush(canvas);
    bool done = !frost_canvas_error(canvas);
    frost_canvas_destroy(canvas);
    return done;
}

static FImage *patch_image(MapLayer *layer, FRect area, FCanvas *canvas)
{
    for (size_t i = 0; i < layer->patches.count; i++) {
        Patch *patch = &layer->patches.items[i];
        if (patch->area.x == area.x && patch->area.y == area.y && patch->area.width == area.width) {
            patch->used = layer->draws;
            return patch->image;
        }
    }
    Patch patch = {.area = area, .used = layer->draws};
    if (paint_patch(layer, &patch) && FR_ARRAY_PUSH(&layer->patches, patch))
        return patch.image;
    frost_image_release(patch.image);
    fr_canvas_fail_memory(canvas);
    return NULL;
}

/* Also those that are no longer looked at. */
void fr_layer_drop_patches(MapLayer *layer, FRect area)
{
    for (size_t i = layer->patches.count; i-- > 0;) {
        Patch *patch = &layer->patches.items[i];
        if (patch->used + KEPT_DRAWS < layer->draws || frost_rect_overlaps(patch->area, area)) {
            frost_image_release(patch->image);
            *patch = layer->patches.items[--layer->patches.count];
        }
    }
}

bool fr_draw_from_afar(TilePen *pen, MapLayer *layer)
{
    layer->draws++;
    fr_layer_drop_patches(layer, (FRect){0});
    FTransform m = frost_canvas_transform(pen->canvas);
    /* Along the direction that shrinks most. */
    double scale =
        fabs(m.xx * m.yy - m.xy * m.yx) / fr_greater(hypot(m.xx, m.yx), hypot(m.xy, m.yy));
    Range cells = layer->extent;
    if (scale > 1 - 1e-9 || cell_area(pen->map) * scale * scale >= SMALL_CELL ||
        (cells.right - cells.left + 1.0) * (cells.bottom - cells.top + 1) <= FEW_CELLS)
        return false;
    FRect area =
        frost_rect_intersection(frost_canvas_clip_bounds(pen->canvas),
                                fr_rect_grow(fr_cells_bounds(pen->map, cells), layer->reach));
    if (fr_rect_is_empty(area) || !(scale > 1e-15))
        return true;
    double side = PATCH_SIDE;
    while (side * scale < 0.7 * PATCH_SIDE)
        side *= 2;
    frost_canvas_set_antialias(pen->canvas, false);
    FSprite *sprite = &pen->sprite;
    sprite->width = sprite->height = side;
    for (int64_t y = (int64_t)floor(area.y / side); (double)y * side < area.y + area.height; y++)
        for (int64_t x = (int64_t)floor(area.x / side); (double)x * side < area.x + area.width;
             x++) {
            sprite->x = (double)x * side;
            sprite->y = (double)y * side;
            FImage *image =
                patch_image(layer, (FRect){sprite->x, sprite->y, side, side}, pen->canvas);
            frost_canvas_draw_sprite(pen->canvas, image, sprite);
        }
    return true;
}
