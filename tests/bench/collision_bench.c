/* Milliseconds a tick on one core, beside Chipmunk2D on the same bodies. Both move the bodies, find
 * all contacts with their normals and depths, and call back for each. Chipmunk's shapes are
 * sensors, so it solves nothing, and it gets the better of its tree and its spatial hash. */
#include <frost/frost.h>

#include <chipmunk/chipmunk.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { WARM_UP = 30, TICKS = 60, QUERIES = 10000 };
static const double DT = 1.0 / 60;

typedef enum { CIRCLES, MIXED, WALLS, CLUSTERS, FAR, RESTING, SCENES } Scene;
static const char *const scene_names[] = {"circles",  "mixed", "walls",
                                          "clusters", "far",   "resting"};

typedef struct {
    FVec2 position, velocity, size;
    double rotation;
    FHitKind kind;
    bool is_fixed;
} Body;

typedef struct {
    double mean, worst, contacts;
} Result;

static long contacts;

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

static double between(double low, double high)
{
    return low + (high - low) * drand48();
}

static double side_of(int count)
{
    return 32 * sqrt(count);
}

static Body make_body(Scene scene, int index, int count)
{
    double side = side_of(count), size = between(6, 14);
    Body body = {{between(0, side), between(0, side)},
                 {between(-90, 90), between(-90, 90)},
                 {size, size},
                 .kind = FROST_HIT_CIRCLE};
    if (scene != CIRCLES) {
        body.kind = FROST_HIT_BOX + index % 3;
        body.rotation = index % 2 ? between(0, 7) : 0;
        size *= index % 100 ? 1 : 10;
        body.size = (FVec2){size, size};
    }
    if (scene == WALLS && index < 20) {
        body.size = index % 2 ? (FVec2){1e5, 16} : (FVec2){16, 1e5};
        body = (Body){body.position, .size = body.size, .kind = FROST_HIT_BOX, .is_fixed = true};
    } else if (scene == CLUSTERS) {
        body.position = (FVec2){body.position.x / 5 + 1e5 * (index % 16 & 3),
                                body.position.y / 5 + 1e5 * (index % 16 >> 2)};
    } else if (scene == FAR) {
        body.position.x += 1e9;
    } else if (scene == RESTING && index % 20 != 1) {
        body.velocity = (FVec2){0, 0};
        body.is_fixed = true;
    }
    return body;
}

static void hexagon(const Body *body, FVec2 points[6])
{
    for (int i = 0; i < 6; i++)
        points[i] = (FVec2){body->size.x / 2 * cos(i * FROST_PI / 3),
                            body->size.y / 2 * sin(i * FROST_PI / 3)};
}

static Result time_ticks(void (*step)(void *), void *world, int ticks)
{
    Result result = {0};
    for (int i = -WARM_UP; i < ticks; i++) {
        contacts = 0;
        double start = now();
        step(world);
        double time = now() - start;
        if (i >= 0)
            result = (Result){result.mean + time / ticks, fmax(result.worst, time),
                              result.contacts + (double)contacts / ticks};
    }
    return result;
}

/* Once for a pair, though both sides may hear of it. */
static void count_frost(FObject self, const FHit *hit, void *user)
{
    (void)user;
    contacts += hit->depth > 0 && (hit->layers == 2 || self.slot < hit->object.slot);
}

static void step_frost(void *game)
{
    frost_game_step(game);
}

static FGame *make_game(const Body *bodies, int count, FObject *objects)
{
    FGame *game = frost_game_create(&(FGameDesc){.headless = true}, NULL);
    if (!game)
        abort();
    for (int i = 0; i < count; i++) {
        const Body *body = &bodies[i];
        FVec2 points[6];
        hexagon(body, points);
        FHitCallback callback = body->is_fixed ? NULL : count_frost;
        objects[i] = frost_add(frost_game_world(game), &(FObjectDesc){.position = body->position,
                                                                      .size = body->size,
                                                                      .anchor = {0.5, 0.5},
                                                                      .velocity = body->velocity,
                                                                      .rotation = body->rotation});
        frost_add_hit_box(objects[i], &(FHitBoxDesc){{body->kind, .points = points, 6},
                                                     body->is_fixed ? 2 : 1,
                                                     .begin = callback,
                                                     .stay = callback});
    }
    return game;
}

static cpBool count_chipmunk(cpArbiter *arbiter, cpSpace *space, void *user)
{
    (void)space, (void)user;
    contacts += cpArbiterGetCount(arbiter) > 0;
    return cpTrue;
}

static void step_chipmunk(void *space)
{
    cpSpaceStep(space, DT);
}

