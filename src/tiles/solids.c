/* What is solid in a map, handed to the collision queries as they ask. */
#include "tiles/map.h"

typedef struct {
    Visitor visitor;
    const FTileMap *map;
    FSolids *solids;
    FTileLayer layer; /* its settings */
    FSolid solid;
} Supplier;

static void add_polygon(Supplier *supplier, const FTransform *m, const FVec2 *points, size_t count)
{
    FVec2 placed[FROST_HIT_MAX_POINTS], offset = supplier->layer.offset;
    for (size_t i = 0; i < count; i++) {
        FVec2 point = fr_apply(m, points[i]);
        placed[i] = (FVec2){point.x + offset.x, point.y + offset.y};
    }
    FSolid solid = supplier->solid;
    solid.shape = (FHitShape){FROST_HIT_POLYGON, .points = placed, .count = count};
    frost_solids_add(supplier->solids, &solid);
}

static void add_box(Supplier *supplier, FHitKind kind, FRect box)
{
    box.x += supplier->layer.offset.x;
    box.y += supplier->layer.offset.y;
    FSolid solid = supplier->solid;
    solid.shape = (FHitShape){kind, box};
    frost_solids_add(supplier->solids, &solid);
}

static bool is_convex(const FVec2 *points, size_t count)
{
    bool left = false, right = false;
    for (size_t i = 0; i < count; i++) {
        FVec2 a = points[i], b = points[(i + 1) % count], c = points[(i + 2) % count];
        double turn = (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
        left |= turn < 0;
        right |= turn > 0;
    }
    return !(left && right);
}

/* What no one convex shape can stand for is solid along its edges. */
static void add_shape(Supplier *supplier, const FTransform *outer, const FMapObject *shape)
{
    if (shape->kind == FROST_MAP_POINT || shape->kind == FROST_MAP_TEXT)
        return;
    FTransform m = fr_multiply(outer, &shape->transform);
    if (!shape->points && ((m.xy == 0 && m.yx == 0) || (m.xx == 0 && m.yy == 0))) {
        add_box(supplier, shape->kind == FROST_MAP_ELLIPSE ? FROST_HIT_CIRCLE : FROST_HIT_BOX,
                frost_transform_bounds(m, shape->box));
        return;
    }
    FVec2 made[FROST_HIT_MAX_POINTS];
    size_t count;
    const FVec2 *points = fr_object_outline(shape, made, FR_COUNT(made), &count);
    bool open = shape->kind == FROST_MAP_POLYLINE;
    if (!open && count <= FROST_HIT_MAX_POINTS && is_convex(points, count))
        add_polygon(supplier, &m, points, count);
    else
        for (size_t i = open; i < count; i++)
            add_polygon(supplier, &m, (FVec2[]){points[(i + count - 1) % count], points[i]}, 2);
}

static void add_tile_shapes(Supplier *supplier, const FTransform *place, const FTileInfo *tile)
{
    for (size_t i = 0; i < tile->shape_count; i++)
        add_shape(supplier, place, &tile->shapes[i]);
}

static void add_cell(Visitor *visitor, FTile number, FVec2 corner)
{
    Supplier *supplier = (Supplier *)visitor;
    const FTileMap *map = supplier->map;
    const Tile *tile = &map->tiles.items[FROST_TILE_NUMBER(number)];
    if (!tile->info.solid && !tile->info.one_way && !supplier->layer.solid)
        return;
    supplier->solid = (FSolid){.one_way = tile->info.one_way, .id = (int)FROST_TILE_NUMBER(number)};
    if (tile->info.shape_count) {
        FTransform place = fr_tile_placement(map, tile, number, fr_tile_box(map, tile, corner));
        add_tile_shapes(supplier, &place, &tile->info);
    } else if (map->desc.orientation == FROST_TILES_ORTHOGONAL) {
        add_box(supplier, FROST_HIT_BOX,
                (FRect){corner.x, corner.y, map->lattice.size.x, map->lattice.size.y});
    } else {
        FVec2 points[6];
        size_t count = fr_cell_corners(map, corner, points);
        add_polygon(supplier, &(FTransform){.xx = 1, .yy = 1}, points, count);
    }
}

static void add_object(Supplier *supplier, const FMapObject *object)
{
    const Tile *tile = fr_map_tile(supplier->map, object->tile);
    bool one_way = fr_is_set(object->properties, "one_way", tile && tile->info.one_way);
    if (!fr_is_set(object->properties, "solid",
                   one_way || supplier->layer.solid || (tile && tile->info.solid)))
        return;
    supplier->solid = (FSolid){.one_way = one_way, .id = -object->id};
    if (tile && tile->info.shape_count) {
        FTransform place = fr_tile_placement(supplier->map, tile, object->tile, object->box);
        place = fr_multiply(&object->transform, &place);
        add_tile_shapes(supplier, &place, &tile->info);
    } else {
        add_shape(supplier, &(FTransform){.xx = 1, .yy = 1}, object);
    }
}

static void supply(FObject owner, void *user, FRect area, FSolids *solids)
{
    (void)user;
    const ShownMap *shown = frost_object_data(owner, &FTileMapObject);
    Supplier supplier = {{add_cell}, shown->map, solids};
    for (size_t i = 0; shown->map && i < shown->map->layers.count; i++) {
        const MapLayer *layer = shown->map->layers.items[i];
        if (!fr_layer_settings(layer, shown->view.layer, &supplier.layer))
            continue;
        FRect near = fr_rect_grow(area, 1.0 / 64); /* what only touches counts too */
        near.x -= supplier.layer.offset.x;
        near.y -= supplier.layer.offset.y;
        fr_layer_visit(layer, near, &supplier.visitor);
        for (size_t j = 0; j < layer->shown.object_count; j++)
            if (frost_rect_overlaps(fr_rect_grow(layer->shown.objects[j].bounds, 1), near))
                add_object(&supplier, &layer->shown.objects[j]);
    }
}

FObject frost_add_tile_solids(FObject object, const FHitBoxDesc *desc)
{
    const FTileMap *map = frost_object_tilemap(object);
    if (!map)
        return (FObject){0};
    FHitBoxDesc hit_box = desc ? *desc : (FHitBoxDesc){0};
    /* Cells may yet be set, and layers moved, anywhere. */
    double far =
        2.0 * FROST_TILEMAP_MAX_SIDE * fr_greater(map->lattice.size.x, map->lattice.size.y);
    hit_box.shape = (FHitShape){FROST_HIT_BOX, {-far, -far, 2 * far, 2 * far}};
    hit_box.supply = supply;
    return frost_add_hit_box(object, &hit_box);
}
