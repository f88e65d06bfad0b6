#include "support/allocations.h"
#include "support/test.h"

static void assert_bounds(const FPath *path, FRect wanted, double tolerance)
{
    FRect bounds = frost_path_bounds(path);
    assert_near(bounds.x, wanted.x, tolerance);
    assert_near(bounds.y, wanted.y, tolerance);
    assert_near(bounds.width, wanted.width, tolerance);
    assert_near(bounds.height, wanted.height, tolerance);
}

static void assert_kinds(const FPath *path, const char *letters)
{
    for (FSegment s = {0}; frost_path_next(path, &s); letters++)
        assert_int_equal("MLQCZ"[s.kind], *letters);
    assert_string_equal(letters, "");
}

TEST(every_figure_starts_with_one_move)
{
    FPath *path = frost_path_create();
    FVec2 point;
    assert_false(frost_path_current_point(path, &point));
    frost_path_close(path);
    frost_path_line_to(path, 1, 2);
    frost_path_move_to(path, 3, 4);
    frost_path_quad_to(path, 5, 6, 7, 8);
    frost_path_close(path);
    frost_path_close(path);
    REQUIRE(frost_path_current_point(path, &point));
    assert_true(point.x == 3 && point.y == 4);
    frost_path_cubic_to(path, 1, 1, 2, 2, 9, 9);
    assert_kinds(path, "MQZMC");
    frost_path_destroy(path);
}

TEST(bounds_hug_curves_and_not_their_control_points)
{
    FPath *path = frost_path_create();
    assert_bounds(path, (FRect){0}, 0);
    frost_path_move_to(path, 0, 0);
    frost_path_quad_to(path, 50, 100, 100, 0);
    assert_bounds(path, (FRect){0, 0, 100, 50}, 1e-9);
    frost_path_cubic_to(path, 100, -100, 0, -100, 0, 0);
    frost_path_move_to(path, 500, 500);
    assert_bounds(path, (FRect){0, -75, 100, 125}, 1e-9);
    frost_path_line_to(path, NAN, 0);
    assert_bounds(path, (FRect){0}, 0);

    frost_path_clear(path);
    frost_path_add_ellipse(path, (FRect){-30, -10, 60, 20});
    frost_path_transform(path, frost_transform_rotation(FROST_PI / 4));
    double half = sqrt((30 * 30 + 10 * 10) / 2.0);
    assert_bounds(path, (FRect){-half, -half, 2 * half, 2 * half}, 1e-3);
    frost_path_destroy(path);
}

TEST(contains_obeys_the_winding_rule_and_the_edges_of_rectangles)
{
    FPath *path = frost_path_create();
    FRect rect = {0, 0, 10, 10};
    frost_path_add_rect(path, rect);
    for (int y = -1; y < 12; y++)
        for (int x = -1; x < 12; x++)
            assert_int_equal(frost_path_contains(path, (FVec2){x, y}),
                             frost_rect_contains(rect, (FVec2){x, y}));
    frost_path_add_ellipse(path, (FRect){2, 2, 6, 6});
    assert_true(frost_path_contains(path, (FVec2){5, 5}));
    frost_path_set_winding(path, FROST_EVEN_ODD);
    for (int i = 0; i < 100; i++) {
        assert_false(frost_path_contains(path, (FVec2){5 + 2.999 * cos(i), 5 + 2.999 * sin(i)}));
        assert_true(frost_path_contains(path, (FVec2){5 + 3.001 * cos(i), 5 + 3.001 * sin(i)}));
    }
    frost_path_destroy(path);
}

TEST(arcs_run_clockwise_and_close_by_their_kind)
{
    const double lengths[] = {5 * FROST_PI, 5 * FROST_PI + sqrt(200), 5 * FROST_PI + 20};
    FPath *path = frost_path_create();
    for (FArcKind kind = FROST_ARC_OPEN; kind <= FROST_ARC_PIE; kind++) {
        frost_path_clear(path);
        frost_path_add_arc(path, &(FArc){{-10, -10, 20, 20}, 0, FROST_PI / 2, kind});
        assert_bounds(path, (FRect){0, 0, 10, 10}, 1e-9);
        assert_near(frost_path_length(path), lengths[kind], 1e-4);
    }
    frost_path_clear(path);
    frost_path_add_round_rect(path, (FRect){0, 0, 100, 20}, 50);
    assert_near(frost_path_length(path), 160 + 20 * FROST_PI, 1e-3);
    frost_path_destroy(path);
}

