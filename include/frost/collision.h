/* Hit boxes: what touches what, what lies where, and moving without passing through.
 *
 * A hit box is an invisible child of its owner, and counts while that is in the world. Destroy or
 * detach it like any object. Results are in world coordinates. Every call is legal in every
 * callback but a `supply` hook. Running out of memory fails the game. */
#ifndef FROST_COLLISION_H
#define FROST_COLLISION_H

#include <frost/object.h>

FROST_BEGIN_API

#define FROST_HIT_MAX_POINTS 16
/* As `layers` or `mask`, where 0 stands for the default. */
#define FROST_NO_LAYERS 0x80000000u

typedef enum {
    FROST_HIT_OUTLINE, /* that of a shape object, stretched to `box`; for anything else the box */
    FROST_HIT_BOX,
    FROST_HIT_CIRCLE,  /* the circle or ellipse that fills `box` */
    FROST_HIT_POLYGON, /* the convex hull of 1 to FROST_HIT_MAX_POINTS points, in any order */
} FHitKind;

typedef struct {
    FHitKind kind;
    FRect box;
    const FVec2 *points;
    size_t count;
} FHitShape;

/* What a callback, a ray, a sweep or a move has met. After a miss it is all zero. */
typedef struct {
    FObject object, hit_box; /* the other owner, and its hit box */
    uint32_t layers;         /* of that hit box */
    int id;                  /* of a supplied solid */
    FVec2 point;             /* where they meet */
    FVec2 normal;            /* of length 1, out of the other */
    double depth;            /* how far to go along the normal to be clear of it */
    double fraction;         /* of the ray or the movement, up to the hit */
} FHit;

/* `self` is the owner of the hit box whose callback this is. */
typedef void (*FHitCallback)(FObject self, const FHit *hit, void *user);

/* One of the many shapes that a hit box can stand for, such as a tile. */
typedef struct {
    FHitShape shape; /* in the owner's coordinates */
    bool one_way;
    int id; /* comes back in FHit */
} FSolid;

typedef struct FSolids FSolids;
/* Calls frost_solids_add for at least each solid that overlaps or touches `area`, which is in the
 * owner's coordinates and within the hit box's `box`. It may change nothing. A long ray asks for
 * a row of small areas. */
typedef void (*FSupplySolids)(FObject owner, void *user, FRect area, FSolids *solids);
/* Tests it there and then, and keeps nothing of it. */
void frost_solids_add(FSolids *solids, const FSolid *solid);

typedef struct {
    /* In the owner's coordinates. Points are copied. An all-zero `box` is the owner's, and follows
     * its size and anchor. */
    FHitShape shape;
    uint32_t layers; /* 31 bits for what it is; default: 1 */
    uint32_t mask;   /* the layers that it hears of and is stopped by; default: all */
    bool sensor;     /* it neither stops nor is stopped, and rays pass through it */
    bool one_way;    /* it stops only what comes down on its top */
    /* Movement by an object's velocity is always swept, so that callbacks miss nothing on the way.
     * With this, so is any other movement but a teleport. */
    bool fast;
    /* After the objects' updates: in the first tick of an overlap, in each later one, and in the
     * tick after the last, even if the other is gone by then. */
    FHitCallback begin, stay, end;
    FSupplySolids supply; /* makes it stand for these solids, which lie within `shape.box` */
    void *user;           /* for all four */
    FError *error;        /* where a failure goes; default: it fails the game */
} FHitBoxDesc;

/* Which hit boxes a query finds. NULL is all zero. */
typedef struct {
    uint32_t mask;  /* default: all */
    FObject ignore; /* an owner */
    bool sensors;   /* rays and sweeps hit them too; points and areas always find them */
} FHitFilter;

/* What frost_object_move_and_slide keeps between ticks. Start with zeros. */
typedef struct {
    FVec2 velocity;    /* pixels a second; it loses what runs into things */
    FVec2 up;          /* default: {0, -1} */
    double max_slope;  /* the steepest floor, in radians; default: 50 degrees */
    bool top_down;     /* there are only walls */
    bool drop_through; /* one-way platforms do not hold it */

    /* Of the last move. */
    bool on_floor, on_wall, on_ceiling;
    FHit floor, wall, ceiling;
    FVec2 foothold; /* floor.point in the floor's own coordinates, to ride by */
} FMover;

extern const FObjectClass FHitBoxObject;

/* No object on failure. `desc` may be NULL, for a solid of the owner's own outline. Hit boxes of
 * one owner never meet. */
FObject frost_add_hit_box(FObject owner, const FHitBoxDesc *desc);
/* Of a hit box, or of all those of an owner. */
void frost_object_set_layers(FObject object, uint32_t layers, uint32_t mask);

/* Queries, of where things are at this moment */

/* These two return how many hit boxes they find, and store the oldest `capacity` in that order. */
size_t frost_game_query_point(FGame *game, FVec2 point, const FHitFilter *filter, FHit *hits,
                              size_t capacity);
size_t frost_game_query_area(FGame *game, const FHitShape *area, const FHitFilter *filter,
                             FHit *hits, size_t capacity);
/* These three find the first hit, and `hit` may be NULL. A ray passes out of what it starts in. */
bool frost_game_cast_ray(FGame *game, FVec2 from, FVec2 to, const FHitFilter *filter, FHit *hit);
bool frost_game_sweep(FGame *game, const FHitShape *shape, FVec2 motion, const FHitFilter *filter,
                      FHit *hit);
/* Sweeps an owner's solid hit boxes, by their masks, without moving it. */
bool frost_object_sweep(FObject object, FVec2 motion, FHit *hit);

/* Moves an owner by mover->velocity for `dt` seconds, sliding along what stops it. It follows
 * slopes, rides on a floor that moves, and steps out of what it is inside. Leave the object's own
 * velocity at zero. */
void frost_object_move_and_slide(FObject object, FMover *mover, double dt);

FROST_END_API

#endif
