/* Contacts and queries, against a model that tries every edge of every pair. */
#include "support/allocations.h"
#include "support/games.h"

enum { BODIES = 120 };

typedef struct {
    FVec2 points[8]; /* in order, either way round */
    int count;
    double radius;
} Figure;

typedef struct {
    FObject owner, box;
    Figure local;
    uint32_t layers, mask;
    Figure world; /* less the arena's origin */
} Body;

typedef struct {
    FGame *game;
    FVec2 origin;
    FObject group;
    Body bodies[BODIES];
    bool touching[BODIES][BODIES];
    int heard[BODIES][BODIES];
    FHit hits[BODIES][BODIES];
    bool meddles;
    uint64_t history;
} Arena;

static Arena arena;

static double between(double low, double high)
{
    return frost_game_random(arena.game, low, high);
}

static FVec2 along(FVec2 from, FVec2 way, double share)
{
    return (FVec2){from.x + way.x * share, from.y + way.y * share};
}

static double dot(FVec2 a, FVec2 b)
{
    return a.x * b.x + a.y * b.y;
}

/* How far `a` has to go along `axis` to be clear of `b`. */
static double depth_along(const Figure *a, const Figure *b, FVec2 axis)
{
    double front = -INFINITY, back = INFINITY;
    for (int i = 0; i < a->count; i++)
        back = fmin(back, dot(a->points[i], axis));
    for (int i = 0; i < b->count; i++)
        front = fmax(front, dot(b->points[i], axis));
    return front - back + a->radius + b->radius;
}

/* The least depth along, or across, the line between any two corners. */
static double depth_of(const Figure *a, const Figure *b)
{
    FVec2 all[16];
    memcpy(all, a->points, a->count * sizeof *all);
    memcpy(all + a->count, b->points, b->count * sizeof *all);
    double least = depth_along(a, b, (FVec2){1, 0});
    for (int i = 0; i < a->count + b->count; i++)
        for (int j = 0; j < a->count + b->count; j++) {
            FVec2 line = along(all[i], all[j], -1);
            double length = sqrt(dot(line, line));
            FVec2 axis = (i < a->count) == (j < a->count) ? (FVec2){line.y, -line.x} : line;
            if (length > 0)
                least = fmin(least, depth_along(a, b, along((FVec2){0}, axis, 1 / length)));
        }
    return least;
}

static Figure shifted(Figure figure, FVec2 way, double share)
{
    for (int i = 0; i < figure.count; i++)
        figure.points[i] = along(figure.points[i], way, share);
    return figure;
}

static void locate_bodies(void)
{
    for (Body *body = arena.bodies; body < arena.bodies + BODIES; body++) {
        FTransform m = frost_object_transform(body->owner);
        m.tx -= arena.origin.x;
        m.ty -= arena.origin.y;
        body->world = body->local;
        body->world.radius *= hypot(m.xx, m.yx);
        for (int i = 0; i < body->local.count; i++)
            body->world.points[i] = frost_transform_point(m, body->local.points[i]);
    }
}

/* Spares the model pairs that are plainly apart. */
static bool are_apart(const Figure *a, const Figure *b)
{
    return depth_along(a, b, (FVec2){1, 0}) < -1 || depth_along(a, b, (FVec2){-1, 0}) < -1 ||
           depth_along(a, b, (FVec2){0, 1}) < -1 || depth_along(a, b, (FVec2){0, -1}) < -1;
}

static FHitShape random_shape(Figure *figure, double size)
{
    FRect box = {between(-9, 9), between(-9, 9), between(1, size), between(1, 30)};
    int kind = frost_game_random_int(arena.game, FROST_HIT_BOX, FROST_HIT_POLYGON);
    *figure = (Figure){{{box.x, box.y},
                        {box.x + box.width, box.y},
                        {box.x + box.width, box.y + box.height},
                        {box.x, box.y + box.height}},
                       4};
    if (kind == FROST_HIT_CIRCLE) {
        double radius = (box.width = box.height) / 2;
        *figure = (Figure){{{box.x + radius, box.y + radius}}, 1, radius};
    } else if (kind == FROST_HIT_POLYGON) {
        figure->count = frost_game_random_int(arena.game, 1, 7);
        for (int i = 0; i < figure->count; i++) {
            double angle = between(0, 2 * FROST_PI);
            figure->points[i] = (FVec2){box.width * cos(angle), box.height * sin(angle)};
        }
    }
    return (FHitShape){kind, box, figure->points, figure->count};
}

