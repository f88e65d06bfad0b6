/* A map as an FObject. */
#include "tiles/map.h"

#include "scene/scene.h"

static void fit_box(FObject self, const FTileMap *map)
{
    FRect bounds = frost_tilemap_bounds(map);
    FVec2 size = frost_object_size(self), anchor = frost_object_anchor(self);
    FVec2 wanted = {-bounds.x / bounds.width, -bounds.y / bounds.height};
    if (size.x == bounds.width && size.y == bounds.height && anchor.x == wanted.x &&
        anchor.y == wanted.y)
        return;
    frost_object_set_size(self, bounds.width, bounds.height);
    frost_object_set_anchor(self, wanted.x, wanted.y);
}

static bool load(FObject self, void *data, FError *error)
{
    const ShownMap *shown = data;
    if (!frost_tilemap_retain(shown->map))
        return frost_error_set(error, FROST_ERROR_ARGUMENT, "a tile map object needs a map");
    fit_box(self, shown->map);
    frost_game_wake_in(self.game, 0);
    return true;
}

static void destroy(FObject self, void *data)
{
    (void)self;
    ShownMap *shown = data;
    frost_tilemap_release(shown->map);
    shown->map = NULL;
}

static void update(FObject self, void *data, double dt)
{
    ShownMap *shown = data;
    shown->view.time += dt;
    fit_box(self, shown->map);
    double wait = frost_tilemap_next_change(shown->map, shown->view.time);
    if (wait < INFINITY)
        frost_game_wake_in(self.game, wait);
}

static void draw(FObject self, void *data, FCanvas *canvas)
{
    (void)self;
    const ShownMap *shown = data;
    frost_tilemap_draw(shown->map, canvas, &shown->view);
}

const FObjectClass FTileMapObject = {.name = "FTileMapObject",
                                     .data_size = sizeof(ShownMap),
                                     .load = load,
                                     .destroy = destroy,
                                     .update = update,
                                     .draw = draw};

FObject frost_add_tilemap(FObject parent, FTileMap *map, const FTileView *view,
                          const FObjectDesc *desc)
{
    ShownMap shown = {map, view ? *view : (FTileView){0}};
    return frost_add_derived(parent, &FTileMapObject, &shown, desc);
}

FTileMap *frost_object_tilemap(FObject object)
{
    const ShownMap *shown = fr_object_cast(object, &FTileMapObject, __func__);
    return shown ? shown->map : NULL;
}
