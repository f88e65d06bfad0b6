/* The frame's walk over the tree. An object that is only moved leaves the canvas's state alone:
 * its offset is handed down instead. */
#include "scene/scene.h"

#include <math.h>

enum {
    CHANGES_STATE =
        NODE_HOOKED | NODE_TURNED | NODE_FADED | NODE_BLEND | NODE_FILTER | NODE_ANTIALIAS,
};

typedef struct {
    Scene *scene;
    FCanvas *canvas;
    uint32_t tick;
    double lag; /* the share of the last tick that this frame does not show yet */
} Walk;

static Walk begin(Scene *scene, FCanvas *canvas)
{
    return (Walk){scene, canvas, (uint32_t)scene->game->ticks, 1 - scene->game->frame_progress};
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

static inline void paint(FCanvas *canvas, const Node *node, FVec2 origin)
{
    const Level *painter = &node->kind->painter;
    FRect box = {origin.x - node->anchor.x * node->size.x, origin.y - node->anchor.y * node->size.y,
                 node->size.x, node->size.y};
    if (painter->cls)
        painter->cls->paint(node->data + painter->offset, canvas, &box, node->color);
}

/* It turns the short way round, and a mirroring is never shown half done. */
static Pose pose_of(const Walk *walk, const Detail *detail)
{
    Pose pose = detail->pose, old = detail->previous_pose;
    if (walk->lag == 0 || detail->posed != walk->tick)
        return pose;
    pose.rotation += remainder(old.rotation - pose.rotation, 2 * FROST_PI) * walk->lag;
    if (old.scale.x * pose.scale.x >= 0 && old.scale.y * pose.scale.y >= 0)
        pose.scale = (FVec2){between(old.scale.x, pose.scale.x, walk->lag),
                             between(old.scale.y, pose.scale.y, walk->lag)};
    return pose;
}

static void enter(const Walk *walk, const Node *node, FVec2 origin)
{
    FCanvas *canvas = walk->canvas;
    const Detail *detail = node->detail;
    frost_canvas_save(canvas);
    frost_canvas_translate(canvas, origin.x, origin.y);
    if (node->flags & NODE_TURNED) {
        Pose pose = pose_of(walk, detail);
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
    size_t count = fr_family_begin_walk(walk->scene, family);
    for (size_t i = 0; i < count; i++) {
        Node *child = family->children.items[i];
        if (!child)
            continue;
        if (child->flags & (CHANGES_STATE | NODE_HIDDEN | NODE_SNAPS | NODE_PARENT))
            draw(walk, child, offset);
        else
            paint(walk->canvas, child, origin_of(walk, child, offset));
    }
    fr_family_end_walk(family);
}

static void draw_entered(const Walk *walk, Node *node)
{
    const Kind *kind = node->kind;
    FObject self = fr_handle(walk->scene, node);
    paint(walk->canvas, node, (FVec2){0, 0});
    if (kind->drawer.cls) {
        frost_canvas_save(walk->canvas);
        frost_canvas_set_color(walk->canvas, node->color ? node->color : FROST_WHITE);
        kind->drawer.cls->draw(self, node->data + kind->drawer.offset, walk->canvas);
        frost_canvas_restore(walk->canvas);
    }
    if (kind->arranger.cls && !(node->flags & NODE_DYING))
        kind->arranger.cls->draw_children(self, node->data + kind->arranger.offset, walk->canvas);
    else if (node->flags & NODE_PARENT)
        draw_children(walk, node, (FVec2){0, 0});
}

static void draw(const Walk *walk, Node *node, FVec2 offset)
{
    if (node->flags & NODE_HIDDEN)
        return;
    FVec2 origin = origin_of(walk, node, offset);
    if (node->flags & NODE_SNAPS) {
        FRect box = fr_node_box(node);
        origin =
            (FVec2){floor(origin.x + box.x + 0.5) - box.x, floor(origin.y + box.y + 0.5) - box.y};
    }
    if (node->flags & CHANGES_STATE) {
        enter(walk, node, origin);
        draw_entered(walk, node);
        frost_canvas_restore(walk->canvas);
        return;
    }
    paint(walk->canvas, node, origin);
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
