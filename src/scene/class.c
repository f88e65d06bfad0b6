/* Classes: their layout, and which ancestor provides each hook. */
#include "base/error.h"
#include "scene/scene.h"

enum { BLOCK_ALIGNMENT = _Alignof(max_align_t), MAX_BLOCK_SIZE = 1 << 26 };

static void add_levels(Kind *kind, const FObjectClass *cls)
{
    if (!cls)
        return;
    add_levels(kind, cls->parent);
    Level level = {cls, kind->pool.size};
    kind->levels[kind->depth++] = level;
    kind->pool.size += (cls->data_size + BLOCK_ALIGNMENT - 1) / BLOCK_ALIGNMENT * BLOCK_ALIGNMENT;
    if (cls->draw || cls->paint) {
        kind->drawer = cls->draw ? level : (Level){0};
        kind->painter = cls->draw ? (Level){0} : level;
    }
    if (cls->update)
        kind->updater = level;
    if (cls->draw_children)
        kind->arranger = level;
    if (cls->extreme)
        kind->outliner = level;
}

Kind *fr_kind(Scene *scene, const FObjectClass *cls, FError *error)
{
    for (Kind *kind = scene->kinds; kind; kind = kind->next)
        if (kind->cls == cls)
            return kind;
    int depth = 0;
    for (const FObjectClass *ancestor = cls; ancestor; ancestor = ancestor->parent) {
        if (++depth > FROST_CLASS_MAX_DEPTH || ancestor->data_size > MAX_BLOCK_SIZE) {
            frost_error_set(error, FROST_ERROR_LIMIT,
                            "class %s has more than %d levels, or more than 64 MiB in one",
                            cls->name ? cls->name : "with no name", FROST_CLASS_MAX_DEPTH);
            return NULL;
        }
    }
    Kind *kind = FR_NEW(Kind);
    if (!kind) {
        fr_error_memory(error);
        return NULL;
    }
    add_levels(kind, cls);
    if (kind->pool.size == 0)
        kind->pool.size = BLOCK_ALIGNMENT;
    kind->cls = cls;
    kind->scene = scene;
    kind->next = scene->kinds;
    scene->kinds = kind;
    return kind;
}

/* -1 when `cls` is not in the ancestry. */
static int level_of(const Node *node, const FObjectClass *cls)
{
    int index = node ? node->kind->depth - 1 : -1;
    while (index >= 0 && node->kind->levels[index].cls != cls)
        index--;
    return index;
}

void *fr_node_data(const Node *node, const FObjectClass *cls)
{
    int index = level_of(node, cls);
    return index >= 0 ? node->data + node->kind->levels[index].offset : NULL;
}

void *fr_object_cast(FObject object, const FObjectClass *cls, const char *caller)
{
    const Node *node = fr_node_use(object, caller);
    void *data = fr_node_data(node, cls);
    if (node && !data)
        fr_game_warn(object.game, "%s: the object is not of class %s", caller, cls->name);
    return data;
}

const FObjectClass *frost_object_class(FObject object)
{
    const Node *node = FR_NODE(object);
    return node ? node->kind->cls : NULL;
}

bool frost_object_is(FObject object, const FObjectClass *cls)
{
    return level_of(fr_node_find(object), cls) >= 0;
}

void *frost_object_data(FObject object, const FObjectClass *cls)
{
    return fr_node_data(FR_NODE(object), cls);
}

void frost_object_super_update(FObject object, const FObjectClass *caller, double dt)
{
    const Node *node = FR_NODE(object);
    for (int i = level_of(node, caller) - 1; node && i >= 0; i--) {
        Level level = node->kind->levels[i];
        if (level.cls->update) {
            level.cls->update(object, node->data + level.offset, dt);
            return;
        }
    }
}

void frost_object_super_draw(FObject object, const FObjectClass *caller, FCanvas *canvas)
{
    const Node *node = FR_NODE(object);
    for (int i = level_of(node, caller) - 1; node && i >= 0; i--) {
        Level level = node->kind->levels[i];
        if (!level.cls->draw && !level.cls->paint)
            continue;
        FRect box = fr_node_box(node);
        frost_canvas_save(canvas);
        if (level.cls->draw)
            level.cls->draw(object, node->data + level.offset, canvas);
        else
            level.cls->paint(node->data + level.offset, canvas, &box, node->color);
        frost_canvas_restore(canvas);
        return;
    }
}