static int index_of(FObject box)
{
    for (int i = 0; i < BODIES; i++)
        if (frost_object_equals(arena.bodies[i].box, box))
            return i;
    return -1;
}

static void spawn(int index);

static void meddle(void)
{
    int index = frost_game_random_int(arena.game, 0, BODIES - 1);
    Body *body = &arena.bodies[index];
    int deed = frost_game_random_int(arena.game, 0, 40);
    if (deed == 0)
        spawn(index);
    else if (deed == 1)
        frost_object_detach(body->owner);
    else if (deed <= 3)
        frost_object_attach(body->owner, arena.group);
    else if (deed == 4)
        frost_object_set_layers(body->owner, 2, frost_game_random_int(arena.game, 1, 3));
    else if (deed == 5)
        frost_object_move_and_slide(body->owner, &(FMover){.velocity = {90, 40}}, 1);
    else if (deed == 6)
        frost_game_query_point(arena.game, arena.origin, NULL, NULL, 0);
}

static void hear(const FHit *hit, const Body *body, bool before, bool after)
{
    int self = (int)(body - arena.bodies), other = index_of(hit->hit_box);
    arena.history = arena.history * 1000003 + self * 512 + other * 4 + before * 2 + after;
    if (other >= 0) {
        assert_int_equal(arena.touching[self][other], before);
        arena.touching[self][other] = after;
        arena.heard[self][other] += after;
        arena.hits[self][other] = *hit;
    }
    if (arena.meddles)
        meddle();
}

#define LISTENER(name, before, after)                           \
    static void name(FObject self, const FHit *hit, void *user) \
    {                                                           \
        assert_true(frost_object_exists(self));                 \
        hear(hit, user, before, after);                         \
    }

LISTENER(begin, false, true)
LISTENER(stay, true, true)
LISTENER(end, true, false)

static void spawn(int index)
{
    Body *body = &arena.bodies[index];
    frost_object_destroy(body->owner);
    for (int i = 0; i < BODIES; i++)
        arena.touching[index][i] = arena.touching[i][index] = false;
    double spread = index % 3 ? 300 : 40, scale = index % 5 ? 1 : between(0.5, 2);
    body->owner =
        frost_add(arena.group, &(FObjectDesc){.position = {between(0, spread), between(0, spread)},
                                              .scale = {index % 7 ? scale : -scale, scale},
                                              .rotation = index % 2 ? between(0, 7) : 0});
    body->layers = frost_game_random_int(arena.game, 1, 3);
    body->mask = frost_game_random_int(arena.game, 1, 7);
    body->box = frost_add_hit_box(body->owner,
                                  &(FHitBoxDesc){random_shape(&body->local, index % 20 ? 30 : 5000),
                                                 body->layers, body->mask, .begin = begin,
                                                 .stay = stay, .end = end, .user = body});
}

static void open_arena(uint64_t seed, double distance)
{
    memset(&arena, 0, sizeof arena);
    arena.game = start_game((FGameDesc){.seed = seed});
    arena.origin = (FVec2){distance, -distance};
    arena.group = frost_add(frost_game_world(arena.game), &(FObjectDesc){.position = arena.origin});
    for (int i = 0; i < BODIES; i++)
        spawn(i);
}

static void stir(void)
{
    for (int i = 0; i < BODIES; i++) {
        FObject owner = arena.bodies[i].owner;
        double chance = between(0, 1);
        if (chance < 0.03)
            spawn(i);
        else if (chance < 0.06)
            frost_object_teleport(owner, between(-900, 900), between(0, 300));
        else if (chance < 0.15)
            frost_object_set_rotation(owner, between(0, 7));
        else if (chance < 0.7)
            frost_object_move(owner, between(-6, 6), between(-6, 6));
    }
    if (between(0, 1) < 0.2)
        frost_object_set_rotation(arena.group, between(0, 1) < 0.5 ? 0 : between(0, 7));
    locate_bodies();
}

