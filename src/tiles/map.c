/* A map's life, its tiles and its list of layers. */
#include "tiles/map.h"

#include "base/error.h"

static void destroy(Resource *resource)
{
    FTileMap *map = (FTileMap *)resource;
    for (size_t i = 0; i < map->layers.count; i++) {
        MapLayer *layer = map->layers.items[i];
        fr_layer_free_cells(layer);
        fr_layer_drop_patches(layer, EVERYWHERE);
        fr_free(layer->patches.items);
        frost_paint_release(layer->texture);
    }
    for (size_t i = 0; i < map->images.count; i++)
        frost_image_release(map->images.items[i]);
    for (size_t i = 0; i < map->fonts.count; i++)
        frost_font_release(map->fonts.items[i]);
    for (size_t i = 0; i < map->blocks.count; i++)
        fr_free(map->blocks.items[i]);
    fr_free(map->tiles.items);
    fr_free(map->animated.items);
    fr_free(map->layers.items);
    fr_free(map->images.items);
    fr_free(map->fonts.items);
    fr_free(map->blocks.items);
    fr_free(map);
}

static bool check_range(const char *what, int value, int least, int most, FError *error)
{
    return (value >= least && value <= most) ||
           frost_error_set(error, value > most ? FROST_ERROR_LIMIT : FROST_ERROR_ARGUMENT,
                           "the %s is %d, and must be from %d to %d", what, value, least, most);
}

static bool check_desc(const FTileMapDesc *desc, FError *error)
{
    int least_tile = desc->orientation == FROST_TILES_ORTHOGONAL ? 1 : 2;
    return check_range("orientation", (int)desc->orientation, 0, FROST_TILES_HEXAGONAL, error) &&
           check_range("map's width", desc->width, !desc->endless, FROST_TILEMAP_MAX_SIDE, error) &&
           check_range("map's height", desc->height, !desc->endless, FROST_TILEMAP_MAX_SIDE,
                       error) &&
           check_range("tile width", desc->tile_width, least_tile, FROST_IMAGE_MAX_SIDE, error) &&
           check_range("tile height", desc->tile_height, least_tile, FROST_IMAGE_MAX_SIDE, error) &&
           (desc->orientation != FROST_TILES_HEXAGONAL ||
            check_range("hexagon's side", desc->hex_side, 0,
                        desc->stagger_columns ? desc->tile_width : desc->tile_height, error));
}

FTileMap *frost_tilemap_create(const FTileMapDesc *desc, FError *error)
{
    if (!check_desc(desc, error))
        return NULL;
    FTileMap *map = FR_NEW(FTileMap);
    if (!map) {
        fr_error_memory(error);
        return NULL;
    }
    fr_resource_init(&map->resource, destroy);
    map->desc = *desc;
    if (desc->orientation != FROST_TILES_HEXAGONAL)
        map->desc.hex_side = 0;
    if (desc->orientation < FROST_TILES_STAGGERED)
        map->desc.stagger_columns = map->desc.stagger_even = false;
    if (desc->orientation != FROST_TILES_ORTHOGONAL)
        map->desc.leftwards = map->desc.upwards = false;
    map->lattice = fr_lattice(&map->desc);
    return map;
}

FTileMap *frost_tilemap_retain(FTileMap *map)
{
    fr_resource_retain((Resource *)map);
    return map;
}

void frost_tilemap_release(FTileMap *map)
{
    fr_resource_release((Resource *)map);
}

const FTileMapDesc *frost_tilemap_desc(const FTileMap *map)
{
    return &map->desc;
}

void *fr_map_keep(FTileMap *map, size_t size, FError *error)
{
    if (size > MAX_KEPT_BYTES - map->kept_bytes) {
        frost_error_set(error, FROST_ERROR_LIMIT,
                        "the map's layers, objects and properties take more than %d MiB",
                        MAX_KEPT_BYTES >> 20);
        return NULL;
    }
    void *block = fr_alloc_zeroed(size + 1, 1);
    if (!block || !FR_ARRAY_PUSH(&map->blocks, block)) {
        fr_free(block);
        fr_error_memory(error);
        return NULL;
    }
    map->kept_bytes += size;
    return block;
}

