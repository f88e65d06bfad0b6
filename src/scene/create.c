/* Making an object from its descriptor. */
#include "scene/scene.h"

static void apply(FObject object, Node *node, const FObjectDesc *desc)
{
    node->position = node->previous = desc->position;
    node->velocity = desc->velocity;
    node->size = desc->size;
    node->anchor = desc->anchor;
    node->color = desc->color;
    node->detail->priority = desc->priority;
    fr_node_flag(node, NODE_HIDDEN, desc->hidden);
    fr_node_flag(node, NODE_SNAPS, desc->snap);
    frost_object_set_rotation(object, desc->rotation);
    frost_object_set_scale(object, desc->scale.x != 0 ? desc->scale.x : 1,
                           desc->scale.y != 0 ? desc->scale.y : 1);
    frost_object_set_spin(object, desc->spin);
    frost_object_set_opacity(object, 1 - desc->transparency);
}

static const char *name_of(const FObjectClass *cls)
{
    return cls && cls->name ? cls->name : "an object";
}

/* A hook that destroys its own object counts as one that failed, but is no error. */
static bool load(FObject object, Node *node, FError *error)
{
    for (int i = 0; i < node->kind->depth && !(node->flags & NODE_DYING); i++) {
        Level level = node->kind->levels[i];
        error->code = FROST_OK;
        if (level.cls->load && !level.cls->load(object, node->data + level.offset, error)) {
            if (error->code == FROST_OK)
                frost_error_set(error, FROST_ERROR_ARGUMENT, "cannot load %s", name_of(level.cls));
            return false;
        }
        node->detail->loaded_levels++;
    }
    node->flags |= NODE_LOADED;
    return true;
}

static bool copy_blocks(Node *node, const FObjectClass *base, const void *base_data,
                        const FObjectDesc *desc, FError *error)
{
    const FObjectClass *cls = node->kind->cls;
    void *base_block = fr_node_data(node, base);
    if (base && !base_block)
        return frost_error_set(error, FROST_ERROR_ARGUMENT, "class %s needs %s among its parents",
                               name_of(cls), name_of(base));
    if (cls && desc->data)
        memcpy(fr_node_data(node, cls), desc->data, cls->data_size);
    if (base && base_data)
        memcpy(base_block, base_data, base->data_size);
    return true;
}

/* A parent or an object that a hook has destroyed meanwhile is no error. */
static bool place(FObject object, const Node *node, FObject parent, const Node *target,
                  FError *error)
{
    if (node->detail->parent || frost_object_attach(object, parent))
        return true;
    if ((node->flags | target->flags) & NODE_DYING) {
        frost_object_destroy(object);
        return true;
    }
    if (frost_game_error(object.game))
        return frost_error_set(error, object.game->error.code, "%s", object.game->error.message);
    return frost_error_set(error, FROST_ERROR_LIMIT, "objects may nest at most %d deep",
                           FROST_OBJECT_MAX_DEPTH);
}

FObject frost_add_derived(FObject parent, const FObjectClass *base, const void *base_data,
                          const FObjectDesc *desc)
{
    static const FObjectDesc defaults;
    desc = desc ? desc : &defaults;
    const Node *target = fr_node_use(parent, "frost_add");
    if (!target || parent.game->closing) {
        frost_error_set(desc->error, FROST_ERROR_ARGUMENT, "the parent does not exist");
        return (FObject){0};
    }
    Scene *scene = parent.game->scene;
    FError error;
    Node *node = fr_node_create(scene, desc->cls ? desc->cls : base, &error);
    FObject object = fr_handle(scene, node);
    if (node)
        apply(object, node, desc);
    if (node && copy_blocks(node, base, base_data, desc, &error) && load(object, node, &error) &&
        (desc->detached || node->flags & NODE_DYING || place(object, node, parent, target, &error)))
        return object;
    frost_object_destroy(object);
    fr_game_report(parent.game, &error, desc->error);
    return (FObject){0};
}

FObject frost_add(FObject parent, const FObjectDesc *desc)
{
    return frost_add_derived(parent, NULL, NULL, desc);
}
