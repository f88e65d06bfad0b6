/* The class of hit boxes. */
#include "base/error.h"
#include "scene/collide/collide.h"
#include "scene/overlap.h"

#include <limits.h>

static void set_layers(HitBox *box, uint32_t layers, uint32_t mask)
{
    box->layers = (layers ? layers : 1) & ~FROST_NO_LAYERS;
    box->mask = fr_mask_or_all(mask);
}

/* `shape.points` are still the caller's. */
static bool load(FObject self, void *data, FError *error)
{
    HitBox *box = data;
    if (!box->is_described)
        return frost_error_set(error, FROST_ERROR_ARGUMENT,
                               "make hit boxes with frost_add_hit_box");
    if (!fr_shape_is_valid(&box->shape))
        return frost_error_set(error, FROST_ERROR_ARGUMENT,
                               "a hit box needs a known kind, finite numbers, and for a polygon 1 "
                               "to %d points",
                               FROST_HIT_MAX_POINTS);
    box->node = fr_node_find(self);
    size_t count = box->shape.count;
    if (box->shape.kind != FROST_HIT_POLYGON)
        return true;
    box->points = fr_alloc(box->is_outline ? 2 * count : count, sizeof(FVec2));
    if (!box->points)
        return fr_error_memory(error);
    memcpy(box->points + (box->is_outline ? count : 0), box->shape.points, count * sizeof(FVec2));
    box->shape.points = box->points;
    if (!box->is_outline)
        box->shape.count = fr_hull(box->points, (int)count);
    return true;
}

static void mount(FObject self, void *data)
{
    HitBox *box = data;
    const Node *top = box->node;
    while (top->detail->parent)
        top = top->detail->parent;
    Collisions *collisions =
        top == self.game->scene->world ? fr_part(self.game, &fr_collisions_part) : NULL;
    box->owner = box->node->detail->parent;
    if (!collisions || !box->owner ||
        !(FR_ARRAY_PUSH(&collisions->boxes, box) || fr_game_out_of_memory(self.game)))
        return;
    /* Only now, since nothing else would empty the list of the disturbed. */
    for (Node *node = box->node; node != top; node = node->detail->parent) {
        node->flags |= NODE_WATCHED;
        node->detail->lone_box = NULL;
    }
    box->collisions = collisions;
    box->group = box->owner->detail->parent;
    box->handle = self;
    box->owner_handle = fr_handle(collisions->scene, box->owner);
    box->index = (uint32_t)collisions->boxes.count - 1;
    box->serial = collisions->serials++;
    fr_hit_box_follow(box);
}

static void unmount(FObject self, void *data)
{
    (void)self;
    HitBox *box = data;
    if (box->collisions) {
        fr_tree_remove(&box->collisions->tree, &box->place);
        box->collisions->boxes.items[box->index] = NULL;
        box->collisions->holes++;
        box->collisions = NULL;
        box->owner->detail->lone_box = NULL;
    }
}

static void destroy(FObject self, void *data)
{
    (void)self;
    fr_free(((HitBox *)data)->points);
}

void fr_shape_draw(const FHitShape *shape, FCanvas *canvas)
{
    if (shape->kind == FROST_HIT_POLYGON)
        frost_canvas_stroke_polygon(canvas, shape->points, shape->count);
    else if (shape->kind == FROST_HIT_CIRCLE)
        frost_canvas_stroke_ellipse(canvas, shape->box);
    else
        frost_canvas_stroke_rect(canvas, shape->box);
}

static void draw(FObject self, void *data, FCanvas *canvas)
{
    (void)self;
    const HitBox *box = data;
    if (!box->collisions)
        return;
    if (!box->node->color)
        frost_canvas_set_color(canvas, box->sensor ? FROST_RGB(0xffd030) : FROST_RGB(0xff40c0));
    FTransform transform = frost_canvas_transform(canvas);
    double zoom = sqrt(fabs(transform.xx * transform.yy - transform.xy * transform.yx));
    frost_canvas_set_stroke(canvas, &(FStroke){.width = 2 / zoom, .join = FROST_JOIN_BEVEL});
    fr_shape_draw(&box->shape, canvas);
    if (!box->supply)
        return;
    FRect area = frost_rect_intersection(frost_canvas_clip_bounds(canvas), box->shape.box);
    if (!fr_rect_is_empty(area))
        box->supply(box->owner_handle, box->user, area, &(Probe){.against = box, .canvas = canvas});
}