const char *fr_map_keep_text(FTileMap *map, const char *text, FError *error)
{
    if (!text || !*text)
        return "";
    size_t size = strlen(text) + 1;
    char *copy = fr_map_keep(map, size, error);
    return copy ? memcpy(copy, text, size) : NULL;
}

bool fr_map_hold_image(FTileMap *map, FImage *image, FError *error)
{
    return FR_ARRAY_PUSH(&map->images, frost_image_retain(image)) || fr_error_memory(error);
}

static bool make_room(FTileMap *map, size_t last, FError *error)
{
    if (last > FROST_TILEMAP_MAX_TILES)
        return frost_error_set(error, FROST_ERROR_LIMIT, "tile %zu is past the limit of %d tiles",
                               last, FROST_TILEMAP_MAX_TILES);
    return FR_ARRAY_EXTEND(&map->tiles, last + 1) || fr_error_memory(error);
}

Tile *fr_map_define_tile(FTileMap *map, size_t number, FImage *image, FPixelRect source,
                         FError *error)
{
    if (!make_room(map, number, error))
        return NULL;
    map->tiles.items[number] = (Tile){.info = {.image = image, .source = source, .type = ""},
                                      .size = {source.width, source.height}};
    return &map->tiles.items[number];
}

size_t fr_map_cut_tiles(FTileMap *map, size_t first, FImage *image, FTilesetDesc desc,
                        FError *error)
{
    int width = desc.tile_width, height = desc.tile_height;
    if (!check_range("margin", desc.margin, 0, FROST_IMAGE_MAX_SIDE, error) ||
        !check_range("spacing", desc.spacing, 0, FROST_IMAGE_MAX_SIDE, error))
        return 0;
    int room_x = frost_image_width(image) - desc.margin;
    int room_y = frost_image_height(image) - desc.margin;
    if (width < 1 || height < 1 || width > room_x || height > room_y)
        return frost_error_set(error, FROST_ERROR_ARGUMENT,
                               "an image of %d x %d holds no tile of %d x %d",
                               frost_image_width(image), frost_image_height(image), width, height);
    int across = width + desc.spacing, down = height + desc.spacing;
    int columns = (room_x + desc.spacing) / across;
    int count = columns * ((room_y + desc.spacing) / down);
    if (!make_room(map, first + (size_t)count - 1, error))
        return 0;
    for (int i = 0; i < count; i++) {
        FPixelRect source = {desc.margin + i % columns * across, desc.margin + i / columns * down,
                             width, height};
        Tile *tile = fr_map_define_tile(map, first + (size_t)i, image, source, error);
        if (tile)
            tile->offset = desc.offset;
    }
    return (size_t)count;
}

FTile frost_tilemap_add_tileset(FTileMap *map, FImage *image, const FTilesetDesc *desc,
                                FError *error)
{
    FTilesetDesc cut = desc ? *desc : (FTilesetDesc){0};
    cut.tile_width = cut.tile_width ? cut.tile_width : map->desc.tile_width;
    cut.tile_height = cut.tile_height ? cut.tile_height : map->desc.tile_height;
    size_t first = map->tiles.count ? map->tiles.count : 1;
    return fr_map_hold_image(map, image, error) && fr_map_cut_tiles(map, first, image, cut, error)
               ? (FTile)first
               : 0;
}

FTileInfo *frost_tilemap_tile(FTileMap *map, FTile tile)
{
    return (FTileInfo *)fr_map_tile(map, tile);
}

bool frost_tilemap_animate(FTileMap *map, FTile tile, const FTileFrame *frames, size_t count,
                           FError *error)
{
    Tile *animated = fr_map_tile(map, tile);
    if (!animated)
        return frost_error_set(error, FROST_ERROR_ARGUMENT, "tile %u is in no tileset", tile);
    double period = 0;
    for (size_t i = 0; i < count; i++) {
        if (!fr_map_tile(map, frames[i].tile) || !(frames[i].seconds >= 0))
            return frost_error_set(error, FROST_ERROR_ARGUMENT, "frame %zu of the animation has %s",
                                   i + 1, frames[i].seconds >= 0 ? "no tile" : "a negative time");
        period += frames[i].seconds > 0 ? frames[i].seconds : INFINITY;
    }
    if (!animated->listed && !FR_ARRAY_PUSH(&map->animated, FROST_TILE_NUMBER(tile)))
        return fr_error_memory(error);
    animated->listed = true;
    if (count > animated->frame_room) {
        FTileFrame *room = fr_map_keep(map, count * sizeof *frames, error);
        if (!room)
            return false;
        animated->frames = room;
        animated->frame_room = count;
    }
    if (count)
        memcpy(animated->frames, frames, count * sizeof *frames);
    animated->frame_count = count;
    animated->period = period;
    animated->has_average = false;
    for (size_t i = 0; i < map->layers.count; i++)
        fr_layer_drop_patches(map->layers.items[i], EVERYWHERE);
    return true;
}

