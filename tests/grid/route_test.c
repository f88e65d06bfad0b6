#include "grid/maps.h"
#include "support/allocations.h"

/* The model tries every step until nothing improves. */
typedef struct {
    Map map;
    FStepRule steps;
    double diagonal;
    double costs[MAX_SIDE][MAX_SIDE];
} Model;

typedef enum { COST_FROM, COST_TO, STEPS_FROM } Measure;

static bool is_open(Model *model, FCell cell)
{
    return is_inside(&model->map, cell) && !terrain_of(cell, &model->map).solid;
}

/* Infinity if it is not a step, whatever is at its ends. */
static double step_cost(Model *model, FCell from, FCell to)
{
    int dx = abs(to.x - from.x), dy = abs(to.y - from.y);
    bool flanked = is_open(model, (FCell){from.x, to.y}) && is_open(model, (FCell){to.x, from.y});
    double cost = fmax(terrain_of(to, &model->map).cost, 1);
    if (dx + dy == 1)
        return cost;
    bool allowed = model->steps == FROST_STEP_EIGHT ? flanked : model->steps != FROST_STEP_FOUR;
    return dx == 1 && dy == 1 && allowed ? cost * model->diagonal : INFINITY;
}

static void solve(Model *model, const FCell *sources, size_t count, Measure measure)
{
    for (FCell cell = {0}; is_inside(&model->map, cell); cell = following(&model->map, cell))
        model->costs[cell.y][cell.x] = INFINITY;
    for (size_t i = 0; i < count; i++)
        model->costs[sources[i].y][sources[i].x] = 0;
    for (bool improved = true; improved;) {
        improved = false;
        for (FCell cell = {0}; is_inside(&model->map, cell); cell = following(&model->map, cell)) {
            for (int i = 0; i < 9 && isfinite(model->costs[cell.y][cell.x]); i++) {
                FCell next = {cell.x + i % 3 - 1, cell.y + i / 3 - 1};
                if (!is_open(model, next))
                    continue;
                double step = measure == COST_TO ? step_cost(model, next, cell)
                                                 : step_cost(model, cell, next);
                double cost = model->costs[cell.y][cell.x] +
                              (measure == STEPS_FROM && isfinite(step) ? 1 : step);
                if (cost < model->costs[next.y][next.x] - 1e-9) {
                    model->costs[next.y][next.x] = cost;
                    improved = true;
                }
            }
        }
    }
}

static FGrid *random_model(FRandom *random, Model *model)
{
    static const double diagonals[] = {0, 1, 1.5, 2};
    double diagonal = diagonals[frost_random_int(random, 0, 3)];
    model->steps = (FStepRule)frost_random_int(random, 0, 2);
    model->diagonal = diagonal > 0 ? diagonal : 99.0 / 70;
    return random_grid(random, &model->map,
                       (FGridDesc){.steps = model->steps, .diagonal_cost = diagonal});
}

/* Checks each step and the cost, and returns where the route ends. */
static FCell walk(Model *model, FCell at, FRoute route)
{
    double cost = 0;
    for (size_t i = 0; i < route.count; at = route.steps[i++]) {
        REQUIRE(is_open(model, route.steps[i]));
        cost += step_cost(model, at, route.steps[i]);
    }
    assert_near(route.cost, cost, 1e-6);
    return at;
}

static double apart(const Model *model, FCell a, FCell b)
{
    double dx = abs(a.x - b.x), dy = abs(a.y - b.y);
    double diagonal = model->steps == FROST_STEP_FOUR ? 2 : model->diagonal;
    return fabs(dx - dy) + fmin(dx, dy) * diagonal;
}

TEST(a_route_is_a_cheapest_one_or_leads_nearest)
{
    FRandom random = {1};
    for (int round = 0; round < 600; round++) {
        Model model;
        FGrid *grid = random_model(&random, &model);
        FCell from = random_cell(&random, &model.map);
        solve(&model, &from, 1, COST_FROM);
        for (int query = 0; query < 30; query++) {
            FCell to = random_cell(&random, &model.map);
            FRouteDesc desc = {query % 3 ? 0 : frost_random_int(&random, 1, 20), query % 2};
            double limit = desc.max_cost > 0 ? desc.max_cost + 1e-6 : 1e30, nearest = INFINITY;
            FRoute route = frost_grid_route(grid, from, to, &desc);
            assert_int_equal(route.found, model.costs[to.y][to.x] <= limit);
            FCell end = walk(&model, from, route);
            assert_near(route.cost, model.costs[end.y][end.x], 1e-6);
            for (FCell cell = {0}; is_inside(&model.map, cell); cell = following(&model.map, cell))
                if (model.costs[cell.y][cell.x] <= limit)
                    nearest = fmin(nearest, apart(&model, cell, to));
            if (route.found || desc.or_nearest)
                assert_near(apart(&model, end, to), nearest, 1e-6);
            else
                assert_int_equal(route.count, 0);
        }
        frost_grid_destroy(grid);
    }
}