TEST(arc_to_finds_any_arc_again_from_its_ends)
{
    FRandom random = {1};
    FPath *arc = frost_path_create(), *found = frost_path_create();
    for (int round = 0; round < 300; round++) {
        double rx = frost_random_range(&random, 1, 50), ry = frost_random_range(&random, 1, 50);
        double sweep = frost_random_range(&random, -6.2, 6.2), rotation = round * 0.1;
        frost_path_clear(arc);
        frost_path_add_arc(arc, &(FArc){{7, 9, 2 * rx, 2 * ry}, round, sweep});
        frost_path_transform(arc, frost_transform_rotation(rotation));
        FVec2 from = frost_path_point_at(arc, 0).position;
        FVec2 to = frost_path_point_at(arc, INFINITY).position;
        frost_path_clear(found);
        frost_path_move_to(found, from.x, from.y);
        frost_path_arc_to(
            found, &(FArcTo){to.x, to.y, rx, ry, rotation, fabs(sweep) > FROST_PI, sweep > 0});
        assert_bounds(found, frost_path_bounds(arc), 1e-6);
    }
    frost_path_clear(found);
    frost_path_move_to(found, 0, 0);
    frost_path_arc_to(found, &(FArcTo){20, 0, 1, 2, .clockwise = true});
    assert_bounds(found, (FRect){0, -20, 20, 20}, 1e-9);
    frost_path_destroy(arc);
    frost_path_destroy(found);
}

TEST(a_copy_stands_alone_and_a_path_appends_to_itself)
{
    FPath *path = frost_path_from_svg("M0 0L10 0Q20 0 20 10", NULL);
    frost_path_set_winding(path, FROST_EVEN_ODD);
    FPath *copy = frost_path_copy(path);
    frost_path_append(path, path, true);
    assert_kinds(path, "MLQLLQ");
    frost_path_close(path);
    frost_path_append(path, copy, true);
    assert_kinds(path, "MLQLLQZMLQ");
    assert_kinds(copy, "MLQ");
    assert_int_equal(frost_path_winding(copy), FROST_EVEN_ODD);
    frost_path_destroy(path);
    frost_path_destroy(copy);
}

TEST(a_follower_goes_round_a_circle_at_even_speed)
{
    FPath *path = frost_path_create();
    frost_path_add_ellipse(path, (FRect){-100, -100, 200, 200});
    assert_near(frost_path_length(path), 200 * FROST_PI, 0.002);
    for (int distance = 0; distance < 628; distance++) {
        FPathPoint at = frost_path_point_at(path, distance);
        assert_near(at.position.x, 100 * cos(distance / 100.0), 0.002);
        assert_near(at.position.y, 100 * sin(distance / 100.0), 0.002);
        assert_near(at.tangent.x, -sin(distance / 100.0), 1e-4);
        assert_near(at.tangent.y, cos(distance / 100.0), 1e-4);
    }
    frost_path_transform(path, frost_transform_scaling(2, 2));
    assert_near(frost_path_length(path), 400 * FROST_PI, 0.004);
    frost_path_destroy(path);
}

TEST(a_follower_jumps_between_figures_and_turns_at_cusps)
{
    FPath *path = frost_path_from_svg("M0 0h10M50 50l0 0q0 30 0 -15", NULL);
    assert_near(frost_path_length(path), 10 + 12 + 27, 1e-6);
    assert_near(frost_path_point_at(path, NAN).position.x, 0, 0);
    assert_near(frost_path_point_at(path, 15).position.y, 55, 1e-6);
    assert_near(frost_path_point_at(path, 15).tangent.y, 1, 1e-9);
    assert_near(frost_path_point_at(path, 23).position.y, 61, 1e-6);
    assert_near(frost_path_point_at(path, 23).tangent.y, -1, 1e-9);
    frost_path_line_to(path, 60, 35);
    assert_near(frost_path_point_at(path, 1e9).position.x, 60, 0);
    frost_path_clear(path);
    assert_near(frost_path_point_at(path, 5).tangent.x, 1, 0);
    frost_path_destroy(path);
}

