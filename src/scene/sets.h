/* Sets of nodes that are kept up to date, so that a search costs only what it finds.
 * There is one for each name and tag in use, and one for each mix of classes ever asked for. */
#ifndef SCENE_SETS_H
#define SCENE_SETS_H

#include "scene/scene.h"

#include <frost/find.h>

typedef enum { SET_CLASSES, SET_NAME, SET_TAG } SetKind;

typedef struct Member Member;
typedef struct Set Set;

struct Set {
    SetKind kind;
    Set *next; /* in its bucket, or among the sets of classes */
    Member *first, *last;
    size_t count;
    int users; /* searches that are under way */
    const FObjectClass *cls, *with[FROST_QUERY_MAX_COMPONENTS];
    char label[];
};

/* A node with only some of a set's components has a record, but is not listed. */
struct Member {
    Set *set;
    Node *node;
    Member *previous, *next, *next_of_node;
    uint32_t components[FROST_QUERY_MAX_COMPONENTS]; /* how many it has of each */
    bool listed;
};

typedef struct {
    Pool members;
    Set *class_sets;
    Set **buckets; /* of names and tags */
    size_t bucket_count, label_count;
    FR_ARRAY(FObject) pending; /* a stack of the matches that are being visited */
} Sets;

/* NULL, having failed the game, when out of memory. */
Sets *fr_sets(FGame *game);
/* NULL when nothing has that label. */
Set *fr_sets_labelled(const Sets *sets, SetKind kind, const char *label);
/* For the query's class and components. NULL, having failed the game, when out of memory. */
Set *fr_sets_of_classes(Sets *sets, Scene *scene, const FQuery *query);
void fr_sets_drop_if_unused(Sets *sets, Set *set);
bool fr_set_holds(const Set *set, const Node *node);

#endif
