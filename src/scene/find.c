/* Queries, and an entity's components. */
#include "scene/sets.h"

/* The sets that a match is in, the smallest first. None if nothing can match. */
typedef struct {
    Set *sets[3];
    size_t count;
    FObject under;
} Plan;

static bool require(Plan *plan, Set *set)
{
    if (!set)
        return false;
    plan->sets[plan->count++] = set;
    if (set->count < plan->sets[0]->count) {
        plan->sets[plan->count - 1] = plan->sets[0];
        plan->sets[0] = set;
    }
    return true;
}

static Plan plan_for(FGame *game, const FQuery *query)
{
    static const FQuery everything;
    query = query ? query : &everything;
    Plan plan = {.under = query->under};
    Sets *sets = game->scene ? fr_sets(game) : NULL;
    bool by_classes = query->cls || !(query->name || query->tag);
    for (int i = 0; i < FROST_QUERY_MAX_COMPONENTS; i++)
        by_classes = by_classes || query->with[i];
    if (!sets || (query->name && !require(&plan, fr_sets_labelled(sets, SET_NAME, query->name))) ||
        (query->tag && !require(&plan, fr_sets_labelled(sets, SET_TAG, query->tag))) ||
        (by_classes && !require(&plan, fr_sets_of_classes(sets, game->scene, query))))
        plan.count = 0;
    return plan;
}

static bool is_match(const Plan *plan, const Node *node)
{
    if (!node || (node->flags & (NODE_MOUNTED | NODE_ROOT | NODE_DYING)) != NODE_MOUNTED)
        return false;
    for (size_t i = 0; i < plan->count; i++)
        if (!fr_set_holds(plan->sets[i], node))
            return false;
    const Node *ancestor = fr_node_find(plan->under);
    while (plan->under.game && (node = node->detail->parent) != ancestor)
        if (!node)
            return false;
    return node != NULL;
}

/* The matches in order, in the scene's keys. */
static size_t gather(Scene *scene, const Plan *plan)
{
    SortKey *keys = plan->count ? fr_scene_keys(scene, plan->sets[0]->count) : NULL;
    size_t count = 0;
    if (!keys)
        return 0;
    for (const Member *member = plan->sets[0]->first; member; member = member->next)
        if (is_match(plan, member->node))
            keys[count++] = (SortKey){.order = member->node->detail->order, .node = member->node};
    fr_keys_sort(keys, count);
    return count;
}

size_t frost_find_all(FGame *game, const FQuery *query, FObject *matches, size_t capacity)
{
    Plan plan = plan_for(game, query);
    size_t count = gather(game->scene, &plan);
    for (size_t i = 0; i < count && i < capacity; i++)
        matches[i] = fr_handle(game->scene, game->scene->sort_keys.items[i].node);
    return count;
}

FObject frost_find(FGame *game, const FQuery *query)
{
    FObject first = {0};
    frost_find_all(game, query, &first, 1);
    return first;
}

/* Each set is held open, as the callback may take a label from its last node. */
void frost_find_each(FGame *game, const FQuery *query, FObjectCallback callback, void *user)
{
    Plan plan = plan_for(game, query);
    size_t count = gather(game->scene, &plan);
    Sets *sets = count ? fr_sets(game) : NULL;
    if (!sets)
        return;
    size_t first = sets->pending.count;
    if (!FR_ARRAY_RESERVE(&sets->pending, first + count)) {
        fr_game_out_of_memory(game);
        return;
    }
    for (size_t i = 0; i < count; i++)
        sets->pending.items[sets->pending.count++] =
            fr_handle(game->scene, game->scene->sort_keys.items[i].node);
    for (size_t i = 0; i < plan.count; i++)
        plan.sets[i]->users++;
    for (size_t i = first; i < first + count; i++)
        if (is_match(&plan, fr_node_find(sets->pending.items[i])))
            callback(sets->pending.items[i], user);
    for (size_t i = 0; i < plan.count; i++) {
        plan.sets[i]->users--;
        fr_sets_drop_if_unused(sets, plan.sets[i]);
    }
    sets->pending.count = first;
}

FObject frost_add_component(FObject entity, const FObjectClass *cls, const void *data)
{
    return frost_add(entity, &(FObjectDesc){.cls = cls, .data = data});
}

FObject frost_object_component(FObject entity, const FObjectClass *cls)
{
    FObject child = frost_object_first_child(entity);
    while (child.game && !frost_object_is(child, cls))
        child = frost_object_next_sibling(child);
    return child;
}

void *frost_object_component_data(FObject entity, const FObjectClass *cls)
{
    return frost_object_data(frost_object_component(entity, cls), cls);
}