static int check_contact(int i, int j)
{
    const Body *a = &arena.bodies[i], *b = &arena.bodies[j];
    bool may = i != j && a->mask & b->layers && !are_apart(&a->world, &b->world);
    double depth = may ? depth_of(&a->world, &b->world) : -1;
    if (fabs(depth) < 1e-4)
        return 0;
    assert_int_equal(arena.touching[i][j], depth > 0);
    assert_int_equal(arena.heard[i][j], depth > 0);
    if (depth > 0) {
        const FHit *hit = &arena.hits[i][j];
        assert_true(frost_object_equals(hit->object, b->owner));
        assert_near(hit->depth, depth, 1e-5);
        assert_near(depth_along(&a->world, &b->world, hit->normal), depth, 1e-4);
    }
    return depth > 0;
}

TEST(contacts_are_those_of_the_model_near_and_a_billion_units_out)
{
    for (int seed = 1; seed <= 2; seed++) {
        int contacts = 0;
        open_arena(seed, seed == 1 ? 0 : 1e9);
        for (int tick = 0; tick < 25; tick++) {
            stir();
            memset(arena.heard, 0, sizeof arena.heard);
            run_ticks(arena.game, 1);
            for (int i = 0; i < BODIES * BODIES; i++)
                contacts += check_contact(i / BODIES, i % BODIES);
        }
        assert_true(contacts > 2000);
        frost_game_destroy(arena.game);
    }
}

static FHitShape in_world(FHitShape shape, const Figure *figure, FVec2 at, Figure *store)
{
    at = along(at, arena.origin, 1);
    *store = shifted(*figure, at, 1);
    shape.points = store->points;
    shape.box.x += at.x;
    shape.box.y += at.y;
    return shape;
}

static void check_area(bool is_point)
{
    Figure figure = {.count = 1}, store;
    FVec2 at = {between(0, 200), between(0, 200)};
    FHitShape shape = is_point ? (FHitShape){0} : random_shape(&figure, 200);
    shape = in_world(shape, &figure, at, &store);
    figure = shifted(figure, at, 1);
    FHitFilter filter = {frost_game_random_int(arena.game, 1, 3), arena.bodies[3].owner};
    FHit hits[BODIES];
    size_t count = is_point
                       ? frost_game_query_point(arena.game, store.points[0], &filter, hits, BODIES)
                       : frost_game_query_area(arena.game, &shape, &filter, hits, BODIES);
    bool found[BODIES] = {0};
    for (size_t i = 0; i < count; i++)
        found[index_of(hits[i].hit_box)] = true;
    for (int i = 0; i < BODIES; i++) {
        const Body *body = &arena.bodies[i];
        bool may = i != 3 && body->layers & filter.mask && !are_apart(&figure, &body->world);
        double depth = may ? depth_of(&figure, &body->world) : -1;
        if (fabs(depth) > 1e-4)
            assert_int_equal(found[i], depth > 0);
    }
}

/* Depth is concave along a path, so a search by thirds finds its peak. */
static double first_touch(const Figure *a, FVec2 way, const Figure *b, double *peak)
{
    double low = 0, high = 1;
    for (int i = 0; i < 40; i++) {
        double third = (high - low) / 3;
        Figure early = shifted(*a, way, low + third), late = shifted(*a, way, high - third);
        *peak = depth_of(&late, b);
        if (depth_of(&early, b) < *peak)
            low += third;
        else
            high -= third;
    }
    low = 0;
    for (int i = 0; i < 30; i++) {
        Figure middle = shifted(*a, way, (low + high) / 2);
        *(depth_of(&middle, b) > -1e-7 ? &high : &low) = (low + high) / 2;
    }
    return high;
}