TEST(a_distance_map_has_every_cost_and_leads_both_ways)
{
    FRandom random = {2};
    for (int round = 0; round < 600; round++) {
        Model model;
        FGrid *grid = random_model(&random, &model);
        FDistanceMap *map = frost_distance_map_create(grid, NULL);
        FCell goals[3];
        for (int i = 0; i < 3; i++)
            goals[i] = random_cell(&random, &model.map);
        assert_true(isinf(frost_distance_map_at(map, goals[0])));
        size_t count = (size_t)round % 4;
        double limit = round % 3 ? INFINITY : 6;
        frost_distance_map_update(map, goals, 3, 0);
        frost_distance_map_update(map, goals, count, limit);
        solve(&model, goals, count, COST_TO);
        for (FCell cell = {0}; is_inside(&model.map, cell); cell = following(&model.map, cell)) {
            double cost = model.costs[cell.y][cell.x], found = frost_distance_map_at(map, cell);
            if (isinf(cost) || cost > limit + 1e-6) {
                assert_true(isinf(found));
                continue;
            }
            assert_near(found, cost, 1e-6);
            FCell next = frost_distance_map_toward(map, cell),
                  away = frost_distance_map_away(map, cell);
            assert_near(model.costs[next.y][next.x] +
                            (cost > 0 ? step_cost(&model, cell, next) : 0),
                        cost, 1e-6);
            for (int i = 0; i < 9; i++) {
                FCell other = {cell.x + i % 3 - 1, cell.y + i / 3 - 1};
                if (is_open(&model, other) && (i == 4 || isfinite(step_cost(&model, cell, other))))
                    REQUIRE(frost_distance_map_at(map, away) >= frost_distance_map_at(map, other));
            }
        }
        frost_distance_map_destroy(map);
        frost_grid_destroy(grid);
    }
}

static bool is_cell(FCell cell, void *user)
{
    return memcmp(&cell, user, sizeof cell) == 0;
}

TEST(floods_and_searches_count_steps)
{
    FRandom random = {3};
    for (int round = 0; round < 1000; round++) {
        Model model;
        FGrid *grid = random_model(&random, &model);
        FCell from = random_cell(&random, &model.map), to = random_cell(&random, &model.map);
        int max_steps = round % 2 ? 0 : frost_random_int(&random, 1, 12);
        double limit = max_steps ? max_steps : 1e9, previous = 0;
        solve(&model, &from, 1, STEPS_FROM);
        FRoute route = frost_grid_search(grid, from, max_steps, is_cell, &to);
        assert_int_equal(route.found, model.costs[to.y][to.x] <= limit);
        if (route.found)
            REQUIRE(is_cell(walk(&model, from, route), &to) &&
                    (double)route.count == model.costs[to.y][to.x]);
        FRegion region = frost_grid_flood(grid, from, max_steps);
        for (size_t i = 0; i < region.count; i++) {
            double *steps = &model.costs[region.cells[i].y][region.cells[i].x];
            REQUIRE(*steps >= previous && *steps <= limit);
            previous = *steps;
            *steps = INFINITY;
        }
        for (FCell cell = {0}; is_inside(&model.map, cell); cell = following(&model.map, cell))
            REQUIRE(model.costs[cell.y][cell.x] > limit);
        frost_grid_destroy(grid);
    }
}

TEST(queries_follow_the_map_as_it_changes_and_allocate_nothing)
{
    char corridor[] = "......";
    static const FTerrain terrains[] = {['#'] = {.solid = true}};
    FGrid *grid =
        frost_grid_create(&(FGridDesc){6, 1, corridor, .terrains = terrains, '#' + 1}, NULL);
    assert_int_equal(frost_grid_flood(grid, (FCell){5, 0}, 0).count, 6);
    long before = allocation_count();
    /* Enough for the searches' numbers to wrap round. */
    for (int i = 0; i < 140000; i++) {
        corridor[2] = i % 3 ? '#' : '.';
        FCell to = {i % 65535 == 65534 ? 5 : 3, 0};
        assert_int_equal(frost_grid_route(grid, (FCell){0, 0}, to, NULL).count, i % 3 ? 0 : to.x);
    }
    assert_int_equal(allocation_count(), before);
    frost_grid_destroy(grid);
}

