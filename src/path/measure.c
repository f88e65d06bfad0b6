/* Distances along a path. */
#include "path/path.h"

static double segment_length(const PathWalk *walk)
{
    if (walk->kind == FROST_SEGMENT_MOVE)
        return 0;
    if (!fr_walk_is_curve(walk))
        return vec_length(vec_sub(walk->points[0], walk->points[-1]));
    Curve curve = fr_walk_curve(walk);
    Polynomial f = fr_curve_polynomial(&curve);
    return fr_polynomial_length(&f, 0, 1);
}

static void measure(FPath *path)
{
    double distance = 0;
    path->measured = path->kinds.count;
    path->milestones.count = 0;
    for (PathWalk walk = {path}; !path->out_of_memory && fr_walk_next(&walk);) {
        double before = distance;
        distance += segment_length(&walk);
        Milestone milestone = {distance, walk.next_kind - 1, walk.points - path->points.items};
        if (distance > before && !FR_ARRAY_PUSH(&path->milestones, milestone))
            path->out_of_memory = true;
    }
    if (path->out_of_memory || !isfinite(distance))
        path->milestones.count = 0;
}

double frost_path_length(FPath *path)
{
    if (!path)
        return 0;
    if (path->measured != path->kinds.count)
        measure(path);
    size_t count = path->milestones.count;
    return count ? path->milestones.items[count - 1].distance : 0;
}

/* Newton's method, kept inside a shrinking bracket because the speed is 0 at a cusp. */
static FPathPoint point_on_curve(const Curve *curve, double distance, double length)
{
    if (distance >= length)
        return (FPathPoint){curve->p[3], fr_curve_end_direction(curve)};
    Polynomial f = fr_curve_polynomial(curve);
    double low = 0, high = 1, t = distance / length;
    double excess = fr_polynomial_length(&f, 0, t) - distance;
    for (int i = 0; i < 50 && fabs(excess) > 1e-9 * length; i++) {
        *(excess > 0 ? &high : &low) = t;
        double next = t - excess / vec_length(fr_polynomial_velocity(&f, t));
        if (!(next > low && next < high))
            next = (low + high) / 2;
        excess += fr_polynomial_length(&f, t, next);
        t = next;
    }
    return (FPathPoint){vec_add(curve->p[0], fr_polynomial_at(&f, t)),
                        vec_unit(fr_polynomial_velocity(&f, t), fr_curve_start_direction(curve))};
}

FPathPoint frost_path_point_at(FPath *path, double distance)
{
    double total = frost_path_length(path);
    if (total == 0) {
        bool has_start = path && path->points.count > 0 && vec_is_finite(path->points.items[0]);
        return (FPathPoint){has_start ? path->points.items[0] : (FVec2){0, 0}, {1, 0}};
    }
    distance = fr_clamp(distance, 0, total);
    const Milestone *milestones = path->milestones.items;
    size_t low = 0, high = path->milestones.count - 1;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (milestones[middle].distance > distance)
            high = middle;
        else
            low = middle + 1;
    }

    double start = low ? milestones[low - 1].distance : 0;
    double length = milestones[low].distance - start;
    PathWalk walk = {path, milestones[low].kind, milestones[low].point};
    if (fr_walk_next(&walk) && fr_walk_is_curve(&walk)) {
        Curve curve = fr_walk_curve(&walk);
        return point_on_curve(&curve, distance - start, length);
    }
    const FVec2 *to = path->points.items + milestones[low].point;
    return (FPathPoint){vec_mix(to[-1], *to, (distance - start) / length),
                        vec_unit(vec_sub(*to, to[-1]), (FVec2){1, 0})};
}
