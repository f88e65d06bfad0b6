/* Hit boxes follow their objects: once a tick and before each query, those that have been
 * disturbed. What rests costs nothing. */
#include "scene/collide/collide.h"
#include "scene/overlap.h"

/* What a node hands down. */
typedef struct {
    FTransform transform;
    FVec2 travel;
    bool steered;
} Frame;

static inline void descend(Frame *frame, const Node *node, uint32_t tick)
{
    FVec2 step = vec_sub(node->position, node->previous);
    if (node->moved == tick && (step.x != 0 || step.y != 0)) {
        frame->travel = vec_add(frame->travel, vec_map(&frame->transform, step));
        frame->steered |=
            !(fabs(vec_cross(step, node->velocity)) < 1e-3 * vec_dot(step, node->velocity));
    }
    if (node->flags & NODE_TURNED) {
        FTransform own = fr_node_own_transform(node);
        frame->transform = fr_multiply(&frame->transform, &own);
    } else {
        FVec2 origin = fr_apply(&frame->transform, node->position);
        frame->transform.tx = origin.x;
        frame->transform.ty = origin.y;
    }
}

static Frame frame_of(const Node *node, uint32_t tick)
{
    if (!node || node->flags & NODE_ROOT)
        return (Frame){{.xx = 1, .yy = 1}};
    Frame frame = frame_of(node->detail->parent, tick);
    descend(&frame, node, tick);
    return frame;
}

static void fit_owner(HitBox *box)
{
    FRect rect = box->shape.box = box->fits_owner ? fr_node_box(box->owner) : box->shape.box;
    for (size_t i = 0; box->is_outline && i < box->shape.count; i++) {
        FVec2 unit = box->points[box->shape.count + i];
        box->points[i] = (FVec2){rect.x + unit.x * rect.width, rect.y + unit.y * rect.height};
    }
}

/* `frame` is its owner's. */
static void follow(HitBox *box, Frame frame)
{
    FGame *game = box->collisions->scene->game;
    descend(&frame, box->node, (uint32_t)game->ticks);
    fit_owner(box);
    box->transform = frame.transform;
    box->travel = frame.travel;
    box->followed = (uint32_t)game->ticks;
    box->steered = frame.steered && !box->fast;

    Convex convex;
    fr_convex_place(&convex, &box->shape, &box->transform, true);
    Extent bounds = fr_convex_bounds(&convex);
    FVec2 size = fr_extent_size(bounds), way = fr_hit_box_path(box);
    double breadth = fr_lesser(size.x, size.y);
    if (convex.count) {
        /* A polygon is at least as broad as its area over its length. */
        double area = 0;
        for (int i = 2; i < convex.count; i++)
            area += vec_cross(vec_sub(convex.points[i - 1], convex.points[0]),
                              vec_sub(convex.points[i], convex.points[0]));
        breadth = area > 0 ? area / 2 / (size.x + size.y) : 0;
    }
    box->quick = 4 * vec_dot(way, way) > breadth * breadth;
    bounds = fr_extent_sweep(bounds, vec_scale(way, -1));
    Entry entry = {{bounds, box->layers, box->listens ? box->mask : 0}, &box->place, box->index};
    double scale = fabs(bounds.left) + fabs(bounds.top) + size.x + size.y + fabs(way.x + way.y);
    if (!(scale < EXTENT_LIMIT / 8))
        fr_tree_remove(&box->collisions->tree, &box->place);
    else
        fr_tree_put(&box->collisions->tree, &entry);
}

void fr_hit_box_follow(HitBox *box)
{
    if (box && box->collisions)
        follow(box, frame_of(box->owner, (uint32_t)box->collisions->scene->game->ticks));
}

/* `frame` is its parent's. */
static void follow_below(const Node *node, const Frame *above, uint32_t tick)
{
    HitBox *box = fr_hit_box(node);
    if (box && box->collisions)
        follow(box, *above);
    if (!(node->flags & NODE_PARENT))
        return;
    Frame frame = *above;
    descend(&frame, node, tick);
    for (size_t i = 0; i < node->detail->family.children.count; i++) {
        const Node *child = node->detail->family.children.items[i];
        if (child && child->flags & NODE_WATCHED)
            follow_below(child, &frame, tick);
    }
}

void fr_collisions_follow(Collisions *collisions)
{
    Scene *scene = collisions->scene;
    uint32_t tick = (uint32_t)scene->game->ticks;
    const Node *parent = NULL;
    Frame frame = frame_of(parent, tick);
    for (Node *node; (node = scene->disturbed);) {
        scene->disturbed = node->detail->next_disturbed;
        fr_node_flag(node, NODE_DISTURBED, false);
        if (!(node->flags & NODE_MOUNTED))
            continue;
        if (node->detail->parent != parent)
            frame = frame_of(parent = node->detail->parent, tick);
        follow_below(node, &frame, tick);
    }
}

void fr_collisions_renumber(Collisions *collisions)
{
    size_t kept = 0;
    for (size_t i = 0; i < collisions->boxes.count; i++) {
        HitBox *box = collisions->boxes.items[i];
        if (box)
            collisions->boxes.items[box->index = (uint32_t)kept++] = box;
        fr_hit_box_follow(box);
    }
    collisions->boxes.count = kept;
    collisions->holes = 0;
}

Collisions *fr_collisions(FGame *game)
{
    Collisions *collisions = game ? fr_part_find(game, &fr_collisions_part) : NULL;
    if (!collisions)
        return NULL;
    fr_collisions_follow(collisions);
    return fr_tree_settle(&collisions->tree) || fr_game_out_of_memory(game) ? collisions : NULL;
}
