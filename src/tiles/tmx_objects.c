/* Objects and their templates. */
#include "tiles/tmx.h"

#include "base/number.h"

typedef struct {
    double y;
    size_t index;
    Element *element;
} Ranked;

/* Returns what to add to the template's tile number to get the map's. */
static int64_t apply_template(Loader *loader, Element *element)
{
    char path[PATH_MAX];
    const char *name = fr_tmx_text(element, "template", NULL);
    Known *file =
        name ? fr_tmx_open(loader, element, fr_tmx_path(element, name, path), "template") : NULL;
    if (!file || !fr_tmx_use(loader, element, file))
        return 0;
    bool has_own_tile = fr_tmx_text(element, "gid", NULL);
    element->base = fr_tmx_child(file->root, "object");
    const Element *set = fr_tmx_child(file->root, "tileset");
    if (!set || has_own_tile || loader->in_tileset)
        return 0;
    if (!file->first_tile)
        file->first_tile = fr_tmx_tileset(loader, set, 0);
    return (int64_t)file->first_tile - fr_tmx_int(loader, set, "firstgid", 1);
}

static const Tile *read_tile(Loader *loader, Element *element, FMapObject *object)
{
    int64_t shift = apply_template(loader, element);
    double gid = fr_tmx_number(loader, element, "gid", 0);
    if (gid == 0 || loader->in_tileset)
        return NULL;
    object->tile = (FTile)((int64_t)fr_clamp(gid, 0, UINT32_MAX) + shift);
    Tile *tile = fr_map_tile(loader->map, object->tile);
    if (tile)
        tile->placed = true;
    else
        fr_tmx_fail(loader, element, FROST_ERROR_FORMAT, "tile %u is in no tileset",
                    FROST_TILE_NUMBER(object->tile));
    return tile;
}

static bool read_coordinate(const char **cursor, double *value)
{
    char word[64] = "";
    const char *text = fr_skip_space(*cursor);
    size_t length = strcspn(text, ", ");
    memcpy(word, text, length < sizeof word ? length : 0);
    *cursor = text + length;
    return fr_parse_double(word, value) && isfinite(*value);
}

static void read_points(Loader *loader, const Element *shape, FMapObject *object)
{
    const char *text = fr_tmx_text(shape, "points", "");
    size_t count = 0;
    for (const char *at = text; *at; at++)
        count += *at == ',';
    FVec2 *points = fr_tmx_keep(loader, shape, count, sizeof *points);
    if (!points)
        return;
    FVec2 low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    size_t i = 0;
    for (; i < count && read_coordinate(&text, &points[i].x) && *text++ == ',' &&
           read_coordinate(&text, &points[i].y);
         i++) {
        low = (FVec2){fr_lesser(low.x, points[i].x), fr_lesser(low.y, points[i].y)};
        high = (FVec2){fr_greater(high.x, points[i].x), fr_greater(high.y, points[i].y)};
    }
    if (i < count || count == 0 || *fr_skip_space(text))
        fr_tmx_fail(loader, shape, FROST_ERROR_FORMAT, "point %zu of <%s> is not written as x,y",
                    i + 1, shape->name);
    object->points = points;
    object->point_count = count;
    object->box = (FRect){low.x, low.y, high.x - low.x, high.y - low.y};
}

/* NULL, for the canvas's font, where the system has no such family. */
static FFont *read_font(Loader *loader, const Element *text)
{
    FFontStyle style = (fr_tmx_int(loader, text, "bold", 0) ? FROST_FONT_BOLD : 0) |
                       (fr_tmx_int(loader, text, "italic", 0) ? FROST_FONT_ITALIC : 0);
    Known *known = fr_tmx_known(loader, text, fr_tmx_text(text, "fontfamily", "sans-serif"), style);
    if (!known || known->font)
        return known ? known->font : NULL;
    FFont *font = frost_font_find(known->name, style, &loader->cause);
    if (!font && loader->cause.code != FROST_ERROR_MEMORY)
        font = frost_font_find("sans-serif", style, &loader->cause);
    if (font && (FR_ARRAY_PUSH(&loader->map->fonts, font) || fr_error_memory(&loader->cause)))
        return known->font = font;
    frost_font_release(font);
    fr_tmx_check(loader, text, loader->cause.code != FROST_ERROR_MEMORY);
    return NULL;
}

static void read_text(Loader *loader, const Element *text, FMapObject *object)
{
    object->text = fr_tmx_keep_text(loader, text, (const char *)text->text.items);
    object->style = (FTextStyle){
        .font = read_font(loader, text),
        .size = fr_tmx_number(loader, text, "pixelsize", 16),
        .color = fr_tmx_color(loader, text, "color", FROST_BLACK),
        .align = fr_tmx_choice(loader, text, "halign", "left center right justify") % 3,
        .anchor = FROST_TEXT_TOP + fr_tmx_choice(loader, text, "valign", "top center bottom"),
        .wrap_width = fr_tmx_int(loader, text, "wrap", 0) ? object->box.width : 0,
    };
}

