#include "scene/scene.h"

#include <frost/camera.h>
#include <frost/components.h>

typedef struct {
    FRect area;
    double allowed_gap;
} Limit;

static void mount(FObject self, void *data)
{
    (void)self;
    ((Limit *)data)->allowed_gap = INFINITY;
}

static FRect area_in_sight(FObject object)
{
    const Scene *scene = object.game->scene;
    const Node *root = fr_node_find(object);
    while (root->detail->parent)
        root = root->detail->parent;
    FVec2 size = frost_game_size(object.game);
    return root == scene->world && scene->camera
               ? frost_camera_visible_rect(fr_handle(scene, scene->camera))
               : (FRect){0, 0, size.x, size.y};
}

static void update(FObject self, void *data, double dt)
{
    (void)dt;
    Limit *limit = data;
    FObject parent = frost_object_parent(self);
    FRect area = limit->area, bounds = frost_object_bounds(parent);
    if (fr_rect_is_empty(area))
        area = area_in_sight(self);
    double gap =
        fr_greater(fr_greater(area.x - bounds.x - bounds.width, bounds.x - area.x - area.width),
                   fr_greater(area.y - bounds.y - bounds.height, bounds.y - area.y - area.height));
    if (gap > limit->allowed_gap)
        frost_object_destroy(parent);
    else
        limit->allowed_gap =
            gap <= 0 ? 0 : fr_lesser(gap + fr_greater(area.width, area.height), limit->allowed_gap);
}

const FObjectClass FAreaLimitObject = {
    .name = "FAreaLimitObject", .data_size = sizeof(Limit), .mount = mount, .update = update};

FObject frost_add_area_limit(FObject parent, FRect area)
{
    return frost_add_derived(parent, &FAreaLimitObject, &(Limit){area}, NULL);
}
