/* Letting still objects rest.
 *
 * A census marks each still node as calm, and any change takes the mark away. A node that is still
 * calm at the next census, with all its children settled, settles too: its reach is noted, and
 * frames skip it by that. If nothing there has an update hook, it is asleep, and ticks skip it. */
#include "scene/crowd.h"

enum {
    CROWD_SIZE = 64,
    TICKS_PER_CENSUS = 8,
    /* A new world settles over several censuses, so that no one tick pays for it all. */
    SETTLING_BATCH = 4096,
    SETTLING_CENSUSES = 16,
};

Extent fr_node_extent(const Node *node)
{
    Extent box = fr_extent_of(fr_node_box(node));
    if (node->flags & NODE_OVERHANGS)
        return fr_extent_grow(box, node->detail->overhang);
    if (node->flags & NODE_HOOKED)
        return fr_extent_grow(box, EXTENT_LIMIT);
    return node->kind->painter.cls || node->size.x != 0 ? box : fr_extent_none();
}

Extent fr_node_reach(const Node *node, Extent own, FVec2 origin)
{
    if (fr_extent_is_none(own) || node->flags & NODE_HIDDEN)
        return fr_extent_none();
    if (node->flags & NODE_TURNED) {
        FVec2 now = fr_node_posing(node)->now.scale, old = fr_node_posing(node)->previous.scale;
        double scale =
            fr_greater(fr_greater(fabs(now.x), fabs(now.y)), fr_greater(fabs(old.x), fabs(old.y)));
        double radius = fr_greater(-own.left, own.right) + fr_greater(-own.top, own.bottom);
        own = fr_extent_grow((Extent){0}, fr_lesser(radius * scale, EXTENT_LIMIT));
    }
    return fr_extent_move(fr_extent_grow(own, node->flags & NODE_SNAPS ? 0.5 : 0), origin);
}

static size_t live_count(const Family *family)
{
    return family->children.count - family->holes;
}

/* A sparse sweep would miss one that wakes ahead of it, so it is updated afterwards. */
static void catch_up(Family *family, Node *node)
{
    Scene *scene = node->kind->scene;
    SortKey reached = fr_family_key(family, family->crowd->updating);
    SortKey own = fr_family_key(family, node);
    if (fr_key_precedes(&reached, &own) && !FR_ARRAY_PUSH(&scene->reattached, node))
        fr_game_out_of_memory(scene->game);
}

void fr_node_rouse(Node *node)
{
    for (; node && node->flags & NODE_CALM; node = node->detail->parent) {
        uint32_t flags = node->flags;
        node->flags &= ~(uint32_t)(NODE_CALM | NODE_SETTLED | NODE_ASLEEP);
        if (!(flags & NODE_SETTLED))
            return;
        Family *family = &node->detail->parent->detail->family;
        fr_node_flag(node->detail->parent, NODE_HUSHED, false);
        family->settled--;
        family->asleep -= (flags & NODE_ASLEEP) != 0;
        if (!family->crowd)
            continue;
        fr_crowd_unshelve(family->crowd, node);
        fr_crowd_mark(family, node);
        if (family->settled == 0)
            family->crowd->extent = fr_extent_none();
        if (flags & NODE_ASLEEP && family->crowd->updating)
            catch_up(family, node);
    }
}

static Extent children_extent(const Family *family)
{
    if (family->crowd)
        return family->crowd->extent;
    Extent extent = fr_extent_none();
    for (size_t i = 0; i < family->children.count; i++)
        if (family->children.items[i])
            extent = fr_extent_union(extent, family->children.items[i]->detail->reach);
    return extent;
}

static void settle(Scene *scene, Family *siblings, Node *node)
{
    const Family *family = &node->detail->family;
    if (family->settled < live_count(family) || scene->may_settle == 0)
        return;
    scene->may_settle--;
    Extent extent = fr_node_extent(node);
    if (!(node->flags & NODE_CLIPS))
        extent = fr_extent_union(extent, children_extent(family));
    node->detail->reach = fr_node_reach(node, extent, node->position);
    if (siblings->crowd && !fr_crowd_shelve(siblings, node)) {
        fr_game_out_of_memory(scene->game);
        return;
    }
    bool sleeps = !(node->flags & NODE_UPDATES) && family->asleep == live_count(family);
    node->flags |= NODE_SETTLED | (sleeps ? NODE_ASLEEP : 0);
    siblings->settled++;
    siblings->asleep += sleeps;
    fr_crowd_mark(siblings, node);
}

/* Those that had settled will do so again, onto its shelves. */
static void gather_crowd(Scene *scene, Family *family)
{
    for (size_t i = 0; i < family->children.count; i++)
        if (family->children.items[i] && family->children.items[i]->flags & NODE_SETTLED)
            fr_node_rouse(family->children.items[i]);
    family->crowd = FR_NEW(Crowd);
    if (family->crowd)
        *family->crowd = (Crowd){.stale = true, .extent = fr_extent_none()};
    else
        fr_game_out_of_memory(scene->game);
}

static void census(Scene *scene, Node *parent)
{
    Family *family = &parent->detail->family;
    if (!family->crowd && live_count(family) >= CROWD_SIZE)
        gather_crowd(scene, family);
    const Sweep sweep = fr_sweep_begin(scene, family, SWEEP_LOOSE, NULL);
    for (size_t i = 0; i < sweep.count; i++) {
        Node *node = fr_sweep_child(scene, family, sweep, i);
        if (!node || node->flags & NODE_SETTLED)
            continue;
        if (fr_node_has_waking_children(node))
            census(scene, node);
        if (node->velocity.x != 0 || node->velocity.y != 0 || node->flags & NODE_SPINS)
            continue;
        if (node->flags & NODE_CALM)
            settle(scene, family, node);
        node->flags |= NODE_CALM;
    }
    fr_sweep_end(scene, family, sweep);
    fr_node_flag(parent, NODE_HUSHED, family->asleep == live_count(family));
}

void fr_scene_census(Scene *scene)
{
    if (scene->game->ticks % TICKS_PER_CENSUS != 0)
        return;
    scene->may_settle = SETTLING_BATCH + scene->slots / SETTLING_CENSUSES;
    census(scene, scene->world);
    census(scene, scene->hud);
    if (scene->camera)
        census(scene, scene->camera);
}

void frost_object_set_overhang(FObject object, double distance)
{
    Node *node = FR_NODE(object);
    if (!node)
        return;
    fr_node_rouse(node);
    node->detail->overhang = fr_greater(fr_lesser(distance, EXTENT_LIMIT), 0);
    node->flags |= NODE_OVERHANGS;
}

void fr_object_paints_beyond(FObject object, double distance)
{
    const Node *node = fr_node_find(object);
    if (node && (node->flags & (NODE_HOOKED | NODE_OVERHANGS)) != NODE_HOOKED &&
        distance > node->detail->overhang)
        frost_object_set_overhang(object, distance);
}

void fr_object_draws_within(FObject object, const FObjectClass *cls, double distance)
{
    const Node *node = fr_node_find(object);
    if (!node || (node->flags & NODE_OVERHANGS &&
                  node->detail->overhang == fr_lesser(distance, EXTENT_LIMIT)))
        return;
    const Level *hooks[] = {&node->kind->painter, &node->kind->drawer, &node->kind->arranger};
    for (size_t i = 0; i < FR_COUNT(hooks); i++)
        if (hooks[i]->cls && hooks[i]->cls != cls)
            return;
    frost_object_set_overhang(object, distance);
}
