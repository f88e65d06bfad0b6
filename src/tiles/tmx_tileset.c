/* Tilesets, within a map or in TSX files. */
#include "tiles/tmx.h"

/* Gives `tile` what all in its set share. */
static void inherit(const FTileMap *map, Tile *tile, const Tile *common, bool fills_cell)
{
    tile->offset = common->offset;
    tile->anchor = common->anchor;
    tile->keeps_aspect = common->keeps_aspect;
    tile->info.properties = common->info.properties;
    tile->info.solid = fr_is_set(tile->info.properties, "solid", false);
    tile->info.one_way = fr_is_set(tile->info.properties, "one_way", false);
    if (fills_cell)
        tile->size = (FVec2){map->desc.tile_width, map->desc.tile_height};
}

static Tile read_common(Loader *loader, const Element *set)
{
    const Element *offset = fr_tmx_child(set, "tileoffset");
    Tile common = {
        .info.properties = fr_tmx_properties(loader, set, NULL),
        .offset = {fr_tmx_number(loader, offset, "x", 0), fr_tmx_number(loader, offset, "y", 0)},
        .keeps_aspect = fr_tmx_choice(loader, set, "fillmode", "stretch preserve-aspect-fit"),
        .anchor = {loader->map->desc.orientation == FROST_TILES_ISOMETRIC ? 0.5 : 0, 1},
    };
    int place = fr_tmx_choice(loader, set, "objectalignment",
                              "unspecified topleft top topright left center right "
                              "bottomleft bottom bottomright");
    div_t at = div(place - 1, 3);
    if (place)
        common.anchor = (FVec2){at.rem / 2.0, at.quot / 2.0};
    return common;
}

/* A tile of an image collection. */
static Tile *read_picture(Loader *loader, const Element *element, size_t number)
{
    FImage *image = fr_tmx_image(loader, element);
    if (!image)
        return NULL;
    int width = frost_image_width(image), height = frost_image_height(image);
    FPixelRect part = {fr_tmx_int(loader, element, "x", 0), fr_tmx_int(loader, element, "y", 0),
                       fr_tmx_int(loader, element, "width", width),
                       fr_tmx_int(loader, element, "height", height)};
    if (part.x < 0 || part.y < 0 || part.width < 1 || part.height < 1 ||
        part.x + part.width > width || part.y + part.height > height)
        fr_tmx_fail(loader, element, FROST_ERROR_FORMAT,
                    "the tile is not inside its image of %d x %d", width, height);
    Tile *tile = fr_map_define_tile(loader->map, number, image, part, &loader->cause);
    return fr_tmx_check(loader, element, tile) ? tile : NULL;
}

/* In a set with an isometric grid, shapes are drawn on a diamond at the foot of the tile. */
static FTransform shape_projection(Loader *loader, const Element *grid, FPixelRect source)
{
    double width = fr_tmx_number(loader, grid, "width", 0);
    double height = fr_tmx_number(loader, grid, "height", 0);
    if (!fr_tmx_choice(loader, grid, "orientation", "orthogonal isometric") || height <= 0)
        return frost_transform_identity();
    return fr_tmx_isometric(width, height, (FVec2){source.width / 2.0, source.height - height});
}

static void read_details(Loader *loader, const Element *element, const Element *grid, size_t number)
{
    FTileInfo info = loader->map->tiles.items[number].info;
    info.type = fr_tmx_type(loader, element, "");
    info.properties = fr_tmx_properties(loader, element, info.properties);
    const Element *shapes = fr_tmx_child(element, "objectgroup");
    if (shapes) {
        FTransform projection = shape_projection(loader, grid, info.source);
        loader->in_tileset = true;
        info.shapes = fr_tmx_objects(loader, shapes, &projection, &info.shape_count);
        loader->in_tileset = false;
    }
    info.solid = fr_is_set(info.properties, "solid", info.shape_count > 0);
    info.one_way = fr_is_set(info.properties, "one_way", false);
    loader->map->tiles.items[number].info = info;
}

static size_t read_id(Loader *loader, const Element *element, const char *name, size_t first)
{
    int id = fr_tmx_int(loader, element, name, -1);
    if (id < 0)
        fr_tmx_fail(loader, element, FROST_ERROR_FORMAT, "<%s> needs a %s of 0 or more",
                    element->name, name);
    return first + (size_t)fr_max(id, 0);
}

static void read_animation(Loader *loader, const Element *element, size_t first)
{
    FR_ARRAY(FTileFrame) frames = {0};
    EACH_CHILD (frame, fr_tmx_child(element, "animation"), "frame") {
        FTileFrame next = {(FTile)read_id(loader, frame, "tileid", first),
                           fr_tmx_number(loader, frame, "duration", 0) / 1000};
        fr_tmx_check(loader, frame,
                     FR_ARRAY_PUSH(&frames, next) || fr_error_memory(&loader->cause));
    }
    FTile tile = (FTile)read_id(loader, element, "id", first);
    if (frames.count && fr_map_tile(loader->map, tile))
        fr_tmx_check(
            loader, element,
            frost_tilemap_animate(loader->map, tile, frames.items, frames.count, &loader->cause));
    fr_free(frames.items);
}

static void read_tiles(Loader *loader, const Element *set, size_t first)
{
    FTileMap *map = loader->map;
    Tile common = read_common(loader, set);
    bool fills_cell = fr_tmx_choice(loader, set, "tilerendersize", "tile grid");
    FImage *sheet = fr_tmx_image(loader, set);
    const Element *grid = fr_tmx_child(set, "grid");
    size_t count = 0;
    if (sheet) {
        FTilesetDesc cut = {
            fr_tmx_int(loader, set, "tilewidth", 0), fr_tmx_int(loader, set, "tileheight", 0),
            fr_tmx_int(loader, set, "margin", 0), fr_tmx_int(loader, set, "spacing", 0)};
        count = fr_map_cut_tiles(map, first, sheet, cut, &loader->cause);
        fr_tmx_check(loader, set, count);
    }
    /* Tilesets may overlap, so the highest number does not bound the work. */
    if ((loader->tile_count += count) > FROST_TILEMAP_MAX_TILES)
        fr_tmx_fail(loader, set, FROST_ERROR_LIMIT, "the tilesets have more than %d tiles",
                    FROST_TILEMAP_MAX_TILES);
    for (size_t i = 0; i < count; i++)
        inherit(map, &map->tiles.items[first + i], &common, fills_cell);
    EACH_CHILD (element, set, "tile") {
        size_t number = read_id(loader, element, "id", first);
        Tile *own = read_picture(loader, element, number);
        if (own)
            inherit(map, own, &common, fills_cell);
        if (own || number < first + count)
            read_details(loader, element, grid, number);
    }
    EACH_CHILD (element, set, "tile")
        read_animation(loader, element, first);
}

size_t fr_tmx_tileset(Loader *loader, const Element *element, size_t first)
{
    char path[PATH_MAX];
    const char *source = fr_tmx_text(element, "source", NULL);
    size_t number = first ? first : loader->map->tiles.count + 1;
    if (source) {
        Known *file = fr_tmx_open(loader, element, fr_tmx_path(element, source, path), "tileset");
        if (!file || (!first && file->first_tile))
            return file ? file->first_tile : 0;
        if (!fr_tmx_use(loader, element, file))
            return 0;
        file->first_tile = number;
        element = file->root;
    }
    read_tiles(loader, element, number);
    return number;
}
