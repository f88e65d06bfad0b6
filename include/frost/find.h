/* Finding objects by class, name, tag or components. A component is a child, usually with no size,
 * whose class gives its parent a behaviour or data. Every call is legal in every callback, and
 * running out of memory fails the game. */
#ifndef FROST_FIND_H
#define FROST_FIND_H

#include <frost/object.h>

FROST_BEGIN_API

#define FROST_QUERY_MAX_COMPONENTS 4

/* A match is mounted, is no root, and meets each field that is set. A class includes its heirs. */
typedef struct {
    const FObjectClass *cls;
    const char *name, *tag;
    const FObjectClass *with[FROST_QUERY_MAX_COMPONENTS]; /* it has a component of each */
    FObject under;                                        /* it is a descendant of this */
} FQuery;

/* Names and tags are copied, compared byte for byte, and need not be unique */

/* NULL or "" is no name. */
void frost_object_set_name(FObject object, const char *name);
/* Valid until its name changes; "" for none. */
const char *frost_object_name(FObject object);
void frost_object_add_tag(FObject object, const char *tag);
void frost_object_remove_tag(FObject object, const char *tag);
bool frost_object_has_tag(FObject object, const char *tag);

/* Components */

/* frost_add for a class and the `data` to copy into it, which may be NULL. */
FObject frost_add_component(FObject entity, const FObjectClass *cls, const void *data);
/* The first child of that class, or no object. */
FObject frost_object_component(FObject entity, const FObjectClass *cls);
/* That child's block, or NULL. */
void *frost_object_component_data(FObject entity, const FObjectClass *cls);

/* Queries. Matches come in the order in which they were last attached */

/* The first match, or no object. */
FObject frost_find(FGame *game, const FQuery *query);
/* Returns how many match, and writes the first `capacity` of them. */
size_t frost_find_all(FGame *game, const FQuery *query, FObject *matches, size_t capacity);
/* Visits those that match now and still do at their turn, whatever the callback changes. */
void frost_find_each(FGame *game, const FQuery *query, FObjectCallback callback, void *user);

FROST_END_API

#endif
