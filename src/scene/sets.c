#include "scene/sets.h"

#include "base/hash.h"

static const PartClass SetsPart;

static Member *member_of(const Set *set, const Node *node)
{
    Member *member = node->detail->memberships;
    while (member && member->set != set)
        member = member->next_of_node;
    return member;
}

bool fr_set_holds(const Set *set, const Node *node)
{
    const Member *member = member_of(set, node);
    return member && member->listed;
}

/* NULL, having failed the game, when out of memory. */
static Member *enrol(Sets *sets, Set *set, Node *node)
{
    Member *member = member_of(set, node);
    if (member)
        return member;
    member = fr_pool_take(&sets->members);
    if (!member) {
        fr_game_out_of_memory(node->kind->scene->game);
        return NULL;
    }
    *member = (Member){.set = set, .node = node, .next_of_node = node->detail->memberships};
    return node->detail->memberships = member;
}

static void list(Member *member, bool listed)
{
    Set *set = member->set;
    if (member->listed == listed)
        return;
    member->listed = listed;
    if (listed) {
        member->previous = set->last;
        member->next = NULL;
    }
    *(member->previous ? &member->previous->next : &set->first) = listed ? member : member->next;
    *(member->next ? &member->next->previous : &set->last) = listed ? member : member->previous;
    set->count = listed ? set->count + 1 : set->count - 1;
}

/* Labels */

/* Where the set is, or would go. There must be buckets. */
static Set **slot_of(const Sets *sets, SetKind kind, const char *label)
{
    Set **slot = &sets->buckets[fr_hash_bytes(kind, label, strlen(label)) % sets->bucket_count];
    while (*slot && ((*slot)->kind != kind || strcmp((*slot)->label, label) != 0))
        slot = &(*slot)->next;
    return slot;
}

Set *fr_sets_labelled(const Sets *sets, SetKind kind, const char *label)
{
    return sets->buckets ? *slot_of(sets, kind, label) : NULL;
}

static bool add_buckets(Sets *sets)
{
    Sets old = *sets;
    Set **buckets = fr_alloc_zeroed(2 * old.bucket_count + 15, sizeof(Set *));
    if (!buckets)
        return false;
    sets->buckets = buckets;
    sets->bucket_count = 2 * old.bucket_count + 15;
    for (size_t i = 0; i < old.bucket_count; i++) {
        for (Set *set; (set = old.buckets[i]);) {
            old.buckets[i] = set->next;
            set->next = NULL;
            *slot_of(sets, set->kind, set->label) = set;
        }
    }
    fr_free(old.buckets);
    return true;
}

/* NULL when out of memory. */
static Set *open_label(Sets *sets, SetKind kind, const char *label)
{
    if (sets->label_count == sets->bucket_count && !add_buckets(sets))
        return NULL;
    Set **slot = slot_of(sets, kind, label);
    size_t length = strlen(label);
    if (!*slot && (*slot = fr_alloc_zeroed(1, sizeof(Set) + length + 1))) {
        (*slot)->kind = kind;
        memcpy((*slot)->label, label, length);
        sets->label_count++;
    }
    return *slot;
}

void fr_sets_drop_if_unused(Sets *sets, Set *set)
{
    if (set->kind == SET_CLASSES || set->count > 0 || set->users > 0)
        return;
    *slot_of(sets, set->kind, set->label) = set->next;
    sets->label_count--;
    fr_free(set);
}

static void leave(Sets *sets, Member *member)
{
    Set *set = member->set;
    Member **link = &member->node->detail->memberships;
    while (*link != member)
        link = &(*link)->next_of_node;
    *link = member->next_of_node;
    list(member, false);
    fr_pool_give(&sets->members, member);
    fr_sets_drop_if_unused(sets, set);
}

static Member *add_label(Node *node, SetKind kind, const char *label)
{
    FGame *game = node->kind->scene->game;
    Sets *sets = label && *label ? fr_sets(game) : NULL;
    if (!sets)
        return NULL;
    Set *set = open_label(sets, kind, label);
    Member *member = set ? enrol(sets, set, node) : NULL;
    if (member)
        list(member, true);
    else
        fr_game_out_of_memory(game);
    return member;
}

/* With NULL, any label of that kind. */
static Member *find_label(const Node *node, SetKind kind, const char *label)
{
    Member *member = node ? node->detail->memberships : NULL;
    while (member &&
           (member->set->kind != kind || (label && strcmp(member->set->label, label) != 0)))
        member = member->next_of_node;
    return member;
}