static void read_shape(Loader *loader, const Element *element, FMapObject *object)
{
    static const char names[][9] = {"capsule", "ellipse", "point", "polygon", "polyline", "text"};
    const Element *shape = NULL;
    for (; element && !shape; element = element->base)
        for (size_t i = 0; i < FR_COUNT(names) && !shape; i++)
            if ((shape = fr_tmx_child(element, names[i])))
                object->kind = (FMapObjectKind)i;
    if (!shape || object->kind == FROST_MAP_ELLIPSE || object->kind == FROST_MAP_POINT)
        return;
    if (object->kind == FROST_MAP_RECTANGLE)
        fr_tmx_fail(loader, shape, FROST_ERROR_UNSUPPORTED, "capsule objects are not supported");
    else if (object->kind == FROST_MAP_TEXT)
        read_text(loader, shape, object);
    else
        read_points(loader, shape, object);
}

static void place(const FTileMap *map, FMapObject *object, const FTransform *projection)
{
    FTransform m = frost_transform_rotation(object->rotation);
    /* Pictures and text stand upright on an isometric map, where shapes lie on the ground. */
    if (object->kind < FROST_MAP_TEXT)
        m = frost_transform_multiply(m, *projection);
    m.tx = object->position.x;
    m.ty = object->position.y;
    object->transform = m;
    FRect box = object->box;
    const Tile *tile = fr_map_tile(map, object->tile);
    if (tile) {
        m = frost_transform_multiply(m, fr_tile_placement(map, tile, object->tile, box));
        box = (FRect){0, 0, tile->info.source.width, tile->info.source.height};
    }
    object->bounds = frost_transform_bounds(m, box);
}

static void read_object(Loader *loader, Element *element, const FTransform *projection,
                        FMapObject *object)
{
    FVec2 at = {fr_tmx_number(loader, element, "x", 0), fr_tmx_number(loader, element, "y", 0)};
    object->position = frost_transform_point(*projection, at);
    object->id = fr_tmx_int(loader, element, "id", 0);
    const Tile *tile = read_tile(loader, element, object);
    object->name = fr_tmx_keep_text(loader, element, fr_tmx_text(element, "name", ""));
    object->type = fr_tmx_type(loader, element, tile ? tile->info.type : "");
    object->properties = fr_tmx_properties(loader, element, tile ? tile->info.properties : NULL);
    object->hidden = !fr_tmx_int(loader, element, "visible", 1);
    object->opacity = fr_tmx_number(loader, element, "opacity", 1);
    object->rotation = fr_tmx_number(loader, element, "rotation", 0) * FROST_PI / 180;
    FRect *box = &object->box;
    box->width = fr_tmx_number(loader, element, "width", 0);
    box->height = fr_tmx_number(loader, element, "height", 0);
    if (tile) {
        object->kind = FROST_MAP_TILE;
        box->width = box->width != 0 ? box->width : tile->info.source.width;
        box->height = box->height != 0 ? box->height : tile->info.source.height;
        box->x = -tile->anchor.x * box->width;
        box->y = -tile->anchor.y * box->height;
    } else {
        read_shape(loader, element, object);
    }
    place(loader->map, object, projection);
}

static int compare_ranks(const void *first, const void *second)
{
    const Ranked *a = first, *b = second;
    return a->y != b->y ? (a->y > b->y) - (a->y < b->y) : (a->index > b->index) * 2 - 1;
}

FMapObject *fr_tmx_objects(Loader *loader, const Element *group, const FTransform *projection,
                           size_t *count)
{
    bool by_index = fr_tmx_choice(loader, group, "draworder", "topdown index");
    FR_ARRAY(Ranked) ranks = {0};
    EACH_CHILD (element, group, "object") {
        Ranked rank = {by_index ? 0 : fr_tmx_number(loader, element, "y", 0), ranks.count, element};
        fr_tmx_check(loader, element,
                     FR_ARRAY_PUSH(&ranks, rank) || fr_error_memory(&loader->cause));
    }
    FMapObject *objects =
        ranks.count ? fr_tmx_keep(loader, group, ranks.count, sizeof *objects) : NULL;
    if (objects)
        qsort(ranks.items, ranks.count, sizeof(Ranked), compare_ranks);
    *count = objects ? ranks.count : 0;
    for (size_t i = 0; i < *count && !loader->failed; i++)
        read_object(loader, ranks.items[i].element, projection, &objects[i]);
    fr_free(ranks.items);
    return objects;
}
