/* Where cells and their tiles are, in each orientation. */
#include "tiles/map.h"

Lattice fr_lattice(const FTileMapDesc *desc)
{
    FVec2 size = {desc->tile_width, desc->tile_height};
    if (desc->orientation == FROST_TILES_ORTHOGONAL)
        return (Lattice){size, size};
    if (desc->orientation == FROST_TILES_ISOMETRIC)
        return (Lattice){{size.x / 2, size.y / 2}, size, (desc->height - 1) * size.x / 2};
    /* Tiled keeps the slopes to whole pixels. */
    FVec2 side = {desc->stagger_columns ? desc->hex_side : 0,
                  desc->stagger_columns ? 0 : desc->hex_side};
    FVec2 slope = {floor((size.x - side.x) / 2), floor((size.y - side.y) / 2)};
    return (Lattice){{slope.x + side.x, slope.y + side.y},
                     {2 * slope.x + side.x, 2 * slope.y + side.y}};
}

static int shift_of(const FTileMapDesc *desc, int line)
{
    return (line & 1) ^ desc->stagger_even;
}

static inline FTileCell cell_at(const FTileMapDesc *desc, int column, int band)
{
    if (desc->orientation == FROST_TILES_ORTHOGONAL)
        return (FTileCell){column, band};
    if (desc->orientation == FROST_TILES_ISOMETRIC)
        return (FTileCell){(band + column) >> 1, (band - column) >> 1};
    return desc->stagger_columns ? (FTileCell){column, band >> 1} : (FTileCell){column >> 1, band};
}

/* The places that some cells take. */
static Range places_of(const FTileMapDesc *desc, Range cells)
{
    if (desc->orientation == FROST_TILES_ORTHOGONAL)
        return cells;
    if (desc->orientation == FROST_TILES_ISOMETRIC)
        return (Range){cells.left - cells.bottom, cells.left + cells.top, cells.right - cells.top,
                       cells.right + cells.bottom};
    bool columns = desc->stagger_columns;
    bool single = columns ? cells.left == cells.right : cells.top == cells.bottom;
    int shift = shift_of(desc, columns ? cells.left : cells.top);
    int low = single && shift, high = !single || shift;
    return columns ? (Range){cells.left, 2 * cells.top + low, cells.right, 2 * cells.bottom + high}
                   : (Range){2 * cells.left + low, cells.top, 2 * cells.right + high, cells.bottom};
}

FRect fr_cells_bounds(const FTileMap *map, Range cells)
{
    const Lattice *lattice = &map->lattice;
    Range places = places_of(&map->desc, cells);
    return (FRect){lattice->left + places.left * lattice->step.x, places.top * lattice->step.y,
                   (places.right - places.left) * lattice->step.x + lattice->size.x,
                   (places.bottom - places.top) * lattice->step.y + lattice->size.y};
}

/* Rounds down, and keeps well outside any map what is further still. */
static inline int whole(double value)
{
    const int far = 8 * FROST_TILEMAP_MAX_SIDE;
    value = fr_clamp(value, -far, far);
    return (int)value - (value < (int)value);
}

FVec2 frost_tilemap_to_world(const FTileMap *map, int x, int y)
{
    FRect box = fr_cells_bounds(map, (Range){whole(x), whole(y), whole(x), whole(y)});
    return (FVec2){box.x + box.width / 2, box.y + box.height / 2};
}

FTileCell frost_tilemap_to_cell(const FTileMap *map, FVec2 point)
{
    const Lattice *lattice = &map->lattice;
    FVec2 at = {(point.x - lattice->left) / lattice->step.x, point.y / lattice->step.y};
    if (map->desc.orientation == FROST_TILES_ORTHOGONAL)
        return (FTileCell){whole(at.x), whole(at.y)};
    /* A diamond is a hexagon whose sides have no length. A line of cells has their pointed tops,
     * and between those the bottoms of the line before. */
    bool columns = map->desc.stagger_columns;
    double along = columns ? at.y : at.x, across = columns ? at.x : at.y;
    double tip = (columns ? lattice->size.x / lattice->step.x : lattice->size.y / lattice->step.y);
    int line = whole(across), place = whole(along);
    place -= (place ^ shift_of(&map->desc, line)) & 1;
    double aside = along - place - 1;
    if (across - line < (tip - 1) * fabs(aside)) {
        line--;
        place += aside < 0 ? -1 : 1;
    }
    return cell_at(&map->desc, columns ? line : place, columns ? place : line);
}

size_t fr_cell_corners(const FTileMap *map, FVec2 corner, FVec2 points[6])
{
    FVec2 size = map->lattice.size, step = map->lattice.step;
    FVec2 slope = {size.x - step.x, size.y - step.y};
    const FVec2 all[] = {{slope.x, 0},     {step.x, 0},       {size.x, slope.y}, {size.x, step.y},
                         {step.x, size.y}, {slope.x, size.y}, {0, step.y},       {0, slope.y}};
    size_t count = 0;
    for (size_t i = 0; i < FR_COUNT(all) && count < 6; i++) {
        FVec2 next = all[(i + 1) % FR_COUNT(all)];
        if (all[i].x != next.x || all[i].y != next.y)
            points[count++] = (FVec2){corner.x + all[i].x, corner.y + all[i].y};
    }
    return count;
}

