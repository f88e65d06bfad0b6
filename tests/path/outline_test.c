/* Outlines beside brute-force models: areas, and distances from a finely sampled centre line. */
#include "base/extent.h"
#include "path/outline.h"
#include "support/allocations.h"
#include "support/test.h"

#include <float.h>

enum { CURVE_SAMPLES = 300, MAX_SAMPLES = 8 * CURVE_SAMPLES };

static const FRect view = {0, 0, 200, 200};
static const FTransform identity = {1, 0, 0, 1, 0, 0};
static Outline outline;

static int free_outline(void **state __attribute__((unused)))
{
    fr_outline_free(&outline);
    return 0;
}

static FPath *svg(const char *data)
{
    FError error;
    FPath *path = frost_path_from_svg(data, &error);
    if (!path)
        FAIL("%s", error.message);
    return path;
}

/* Adds up a function of the outline's edges. */
static double sum_edges(double (*term)(FVec2 from, FVec2 to), FVec2 origin)
{
    double sum = 0;
    for (size_t i = 0, start = 0; i < outline.ends.count; start = outline.ends.items[i++])
        for (size_t j = start, before = outline.ends.items[i] - 1; j < outline.ends.items[i];
             before = j++)
            sum += term(vec_sub(outline.points.items[before], origin),
                        vec_sub(outline.points.items[j], origin));
    return sum;
}

static double crossing(FVec2 from, FVec2 to)
{
    if ((from.y > 0) == (to.y > 0) || vec_mix(from, to, from.y / (from.y - to.y)).x <= 0)
        return 0;
    return to.y > 0 ? 1 : -1;
}

static int winding_at(double x, double y)
{
    return (int)sum_edges(crossing, (FVec2){x, y});
}

/* Counts overlaps twice, so it also shows whether an outline is clean. */
static double area(void)
{
    return sum_edges(vec_cross, (FVec2){0, 0}) / 2;
}

static double stroke_area(const char *data, FStroke stroke)
{
    FPath *path = svg(data);
    REQUIRE(fr_outline_stroke(&outline, path, &stroke, &identity, view, NULL));
    frost_path_destroy(path);
    return area();
}

TEST(circles_keep_their_area_and_shape_at_every_size)
{
    FPath *path = frost_path_create();
    for (int i = 0; i < 22; i++) {
        double radius = 0.5 * pow(1.5, i);
        FRect bounds = {-radius, -radius, 2 * radius, 2 * radius};
        frost_path_clear(path);
        frost_path_add_ellipse(path, bounds);
        REQUIRE(fr_outline_fill(&outline, path, &identity, bounds, NULL));
        assert_near(sqrt(area() / FROST_PI), radius, 0.002 + 3e-6 * radius);
        for (size_t j = 0; j < outline.points.count; j++)
            assert_near(vec_length(outline.points.items[j]), radius, 0.05 + 5e-6 * radius);
    }
    frost_path_destroy(path);
}

TEST(caps_and_joins_have_their_exact_areas_with_no_overlap)
{
    const char *line = "M50 50h100", *corner = "M50 50h100v100";
    assert_near(stroke_area(line, (FStroke){10}), 1000, 1e-9);
    assert_near(stroke_area(line, (FStroke){10, FROST_CAP_SQUARE}), 1100, 1e-9);
    assert_near(stroke_area(line, (FStroke){10, FROST_CAP_ROUND}), 1000 + 25 * FROST_PI, 0.05);
    assert_near(stroke_area(corner, (FStroke){10}), 2000, 1e-9);
    assert_int_equal(outline.points.count, 6);
    assert_near(stroke_area(corner, (FStroke){10, .join = FROST_JOIN_BEVEL}), 1987.5, 1e-9);
    assert_near(stroke_area(corner, (FStroke){10, .miter_limit = 1.41}), 1987.5, 1e-9);
    assert_near(stroke_area(corner, (FStroke){10, .miter_limit = 1.42}), 2000, 1e-9);
    assert_near(stroke_area(corner, (FStroke){10, .join = FROST_JOIN_ROUND}),
                1975 + 25 * FROST_PI / 4, 0.05);
    assert_near(stroke_area("M50 50h100v100h-100z", (FStroke){10}), 4000, 1e-9);
    assert_near(stroke_area("M50 100a50 50 0 0 1 100 0a50 50 0 0 1-100 0z", (FStroke){10}),
                1000 * FROST_PI, 5);
}