const FObjectClass FHitBoxObject = {.name = "FHitBoxObject",
                                    .data_size = sizeof(HitBox),
                                    .load = load,
                                    .mount = mount,
                                    .remove = unmount,
                                    .destroy = destroy,
                                    .draw = draw};

static FVec2 unit_extreme(const Node *owner, FRect rect, FVec2 direction)
{
    FVec2 point =
        fr_node_extreme(owner, &rect, (FVec2){direction.x / rect.width, direction.y / rect.height});
    return (FVec2){(point.x - rect.x) / rect.width, (point.y - rect.y) / rect.height};
}

/* The owner's outline in a unit box: again and again, adds the point that lies furthest out. */
static void trace_outline(HitBox *box, const Node *owner, FVec2 points[FROST_HIT_MAX_POINTS])
{
    const double close = 1e-9;
    FRect rect = fr_node_box(owner);
    if (fr_rect_is_empty(rect))
        return;
    points[0] = unit_extreme(owner, rect, (FVec2){1, 1});
    points[1] = unit_extreme(owner, rect, (FVec2){-1, -1});
    points[2] = unit_extreme(owner, rect, (FVec2){1, -1});
    int count = fr_hull(points, 3);
    for (int round = count; round < FROST_HIT_MAX_POINTS; round++) {
        double most = close;
        for (int i = 0; i < count; i++) {
            FVec2 edge = vec_sub(points[(i + 1) % count], points[i]);
            FVec2 point =
                unit_extreme(owner, rect, vec_unit((FVec2){edge.y, -edge.x}, (FVec2){0, 1}));
            double gain = vec_cross(vec_sub(point, points[i]), edge);
            points[count] = gain > most ? point : points[count];
            most = fr_greater(gain, most);
        }
        if (most > close)
            count = fr_hull(points, count + 1);
    }
    bool is_round = count == FROST_HIT_MAX_POINTS, is_square = count == 4;
    for (int i = 0; i < count; i++) {
        FVec2 offset = vec_sub(points[i], (FVec2){0.5, 0.5});
        is_round &= fabs(vec_dot(offset, offset) - 0.25) < close;
        is_square &= fabs(vec_dot(offset, offset) - 0.5) < close;
    }
    box->is_outline = !is_round && !is_square;
    box->shape = (FHitShape){is_round    ? FROST_HIT_CIRCLE
                             : is_square ? FROST_HIT_BOX
                                         : FROST_HIT_POLYGON,
                             box->shape.box, points, count};
}

FObject frost_add_hit_box(FObject owner, const FHitBoxDesc *desc)
{
    static const FHitBoxDesc defaults;
    desc = desc ? desc : &defaults;
    const FRect *rect = &desc->shape.box;
    HitBox box = {.place = TREE_NOWHERE,
                  .sensor = desc->sensor,
                  .one_way = desc->one_way,
                  .fast = desc->fast,
                  .listens = desc->begin || desc->stay || desc->end,
                  .fits_owner =
                      rect->x == 0 && rect->y == 0 && rect->width == 0 && rect->height == 0,
                  .shape = desc->shape,
                  .supply = desc->supply,
                  .begin = desc->begin,
                  .stay = desc->stay,
                  .end = desc->end,
                  .user = desc->user,
                  .is_described = true};
    set_layers(&box, desc->layers, desc->mask);
    const Node *node = fr_node_find(owner);
    FVec2 points[FROST_HIT_MAX_POINTS] = {{0}};
    if (desc->supply)
        box.shape.kind = FROST_HIT_BOX;
    else if (box.shape.kind == FROST_HIT_OUTLINE && desc->shape.points)
        box.shape.kind = FROST_HIT_POLYGON;
    else if (box.shape.kind == FROST_HIT_OUTLINE && node && node->kind->outliner.cls)
        trace_outline(&box, node, points);
    return frost_add_derived(owner, &FHitBoxObject, &box,
                             &(FObjectDesc){.hidden = !node || !owner.game->debug,
                                            .priority = INT_MAX,
                                            .error = desc->error});
}

static void relayer(const Node *node, uint32_t layers, uint32_t mask)
{
    HitBox *box = fr_hit_box(node);
    if (box) {
        set_layers(box, layers, mask);
        fr_hit_box_follow(box);
    }
}

void frost_object_set_layers(FObject object, uint32_t layers, uint32_t mask)
{
    const Node *node = FR_NODE(object);
    relayer(node, layers, mask);
    for (size_t i = 0; node && i < node->detail->family.children.count; i++)
        relayer(node->detail->family.children.items[i], layers, mask);
}