static FTerrain counted_floor(FCell cell, void *user)
{
    ++*(int *)user;
    return (FTerrain){.solid = cell.x == 1000 && cell.y == 1000};
}

TEST(a_short_query_reads_little_of_a_large_map)
{
    int reads = 0;
    FGrid *grid = frost_grid_create(
        &(FGridDesc){2000, 2000, .terrain_at = counted_floor, .user = &reads}, NULL);
    FDistanceMap *map = frost_distance_map_create(grid, NULL);
    FCell wall = {1000, 1000}, start = {990, 995};
    assert_int_equal(frost_grid_route(grid, (FCell){1999, 1999}, (FCell){1900, 1950}, NULL).count,
                     99);
    assert_false(frost_grid_route(grid, start, wall, NULL).found);
    assert_int_equal(frost_grid_route(grid, start, wall, &(FRouteDesc){.or_nearest = true}).count,
                     9);
    assert_int_equal(frost_grid_flood(grid, start, 3).count, 49);
    frost_distance_map_update(map, &(FCell){1003, 1000}, 1, 5);
    assert_int_equal(frost_distance_map_toward(map, wall).x, 1001);
    assert_int_equal(frost_distance_map_away(map, wall).x, 999);
    assert_in_range(reads, 1, 3000);
    frost_distance_map_destroy(map);
    frost_grid_destroy(grid);
}

TEST(cells_off_the_map_lead_nowhere)
{
    FGrid *grid = frost_grid_create(&(FGridDesc){2, 2, (uint8_t[4]){0}}, NULL);
    FDistanceMap *map = frost_distance_map_create(grid, NULL);
    FCell off = {INT32_MAX, INT32_MIN}, on = {0, 0};
    assert_false(frost_grid_route(grid, off, on, NULL).found);
    assert_false(frost_grid_route(grid, on, off, NULL).found);
    FRoute route = frost_grid_route(grid, on, off, &(FRouteDesc){.or_nearest = true});
    REQUIRE(!route.found && route.count == 1 && route.steps[0].x == 1);
    assert_int_equal(frost_grid_flood(grid, off, 0).count, 0);
    assert_true(frost_grid_terrain(grid, off).solid);
    frost_distance_map_update(map, &off, 1, 0);
    assert_true(isinf(frost_distance_map_at(map, on)));
    assert_int_equal(frost_distance_map_toward(map, off).x, off.x);
    assert_int_equal(frost_distance_map_away(map, off).x, off.x);
    frost_distance_map_destroy(map);
    frost_grid_destroy(grid);
}

TEST(a_bad_description_or_a_failed_allocation_is_an_error)
{
    const FGridDesc bad[] = {{0, 1, ""},
                             {FROST_GRID_MAX_SIDE + 1, 1, ""},
                             {1, 1},
                             {1, 1, "", .terrains = TERRAINS},
                             {1, 1, "", .diagonal_cost = 0.5}};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        FError error;
        assert_null(frost_grid_create(&bad[i], &error));
        assert_contains(error.message, "a grid");
    }
    bool failed = true;
    for (long successes = 0; failed; successes++) {
        FError error = {0};
        fail_allocation_after(successes);
        FGrid *grid = frost_grid_create(&(FGridDesc){1, 1, ""}, &error);
        FViewshed *view = grid ? frost_viewshed_create(grid, 0, &error) : NULL;
        FDistanceMap *map = view ? frost_distance_map_create(grid, &error) : NULL;
        failed = allocation_failed();
        assert_int_equal(!map, failed);
        assert_int_equal(error.code, failed ? FROST_ERROR_MEMORY : FROST_OK);
        frost_distance_map_destroy(map);
        frost_viewshed_destroy(view);
        frost_grid_destroy(grid);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_route_is_a_cheapest_one_or_leads_nearest),
        cmocka_unit_test(a_distance_map_has_every_cost_and_leads_both_ways),
        cmocka_unit_test(floods_and_searches_count_steps),
        cmocka_unit_test(queries_follow_the_map_as_it_changes_and_allocate_nothing),
        cmocka_unit_test(a_short_query_reads_little_of_a_large_map),
        cmocka_unit_test(cells_off_the_map_lead_nowhere),
        cmocka_unit_test(a_bad_description_or_a_failed_allocation_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