TEST(a_point_shows_as_its_caps)
{
    assert_near(stroke_area("M50 50z", (FStroke){10, FROST_CAP_ROUND}), 25 * FROST_PI, 0.05);
    assert_near(stroke_area("M50 50l0 0", (FStroke){10, FROST_CAP_SQUARE}), 100, 1e-9);
    assert_near(stroke_area("M50 50c0 0 0 0 0 0", (FStroke){10, FROST_CAP_SQUARE}), 100, 1e-9);
    assert_near(stroke_area("M50 50z", (FStroke){10}), 0, 0);
    assert_near(stroke_area("M50 50", (FStroke){10, FROST_CAP_ROUND}), 0, 0);
    assert_near(stroke_area("M50 50h50v1e-13h50", (FStroke){10}), 1000, 1e-6);
}

TEST(a_pen_wider_than_its_figure_leaves_no_hole)
{
    for (int width = 11; width < 60; width += 4) {
        stroke_area("M95 95h10v10h-10z", (FStroke){width});
        assert_true(winding_at(100.1, 100.2) > 0);
        stroke_area("M95 100a5 5 0 0 1 10 0a5 5 0 0 1-10 0z", (FStroke){width});
        assert_true(winding_at(100.1, 100.2) > 0);
    }
}

TEST(dashes_follow_the_pattern_and_its_offset)
{
    FStroke stroke = {2, .dashes = {10, 5}, .dash_count = 2};
    assert_near(stroke_area("M0 50h100", stroke), 2 * 70, 1e-9);
    stroke.dash_offset = -3;
    stroke_area("M0 50h100", stroke);
    for (int x = 0; x < 100; x++)
        assert_int_equal(winding_at(x + 0.5, 50), (x + 12) % 15 < 10);
    assert_near(stroke_area("M0 50h100", (FStroke){2, .dashes = {10}, .dash_count = 1}), 100, 1e-9);
    assert_near(stroke_area("M0 50h100", (FStroke){2, .dashes = {1, -1}, .dash_count = 2}), 200, 0);
    assert_near(stroke_area("M0 50h100", (FStroke){2, .dash_count = 2}), 200, 0);
    FStroke dots = {4, FROST_CAP_SQUARE, .dashes = {0, 10}, .dash_count = 2};
    assert_near(stroke_area("M10 50h95", dots), 10 * 16, 1e-9);
}

TEST(a_dash_across_the_start_of_a_closed_figure_is_joined)
{
    stroke_area("M50 50h40v40h-40z",
                (FStroke){10, .dashes = {20, 20}, .dash_count = 2, .dash_offset = 10});
    assert_int_equal(outline.ends.count, 4);
    assert_int_equal(winding_at(46, 46), 1);
    assert_near(stroke_area("M50 50h40v40h-40z", (FStroke){10, .dashes = {500}, .dash_count = 1}),
                1600, 1e-9);
}

static FPath *random_path(FRandom *random, double size)
{
    FPath *path = frost_path_create();
    double n[6];
    frost_path_move_to(path, 100, 100);
    for (int count = frost_random_int(random, 1, 5); count > 0; count--) {
        bool on_grid = frost_random_int(random, 0, 2) == 0; /* makes cusps and repeated points */
        for (int i = 0; i < 6; i++)
            n[i] = 100 + size * (on_grid ? frost_random_int(random, -1, 1)
                                         : frost_random_range(random, -1, 1));
        int kind = frost_random_int(random, 0, 2);
        if (kind == 0)
            frost_path_line_to(path, n[0], n[1]);
        else if (kind == 1)
            frost_path_quad_to(path, n[0], n[1], n[2], n[3]);
        else
            frost_path_cubic_to(path, n[0], n[1], n[2], n[3], n[4], n[5]);
    }
    if (frost_random_int(random, 0, 1))
        frost_path_close(path);
    return path;
}

