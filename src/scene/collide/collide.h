/* The insides of collisions. */
#ifndef SCENE_COLLIDE_COLLIDE_H
#define SCENE_COLLIDE_COLLIDE_H

#include "scene/collide/tree.h"
#include "scene/scene.h"

/* Shapes that go no deeper than this into each other only touch. It is well above the rounding of
 * coordinates near a billion. */
#define SLOP 1e-5

typedef struct Collisions Collisions;

/* The data of FHitBoxObject. */
typedef struct HitBox {
    /* Its bounds about the convex shape's origin, which lies at `offset` from the transform's. */
    Extent extent;
    FVec2 offset;
    double breadth;

    Collisions *collisions; /* NULL unless it is in the world */
    uint32_t place, index;  /* in the tree, and among the `boxes` */
    uint32_t layers, mask;
    bool sensor, one_way, fast, listens;
    bool fits_owner, is_outline, is_described;
    /* From here to `shape`, and above `collisions`, as of its last fr_hit_box_follow. */
    bool steered;      /* it was put here, so its travel is no path to sweep */
    bool sealed;       /* nothing finds it, and its contacts wait as they are */
    bool quick;        /* it could pass through something in one tick */
    uint32_t followed; /* the tick */
    FTransform transform;
    FVec2 travel; /* in that tick */
    FHitShape shape;

    Node *node, *owner;
    FObject handle, owner_handle;
    uint64_t serial;   /* of its mount */
    const Node *group; /* its owner's parent */
    FSupplySolids supply;
    FHitCallback begin, stay, end;
    void *user;
    FVec2 *points; /* a polygon's; for an outline, followed by those in a unit box */
} HitBox;

typedef struct {
    const HitBox *box; /* only in the tick that finds the contact */
    uint64_t serial;
    FObject hit_box, owner;
    uint32_t layers;
    bool told; /* it has heard the beginning */
} Side;

/* The normal points out of the second side, which is the younger. */
typedef struct {
    Side sides[2];
    FVec2 point, normal;
    double depth, fraction;
    int id;
    bool ended;
} Contact;

typedef FR_ARRAY(Contact) Contacts;

struct Collisions {
    Scene *scene;
    FR_ARRAY(HitBox *) boxes; /* by serial; NULL where one has left */
    size_t holes;
    uint64_t serials;
    Tree tree;
    Contacts contacts, earlier; /* by their sides' serials */
    Keys pairs, found, spare;
};

typedef enum {
    PROBE_OVERLAP, /* the deepest overlap */
    PROBE_ESCAPE,  /* the same, but not with what is passing through a one-way solid */
    PROBE_RAY,     /* the first hit, but for what it starts in */
    PROBE_SWEEP,   /* the first hit, or going deeper into what it starts in */
    PROBE_PATH,    /* the first hit, from any side */
} ProbeKind;

/* A shape that is tested against solids in turn, and its best hit so far. */
typedef struct FSolids Probe;
struct FSolids {
    Search search; /* first, so that a visit finds the rest */
    ProbeKind kind;
    const Convex *shape;
    double slop;
    const Collisions *collisions;
    const Node *ignored[2]; /* owners */
    bool takes_sensors, drops_through;
    bool leaves_start; /* what it starts in is no hit */
    FCanvas *canvas;   /* with one, solids are drawn and not tested */

    const HitBox *against, *best;
    double rank; /* the least is the best */
    FHit hit;    /* its geometry alone, until fr_probe_result */
};

/* Fetches the bytes from one offset up to another into the cache. */
__attribute__((always_inline)) static inline void fr_hit_box_prefetch(const HitBox *box,
                                                                      size_t from, size_t to)
{
    for (; from < to; from += 64)
        __builtin_prefetch((const char *)box + from);
    __builtin_prefetch((const char *)box + to - 1);
}

/* NULL unless the node is a hit box. */
static inline HitBox *fr_hit_box(const Node *node)
{
    return node && node->kind->cls == &FHitBoxObject ? (HitBox *)node->data : NULL;
}

/* The way that it has come in this tick, if that is to be swept. */
static inline FVec2 fr_hit_box_path(const HitBox *box)
{
    bool is_fresh = box->followed == (uint32_t)box->collisions->scene->game->ticks;
    return is_fresh && !box->steered ? box->travel : (FVec2){0, 0};
}

static inline uint32_t fr_mask_or_all(uint32_t mask)
{
    return (mask ? mask : UINT32_MAX) & ~FROST_NO_LAYERS;
}

/* contacts.c */

extern const PartClass fr_collisions_part;

/* follow.c */

/* Brings a hit box's shape and its entry in the tree up to date. Accepts NULL. */
void fr_hit_box_follow(HitBox *box);
void fr_collisions_follow(Collisions *collisions);
/* Closes the holes among the boxes, and follows them all. */
void fr_collisions_renumber(Collisions *collisions);
/* Up to date and ready for searches; NULL if there is no hit box, or no memory. */
Collisions *fr_collisions(FGame *game);

/* hit_box.c */

void fr_shape_draw(const FHitShape *shape, FCanvas *canvas);

/* probe.c */

Probe fr_probe(ProbeKind kind, const Convex *shape, FVec2 motion);
void fr_probe_box(Probe *probe, const HitBox *box);
/* Tests all in the world that its mask and filters let through. */
void fr_probe_world(Probe *probe, const Collisions *collisions);
/* Whether it hit anything. `hit` may be NULL. */
bool fr_probe_result(const Probe *probe, FHit *hit);

/* query.c */

/* Probes with each solid hit box of `owner`, as if it had moved by `offset`. */
bool fr_probe_owner(Probe probe, const Node *owner, FVec2 offset, FHit *hit);

/* sort.c */

/* False when out of memory. */
bool fr_sort_keys(Keys *keys, Keys *spare);

#endif
