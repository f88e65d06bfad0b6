/* An object's children, and their order. */
#include "scene/crowd.h"

static void close_holes(Family *family)
{
    size_t kept = 0;
    for (size_t i = 0; i < family->children.count; i++) {
        Node *child = family->children.items[i];
        if (child) {
            child->detail->place = kept;
            family->children.items[kept++] = child;
        }
    }
    family->children.count = kept;
    family->holes = 0;
    if (family->crowd)
        family->crowd->stale = true;
}

/* Closing holes touches every child, so it waits until there are many. */
static void tidy(Family *family)
{
    if (family->walkers == 0 && family->holes > family->children.count / 4)
        close_holes(family);
}

bool fr_family_reserve(Node *parent)
{
    Family *family = &parent->detail->family;
    tidy(family);
    return FR_ARRAY_RESERVE(&family->children, family->children.count + 1);
}

void fr_family_link(Scene *scene, Node *parent, Node *child)
{
    Family *family = &parent->detail->family;
    size_t place = family->children.count++;
    const Node *last = place > 0 ? family->children.items[place - 1] : NULL;
    if (place > 0 && (!last || last->detail->priority > child->detail->priority))
        family->unsorted = true;
    family->children.items[place] = child;
    child->detail->parent = parent;
    child->detail->place = place;
    child->detail->order = scene->attachments++;
    parent->flags = (parent->flags | NODE_PARENT) & ~(uint32_t)NODE_HUSHED;
    fr_node_rouse(parent);
    fr_crowd_mark(family, child);
    if (scene->refile)
        scene->refile(scene, child, FILE_LINKED);
}

void fr_family_unlink(Node *child)
{
    Scene *scene = child->kind->scene;
    Family *family = &child->detail->parent->detail->family;
    if (scene->refile)
        scene->refile(scene, child, FILE_UNLINKING);
    fr_node_rouse(child);
    family->children.items[child->detail->place] = NULL;
    family->holes++;
    fr_crowd_unmark(family, child->detail->place);
    child->detail->parent = NULL;
}

SortKey fr_family_key(const Family *family, Node *child)
{
    return (SortKey){family->by_y ? child->position.y : 0, child->detail->order, child,
                     child->detail->priority};
}

bool fr_key_precedes(const SortKey *a, const SortKey *b)
{
    if (a->priority != b->priority)
        return a->priority < b->priority;
    return a->y != b->y ? a->y < b->y : a->order < b->order;
}

/* Unlike qsort it allocates nothing, and takes one pass over keys that are still in order. */
static void merge_sort(SortKey *keys, size_t count, SortKey *spare)
{
    size_t half = count / 2;
    if (half == 0)
        return;
    merge_sort(keys, half, spare);
    merge_sort(keys + half, count - half, spare);
    if (fr_key_precedes(&keys[half - 1], &keys[half]))
        return;
    memcpy(spare, keys, half * sizeof *keys);
    for (size_t left = 0, right = half, out = 0; left < half; out++)
        keys[out] = right < count && fr_key_precedes(&keys[right], &spare[left]) ? keys[right++]
                                                                                 : spare[left++];
}

SortKey *fr_scene_keys(Scene *scene, size_t count)
{
    if (FR_ARRAY_RESERVE(&scene->sort_keys, count + count / 2 + 1))
        return scene->sort_keys.items;
    fr_game_out_of_memory(scene->game);
    return NULL;
}

void fr_keys_sort(SortKey *keys, size_t count)
{
    merge_sort(keys, count, keys + count);
}

static void sort(Scene *scene, Family *family)
{
    close_holes(family);
    size_t count = family->children.count;
    SortKey *keys = fr_scene_keys(scene, count);
    if (!keys)
        return;
    for (size_t i = 0; i < count; i++)
        keys[i] = fr_family_key(family, family->children.items[i]);
    fr_keys_sort(keys, count);
    for (size_t i = 0; i < count; i++) {
        family->children.items[i] = keys[i].node;
        keys[i].node->detail->place = i;
    }
    family->unsorted = false;
}

void fr_family_hold(Family *family)
{
    tidy(family);
    family->walkers++;
}

size_t fr_family_begin_walk(Scene *scene, Family *family)
{
    if (family->walkers == 0 && (family->unsorted || family->by_y))
        sort(scene, family);
    fr_family_hold(family);
    return family->children.count;
}

void fr_family_end_walk(Family *family)
{
    family->walkers--;
}

void fr_family_visit(Scene *scene, Node *parent, Visit *visit)
{
    Family *family = &parent->detail->family;
    size_t count = fr_family_begin_walk(scene, family);
    for (size_t i = 0; i < count; i++)
        if (family->children.items[i])
            visit(scene, family->children.items[i]);
    fr_family_end_walk(family);
}

void frost_object_each_child(FObject object, FObjectCallback callback, void *user)
{
    Node *node = FR_NODE(object);
    if (!node)
        return;
    Family *family = &node->detail->family;
    size_t count = fr_family_begin_walk(object.game->scene, family);
    for (size_t i = 0; i < count; i++)
        if (family->children.items[i])
            callback(fr_handle(object.game->scene, family->children.items[i]), user);
    fr_family_end_walk(family);
}

static FObject child_from(const Scene *scene, const Family *family, size_t place)
{
    for (; place < family->children.count; place++)
        if (family->children.items[place])
            return fr_handle(scene, family->children.items[place]);
    return (FObject){0};
}

FObject frost_object_first_child(FObject object)
{
    Node *node = FR_NODE(object);
    if (!node)
        return (FObject){0};
    fr_family_begin_walk(object.game->scene, &node->detail->family);
    fr_family_end_walk(&node->detail->family);
    return child_from(object.game->scene, &node->detail->family, 0);
}

FObject frost_object_next_sibling(FObject object)
{
    const Node *node = FR_NODE(object);
    if (!node || !node->detail->parent)
        return (FObject){0};
    return child_from(object.game->scene, &node->detail->parent->detail->family,
                      node->detail->place + 1);
}

FObject frost_object_parent(FObject object)
{
    const Node *node = FR_NODE(object);
    return node ? fr_handle(object.game->scene, node->detail->parent) : (FObject){0};
}

size_t frost_object_child_count(FObject object)
{
    const Node *node = FR_NODE(object);
    return node ? node->detail->family.children.count - node->detail->family.holes : 0;
}

void frost_object_set_priority(FObject object, int priority)
{
    Node *node = FR_NODE(object);
    if (!node || node->detail->priority == priority)
        return;
    node->detail->priority = priority;
    if (node->detail->parent)
        node->detail->parent->detail->family.unsorted = true;
}

int frost_object_priority(FObject object)
{
    const Node *node = FR_NODE(object);
    return node ? node->detail->priority : 0;
}

void frost_object_set_sort_by_y(FObject object, bool on)
{
    Node *node = FR_NODE(object);
    if (node) {
        node->detail->family.by_y = on;
        node->detail->family.unsorted = true;
    }
}
