/* The head of everything counted: images, paints, fonts, glyph pages. It is the first member. */
#ifndef BASE_RESOURCE_H
#define BASE_RESOURCE_H

#include <stdatomic.h>
#include <stdint.h>

typedef struct Resource Resource;
struct Resource {
    atomic_uint references;
    void (*destroy)(Resource *resource);
    uint64_t held_by; /* the stamp of the last command list to hold it, which then holds it once */
    uint32_t held_at; /* and its place there */
};

/* Starts with one reference. */
void fr_resource_init(Resource *resource, void (*destroy)(Resource *resource));
/* Both accept NULL. */
void fr_resource_retain(Resource *resource);
void fr_resource_release(Resource *resource);

/* A number that no other call in this process returns, and never 0. It names one content, as an
 * address cannot once memory is reused. */
uint64_t fr_new_stamp(void);

#endif