static cpShape *make_shape(cpBody *owner, const Body *body)
{
    FVec2 points[6];
    cpVect corners[6];
    hexagon(body, points);
    for (int i = 0; i < 6; i++)
        corners[i] = cpv(points[i].x, points[i].y);
    if (body->kind == FROST_HIT_POLYGON)
        return cpPolyShapeNew(owner, 6, corners, cpTransformIdentity, 0);
    return body->kind == FROST_HIT_BOX ? cpBoxShapeNew(owner, body->size.x, body->size.y, 0)
                                       : cpCircleShapeNew(owner, body->size.x / 2, cpvzero);
}

static Result time_chipmunk(const Body *bodies, int count, bool hashed, int ticks)
{
    cpSpace *space = cpSpaceNew();
    cpShape **shapes = calloc(count, sizeof(cpShape *));
    if (!shapes)
        abort();
    if (hashed)
        cpSpaceUseSpatialHash(space, 24, 10 * count);
    cpSpaceSetIterations(space, 1);
    cpSpaceAddDefaultCollisionHandler(space)->preSolveFunc = count_chipmunk;
    for (int i = 0; i < count; i++) {
        const Body *body = &bodies[i];
        cpBody *owner = body->is_fixed ? cpBodyNewStatic() : cpBodyNew(1, INFINITY);
        cpBodySetPosition(owner, cpv(body->position.x, body->position.y));
        cpBodySetVelocity(owner, cpv(body->velocity.x, body->velocity.y));
        cpBodySetAngle(owner, body->rotation);
        shapes[i] = make_shape(cpSpaceAddBody(space, owner), body);
        cpShapeSetSensor(shapes[i], cpTrue);
        cpSpaceAddShape(space, shapes[i]);
    }
    Result result = time_ticks(step_chipmunk, space, ticks);
    cpSpaceFree(space);
    for (int i = 0; i < count; i++) {
        cpBody *owner = cpShapeGetBody(shapes[i]);
        cpShapeFree(shapes[i]);
        cpBodyFree(owner);
    }
    free((void *)shapes);
    return result;
}

static void time_queries(FGame *game, const FObject *objects, int count)
{
    const char *const names[] = {"point", "area", "ray", "sweep", "move and slide"};
    printf("%-9s %6d  microseconds a call:", "", count);
    for (int kind = 0; kind < 5; kind++) {
        double start = now();
        for (int i = 0; i < QUERIES; i++) {
            FVec2 at = {between(0, side_of(count)), between(0, side_of(count))};
            FVec2 way = {between(-300, 300), between(-300, 300)};
            FHitShape shape = {FROST_HIT_BOX, {at.x, at.y, 32, 32}};
            FHit hits[16];
            if (kind == 0)
                frost_game_query_point(game, at, NULL, hits, 16);
            else if (kind == 1)
                frost_game_query_area(game, &shape, NULL, hits, 16);
            else if (kind == 2)
                frost_game_cast_ray(game, at, (FVec2){at.x + way.x, at.y + way.y}, NULL, hits);
            else if (kind == 3)
                frost_game_sweep(game, &shape, way, NULL, hits);
            else
                frost_object_move_and_slide(objects[i % count], &(FMover){way}, DT);
        }
        printf(" %s %.2f%s", names[kind], (now() - start) * 1e3 / QUERIES, kind < 4 ? "," : "\n");
    }
}

static void compare(Scene scene, int count)
{
    Body *bodies = calloc(count, sizeof *bodies);
    FObject *objects = calloc(count, sizeof *objects);
    if (!bodies || !objects)
        abort();
    for (int i = 0; i < count; i++)
        bodies[i] = make_body(scene, i, count);
    FGame *game = make_game(bodies, count, objects);
    Result frost = time_ticks(step_frost, game, TICKS);
    printf("%-9s %6d %8.3f %8.3f %9.0f", scene_names[scene], count, frost.mean, frost.worst,
           frost.contacts);
    /* At 100,000 bodies the peer would take minutes over all scenes. */
    if (count <= 10000) {
        Result tree = time_chipmunk(bodies, count, false, TICKS);
        Result hash = time_chipmunk(bodies, count, true, TICKS);
        double best = fmin(tree.mean, hash.mean);
        printf(" %9.3f %9.0f %6.1f", best, tree.contacts, best / frost.mean);
    }
    putchar('\n');
    if (scene == MIXED)
        time_queries(game, objects, count);
    frost_game_destroy(game);
    free(objects);
    free(bodies);
}

/* usage: collision_bench [SCENE [COUNT]] */
int main(int argc, char **argv)
{
    cpSpaceFree(cpSpaceNew()); /* the first one prints a greeting */
    puts("scene     bodies    Frost    worst  contacts  Chipmunk  contacts  ratio");
    for (Scene scene = 0; scene < SCENES; scene++)
        for (int count = 1000; count <= 100000; count *= 10)
            if ((argc < 2 || strcmp(argv[1], scene_names[scene]) == 0) &&
                (argc < 3 || strtol(argv[2], NULL, 10) == count))
                compare(scene, count);
    return 0;
}
