/* Drawing a map's layers. */
#include "tiles/map.h"

#include "canvas/canvas.h"

static const Tile *shown_tile(const TilePen *pen, const Tile *tile)
{
    double left;
    return tile->frame_count ? fr_tile_frame(pen->map, tile, pen->time, &left) : tile;
}

void fr_draw_tile(TilePen *pen, FTile tile, FRect box)
{
    const Tile *shown = shown_tile(pen, &pen->map->tiles.items[FROST_TILE_NUMBER(tile)]);
    FPixelRect source = pen->sprite.source = shown->info.source;
    if (tile == FROST_TILE_NUMBER(tile) && box.width == source.width &&
        box.height == source.height) {
        pen->sprite.x = box.x + shown->offset.x;
        pen->sprite.y = box.y + shown->offset.y;
        frost_canvas_draw_sprite(pen->canvas, shown->info.image, &pen->sprite);
        return;
    }
    FTransform before = frost_canvas_transform(pen->canvas);
    frost_canvas_concat(pen->canvas, fr_tile_placement(pen->map, shown, tile, box));
    pen->sprite.x = pen->sprite.y = 0;
    frost_canvas_draw_sprite(pen->canvas, shown->info.image, &pen->sprite);
    frost_canvas_set_transform(pen->canvas, before);
}

static void draw_cell(Visitor *visitor, FTile tile, FVec2 corner)
{
    TilePen *pen = (TilePen *)visitor;
    const Tile *own = &pen->map->tiles.items[FROST_TILE_NUMBER(tile)];
    fr_draw_tile(pen, tile, fr_tile_box(pen->map, own, corner));
}

void fr_draw_cells(TilePen *pen, const MapLayer *layer)
{
    /* Blending would soften the slanted edges, and what is behind would show between two. */
    if (pen->map->desc.orientation != FROST_TILES_ORTHOGONAL)
        frost_canvas_set_filter(pen->canvas, FROST_FILTER_NEAREST);
    frost_canvas_set_antialias(pen->canvas, false);
    pen->visitor.visit = draw_cell;
    fr_layer_visit(layer, frost_canvas_clip_bounds(pen->canvas), &pen->visitor);
}

static FPaint *tinted_texture(FImage *image, FColor tint)
{
    int width = frost_image_width(image), height = frost_image_height(image);
    FImage *copy = frost_image_create(width, height, NULL);
    FCanvas *canvas = copy ? frost_canvas_create(copy, NULL) : NULL;
    FPaint *texture = NULL;
    if (canvas) {
        frost_canvas_draw_sprite(canvas, image, &(FSprite){.tint = tint});
        frost_canvas_flush(canvas);
        if (!frost_canvas_error(canvas))
            texture = frost_paint_texture(copy, (FRect){0, 0, width, height}, NULL);
    }
    frost_canvas_destroy(canvas);
    frost_image_release(copy);
    return texture;
}

static void draw_image_layer(TilePen *pen, MapLayer *layer)
{
    FCanvas *canvas = pen->canvas;
    if (!layer->repeat_x && !layer->repeat_y) {
        frost_canvas_draw_sprite(canvas, layer->shown.image, &pen->sprite);
        return;
    }
    if (!layer->texture || layer->texture_tint != pen->sprite.tint) {
        frost_paint_release(layer->texture);
        layer->texture = tinted_texture(layer->shown.image, pen->sprite.tint);
        layer->texture_tint = pen->sprite.tint;
    }
    if (!layer->texture) {
        fr_canvas_fail_memory(canvas);
        return;
    }
    frost_canvas_set_paint(canvas, layer->texture);
    frost_canvas_set_antialias(canvas, false);
    frost_canvas_fill_rect(
        canvas, fr_image_layer_area(layer, (FVec2){0, 0}, frost_canvas_clip_bounds(canvas)));
}

void frost_tilemap_draw(FTileMap *map, FCanvas *canvas, const FTileView *view)
{
    FTileView how = view ? *view : (FTileView){0};
    FRect clip = frost_canvas_clip_bounds(canvas);
    if (!map || fr_rect_is_empty(clip))
        return;
    FVec2 scrolled = {0, 0};
    if (!how.no_parallax)
        scrolled = (FVec2){clip.x + clip.width / 2 - map->desc.parallax_origin.x,
                           clip.y + clip.height / 2 - map->desc.parallax_origin.y};
    for (size_t i = 0; i < map->layers.count; i++) {
        MapLayer *layer = map->layers.items[i];
        FTileLayer settings;
        if (!fr_layer_settings(layer, how.layer, &settings) || settings.hidden)
            continue;
        TilePen pen = {.map = map, .canvas = canvas, .time = how.time};
        if (FROST_RGB(settings.tint) != FROST_WHITE)
            pen.sprite.tint = FROST_RGB(settings.tint);
        frost_canvas_save(canvas);
        frost_canvas_translate(canvas, settings.offset.x + (1 - settings.parallax.x) * scrolled.x,
                               settings.offset.y + (1 - settings.parallax.y) * scrolled.y);
        frost_canvas_set_opacity(canvas, frost_canvas_opacity(canvas) * settings.opacity *
                                             (settings.tint >> 24) / 255);
        if (settings.blend != FROST_BLEND_SRC_OVER)
            frost_canvas_set_blend(canvas, settings.blend);
        if (settings.image)
            draw_image_layer(&pen, layer);
        else if (settings.kind == FROST_LAYER_OBJECTS)
            fr_draw_objects(&pen, layer, how.outlines);
        else if (layer->has_extent && !fr_draw_from_afar(&pen, layer))
            fr_draw_cells(&pen, layer);
        frost_canvas_restore(canvas);
    }
}
