/* Field of view, A* and Dijkstra maps beside libtcod, on the same maps and queries. */
#include <frost/frost.h>

#include <libtcod/fov.h>
#include <libtcod/path.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { ROUNDS = 3, MAX_QUERIES = 400 };

typedef struct {
    int width, height, queries, radius;
    uint8_t *walls;
    FCell spots[MAX_QUERIES + 1]; /* on floor, and all connected */
    FGrid *grid;
    FViewshed *view;
    FDistanceMap *distances;
    TCOD_Map *map;
    TCOD_path_t path;
    TCOD_dijkstra_t dijkstra;
    TCOD_fov_algorithm_t algorithm;
} World;

typedef void Query(World *world, FCell from, FCell to);

static void require(bool condition, const char *what)
{
    if (!condition) {
        fprintf(stderr, "grid_bench: %s\n", what);
        exit(1);
    }
}

static void scatter(World *world, FRandom *random, double share)
{
    for (int i = 0; i < world->width * world->height; i++)
        world->walls[i] = frost_random_chance(random, share);
}

static void make_open(World *world, FRandom *random)
{
    scatter(world, random, 0);
}

static void make_pillars(World *world, FRandom *random)
{
    scatter(world, random, 0.05);
}

static void make_cave(World *world, FRandom *random)
{
    int width = world->width, height = world->height;
    uint8_t *old = calloc((size_t)width, (size_t)height);
    require(old, "out of memory");
    scatter(world, random, 0.45);
    for (int pass = 0; pass < 4; pass++) {
        memcpy(old, world->walls, (size_t)width * (size_t)height);
        for (int i = 0; i < width * height; i++) {
            int walls = 0;
            for (int k = 0; k < 9; k++) {
                int x = i % width + k % 3 - 1, y = i / width + k / 3 - 1;
                walls += x < 0 || y < 0 || x >= width || y >= height || old[y * width + x];
            }
            world->walls[i] = walls >= 5;
        }
    }
    free(old);
}

static void make_maze(World *world, FRandom *random)
{
    int width = world->width, depth = 1;
    FCell *trail = calloc((size_t)width * (size_t)world->height, sizeof *trail);
    require(trail, "out of memory");
    scatter(world, random, 1);
    trail[0] = (FCell){1, 1};
    world->walls[width + 1] = 0;
    while (depth > 0) {
        FCell at = trail[--depth], ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
        frost_random_shuffle(random, ways, 4, sizeof *ways);
        for (int i = 0; i < 4; i++) {
            int x = at.x + 2 * ways[i].x, y = at.y + 2 * ways[i].y;
            if (x > 0 && y > 0 && x < width - 1 && y < world->height - 1 &&
                world->walls[y * width + x]) {
                world->walls[y * width + x] = 0;
                world->walls[(y - ways[i].y) * width + x - ways[i].x] = 0;
                trail[depth + 1] = (FCell){x, y};
                depth += 2;
                break;
            }
        }
    }
    free(trail);
}

static void choose_spots(World *world, FRandom *random)
{
    FRegion region = {0};
    size_t cells = (size_t)world->width * (size_t)world->height;
    for (size_t i = 0; region.count <= cells / 5; i++) {
        require(i < cells, "the map has no large region");
        FCell cell = {(int)i % world->width, (int)i / world->width};
        if (!world->walls[i])
            region = frost_grid_flood(world->grid, cell, 0);
    }
    for (int i = 0; i <= MAX_QUERIES; i++)
        world->spots[i] = region.cells[frost_random_int(random, 0, (int)region.count - 1)];
}

static void frost_view(World *world, FCell from, FCell to)
{
    (void)to;
    frost_viewshed_update(world->view, from);
}

static void tcod_view(World *world, FCell from, FCell to)
{
    (void)to;
    TCOD_map_compute_fov(world->map, from.x, from.y, world->radius, true, world->algorithm);
}

static void frost_route(World *world, FCell from, FCell to)
{
    require(frost_grid_route(world->grid, from, to, NULL).found, "Frost found no route");
}

static void tcod_route(World *world, FCell from, FCell to)
{
    require(TCOD_path_compute(world->path, from.x, from.y, to.x, to.y), "libtcod found no route");
}

static void frost_distances(World *world, FCell from, FCell to)
{
    (void)to;
    frost_distance_map_update(world->distances, &from, 1, 0);
}