static FTransform random_transform(FRandom *random)
{
    FTransform m = frost_transform_rotation(frost_random_range(random, 0, 7));
    m = frost_transform_multiply(m, frost_transform_scaling(frost_random_range(random, 0.5, 2),
                                                            frost_random_range(random, 0.5, 2)));
    FVec2 center = vec_map(&m, (FVec2){100, 100});
    m.tx = 100 - center.x;
    m.ty = 100 - center.y;
    return m;
}

/* By de Casteljau's construction. */
static size_t sample_path(const FPath *path, FVec2 *samples)
{
    size_t count = 0;
    for (FSegment s = {0}; frost_path_next(path, &s);) {
        bool curved = s.kind == FROST_SEGMENT_QUAD || s.kind == FROST_SEGMENT_CUBIC;
        for (int i = 1; curved && i < CURVE_SAMPLES; i++) {
            double t = (double)i / CURVE_SAMPLES;
            FVec2 a = vec_mix(s.from, s.control1, t), c = vec_mix(s.control2, s.to, t);
            FVec2 b = vec_mix(s.control1, s.control2, t);
            samples[count++] = s.kind == FROST_SEGMENT_QUAD
                                   ? vec_mix(a, c, t)
                                   : vec_mix(vec_mix(a, b, t), vec_mix(b, c, t), t);
        }
        samples[count++] = s.to;
    }
    return count;
}

static double distance_to(const FVec2 *samples, size_t count, FVec2 point)
{
    double least = INFINITY;
    for (size_t i = 1; i < count; i++) {
        FVec2 along = vec_sub(samples[i], samples[i - 1]), off = vec_sub(point, samples[i - 1]);
        off = vec_step(off, along, -fr_clamp(vec_dot(off, along) / vec_dot(along, along), 0, 1));
        least = fr_lesser(least, vec_dot(off, off));
    }
    return sqrt(least);
}

TEST(a_round_pen_covers_what_is_within_its_radius)
{
    static FVec2 samples[MAX_SAMPLES];
    FRandom random = {1};
    for (int round = 0; round < 400; round++) {
        double size = pow(2, frost_random_range(&random, 0, 8));
        double radius = pow(2, frost_random_range(&random, -1, 5.5));
        FPath *path = random_path(&random, size);
        FTransform m = random_transform(&random);
        FStroke stroke = {2 * radius, FROST_CAP_ROUND, FROST_JOIN_ROUND};
        REQUIRE(fr_outline_stroke(&outline, path, &stroke, &m, view, NULL));
        size_t count = sample_path(path, samples);
        for (int i = 0; i < 150; i++) {
            double angle = frost_random_range(&random, 0, 7);
            FVec2 point = vec_step(samples[frost_random_int(&random, 0, (int)count - 1)],
                                   (FVec2){cos(angle), sin(angle)},
                                   i % 2 ? radius + 0.3 : frost_random_range(&random, 0, radius));
            FVec2 pixel = fr_apply(&m, point);
            double outside = distance_to(samples, count, point) - radius;
            int winding = winding_at(pixel.x, pixel.y);
            if (frost_rect_contains(view, pixel) && fabs(outside) > 0.15 &&
                (outside > 0 ? winding != 0 : winding <= 0))
                FAIL("round %d: winding %d at %g outside", round, winding, outside);
        }
        frost_path_destroy(path);
    }
}

TEST(a_fill_covers_what_the_path_contains)
{
    static FVec2 samples[MAX_SAMPLES];
    FRandom random = {2};
    for (int round = 0; round < 200; round++) {
        FPath *path = random_path(&random, pow(2, frost_random_range(&random, 5, 10)));
        frost_path_close(path);
        frost_path_set_winding(path, round % 2 ? FROST_EVEN_ODD : FROST_NON_ZERO);
        REQUIRE(fr_outline_fill(&outline, path, &identity, view, NULL));
        size_t count = sample_path(path, samples);
        for (int i = 0; i < 100; i++) {
            FVec2 p = {frost_random_range(&random, 0, 200), frost_random_range(&random, 0, 200)};
            int winding = winding_at(p.x, p.y);
            if (frost_path_contains(path, p) != ((round % 2 ? winding % 2 : winding) != 0))
                assert_true(distance_to(samples, count, p) < 0.08);
        }
        frost_path_destroy(path);
    }
}