void fr_layer_visit(const MapLayer *layer, FRect area, Visitor *visitor)
{
    if (!layer->has_extent)
        return;
    const FTileMapDesc desc = layer->shown.map->desc;
    const Lattice lattice = layer->shown.map->lattice;
    Range used = places_of(&desc, layer->extent);
    area = fr_rect_grow(area, layer->reach);
    area.x -= lattice.left;
    int left = fr_max(used.left, whole((area.x - lattice.size.x) / lattice.step.x) + 1);
    int right = fr_min(used.right, whole((area.x + area.width) / lattice.step.x));
    int top = fr_max(used.top, whole((area.y - lattice.size.y) / lattice.step.y) + 1);
    int bottom = fr_min(used.bottom, whole((area.y + area.height) / lattice.step.y));
    int sparse = desc.orientation != FROST_TILES_ORTHOGONAL;
    Cursor cursor = {layer};
    for (int i = top; i <= bottom && left <= right; i++) {
        int band = desc.upwards ? top + bottom - i : i;
        for (int j = left + (sparse & (left ^ shift_of(&desc, band))); j <= right;
             j += 1 + sparse) {
            int column = desc.leftwards ? left + right - j : j;
            FTile tile = fr_cursor_get(&cursor, cell_at(&desc, column, band));
            if (tile)
                visitor->visit(
                    visitor, tile,
                    (FVec2){lattice.left + column * lattice.step.x, band * lattice.step.y});
        }
    }
}

FTransform fr_tile_placement(const FTileMap *map, const Tile *tile, FTile flags, FRect box)
{
    FVec2 source = {tile->info.source.width, tile->info.source.height};
    FVec2 scale = {box.width / source.x, box.height / source.y};
    if (tile->keeps_aspect)
        scale.x = scale.y = fr_lesser(scale.x, scale.y);
    FVec2 middle = {box.x + box.width / 2 + tile->offset.x * scale.x,
                    box.y + box.height / 2 + tile->offset.y * scale.y};
    FVec2 sign = {flags & FROST_TILE_FLIP_X ? -1 : 1, flags & FROST_TILE_FLIP_Y ? -1 : 1};
    FTransform place = {.xx = sign.x * scale.x, .yy = sign.y * scale.y};
    if (map->desc.orientation == FROST_TILES_HEXAGONAL) {
        const double sine = 0.8660254037844386;
        const FVec2 turns[] = {{1, 0}, {-0.5, sine}, {0.5, sine}, {-1, 0}};
        FVec2 turn = turns[flags / FROST_TILE_TURN_120 & 3];
        place = fr_multiply(&(FTransform){turn.x, turn.y, -turn.y, turn.x}, &place);
    } else if (flags & FROST_TILE_TRANSPOSE) {
        place = (FTransform){.yx = sign.y * scale.x, .xy = sign.x * scale.y};
        /* The bottom left corner stays where it was. */
        middle.x += (box.height - box.width) / 2;
        middle.y += (box.height - box.width) / 2;
    }
    FVec2 half = fr_apply(&place, (FVec2){source.x / 2, source.y / 2});
    place.tx = middle.x - half.x;
    place.ty = middle.y - half.y;
    return place;
}

/* Tiled stores endless maps in blocks of 16 x 16, and measures them so. */
static FRect used_bounds(const FTileMap *map)
{
    Range all = {0};
    bool any = false;
    for (size_t i = 0; i < map->layers.count; i++) {
        const MapLayer *layer = map->layers.items[i];
        if (!layer->has_extent)
            continue;
        Range own = {layer->extent.left & ~15, layer->extent.top & ~15, layer->extent.right | 15,
                     layer->extent.bottom | 15};
        all = any ? (Range){fr_min(all.left, own.left), fr_min(all.top, own.top),
                            fr_max(all.right, own.right), fr_max(all.bottom, own.bottom)}
                  : own;
        any = true;
    }
    return fr_cells_bounds(map, all);
}

static FRect rounded_out(FRect rect)
{
    double x = floor(rect.x), y = floor(rect.y);
    return (FRect){x, y, ceil(rect.x + rect.width) - x, ceil(rect.y + rect.height) - y};
}

FRect frost_tilemap_bounds(const FTileMap *map)
{
    FRect cells =
        map->desc.endless
            ? used_bounds(map)
            : fr_cells_bounds(map, (Range){0, 0, map->desc.width - 1, map->desc.height - 1});
    FRect all = cells;
    for (size_t i = 0; i < map->layers.count; i++) {
        const MapLayer *layer = map->layers.items[i];
        FTileLayer settings;
        fr_layer_settings(layer, NULL, &settings);
        FRect own = cells;
        if (settings.kind == FROST_LAYER_TILES) {
            own.x += settings.offset.x;
            own.y += settings.offset.y;
        } else if (settings.image) {
            own = fr_image_layer_area(layer, settings.offset, cells);
        }
        all = frost_rect_union(all, own);
    }
    return rounded_out(all);
}

FRect fr_image_layer_area(const MapLayer *layer, FVec2 offset, FRect room)
{
    if (!layer->repeat_x) {
        room.x = offset.x;
        room.width = frost_image_width(layer->shown.image);
    }
    if (!layer->repeat_y) {
        room.y = offset.y;
        room.height = frost_image_height(layer->shown.image);
    }
    return room;
}