static void tcod_distances(World *world, FCell from, FCell to)
{
    (void)to;
    TCOD_dijkstra_compute(world->dijkstra, from.x, from.y);
}

/* Microseconds a query, in the best round. Slow cases get one round. */
static double measure(World *world, Query *query, int queries)
{
    double best = INFINITY;
    for (int round = 0; round < ROUNDS && (round == 0 || best < 0.5); round++) {
        struct timespec start, end;
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &start);
        for (int i = 0; i < queries; i++)
            query(world, world->spots[i], world->spots[i + 1]);
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &end);
        best = fmin(best, (double)(end.tv_sec - start.tv_sec) +
                              (double)(end.tv_nsec - start.tv_nsec) * 1e-9);
    }
    return best * 1e6 / queries;
}

static void print_pair(double frost, double tcod)
{
    printf(" %9.2f %7.1fx", frost, tcod / frost);
}

static void compare_views(World *world, int radius)
{
    static const TCOD_fov_algorithm_t casters[] = {FOV_SHADOW, FOV_SYMMETRIC_SHADOWCAST};
    int queries = world->queries * 10 > MAX_QUERIES ? MAX_QUERIES : world->queries * 10;
    world->radius = radius;
    world->view = frost_viewshed_create(world->grid, radius, NULL);
    require(world->view, "out of memory");
    double tcod = INFINITY;
    for (int i = 0; i < 2; i++) {
        world->algorithm = casters[i];
        tcod = fmin(tcod, measure(world, tcod_view, queries));
    }
    print_pair(measure(world, frost_view, queries), tcod);
    frost_viewshed_destroy(world->view);
}

static void compare(World *world, FRandom *random)
{
    /* libtcod's steps cut corners. */
    world->grid = frost_grid_create(
        &(FGridDesc){world->width, world->height, world->walls, .steps = FROST_STEP_CUT_CORNERS},
        NULL);
    world->distances = world->grid ? frost_distance_map_create(world->grid, NULL) : NULL;
    world->map = TCOD_map_new(world->width, world->height);
    require(world->distances && world->map, "out of memory");
    for (int i = 0; i < world->width * world->height; i++)
        TCOD_map_set_properties(world->map, i % world->width, i / world->width, !world->walls[i],
                                !world->walls[i]);
    world->path = TCOD_path_new_using_map(world->map, 1.41F);
    world->dijkstra = TCOD_dijkstra_new(world->map, 1.41F);
    choose_spots(world, random);
    compare_views(world, 8);
    compare_views(world, 0);
    print_pair(measure(world, frost_route, world->queries),
               measure(world, tcod_route, world->queries));
    int maps = world->queries / 8;
    print_pair(measure(world, frost_distances, maps), measure(world, tcod_distances, maps));
    FCell far = world->spots[maps];
    double cost = frost_distance_map_at(world->distances, far);
    require(fabs(TCOD_dijkstra_get_distance(world->dijkstra, far.x, far.y) - cost) <= cost * 0.02,
            "the two disagree about a distance");
    putchar('\n');
    TCOD_dijkstra_delete(world->dijkstra);
    TCOD_path_delete(world->path);
    TCOD_map_delete(world->map);
    frost_distance_map_destroy(world->distances);
    frost_grid_destroy(world->grid);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*make)(World *world, FRandom *random);
    } kinds[] = {
        {"open", make_open}, {"pillars", make_pillars}, {"cave", make_cave}, {"maze", make_maze}};
    static World worlds[] = {{80, 50, MAX_QUERIES}, {1000, 1000, 10}};
    FRandom random = {argc > 1 ? strtoull(argv[1], NULL, 10) : 1};
    printf("Frost's microseconds a query, and how many times longer libtcod "
           "takes\n%20s%19s%19s%19s%19s\n",
           "", "view, radius 8", "view, whole map", "A*", "Dijkstra map");
    for (World *world = worlds; world < worlds + 2; world++) {
        world->walls = calloc((size_t)world->width, (size_t)world->height);
        require(world->walls, "out of memory");
        for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
            printf("%4d x %-4d %-8s", world->width, world->height, kinds[i].name);
            kinds[i].make(world, &random);
            compare(world, &random);
        }
        free(world->walls);
    }
    return 0;
}