TEST(what_is_out_of_view_changes_nothing_in_view)
{
    FRandom random = {3};
    int differences = 0, covered = 0;
    for (int round = 0; round < 200; round++) {
        FPath *path = random_path(&random, 600);
        FStroke stroke = {frost_random_range(&random, 5, 50), round % 3, round / 3 % 3,
                          .dashes = {60, 45}, .dash_count = round % 2 * 2};
        bool whole[400];
        REQUIRE(fr_outline_stroke(&outline, path, &stroke, &identity,
                                  (FRect){-1000, -1000, 2000, 2000}, NULL));
        for (int i = 0; i < 400; i++)
            whole[i] = winding_at(i * 0.499, i % 20 * 10.01);
        REQUIRE(fr_outline_stroke(&outline, path, &stroke, &identity, view, NULL));
        for (int i = 0; i < 400; i++) {
            covered += whole[i];
            differences += whole[i] != (winding_at(i * 0.499, i % 20 * 10.01) != 0);
        }
        frost_path_destroy(path);
    }
    assert_true(covered > 5000);
    assert_in_range(differences, 0, covered / 500);
}

TEST(huge_shapes_are_right_in_view_and_small)
{
    FStroke dashed = {4, .dashes = {10, 10}, .dash_count = 2};
    stroke_area("M-1e12 50H1e12", dashed);
    assert_in_range(outline.points.count, 40, 400);
    for (int x = 0; x < 200; x++)
        assert_int_equal(winding_at(x + 0.5, 51), x % 20 < 10);

    stroke_area("M-1e300-1e300L1e300 1e300", (FStroke){4});
    assert_int_equal(winding_at(100, 102), 1);
    assert_int_equal(winding_at(100, 103), 0);

    stroke_area("M100-9900z", (FStroke){20000, FROST_CAP_ROUND});
    assert_in_range(outline.points.count, 3, 150);
    assert_int_equal(winding_at(50, 99.8), 1);
    assert_int_equal(winding_at(50, 99.95), 0);

    FPath *path = svg("M0 100C1e300 100 1e300 1e300 0 1e300z");
    REQUIRE(fr_outline_fill(&outline, path, &identity, view, NULL));
    assert_in_range(outline.points.count, 3, 2000);
    assert_int_equal(winding_at(100, 101), 1);
    assert_int_equal(winding_at(100, 99), 0);
    frost_path_destroy(path);
}

TEST(dashes_far_below_a_pixel_keep_their_shade)
{
    FStroke stroke = {4, .dashes = {1e-9, 3e-9}, .dash_count = 2};
    assert_near(stroke_area("M0 50h200", stroke), 200, 0.5);
    assert_in_range(outline.points.count, 4, 4000);
    stroke.cap = FROST_CAP_SQUARE;
    assert_near(stroke_area("M0 50h200", stroke), 816, 1e-9);
}

static double wild_number(FRandom *random)
{
    static const double wild[] = {0,    1e-320, 1e-300, 1e-9,    1e5,      1e9,
                                  1e16, 1e150,  1e300,  DBL_MAX, INFINITY, NAN};
    if (frost_random_int(random, 0, 4))
        return frost_random_range(random, 0, 200);
    return wild[frost_random_int(random, 0, FR_COUNT(wild) - 1)] *
           (frost_random_int(random, 0, 3) ? 1 : -1);
}

static void assert_bounded(bool traced, int round)
{
    if (!traced || outline.points.count > 2000000)
        FAIL("round %d needs too many points", round);
    for (size_t i = 0; i < outline.points.count; i++)
        REQUIRE(vec_is_finite(outline.points.items[i]));
}

