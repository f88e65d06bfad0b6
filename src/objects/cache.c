/* A group that keeps a picture of its children. */
#include "base/geometry.h"
#include "scene/scene.h"

#include <frost/components.h>

enum { MARGIN = 8 };

typedef struct {
    double resolution;
    FImage *picture; /* NULL if it is too large, and the children are drawn as usual */
    FRect box;       /* the object's, when it was painted */
    FSprite place;
    bool is_fresh;
} Cache;

/* Until it has a picture, its children say where it draws. */
static bool load(FObject self, void *data, FError *error)
{
    (void)data, (void)error;
    fr_object_draws_within(self, &FCacheObject, MARGIN);
    return true;
}

static void destroy(FObject self, void *data)
{
    (void)self;
    Cache *cache = data;
    frost_image_release(cache->picture);
    cache->picture = NULL;
}

static void children_changed(FObject self, void *data, FObject child, bool added)
{
    (void)self, (void)child, (void)added;
    ((Cache *)data)->is_fresh = false;
}

static FRect bounds_below(FObject parent, const FTransform *from_world)
{
    FRect all = {0};
    for (FObject child = frost_object_first_child(parent); child.game;
         child = frost_object_next_sibling(child)) {
        FTransform place = frost_transform_multiply(*from_world, frost_object_transform(child));
        FRect box = frost_transform_bounds(place, frost_object_box(child));
        if (box.width > 0 || box.height > 0)
            all = frost_rect_union(all, (FRect){box.x - MARGIN, box.y - MARGIN,
                                                box.width + 2 * MARGIN, box.height + 2 * MARGIN});
        else if (fr_node_find(child)->kind->drawer.cls)
            return (FRect){-1e15, -1e15, 2e15, 2e15}; /* it may draw anywhere */
        all = frost_rect_union(all, bounds_below(child, from_world));
    }
    return all;
}

static void repaint(FObject self, Cache *cache, const FCanvas *like)
{
    FRect area = cache->box;
    FTransform from_world;
    if (fr_rect_is_empty(area) && frost_transform_invert(frost_object_transform(self), &from_world))
        area = bounds_below(self, &from_world);
    double zoom = cache->resolution > 0 ? cache->resolution : 1;
    double left = floor(area.x * zoom), width = ceil((area.x + area.width) * zoom) - left;
    double top = floor(area.y * zoom), height = ceil((area.y + area.height) * zoom) - top;
    /* The picture stays where it is, even if the children have moved since. */
    Extent own = fr_extent_of(cache->box), all = fr_extent_of(area);
    fr_object_draws_within(self, &FCacheObject,
                           1 / zoom +
                               fr_greater(fr_greater(own.left - all.left, all.right - own.right),
                                          fr_greater(own.top - all.top, all.bottom - own.bottom)));
    destroy(self, cache);
    cache->is_fresh = !fr_rect_is_empty(area);
    if (!cache->is_fresh || !(width <= FROST_IMAGE_MAX_SIDE && height <= FROST_IMAGE_MAX_SIDE))
        return;
    FImage *picture = frost_image_create((int)width, (int)height, NULL);
    FCanvas *canvas = picture ? frost_canvas_create(picture, NULL) : NULL;
    if (canvas) {
        frost_canvas_set_filter(canvas, frost_canvas_filter(like));
        frost_canvas_set_antialias(canvas, frost_canvas_antialias(like));
        frost_canvas_set_transform(canvas, (FTransform){zoom, 0, 0, zoom, -left, -top});
        frost_object_draw_children(self, canvas);
        frost_canvas_flush(canvas);
        if (!frost_canvas_error(canvas) && frost_object_exists(self))
            cache->picture = frost_image_retain(picture);
    }
    cache->place = (FSprite){left / zoom, top / zoom, width / zoom, height / zoom};
    frost_canvas_destroy(canvas);
    frost_image_release(picture);
}

static void draw_children(FObject self, void *data, FCanvas *canvas)
{
    Cache *cache = data;
    FRect box = frost_object_box(self), old = cache->box;
    cache->box = box;
    if (!cache->is_fresh || box.x != old.x || box.y != old.y || box.width != old.width ||
        box.height != old.height)
        repaint(self, cache, canvas);
    if (cache->picture)
        frost_canvas_draw_sprite(canvas, cache->picture, &cache->place);
    else
        frost_object_draw_children(self, canvas);
}

const FObjectClass FCacheObject = {.name = "FCacheObject",
                                   .data_size = sizeof(Cache),
                                   .load = load,
                                   .children_changed = children_changed,
                                   .destroy = destroy,
                                   .draw_children = draw_children};

FObject frost_add_cache(FObject parent, double resolution, const FObjectDesc *desc)
{
    return frost_add_derived(parent, &FCacheObject, &(Cache){resolution}, desc);
}

void frost_object_refresh_cache(FObject object)
{
    Cache *cache = fr_object_cast(object, &FCacheObject, __func__);
    if (cache)
        cache->is_fresh = false;
}
