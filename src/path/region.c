/* The area that a path or its stroke covers. */
#include "base/error.h"
#include "path/tracer.h"

/* Adds the points where the curve turns back along `axis`. */
static Extent with_extremes(Extent extent, const Curve *curve, FVec2 axis)
{
    Polynomial f = fr_curve_polynomial(curve);
    double size =
        fr_extent_span(fr_curve_hull(curve)); /* dividing by it keeps the squares in range */
    double a = 3 * vec_dot(f.a, axis) / size, b = vec_dot(f.b, axis) / size;
    double c = vec_dot(f.c, axis) / size;
    /* This form stays precise as `a` nears 0. A missing root comes out as NaN or infinite. */
    double q = -b - copysign(sqrt(b * b - a * c), b);
    const double roots[] = {q / a, c / q};
    for (int i = 0; i < 2; i++)
        if (roots[i] > 0 && roots[i] < 1)
            extent = fr_extent_with(extent, vec_add(curve->p[0], fr_polynomial_at(&f, roots[i])));
    return extent;
}

FRect frost_path_bounds(const FPath *path)
{
    Extent extent = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    path = fr_path_or_empty(path);
    for (PathWalk walk = {path}; fr_walk_next(&walk);) {
        if (walk.kind == FROST_SEGMENT_MOVE)
            continue;
        extent = fr_extent_with(extent, walk.points[-1]);
        extent = fr_extent_with(extent, walk.points[fr_segment_points(walk.kind) - 1]);
        if (fr_walk_is_curve(&walk)) {
            Curve curve = fr_walk_curve(&walk);
            extent = with_extremes(extent, &curve, (FVec2){1, 0});
            extent = with_extremes(extent, &curve, (FVec2){0, 1});
        }
    }
    if (extent.left > extent.right || !fr_points_are_finite(path->points.items, path->points.count))
        return (FRect){0, 0, 0, 0};
    FVec2 size = fr_extent_size(extent);
    return (FRect){extent.left, extent.top, size.x, size.y};
}

/* Signed crossings of the ray that goes right from `point`. */
static int line_crossings(FVec2 from, FVec2 to, FVec2 point)
{
    if (from.y > to.y)
        return -line_crossings(to, from, point);
    if (point.y < from.y || point.y >= to.y)
        return 0;
    return point.x < vec_mix(from, to, (point.y - from.y) / (to.y - from.y)).x;
}

/* A curve crosses as its chord does, unless the point may lie between the two. */
static int curve_crossings(const Curve *curve, FVec2 point, int depth)
{
    Extent hull = fr_curve_hull(curve);
    bool near = point.x >= hull.left && point.x < hull.right && point.y >= hull.top &&
                point.y < hull.bottom;
    if (!near || depth == CURVE_MAX_HALVINGS ||
        fr_extent_span(hull) < 1e-13 * (fabs(point.x) + fabs(point.y)))
        return line_crossings(curve->p[0], curve->p[3], point);
    Curve halves[2];
    fr_curve_halve(curve, halves);
    return curve_crossings(&halves[0], point, depth + 1) +
           curve_crossings(&halves[1], point, depth + 1);
}

bool frost_path_contains(const FPath *path, FVec2 point)
{
    if (!path || !vec_is_finite(point) ||
        !fr_points_are_finite(path->points.items, path->points.count))
        return false;
    FVec2 start = {0, 0}, last = start;
    long winding = 0;
    for (PathWalk walk = {path}; fr_walk_next(&walk);) {
        if (walk.kind == FROST_SEGMENT_MOVE) {
            winding += line_crossings(last, start, point);
            start = walk.points[0];
        } else if (fr_walk_is_curve(&walk)) {
            Curve curve = fr_walk_curve(&walk);
            if (!fr_curve_is_finite(&curve))
                return false;
            winding += curve_crossings(&curve, point, 0);
        } else {
            winding += line_crossings(last, walk.points[0], point);
        }
        last = walk.points[fr_segment_points(walk.kind) - 1];
    }
    winding += line_crossings(last, start, point);
    return path->winding == FROST_EVEN_ODD ? winding % 2 != 0 : winding != 0;
}

static FPath *path_of_outline(const Outline *outline, double scale, FError *error)
{
    FPath *path = frost_path_create();
    for (size_t i = 0, start = 0; path && i < outline->ends.count; start = outline->ends.items[i++])
        frost_path_add_polygon(path, outline->points.items + start, outline->ends.items[i] - start);
    if (!path || path->out_of_memory) {
        frost_path_destroy(path);
        fr_error_memory(error);
        return NULL;
    }
    frost_path_transform(path, frost_transform_scaling(scale, scale));
    return path;
}

FPath *frost_path_stroked(const FPath *path, const FStroke *stroke, FError *error)
{
    path = fr_path_or_empty(path);
    /* Traced as if magnified to a pen of 100 to 200 pixels, or a path of at most 1e8. The zoom is a
     * power of two, so that undoing it is exact. */
    FRect bounds = frost_path_bounds(path);
    double size = fr_greater(bounds.width, bounds.height);
    double zoom = exp2(floor(log2(fr_lesser(200 / stroke->width, 1e8 / size))));
    FTransform magnify = frost_transform_scaling(zoom, zoom);
    FRect view = {bounds.x * zoom - 1, bounds.y * zoom - 1, size * zoom + 2, size * zoom + 2};

    Outline outline = {0};
    FPath *result = NULL;
    if (fr_outline_stroke(&outline, path, stroke, &magnify, view, error))
        result = path_of_outline(&outline, 1 / zoom, error);
    fr_outline_free(&outline);
    return result;
}