static int check_cast(bool is_ray)
{
    Figure figure = {.count = 1}, store;
    FVec2 at = {between(0, 300), between(0, 300)}, way = {between(-90, 90), between(-90, 90)};
    way.y *= between(0, 1) < 0.8;
    FHitShape shape = is_ray ? (FHitShape){0} : random_shape(&figure, 9);
    shape = in_world(shape, &figure, at, &store);
    figure = shifted(figure, at, 1);
    Figure reach = figure;
    reach.radius += hypot(way.x, way.y);
    double first = INFINITY, peak = 0;
    for (const Body *body = arena.bodies; body < arena.bodies + BODIES; body++) {
        if (are_apart(&reach, &body->world))
            continue;
        bool is_inside = depth_of(&figure, &body->world) > 0;
        if (is_inside && is_ray)
            continue;
        double time = is_inside ? 0 : first_touch(&figure, way, &body->world, &peak);
        if (is_inside || fabs(peak) < 1e-3)
            return 0;
        first = peak > 0 ? fmin(first, time) : first;
    }
    FHit hit;
    FVec2 from = store.points[0];
    bool found = is_ray ? frost_game_cast_ray(arena.game, from, along(from, way, 1), NULL, &hit)
                        : frost_game_sweep(arena.game, &shape, way, NULL, &hit);
    assert_int_equal(found, first <= 1);
    if (found) {
        const Figure *other = &arena.bodies[index_of(hit.hit_box)].world;
        Figure there = shifted(figure, way, first),
               spot = {{along(hit.point, arena.origin, -1)}, 1};
        assert_near(hit.fraction, first, 1e-5);
        assert_near(depth_along(&there, other, hit.normal), 0, 1e-2);
        assert_near(depth_of(&spot, other), 0, 1e-2);
        assert_near(depth_of(&spot, &there), 0, 1e-2);
    }
    return found;
}

TEST(queries_agree_with_the_model_right_after_things_move)
{
    for (int seed = 3; seed <= 4; seed++) {
        int hits = 0;
        open_arena(seed, seed == 3 ? 0 : 1e9);
        for (int round = 0; round < 60; round++) {
            stir();
            for (int i = 0; i < 2; i++) {
                check_area(i);
                hits += check_cast(i);
            }
            run_ticks(arena.game, round % 4 == 0);
        }
        assert_true(hits > 25);
        frost_game_destroy(arena.game);
    }
}

TEST(callbacks_may_change_anything_and_come_in_the_same_order_each_run)
{
    uint64_t histories[2];
    for (int run = 0; run < 2; run++) {
        open_arena(5, 0);
        arena.meddles = true;
        run_ticks(arena.game, 60);
        arena.meddles = false;
        frost_object_detach(arena.group);
        run_ticks(arena.game, 1);
        for (int i = 0; i < BODIES * BODIES; i++)
            assert_false(arena.touching[i / BODIES][i % BODIES]);
        histories[run] = arena.history;
        frost_game_destroy(arena.game);
    }
    assert_true(histories[0] != 0 && histories[0] == histories[1]);
}

static void note(FObject self, const FHit *hit, void *user)
{
    (void)self;
    *(FHit *)user = *hit;
}

static void vanish(FObject self, const FHit *hit, void *user)
{
    note(self, hit, user);
    frost_object_destroy(self);
}

static void count_call(FObject self, const FHit *hit, void *user)
{
    (void)self, (void)hit;
    ++*(int *)user;
}

static FObject add_block(FGame *game, FRect rect, FHitBoxDesc desc)
{
    FObject block = frost_add_rect(frost_game_world(game), rect.width, rect.height,
                                   &(FObjectDesc){.position = {rect.x, rect.y}});
    frost_add_hit_box(block, &desc);
    return block;
}