TEST(a_stroked_path_contains_what_the_pen_covers_at_any_size)
{
    for (int power = -9; power <= 9; power += 3) {
        double unit = pow(10, power);
        FPath *path = frost_path_create();
        frost_path_add_ellipse(path, (FRect){-10 * unit, -10 * unit, 20 * unit, 20 * unit});
        FPath *ring = frost_path_stroked(path, &(FStroke){2 * unit}, NULL);
        REQUIRE(ring);
        const double radii[] = {8.998, 9.002, 10.998, 11.002};
        for (int i = 0; i < 400; i++) {
            FVec2 point = {radii[i % 4] * unit * cos(i), radii[i % 4] * unit * sin(i)};
            assert_int_equal(frost_path_contains(ring, point), i % 4 == 1 || i % 4 == 2);
        }
        frost_path_destroy(ring);
        frost_path_destroy(path);
    }
}

TEST(every_failed_allocation_shows)
{
    for (long successes = 0;; successes++) {
        fail_allocation_after(successes);
        FPath *path = frost_path_from_svg("M0 0a9 9 0 1 1 5 5zm1 1h9a9 9 0 1 1 5 5", NULL);
        FPath *copy = path ? frost_path_copy(path) : NULL;
        FPath *stroked = copy ? frost_path_stroked(copy, &(FStroke){2}, NULL) : NULL;
        bool worked = stroked && frost_path_length(stroked) > 0 && !frost_path_failed(stroked);
        frost_path_destroy(path);
        frost_path_destroy(copy);
        frost_path_destroy(stroked);
        assert_int_equal(worked, !allocation_failed());
        if (worked)
            break;
    }
}

TEST(a_path_that_failed_to_parse_is_empty_and_ignores_changes)
{
    FPath *path = frost_path_from_svg("M0 0 ?", NULL), *good = frost_path_from_svg("M0 0h9", NULL);
    assert_null(path);
    frost_path_add_round_rect(path, (FRect){0, 0, 9, 9}, 2);
    frost_path_quad_to(path, 1, 2, 3, 4);
    frost_path_arc_to(path, &(FArcTo){4, 4, 2, 2});
    frost_path_set_winding(path, FROST_EVEN_ODD);
    frost_path_transform(path, frost_transform_identity());
    frost_path_append(path, good, true);
    frost_path_append(good, path, true);
    frost_path_clear(path);
    assert_false(frost_path_add_text(path, "a", 0, 0, NULL));
    assert_true(frost_path_failed(path));
    assert_int_equal(frost_path_winding(path), FROST_NON_ZERO);
    assert_false(frost_path_copy(path) || frost_path_next(path, &(FSegment){0}) ||
                 frost_path_contains(path, (FVec2){1, 1}));
    assert_near(frost_path_bounds(path).width + frost_path_point_at(path, 3).position.x, 0, 0);
    assert_near(frost_path_length(good), 9, 0);
    FPath *outline = frost_path_stroked(path, &(FStroke){.width = 2}, NULL);
    assert_near(frost_path_length(outline), 0, 0);
    frost_path_destroy(outline);
    frost_path_destroy(good);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_figure_starts_with_one_move),
        cmocka_unit_test(bounds_hug_curves_and_not_their_control_points),
        cmocka_unit_test(contains_obeys_the_winding_rule_and_the_edges_of_rectangles),
        cmocka_unit_test(arcs_run_clockwise_and_close_by_their_kind),
        cmocka_unit_test(arc_to_finds_any_arc_again_from_its_ends),
        cmocka_unit_test(a_copy_stands_alone_and_a_path_appends_to_itself),
        cmocka_unit_test(a_follower_goes_round_a_circle_at_even_speed),
        cmocka_unit_test(a_follower_jumps_between_figures_and_turns_at_cusps),
        cmocka_unit_test(a_stroked_path_contains_what_the_pen_covers_at_any_size),
        cmocka_unit_test(every_failed_allocation_shows),
        cmocka_unit_test(a_path_that_failed_to_parse_is_empty_and_ignores_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