const Tile *fr_tile_frame(const FTileMap *map, const Tile *tile, double time, double *left)
{
    *left = INFINITY;
    if (tile->frame_count == 0)
        return tile;
    /* A sum of ticks falls a hair short of the frame's time as often as not. */
    double into = fmod(fr_greater(time, 0) + 1e-7, tile->period);
    const FTileFrame *frame = tile->frames, *last = frame + tile->frame_count - 1;
    for (; frame < last && frame->seconds > 0 && into >= frame->seconds; frame++)
        into -= frame->seconds;
    if (frame->seconds > 0 && tile->frame_count > 1)
        *left = frame->seconds - into;
    return &map->tiles.items[FROST_TILE_NUMBER(frame->tile)];
}

double frost_tilemap_next_change(const FTileMap *map, double time)
{
    double soonest = INFINITY, left;
    for (size_t i = 0; i < map->animated.count; i++) {
        const Tile *tile = &map->tiles.items[map->animated.items[i]];
        if (tile->placed && fr_tile_frame(map, tile, time, &left))
            soonest = fr_lesser(soonest, left);
    }
    return soonest;
}

FTileLayer *frost_tilemap_add_layer(FTileMap *map, const char *name, FError *error)
{
    name = fr_map_keep_text(map, name, error);
    MapLayer *layer = name ? fr_map_keep(map, sizeof *layer, error) : NULL;
    if (!layer || !(FR_ARRAY_PUSH(&map->layers, layer) || fr_error_memory(error)))
        return NULL;
    layer->shown = (FTileLayer){.opacity = 1,
                                .tint = FROST_WHITE,
                                .parallax = {1, 1},
                                .name = name,
                                .type = "",
                                .map = map};
    return &layer->shown;
}

FTileLayer *frost_tilemap_layer(FTileMap *map, size_t index)
{
    return index < map->layers.count ? &map->layers.items[index]->shown : NULL;
}

FTileLayer *frost_tilemap_find_layer(FTileMap *map, const char *name)
{
    FTileLayer *layer;
    for (size_t i = 0; (layer = frost_tilemap_layer(map, i)); i++)
        if (strcmp(layer->name, name) == 0)
            break;
    return layer;
}

FMapObject *frost_tilemap_find_object(FTileMap *map, const char *name)
{
    const FTileLayer *layer;
    for (size_t i = 0; (layer = frost_tilemap_layer(map, i)); i++)
        for (size_t j = 0; j < layer->object_count; j++)
            if (strcmp(layer->objects[j].name, name) == 0)
                return &layer->objects[j];
    return NULL;
}

const FTileProperty *frost_tile_property(const FTileProperty *list, const char *name)
{
    while (list && strcmp(list->name, name) != 0)
        list = list->next;
    return list;
}

static FColor multiply(FColor a, FColor b)
{
    FColor product = 0;
    for (int shift = 0; shift < 32; shift += 8)
        product |= ((a >> shift & 255) * (b >> shift & 255) + 127) / 255 << shift;
    return product;
}

bool fr_layer_settings(const MapLayer *layer, const FTileLayer *within, FTileLayer *settings)
{
    *settings = layer->shown;
    bool inside = !within || within == &layer->shown;
    for (const FTileLayer *group = settings->group; group; group = group->group) {
        inside |= group == within;
        settings->hidden |= group->hidden;
        settings->solid |= group->solid;
        settings->opacity *= group->opacity;
        settings->tint = multiply(settings->tint, group->tint);
        settings->blend = settings->blend ? settings->blend : group->blend;
        settings->offset.x += group->offset.x;
        settings->offset.y += group->offset.y;
        settings->parallax.x *= group->parallax.x;
        settings->parallax.y *= group->parallax.y;
    }
    return inside;
}