TEST(a_bullet_hits_only_the_nearest_of_thin_walls_and_the_wall_hears_too)
{
    FGame *game = start_game((FGameDesc){0});
    FHit shot = {0}, near = {0}, far = {0};
    FObject bullet = add_block(game, (FRect){0, 0, 2, 2},
                               (FHitBoxDesc){.layers = 4, .begin = vanish, .user = &shot});
    add_block(game, (FRect){700, -9, 0.1, 30}, (FHitBoxDesc){.begin = note, .user = &far});
    FObject wall =
        add_block(game, (FRect){502, -9, 0.1, 30}, (FHitBoxDesc){.begin = note, .user = &near});
    frost_object_set_velocity(bullet, 60000, 0);
    run_ticks(game, 3);
    assert_true(frost_object_equals(shot.object, wall));
    assert_near(shot.fraction, 0.5, 1e-6);
    assert_near(shot.depth, 500, 1e-3);
    assert_near(shot.point.x, 502, 1e-9);
    assert_near(shot.normal.x, -1, 0);
    assert_near(near.normal.x, 1, 0);
    assert_int_equal(near.layers, 4);
    assert_int_equal(far.layers, 0);
    frost_game_destroy(game);
}

static void leap(FGame *game, void *user, double dt)
{
    (void)game, (void)dt;
    FObject *movers = user;
    frost_object_move(movers[0], 100, 0);
    frost_object_move(movers[1], 100, 0);
    frost_object_teleport(movers[2], 100, 20);
}

TEST(moves_by_hand_are_swept_only_when_fast_and_teleports_never)
{
    FObject movers[3];
    int calls[3] = {0};
    FGame *game = start_game((FGameDesc){.refresh = leap, .user = movers});
    for (int i = 0; i < 3; i++)
        movers[i] = add_block(game, (FRect){0, i * 10, 2, 2},
                              (FHitBoxDesc){.fast = i > 0, .begin = count_call, .user = &calls[i]});
    add_block(game, (FRect){50, -9, 1, 90}, (FHitBoxDesc){0});
    run_ticks(game, 2);
    assert_memory_equal(calls, ((int[]){0, 1, 0}), sizeof calls);
    frost_game_destroy(game);
}

TEST(paused_owners_hear_nothing_and_the_end_comes_when_the_other_is_destroyed)
{
    FGame *game = start_game((FGameDesc){0});
    int stays = 0;
    FHit last = {0};
    FObject a =
        add_block(game, (FRect){0, 0, 9, 9}, (FHitBoxDesc){.stay = count_call, .user = &stays});
    frost_add_hit_box(a, &(FHitBoxDesc){.end = note, .user = &last});
    FObject b = add_block(game, (FRect){5, 5, 9, 9}, (FHitBoxDesc){0});
    add_block(game, (FRect){-9, 0, 9, 9}, (FHitBoxDesc){0}); /* it only touches */
    run_ticks(game, 3);
    assert_int_equal(stays, 2);
    frost_game_pause(game);
    run_ticks(game, 3);
    frost_game_resume(game);
    frost_object_set_paused(a, true);
    run_ticks(game, 3);
    assert_int_equal(stays, 2);
    frost_object_set_paused(a, false);
    frost_object_destroy(b);
    run_ticks(game, 1);
    assert_true(frost_object_equals(last.object, b));
    assert_int_equal(stays, 2);
    frost_game_destroy(game);
}

TEST(hit_boxes_that_come_and_go_in_the_hud_leave_no_trace)
{
    FGame *game = start_game((FGameDesc){0});
    for (int i = 0; i < 300; i++) {
        FObject owner = frost_add_rect(frost_game_hud(game), 9, 9, NULL);
        frost_add_hit_box(owner, NULL);
        frost_object_move(owner, 1, 0);
        frost_object_destroy(owner);
        run_ticks(game, 1);
    }
    add_block(game, (FRect){0, 0, 9, 9}, (FHitBoxDesc){0});
    assert_int_equal(frost_game_query_point(game, (FVec2){4, 4}, NULL, NULL, 0), 1);
    frost_game_destroy(game);
}

static size_t count_at(FGame *game, double x, double y)
{
    return frost_game_query_point(game, (FVec2){x, y}, NULL, NULL, 0);
}

