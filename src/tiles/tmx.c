/* A TMX file's map and layers. */
#include "tiles/tmx.h"

#include "stage/assets.h"

static FVec2 read_pair(Loader *loader, const Element *element, const char *x, const char *y,
                       double otherwise)
{
    return (FVec2){fr_tmx_number(loader, element, x, otherwise),
                   fr_tmx_number(loader, element, y, otherwise)};
}

static FTransform object_projection(const FTileMapDesc *map)
{
    if (map->orientation != FROST_TILES_ISOMETRIC)
        return frost_transform_identity();
    return fr_tmx_isometric(map->tile_width, map->tile_height,
                            (FVec2){map->height * (map->tile_width / 2.0), 0});
}

static void read_settings(Loader *loader, const Element *element, FTileLayer *layer)
{
    layer->type = fr_tmx_type(loader, element, "");
    layer->properties = fr_tmx_properties(loader, element, NULL);
    layer->solid = fr_is_set(layer->properties, "solid", false);
    layer->hidden = !fr_tmx_int(loader, element, "visible", 1);
    layer->opacity = fr_tmx_number(loader, element, "opacity", 1);
    layer->tint = fr_tmx_color(loader, element, "tintcolor", FROST_WHITE);
    layer->blend = fr_tmx_choice(loader, element, "mode", "normal add multiply screen");
    layer->offset = read_pair(loader, element, "offsetx", "offsety", 0);
    layer->parallax = read_pair(loader, element, "parallaxx", "parallaxy", 1);
}

static void read_image_layer(Loader *loader, const Element *element, MapLayer *layer)
{
    layer->shown.image = fr_tmx_image(loader, element);
    layer->repeat_x = fr_tmx_int(loader, element, "repeatx", 0);
    layer->repeat_y = fr_tmx_int(loader, element, "repeaty", 0);
    if (!fr_tmx_text(element, "offsetx", NULL) && fr_tmx_text(element, "x", NULL))
        layer->shown.offset = read_pair(loader, element, "x", "y", 0); /* before Tiled 0.15 */
}

static void read_layers(Loader *loader, const Element *parent, FTileLayer *group)
{
    static const char kinds[][12] = {"layer", "objectgroup", "imagelayer", "group"};
    for (const Element *element = parent->first; element; element = element->next) {
        size_t kind = 0;
        while (kind < FR_COUNT(kinds) && strcmp(element->name, kinds[kind]) != 0)
            kind++;
        if (kind == FR_COUNT(kinds))
            continue;
        FTileLayer *shown =
            frost_tilemap_add_layer(loader->map, fr_tmx_text(element, "name", ""), &loader->cause);
        if (!fr_tmx_check(loader, element, shown))
            return;
        MapLayer *layer = (MapLayer *)shown;
        shown->kind = (FTileLayerKind)kind;
        shown->group = group;
        read_settings(loader, element, shown);
        if (kind == FROST_LAYER_TILES) {
            fr_tmx_cells(loader, element, layer);
        } else if (kind == FROST_LAYER_OBJECTS) {
            FTransform projection = object_projection(&loader->map->desc);
            layer->outline = fr_tmx_color(loader, element, "color", FROST_RGB(0xa0a0a4));
            shown->objects = fr_tmx_objects(loader, element, &projection, &shown->object_count);
        } else if (kind == FROST_LAYER_IMAGE) {
            read_image_layer(loader, element, layer);
        } else {
            read_layers(loader, element, shown);
        }
    }
}

static void read_map(Loader *loader, const Element *root)
{
    int order = fr_tmx_choice(loader, root, "renderorder", "right-down left-down right-up left-up");
    FTileMapDesc desc = {
        .orientation =
            fr_tmx_choice(loader, root, "orientation", "orthogonal isometric staggered hexagonal"),
        .width = fr_tmx_int(loader, root, "width", 0),
        .height = fr_tmx_int(loader, root, "height", 0),
        .endless = fr_tmx_int(loader, root, "infinite", 0),
        .tile_width = fr_tmx_int(loader, root, "tilewidth", 0),
        .tile_height = fr_tmx_int(loader, root, "tileheight", 0),
        .hex_side = fr_tmx_int(loader, root, "hexsidelength", 0),
        .stagger_columns = fr_tmx_choice(loader, root, "staggeraxis", "y x"),
        .stagger_even = fr_tmx_choice(loader, root, "staggerindex", "odd even"),
        .leftwards = order & 1,
        .upwards = order & 2,
        .parallax_origin = read_pair(loader, root, "parallaxoriginx", "parallaxoriginy", 0),
        .background = fr_tmx_color(loader, root, "backgroundcolor", 0),
    };
    loader->map = frost_tilemap_create(&desc, &loader->cause);
    if (!fr_tmx_check(loader, root, loader->map))
        return;
    loader->map->desc.properties = fr_tmx_properties(loader, root, NULL);
    int previous = 0;
    EACH_CHILD (set, root, "tileset") {
        int first = fr_tmx_int(loader, set, "firstgid", 0);
        if (first <= previous)
            fr_tmx_fail(loader, set, FROST_ERROR_FORMAT, "the tileset needs a firstgid above %d",
                        previous);
        else
            fr_tmx_tileset(loader, set, (size_t)first);
        previous = first;
    }
    read_layers(loader, root, NULL);
}

RARE FTileMap *frost_tilemap_load(const char *path, FError *error)
{
    Loader loader = {.error = error};
    const Known *file = fr_tmx_open(&loader, NULL, path, "map");
    if (file)
        read_map(&loader, file->root);
    fr_tmx_close(&loader);
    if (!loader.failed)
        return loader.map;
    frost_tilemap_release(loader.map);
    return NULL;
}

static bool load_asset(const AssetSource *source, Asset *asset, FError *error)
{
    asset->tilemap = frost_tilemap_load(source->path, error);
    return asset->tilemap;
}

static void release_asset(Asset asset)
{
    frost_tilemap_release(asset.tilemap);
}

static const AssetKind MAP_ASSET = {.load = load_asset, .release = release_asset};

FTileMap *frost_game_tilemap(FGame *game, const char *name, FError *error)
{
    return fr_asset(game, &MAP_ASSET, name, error).tilemap;
}

void frost_game_preload_tilemap(FGame *game, const char *name)
{
    fr_asset_preload(game, &MAP_ASSET, name);
}
