/* Attaching, mounting, removing and destroying, each of which a hook may start inside another. */
#include "scene/scene.h"

static void run_resize_hooks(Scene *scene, Node *node)
{
    for (int i = 0; i < node->kind->depth && !(node->flags & NODE_DYING); i++) {
        Level level = node->kind->levels[i];
        if (level.cls->resize)
            level.cls->resize(fr_handle(scene, node), node->data + level.offset,
                              scene->game->view.size);
    }
}

void fr_node_resize(Scene *scene, Node *node)
{
    if (!(node->flags & NODE_MOUNTED))
        return;
    run_resize_hooks(scene, node);
    fr_family_visit(scene, node, fr_node_resize);
}

static bool awaits_mount(const Node *node)
{
    const Node *parent = node->detail->parent;
    return !(node->flags & (NODE_MOUNTED | NODE_DYING | NODE_LEAVING)) && parent &&
           parent->flags & NODE_MOUNTED;
}

static void mount(Scene *scene, Node *node)
{
    if (awaits_mount(node))
        run_resize_hooks(scene, node);
    if (!awaits_mount(node))
        return;
    node->flags = (node->flags | NODE_MOUNTED) & ~(uint32_t)NODE_REMOVED;
    fr_node_retime(scene, node);
    while (node->flags & NODE_MOUNTED && node->detail->mounted_levels < node->kind->depth) {
        Level level = node->kind->levels[node->detail->mounted_levels++];
        if (level.cls->mount)
            level.cls->mount(fr_handle(scene, node), node->data + level.offset);
    }
    fr_family_visit(scene, node, mount);
}

static void unmount(Scene *scene, Node *node)
{
    if (!(node->flags & (NODE_MOUNTED | NODE_LEAVING)))
        return;
    bool was_leaving = node->flags & NODE_LEAVING;
    node->flags = (node->flags | NODE_LEAVING | NODE_REMOVED) & ~(uint32_t)NODE_MOUNTED;
    fr_node_retime(scene, node);
    fr_family_visit(scene, node, unmount);
    while (node->detail->mounted_levels > 0) {
        Level level = node->kind->levels[--node->detail->mounted_levels];
        if (level.cls->remove)
            level.cls->remove(fr_handle(scene, node), node->data + level.offset);
    }
    fr_node_flag(node, NODE_LEAVING, was_leaving);
}

static void tell_parent(Scene *scene, Node *parent, FObject child, bool added)
{
    for (int i = 0; i < parent->detail->loaded_levels && !(parent->flags & NODE_DYING); i++) {
        Level level = parent->kind->levels[i];
        if (level.cls->children_changed)
            level.cls->children_changed(fr_handle(scene, parent), parent->data + level.offset,
                                        child, added);
    }
}

static void detach(Scene *scene, Node *node)
{
    unmount(scene, node);
    Node *parent = node->detail->parent;
    if (parent) {
        fr_family_unlink(node);
        tell_parent(scene, parent, fr_handle(scene, node), false);
    }
}

void fr_node_destroy(Scene *scene, Node *node)
{
    if (node->flags & NODE_DYING)
        return;
    if (node->flags & NODE_ROOT) {
        fr_family_visit(scene, node, fr_node_destroy);
        return;
    }
    node->flags |= NODE_DYING;
    fr_node_retime(scene, node);
    detach(scene, node);
    fr_family_visit(scene, node, fr_node_destroy);
    while (node->detail->loaded_levels > 0) {
        Level level = node->kind->levels[--node->detail->loaded_levels];
        if (level.cls->destroy)
            level.cls->destroy(fr_handle(scene, node), node->data + level.offset);
    }
    fr_node_bury(scene, node);
}

void frost_object_destroy(FObject object)
{
    Node *node = fr_node_find(object);
    if (node)
        fr_node_destroy(object.game->scene, node);
}

void frost_object_destroy_children(FObject object)
{
    Node *node = FR_NODE(object);
    if (node)
        fr_family_visit(object.game->scene, node, fr_node_destroy);
}

void frost_object_detach(FObject object)
{
    Node *node = FR_NODE(object);
    if (node && !(node->flags & (NODE_ROOT | NODE_DYING | NODE_LEAVING)))
        detach(object.game->scene, node);
}

static int height_of(const Node *node)
{
    int height = 0;
    for (size_t i = 0; i < node->detail->family.children.count; i++) {
        const Node *child = node->detail->family.children.items[i];
        int below = child ? height_of(child) : 0;
        height = below > height ? below : height;
    }
    return height + 1;
}

static bool may_attach(const Node *node, const Node *parent)
{
    if (node->flags & (NODE_ROOT | NODE_DYING | NODE_LEAVING) || !(node->flags & NODE_LOADED) ||
        parent->flags & NODE_DYING)
        return false;
    int depth = height_of(node);
    for (const Node *above = parent; above; above = above->detail->parent, depth++)
        if (above == node)
            return false;
    return depth <= FROST_OBJECT_MAX_DEPTH;
}

bool frost_object_attach(FObject object, FObject parent)
{
    Node *node = FR_NODE(object), *target = FR_NODE(parent);
    if (!node || !target || object.game != parent.game || !may_attach(node, target))
        return false;
    Scene *scene = object.game->scene;
    if (node->detail->parent) {
        detach(scene, node);
        if (node->detail->parent || !may_attach(node, target))
            return false;
    }
    if (!fr_family_reserve(target) || (scene->updating && !FR_ARRAY_PUSH(&scene->reattached, node)))
        return fr_game_out_of_memory(object.game);
    fr_family_link(scene, target, node);
    node->previous = node->position;
    mount(scene, node);
    if (node->detail->parent == target)
        tell_parent(scene, target, object, true);
    return true;
}

bool frost_object_exists(FObject object)
{
    return fr_node_find(object) != NULL;
}

bool frost_object_equals(FObject a, FObject b)
{
    return a.game == b.game && a.slot == b.slot && a.generation == b.generation;
}

bool frost_object_is_loaded(FObject object)
{
    const Node *node = fr_node_find(object);
    return node && node->flags & NODE_LOADED;
}

bool frost_object_is_mounted(FObject object)
{
    const Node *node = fr_node_find(object);
    return node && node->flags & NODE_MOUNTED;
}

bool frost_object_is_removed(FObject object)
{
    const Node *node = fr_node_find(object);
    return node ? node->flags & NODE_REMOVED : object.game != NULL;
}