TEST(a_box_that_has_long_only_moved_still_follows_each_other_change)
{
    for (int change = 0; change < 7; change++) {
        FGame *game = start_game((FGameDesc){0});
        FObject group = frost_add(frost_game_world(game), NULL);
        FObject owner = frost_add_rect(group, 10, 10, &(FObjectDesc){.velocity.x = 1e-6});
        FObject box = frost_add_hit_box(owner, NULL);
        run_ticks(game, 40);
        assert_int_equal(count_at(game, 15, 5), 0);
        if (change == 0)
            frost_object_set_size(owner, 20, 10);
        else if (change == 1)
            frost_object_set_anchor(owner, -1, 0);
        else if (change <= 4)
            frost_object_set_scale((FObject[]){group, owner, box}[change - 2], 2, 1);
        else if (change == 5)
            frost_object_set_velocity(box, 200, 0);
        else
            frost_add_hit_box(owner, &(FHitBoxDesc){.shape.box = {12, 0, 9, 9}});
        run_ticks(game, 3);
        frost_object_move(owner, 0, 100);
        assert_int_equal(count_at(game, 15, 105), 1);
        frost_game_destroy(game);
    }
}

TEST(the_default_shape_is_the_owners_outline_at_its_present_size)
{
    FGame *game = start_game((FGameDesc){0});
    FObject world = frost_game_world(game), ball = frost_add_circle(world, 10, NULL);
    FObject wedge = frost_add_polygon(world, (FVec2[]){{100, 0}, {140, 0}, {140, 40}}, 3, NULL);
    frost_add_hit_box(ball, NULL);
    frost_add_hit_box(wedge, NULL);
    frost_add_hit_box(frost_add_rect(frost_game_hud(game), 500, 500, NULL), NULL);
    for (int i = 0; i < 63; i++) {
        assert_int_equal(count_at(game, 9.999 * cos(i), 9.999 * sin(i)), 1);
        assert_int_equal(count_at(game, 10.001 * cos(i), 10.001 * sin(i)), 0);
    }
    assert_int_equal(count_at(game, 120, 19.9), 1);
    assert_int_equal(count_at(game, 120, 20.1), 0);
    frost_object_set_size(ball, 80, 20);
    assert_int_equal(count_at(game, 39, 0), 1);
    assert_int_equal(count_at(game, 39, 5), 0);
    frost_object_set_position(ball, NAN, INFINITY);
    run_ticks(game, 2);
    assert_int_equal(count_at(game, 0, 0), 0);
    frost_object_set_position(ball, 0, 0);
    assert_int_equal(count_at(game, 0, 0), 1);
    frost_game_destroy(game);
}

TEST(thousands_that_come_go_and_jump_one_by_one_are_all_found)
{
    enum { MANY = 3000 };
    static FObject blocks[MANY];
    static FRect rects[MANY];
    FGame *game = arena.game = start_game((FGameDesc){.seed = 7});
    for (int step = 0; step < 3 * MANY; step++) {
        int i = step < MANY ? step : step < 2 * MANY ? (int)between(0, MANY) : step - 2 * MANY;
        rects[i] = (FRect){step < MANY ? i : between(0, MANY), between(0, 99), 9, 9};
        if (step < MANY)
            blocks[i] = add_block(game, rects[i], (FHitBoxDesc){0});
        frost_object_set_position(blocks[i], rects[i].x, rects[i].y);
        if (step >= 2 * MANY) {
            frost_object_destroy(blocks[i]);
            rects[i] = (FRect){0};
        }
        FRect area = {floor(between(0, MANY)), 0, 200, 70};
        size_t found = frost_game_query_area(game, &(FHitShape){.box = area}, NULL, NULL, 0);
        for (int j = 0; j < MANY && step % 8 == 0; j++)
            found -= frost_rect_overlaps(area, rects[j]);
        assert_true(step % 8 || found == 0);
        run_ticks(game, step % 100 == 0);
    }
    frost_game_destroy(game);
}