TEST(wild_numbers_give_bounded_finite_outlines)
{
    FRandom random = {4};
    FPath *path = frost_path_create();
    for (int round = 0; round < 2000; round++) {
        double n[20];
        for (size_t i = 0; i < FR_COUNT(n); i++)
            n[i] = wild_number(&random);
        frost_path_clear(path);
        frost_path_move_to(path, n[0], n[1]);
        if (round % 4 == 0)
            frost_path_arc_to(path, &(FArcTo){n[2], n[3], n[4], n[5], n[6], n[7] > 100});
        else if (round % 4 == 1)
            frost_path_add_arc(path, &(FArc){{n[2], n[3], n[4], n[5]}, n[6], n[7]});
        else
            frost_path_cubic_to(path, n[2], n[3], n[4], n[5], n[6], n[7]);
        frost_path_line_to(path, n[8], n[9]);
        FStroke stroke = {n[10], round % 3, round / 3 % 3, n[11], {n[12], n[13]}, round % 5, n[14]};
        FTransform m = round % 7 ? identity : (FTransform){n[15], n[16], n[17], n[18], n[19], 0};
        assert_bounded(fr_outline_fill(&outline, path, &m, view, NULL), round);
        assert_bounded(fr_outline_stroke(&outline, path, &stroke, &m, view, NULL), round);
        frost_path_contains(path, (FVec2){n[18], n[19]});
        assert_false(isnan(frost_path_bounds(path).width));
        assert_true(isfinite(frost_path_length(path)));
        assert_false(isnan(frost_path_point_at(path, n[17]).position.x));
    }
    frost_path_destroy(path);
}

TEST(a_failed_allocation_is_reported_and_a_warm_outline_makes_none)
{
    FPath *path = svg("M10 10C300 10 10 300 190 190L10 190z");
    FStroke stroke = {6, FROST_CAP_ROUND, .dashes = {9, 9}, .dash_count = 2};
    for (long successes = 0;; successes++) {
        FError error;
        fr_outline_free(&outline);
        fail_allocation_after(successes);
        bool traced = fr_outline_fill(&outline, path, &identity, view, &error) &&
                      fr_outline_stroke(&outline, path, &stroke, &identity, view, &error);
        assert_int_equal(traced, !allocation_failed());
        if (traced)
            break;
        assert_int_equal(error.code, FROST_ERROR_MEMORY);
        assert_int_equal(outline.ends.count, 0);
    }
    long before = allocation_count();
    REQUIRE(fr_outline_stroke(&outline, path, &stroke, &identity, view, NULL));
    assert_int_equal(allocation_count(), before);
    frost_path_destroy(path);
}

TEST(too_many_visible_dashes_are_refused)
{
    FPath *path = svg("M0 0H1e9");
    FError error;
    assert_false(fr_outline_stroke(&outline, path, &(FStroke){1, .dashes = {1}, .dash_count = 1},
                                   &identity, (FRect){0, 0, 1e9, 1}, &error));
    assert_int_equal(error.code, FROST_ERROR_LIMIT);
    frost_path_destroy(path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(circles_keep_their_area_and_shape_at_every_size),
        cmocka_unit_test(caps_and_joins_have_their_exact_areas_with_no_overlap),
        cmocka_unit_test(a_point_shows_as_its_caps),
        cmocka_unit_test(a_pen_wider_than_its_figure_leaves_no_hole),
        cmocka_unit_test(dashes_follow_the_pattern_and_its_offset),
        cmocka_unit_test(a_dash_across_the_start_of_a_closed_figure_is_joined),
        cmocka_unit_test(a_round_pen_covers_what_is_within_its_radius),
        cmocka_unit_test(a_fill_covers_what_the_path_contains),
        cmocka_unit_test(what_is_out_of_view_changes_nothing_in_view),
        cmocka_unit_test(huge_shapes_are_right_in_view_and_small),
        cmocka_unit_test(dashes_far_below_a_pixel_keep_their_shade),
        cmocka_unit_test(wild_numbers_give_bounded_finite_outlines),
        cmocka_unit_test(a_failed_allocation_is_reported_and_a_warm_outline_makes_none),
        cmocka_unit_test(too_many_visible_dashes_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, free_outline);
}
