/* The frame's walk over the tree. An object that is only moved leaves the canvas's state alone:
 * its offset is handed down instead. */
#include "scene/crowd.h"

#include <math.h>

enum {
    CHANGES_STATE = NODE_HOOKED | NODE_TURNED | NODE_FADED | NODE_BLEND | NODE_FILTER |
                    NODE_ANTIALIAS | NODE_CLIPS,
    IS_SPECIAL = CHANGES_STATE | NODE_HIDDEN | NODE_SNAPS | NODE_PARENT | NODE_OVERHANGS,
};

typedef struct {
    Scene *scene;
    FCanvas *canvas;
    uint32_t tick;
    double lag;  /* the share of the last tick that this frame does not show yet */
    Extent view; /* in the canvas's coordinates */
} Walk;

/* With a margin for hairlines, and for images that are moved to whole pixels. */
static Extent view_of(const FCanvas *canvas)
{
    FTransform m = frost_canvas_transform(canvas);
    FRect clip = frost_canvas_clip_bounds(canvas);
    if (fr_rect_is_empty(clip))
        return fr_extent_none();
    double pixel =
        (fabs(m.xx) + fabs(m.xy) + fabs(m.yx) + fabs(m.yy)) / fabs(m.xx * m.yy - m.xy * m.yx);
    return fr_extent_grow(fr_extent_of(clip), pixel);
}

static Walk begin(Scene *scene, FCanvas *canvas)
{
    return (Walk){scene, canvas, (uint32_t)scene->game->ticks, 1 - scene->game->frame_progress,
                  view_of(canvas)};
}

static inline double between(double previous, double now, double lag)
{
    return now + (previous - now) * lag;
}

static inline FVec2 origin_of(const Walk *walk, const Node *node, FVec2 offset)
{
    FVec2 at = node->position;
    if (walk->lag > 0 && node->moved == walk->tick)
        at = (FVec2){between(node->previous.x, at.x, walk->lag),
                     between(node->previous.y, at.y, walk->lag)};
    return (FVec2){offset.x + at.x, offset.y + at.y};
}

static inline FRect box_at(const Node *node, FVec2 origin)
{
    return (FRect){origin.x - node->anchor.x * node->size.x,
                   origin.y - node->anchor.y * node->size.y, node->size.x, node->size.y};
}

static inline void paint(FCanvas *canvas, const Node *node, FRect box)
{
    const Level *painter = &node->kind->painter;
    if (painter->cls)
        painter->cls->paint(node->data + painter->offset, canvas, &box, node->color);
}

/* It turns the short way round, and a mirroring is never shown half done. */
static Pose pose_of(const Walk *walk, const Node *node)
{
    const Posing *posing = fr_node_posing(node);
    Pose pose = posing->now, old = posing->previous;
    if (walk->lag == 0 || posing->tick != walk->tick)
        return pose;
    pose.rotation += remainder(old.rotation - pose.rotation, 2 * FROST_PI) * walk->lag;
    if (old.scale.x * pose.scale.x >= 0 && old.scale.y * pose.scale.y >= 0)
        pose.scale = (FVec2){between(old.scale.x, pose.scale.x, walk->lag),
                             between(old.scale.y, pose.scale.y, walk->lag)};
    return pose;
}

static FVec2 snapped(const Node *node, FVec2 origin)
{
    FRect box = fr_node_box(node);
    if (!(node->flags & NODE_SNAPS))
        return origin;
    return (FVec2){floor(origin.x + box.x + 0.5) - box.x, floor(origin.y + box.y + 0.5) - box.y};
}

FTransform fr_node_placement(const Node *node, double lag)
{
    Walk walk = {.tick = (uint32_t)node->kind->scene->game->ticks, .lag = lag};
    FVec2 origin = snapped(node, origin_of(&walk, node, (FVec2){0, 0}));
    if (!(node->flags & NODE_TURNED))
        return (FTransform){1, 0, 0, 1, origin.x, origin.y};
    return fr_pose_transform(pose_of(&walk, node), origin);
}

FTransform fr_node_shown_transform(const Node *node, double lag)
{
    FTransform total = frost_transform_identity();
    for (; node && !(node->flags & NODE_ROOT); node = node->detail->parent)
        total = frost_transform_multiply(fr_node_placement(node, lag), total);
    return total;
}

static void enter(const Walk *walk, const Node *node, FVec2 origin)
{
    FCanvas *canvas = walk->canvas;
    const Detail *detail = node->detail;
    frost_canvas_save(canvas);
    frost_canvas_translate(canvas, origin.x, origin.y);
    if (node->flags & NODE_TURNED) {
        Pose pose = pose_of(walk, node);
        if (pose.rotation != 0)
            frost_canvas_rotate(canvas, pose.rotation);
        frost_canvas_scale(canvas, pose.scale.x, pose.scale.y);
    }
    if (node->flags & NODE_FADED)
        frost_canvas_set_opacity(canvas, frost_canvas_opacity(canvas) * detail->opacity);
    if (node->flags & NODE_BLEND)
        frost_canvas_set_blend(canvas, detail->blend);
    if (node->flags & NODE_FILTER)
        frost_canvas_set_filter(canvas, detail->filter);
    if (node->flags & NODE_ANTIALIAS)
        frost_canvas_set_antialias(canvas, detail->antialias);
}