TEST(hit_boxes_show_only_under_frost_debug)
{
    for (int debug = 1; debug >= 0; debug--) {
        setenv("FROST_DEBUG", debug ? "1" : "", 1);
        FGame *game = start_game((FGameDesc){.width = 99, .height = 99});
        frost_add_hit_box(frost_game_world(game), &(FHitBoxDesc){.shape.box = {9, 50, 20, 20}});
        assert_int_equal(game_pixel(game, 9, 60) != FROST_BLACK, debug);
        assert_int_equal(game_pixel(game, 19, 60), FROST_BLACK);
        frost_game_destroy(game);
    }
}

TEST(bad_shapes_are_refused_with_a_reason)
{
    FGame *game = start_game((FGameDesc){0});
    FVec2 points[FROST_HIT_MAX_POINTS + 1] = {{0}};
    const FHitShape shapes[] = {{FROST_HIT_POLYGON},
                                {FROST_HIT_POLYGON, .points = points, FROST_HIT_MAX_POINTS + 1},
                                {FROST_HIT_BOX, {0, 0, NAN, 1}}};
    for (int i = 0; i < 3; i++) {
        FError error = {0};
        FObject box =
            frost_add_hit_box(frost_game_world(game), &(FHitBoxDesc){shapes[i], .error = &error});
        assert_false(frost_object_exists(box));
        assert_contains(error.message, "1 to 16 points");
        assert_false(frost_game_sweep(game, &shapes[i], (FVec2){1, 1}, NULL, NULL));
    }
    run_ticks(game, 1);
    frost_game_destroy(game);
}

TEST(a_steady_scene_allocates_nothing)
{
    open_arena(6, 0);
    long before = 0;
    for (int tick = 0; tick < 200; tick++) {
        before = tick == 100 ? allocation_count() : before;
        for (int i = 0; i < BODIES; i++)
            frost_object_move(arena.bodies[i].owner, (tick / 10 % 2 ? 1 : -1) * (i % 9), 0);
        count_at(arena.game, 20, 20);
        run_ticks(arena.game, 1);
    }
    assert_int_equal(allocation_count(), before);
    frost_game_destroy(arena.game);
}

TEST(any_failed_allocation_fails_the_game_and_leaks_nothing)
{
    for (long successes = 0;; successes++) {
        FGame *game = start_game((FGameDesc){0});
        int calls = 0;
        fail_allocation_after(successes);
        for (int i = 0; i < 14; i++) {
            add_block(game, (FRect){i, 0, 20, 20},
                      (FHitBoxDesc){{.points = (FVec2[]){{0, 0}, {30, 0}, {0, 30}}, .count = 3},
                                    .begin = count_call,
                                    .user = &calls});
            count_at(game, 14, 1);
        }
        frost_game_step(game);
        bool failed = allocation_failed();
        assert_int_equal(frost_game_error(game) != NULL, failed);
        frost_game_destroy(game);
        if (!failed) {
            assert_int_equal(calls, 14 * 13);
            return;
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(contacts_are_those_of_the_model_near_and_a_billion_units_out),
        cmocka_unit_test(queries_agree_with_the_model_right_after_things_move),
        cmocka_unit_test(callbacks_may_change_anything_and_come_in_the_same_order_each_run),
        cmocka_unit_test(a_bullet_hits_only_the_nearest_of_thin_walls_and_the_wall_hears_too),
        cmocka_unit_test(moves_by_hand_are_swept_only_when_fast_and_teleports_never),
        cmocka_unit_test(paused_owners_hear_nothing_and_the_end_comes_when_the_other_is_destroyed),
        cmocka_unit_test(hit_boxes_that_come_and_go_in_the_hud_leave_no_trace),
        cmocka_unit_test(a_box_that_has_long_only_moved_still_follows_each_other_change),
        cmocka_unit_test(the_default_shape_is_the_owners_outline_at_its_present_size),
        cmocka_unit_test(thousands_that_come_go_and_jump_one_by_one_are_all_found),
        cmocka_unit_test(hit_boxes_show_only_under_frost_debug),
        cmocka_unit_test(bad_shapes_are_refused_with_a_reason),
        cmocka_unit_test(a_steady_scene_allocates_nothing),
        cmocka_unit_test(any_failed_allocation_fails_the_game_and_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