void frost_object_set_name(FObject object, const char *name)
{
    Node *node = FR_NODE(object);
    if (!node)
        return;
    /* The old one goes last, as `name` may lie in it. */
    Member *old = find_label(node, SET_NAME, NULL);
    if (add_label(node, SET_NAME, name) != old && old)
        leave(fr_sets(object.game), old);
}

const char *frost_object_name(FObject object)
{
    const Member *member = find_label(FR_NODE(object), SET_NAME, NULL);
    return member ? member->set->label : "";
}

void frost_object_add_tag(FObject object, const char *tag)
{
    Node *node = FR_NODE(object);
    if (node)
        add_label(node, SET_TAG, tag);
}

void frost_object_remove_tag(FObject object, const char *tag)
{
    Member *member = find_label(FR_NODE(object), SET_TAG, tag ? tag : "");
    if (member)
        leave(fr_sets(object.game), member);
}

bool frost_object_has_tag(FObject object, const char *tag)
{
    return find_label(fr_node_find(object), SET_TAG, tag ? tag : "") != NULL;
}

/* Classes */

static bool fits(const Node *node, const FObjectClass *cls)
{
    return !cls || fr_node_data(node, cls);
}

/* Counts a node that has gained a parent, or is about to lose it. */
static void file(Sets *sets, Set *set, Node *node, bool linked)
{
    Node *owner = set->with[0] ? node->detail->parent : node;
    if (!fits(owner, set->cls))
        return;
    Member *member = set->with[0] ? NULL : enrol(sets, set, owner);
    for (int i = 0; i < FROST_QUERY_MAX_COMPONENTS && set->with[i]; i++)
        if (fits(node, set->with[i]) && (member = enrol(sets, set, owner)))
            member->components[i] += linked ? 1 : UINT32_MAX;
    if (!member)
        return;
    bool complete = linked || set->with[0];
    for (int i = 0; i < FROST_QUERY_MAX_COMPONENTS && set->with[i]; i++)
        complete = complete && member->components[i] > 0;
    list(member, complete);
}

Set *fr_sets_of_classes(Sets *sets, Scene *scene, const FQuery *query)
{
    const FObjectClass *with[FROST_QUERY_MAX_COMPONENTS] = {0};
    for (int i = 0, count = 0; i < FROST_QUERY_MAX_COMPONENTS; i++)
        if (query->with[i])
            with[count++] = query->with[i];
    Set *set = sets->class_sets;
    for (; set; set = set->next)
        if (set->cls == query->cls && memcmp(set->with, with, sizeof with) == 0)
            return set;
    set = FR_NEW(Set);
    if (!set) {
        fr_game_out_of_memory(scene->game);
        return NULL;
    }
    set->cls = query->cls;
    memcpy(set->with, with, sizeof with);
    set->next = sets->class_sets;
    sets->class_sets = set;
    for (uint32_t slot = 0; slot < scene->slots; slot++)
        if (fr_scene_node(scene, slot)->detail->parent)
            file(sets, set, fr_scene_node(scene, slot), true);
    return set;
}

static void refile(Scene *scene, Node *node, Filing change)
{
    Sets *sets = fr_part_find(scene->game, &SetsPart);
    while (change == FILE_BURIED && node->detail->memberships)
        leave(sets, node->detail->memberships);
    for (Set *set = sets->class_sets; set && change != FILE_BURIED; set = set->next)
        file(sets, set, node, change == FILE_LINKED);
}

static void free_chain(Set *set)
{
    for (Set *next; set; set = next) {
        next = set->next;
        fr_free(set);
    }
}

static void destroy(FGame *game, void *state)
{
    (void)game;
    Sets *sets = state;
    free_chain(sets->class_sets);
    for (size_t i = 0; i < sets->bucket_count; i++)
        free_chain(sets->buckets[i]);
    fr_free(sets->buckets);
    fr_pool_free(&sets->members);
    FR_ARRAY_FREE(&sets->pending);
}

static const PartClass SetsPart = {.size = sizeof(Sets), .destroy = destroy};

Sets *fr_sets(FGame *game)
{
    Sets *sets = fr_part(game, &SetsPart);
    if (sets) {
        sets->members.size = sizeof(Member);
        game->scene->refile = refile;
    }
    return sets;
}