static void draw(const Walk *walk, Node *node, FVec2 offset);

static void draw_children(const Walk *walk, Node *node, FVec2 offset)
{
    Family *family = &node->detail->family;
    const Extent view = fr_extent_move(walk->view, (FVec2){-offset.x, -offset.y});
    const Sweep sweep = fr_sweep_begin(walk->scene, family, SWEEP_NEAR, &view);
    for (size_t i = 0; i < sweep.count; i++) {
        Node *child = fr_sweep_child(walk->scene, family, sweep, i);
        if (!child)
            continue;
        if (child->flags & IS_SPECIAL) {
            if (!(child->flags & NODE_SETTLED) || fr_extents_meet(child->detail->reach, view))
                draw(walk, child, offset);
            continue;
        }
        FRect box = box_at(child, origin_of(walk, child, offset));
        if (fr_extents_meet(fr_extent_of(box), walk->view))
            paint(walk->canvas, child, box);
    }
    fr_sweep_end(walk->scene, family, sweep);
}

static void draw_entered(const Walk *walk, Node *node)
{
    const Kind *kind = node->kind;
    FObject self = fr_handle(walk->scene, node);
    paint(walk->canvas, node, fr_node_box(node));
    if (kind->drawer.cls) {
        frost_canvas_save(walk->canvas);
        frost_canvas_set_color(walk->canvas, node->color ? node->color : FROST_WHITE);
        kind->drawer.cls->draw(self, node->data + kind->drawer.offset, walk->canvas);
        frost_canvas_restore(walk->canvas);
    }
    if (node->flags & NODE_CLIPS)
        frost_canvas_clip_rect(walk->canvas, fr_node_box(node));
    if (kind->arranger.cls && !(node->flags & NODE_DYING)) {
        kind->arranger.cls->draw_children(self, node->data + kind->arranger.offset, walk->canvas);
    } else if (node->flags & NODE_PARENT) {
        Walk inside = begin(walk->scene, walk->canvas);
        draw_children(&inside, node, (FVec2){0, 0});
    }
}

static void draw(const Walk *walk, Node *node, FVec2 offset)
{
    if (node->flags & NODE_HIDDEN)
        return;
    FVec2 origin = snapped(node, origin_of(walk, node, offset));
    if (!(node->flags & (NODE_PARENT | NODE_SETTLED)) &&
        !fr_extents_meet(fr_node_reach(node, fr_node_extent(node), origin), walk->view))
        return;
    if (node->flags & CHANGES_STATE) {
        if (node->detail->veiled)
            return;
        enter(walk, node, origin);
        draw_entered(walk, node);
        frost_canvas_restore(walk->canvas);
        return;
    }
    paint(walk->canvas, node, box_at(node, origin));
    if (node->flags & NODE_PARENT)
        draw_children(walk, node, origin);
}

typedef void Drawing(const Walk *walk, Node *node, FVec2 offset);

static void draw_on(Scene *scene, Node *node, FCanvas *canvas, Drawing *drawing)
{
    Walk walk = begin(scene, canvas);
    frost_canvas_save(canvas);
    drawing(&walk, node, (FVec2){0, 0});
    frost_canvas_restore(canvas);
}

void fr_node_draw(Scene *scene, Node *node, FCanvas *canvas)
{
    draw_on(scene, node, canvas, draw);
}

void frost_object_draw(FObject object, FCanvas *canvas)
{
    Node *node = FR_NODE(object);
    if (node)
        draw_on(object.game->scene, node, canvas, draw);
}

void frost_object_draw_children(FObject object, FCanvas *canvas)
{
    Node *node = FR_NODE(object);
    if (node)
        draw_on(object.game->scene, node, canvas, draw_children);
}

void fr_node_draw_boxes(Scene *scene, Node *node, FCanvas *canvas)
{
    if (!node || node->flags & NODE_HIDDEN)
        return;
    Walk walk = begin(scene, canvas);
    enter(&walk, node, origin_of(&walk, node, (FVec2){0, 0}));
    frost_canvas_set_color(canvas, FROST_RGB(0x30ff60));
    if (!(node->flags & NODE_ROOT) && node->size.x > 0 && node->size.y > 0)
        frost_canvas_stroke_rect(canvas, fr_node_box(node));
    for (size_t i = 0; i < node->detail->family.children.count; i++)
        fr_node_draw_boxes(scene, node->detail->family.children.items[i], canvas);
    frost_canvas_restore(canvas);
}
