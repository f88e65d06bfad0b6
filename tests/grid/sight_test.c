#include "grid/maps.h"
#include "support/allocations.h"

/* The model casts single rays, in floating point. */
static bool ray_is_clear(Map *map, FCell eye, bool upright, int rows, double slope)
{
    for (int row = 1; row < abs(rows); row++) {
        int along = rows < 0 ? -row : row, across = (int)lround(slope * row);
        FCell cell = {eye.x + (upright ? across : along), eye.y + (upright ? along : across)};
        if (!is_inside(map, cell) || terrain_of(cell, map).opaque)
            return false;
    }
    return true;
}

static bool rays_near(Map *map, FCell eye, bool upright, int rows, int column, double slope)
{
    for (int side = -1; side <= 1; side += 2) {
        double nudged = slope + side * 1e-7;
        if (fabs(nudged) < 1 && lround(nudged * abs(rows)) == column &&
            ray_is_clear(map, eye, upright, rows, nudged))
            return true;
    }
    return false;
}

static bool model_sees(Map *map, FCell eye, FCell cell, bool centre_only)
{
    int dx = cell.x - eye.x, dy = cell.y - eye.y;
    bool seen = dx == 0 && dy == 0;
    for (int upright = 0; upright < 2 && !seen; upright++) {
        int rows = upright ? dy : dx, column = upright ? dx : dy;
        if (abs(column) > abs(rows))
            continue;
        double slope = (double)column / abs(rows);
        seen = rays_near(map, eye, upright, rows, column, slope);
        /* Any lit part of a cell has a ray that grazes some cell's edge. */
        for (int row = 1; row <= abs(rows) && !centre_only; row++)
            for (int edge = -2; edge <= 1; edge++)
                seen |= rays_near(map, eye, upright, rows, column,
                                  (round(slope * row) + edge + 0.5) / row);
    }
    return seen;
}

TEST(a_viewshed_is_what_single_rays_reach)
{
    FRandom random = {1};
    for (int round = 0; round < 600; round++) {
        Map map;
        FGrid *grid = random_grid(&random, &map, (FGridDesc){0});
        int radius = round % 2 ? 0 : frost_random_int(&random, 1, 15);
        FViewshed *view = frost_viewshed_create(grid, radius, NULL);
        for (int query = 0; query < 4; query++) {
            FCell eye = random_cell(&random, &map), listed = {-1, -1};
            frost_viewshed_update(view, eye);
            for (FCell cell = {0}; is_inside(&map, cell); cell = following(&map, cell)) {
                bool in_range = !radius || pow(cell.x - eye.x, 2) + pow(cell.y - eye.y, 2) <=
                                               radius * radius + radius;
                bool seen = in_range && model_sees(&map, eye, cell, !terrain_of(cell, &map).opaque);
                assert_int_equal(frost_viewshed_contains(view, cell), seen);
                if (seen)
                    REQUIRE(frost_viewshed_next(view, &listed) && listed.x == cell.x &&
                            listed.y == cell.y);
            }
            assert_false(frost_viewshed_next(view, &listed));
        }
        frost_viewshed_destroy(view);
        frost_grid_destroy(grid);
    }
}

TEST(a_line_of_sight_is_the_ray_between_centres_both_ways)
{
    FRandom random = {2};
    for (int round = 0; round < 2000; round++) {
        Map map;
        FGrid *grid = random_grid(&random, &map, (FGridDesc){0});
        FCell eye = random_cell(&random, &map);
        for (FCell cell = {0}; is_inside(&map, cell); cell = following(&map, cell)) {
            bool seen = model_sees(&map, eye, cell, true);
            assert_int_equal(frost_grid_sees(grid, eye, cell), seen);
            assert_int_equal(frost_grid_sees(grid, cell, eye), seen);
        }
        assert_false(frost_grid_sees(grid, eye, (FCell){INT32_MIN, INT32_MAX}));
        frost_grid_destroy(grid);
    }
}

TEST(a_viewshed_forgets_and_allocates_nothing_however_often_it_is_used)
{
    FRandom random = {3};
    for (int round = 0; round < 20; round++) {
        Map map;
        FGrid *grid = random_grid(&random, &map, (FGridDesc){0});
        FViewshed *view = frost_viewshed_create(grid, round % 7, NULL);
        assert_false(frost_viewshed_contains(view, (FCell){0, 0}));
        for (int query = 0; query < 800; query++) {
            FViewshed *fresh = frost_viewshed_create(grid, round % 7, NULL);
            FCell eye = random_cell(&random, &map);
            eye.x += query % 50 ? 0 : MAX_SIDE;
            long before = allocation_count();
            frost_viewshed_update(view, eye);
            frost_viewshed_update(fresh, eye);
            assert_int_equal(allocation_count(), before);
            for (FCell cell = {0}; is_inside(&map, cell); cell = following(&map, cell))
                REQUIRE(frost_viewshed_contains(view, cell) ==
                        frost_viewshed_contains(fresh, cell));
            frost_viewshed_destroy(fresh);
        }
        frost_viewshed_destroy(view);
        frost_grid_destroy(grid);
    }
}

static FTerrain sparse_pillars(FCell cell, void *user)
{
    (void)user;
    FRandom random = {(uint64_t)cell.x << 32 | (uint64_t)cell.y};
    return (FTerrain){.opaque = frost_random_chance(&random, 0.0005)};
}

TEST(the_longest_map_agrees_with_lines_of_sight)
{
    enum { LENGTH = FROST_GRID_MAX_SIDE };
    FGrid *grid = frost_grid_create(&(FGridDesc){LENGTH, 100, .terrain_at = sparse_pillars}, NULL);
    FViewshed *view = frost_viewshed_create(grid, INT32_MAX, NULL);
    FRandom random = {4};
    FCell eye = {0, 50};
    frost_viewshed_update(view, eye);
    int seen = 0;
    for (int i = 0; i < 2000; i++) {
        FCell cell = {frost_random_int(&random, 0, LENGTH - 1), i % 100};
        if (!sparse_pillars(cell, NULL).opaque)
            assert_int_equal(frost_viewshed_contains(view, cell), frost_grid_sees(grid, eye, cell));
        seen += frost_viewshed_contains(view, cell);
    }
    assert_in_range(seen, 20, 1000);
    frost_viewshed_destroy(view);
    frost_grid_destroy(grid);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_viewshed_is_what_single_rays_reach),
        cmocka_unit_test(a_line_of_sight_is_the_ray_between_centres_both_ways),
        cmocka_unit_test(a_viewshed_forgets_and_allocates_nothing_however_often_it_is_used),
        cmocka_unit_test(the_longest_map_agrees_with_lines_of_sight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
