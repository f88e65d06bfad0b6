/* The narrow phase: how deep two convex shapes overlap, and when a moving one hits the other. */
#include "scene/collide/convex.h"

static const FVec2 UP = {0, -1};
/* A start this far inside a surface is still on it. */
static const double ROUNDING = 1e-9;

typedef struct {
    FVec2 along, normal;
    double length;
} Edge;

static inline Edge edge_of(const FVec2 *hull, int count, int i)
{
    FVec2 span = vec_sub(hull[i + 1 < count ? i + 1 : 0], hull[i]);
    double length = sqrt(vec_dot(span, span));
    FVec2 along = length > 0 ? (FVec2){span.x / length, span.y / length} : (FVec2){0, 0};
    return (Edge){along, {along.y, 0 - along.x}, length};
}

/* Its corners, clockwise. Those of an upright box are written to `box`. */
static inline int outline_of(const Convex *convex, FVec2 box[4], const FVec2 **points)
{
    *points = convex->count ? convex->points : box;
    if (convex->count)
        return convex->count;
    FVec2 half = convex->half;
    bool is_flat = !(half.x > 0 && half.y > 0);
    box[0] = (FVec2){-half.x, -half.y};
    box[1] = (FVec2){half.x, is_flat ? half.y : -half.y};
    box[2] = half;
    box[3] = (FVec2){-half.x, half.y};
    return !is_flat ? 4 : half.x > 0 || half.y > 0 ? 2 : 1;
}

/* Writes its corners times `sign`, from the leftmost round to that one again. */
static int corners_of(const Convex *convex, double sign, FVec2 *corners)
{
    FVec2 box[4];
    const FVec2 *points;
    int count = outline_of(convex, box, &points), first = 0;
    for (int i = 1; i < count; i++) {
        FVec2 gap = vec_scale(vec_sub(points[i], points[first]), sign);
        first = gap.x < 0 || (gap.x == 0 && gap.y < 0) ? i : first;
    }
    corners[0] = vec_scale(points[first], sign);
    int written = 0;
    do {
        first = first + 1 < count ? first + 1 : 0;
        corners[++written] = vec_scale(points[first], sign);
    } while (written < count);
    return written;
}

/* The polygon of b - a: the edges of both, merged by direction. */
static int difference(const Convex *a, const Convex *b, FVec2 *hull)
{
    FVec2 p[FROST_HIT_MAX_POINTS + 1], q[FROST_HIT_MAX_POINTS + 1];
    int n = corners_of(a, -1, p), m = corners_of(b, 1, q), count = 0;
    int i = n == 1, j = m == 1;
    do {
        hull[count++] = vec_add(p[i], q[j]);
        double turn = i >= n   ? -1
                      : j >= m ? 1
                               : vec_cross(vec_sub(p[i + 1], p[i]), vec_sub(q[j + 1], q[j]));
        i += !(turn < 0);
        j += !(turn > 0);
    } while (i < n || j < m);
    return count;
}

/* Distances are compared as signed squares, so that only the nearest edge needs a root. */
Overlap fr_point_overlap(FVec2 point, const FVec2 *hull, int count)
{
    int face = 0, corner = 0;
    double least = INFINITY, nearest = INFINITY;
    for (int i = 0; i < count; i++) {
        FVec2 span = vec_sub(hull[i + 1 < count ? i + 1 : 0], hull[i]);
        FVec2 offset = vec_sub(point, hull[i]);
        double inward = vec_cross(span, offset),
               depth = inward * fabs(inward) / vec_dot(span, span);
        double along = vec_dot(span, offset);
        /* Of two edges in one line, the one that it lies beside. */
        if ((depth <= 0) & (along >= 0) & (along <= vec_dot(span, span))) {
            Edge edge = edge_of(hull, count, i);
            return (Overlap){edge.normal, -vec_dot(offset, edge.normal)};
        }
        face = depth < least ? i : face;
        least = fr_lesser(depth, least);
        corner = vec_dot(offset, offset) < nearest ? i : corner;
        nearest = fr_lesser(vec_dot(offset, offset), nearest);
    }
    Edge edge = edge_of(hull, count, face);
    if (count >= 3 && least >= 0 && least <= 2 * nearest)
        return (Overlap){edge.normal, -vec_dot(vec_sub(point, hull[face]), edge.normal)};
    return (Overlap){vec_unit(vec_sub(point, hull[corner]), edge.length > 0 ? edge.normal : UP),
                     -sqrt(nearest)};
}

/* The difference of upright boxes and circles is an upright box. */
static Overlap box_overlap(FVec2 point, FVec2 half)
{
    FVec2 gap = {fabs(point.x) - half.x, fabs(point.y) - half.y};
    FVec2 side = {point.x > 0 ? 1 : -1, point.y > 0 ? 1 : -1};
    if (gap.x > 0 && gap.y > 0) {
        double distance = sqrt(vec_dot(gap, gap));
        if (distance > 0)
            return (Overlap){{side.x * gap.x / distance, side.y * gap.y / distance}, -distance};
    }
    return gap.x > gap.y ? (Overlap){{side.x, 0}, -gap.x} : (Overlap){{0, side.y}, -gap.y};
}

/* The edge of `hull` behind which the other polygon, moved by `shift`, reaches least deep. */
static Overlap shallowest_edge(const FVec2 *hull, int count, const FVec2 *other, int other_count,
                               FVec2 shift)
{
    int face = 0;
    double least = INFINITY;
    for (int i = 0; i < count; i++) {
        FVec2 span = vec_sub(hull[i + 1 < count ? i + 1 : 0], hull[i]);
        double inward = -INFINITY;
        for (int j = 0; j < other_count; j++)
            inward = fr_greater(vec_cross(span, other[j]), inward);
        inward += vec_cross(span, vec_sub(shift, hull[i]));
        double depth = inward * fabs(inward) / vec_dot(span, span);
        face += (i - face) * (depth < least);
        least = fr_lesser(depth, least);
    }
    return (Overlap){edge_of(hull, count, face).normal, copysign(sqrt(fabs(least)), least)};
}

static Overlap reversed(Overlap overlap)
{
    return (Overlap){vec_sub((FVec2){0, 0}, overlap.normal), overlap.depth};
}

/* The edges of the difference are those of the two, so it need not be built. */
static Overlap polygon_overlap(FVec2 point, const Convex *a, const Convex *b)
{
    FVec2 boxes[2][4], back = vec_scale(point, -1);
    const FVec2 *p, *q;
    int n = outline_of(a, boxes[0], &p), m = outline_of(b, boxes[1], &q);
    if (n == 1)
        return fr_point_overlap(vec_add(point, p[0]), q, m);
    if (m == 1)
        return reversed(fr_point_overlap(vec_add(back, q[0]), p, n));
    Overlap one = shallowest_edge(q, m, p, n, point);
    if (one.depth < -ROUNDING)
        return one;
    Overlap other = reversed(shallowest_edge(p, n, q, m, back));
    return other.depth < one.depth ? other : one;
}

Overlap fr_overlap(const Convex *a, const Convex *b)
{
    FVec2 point = vec_sub(a->origin, b->origin);
    Overlap overlap = a->count || b->count ? polygon_overlap(point, a, b)
                                           : box_overlap(point, vec_add(a->half, b->half));
    overlap.depth += a->radius + b->radius;
    return overlap;
}

/* Clips the ray by each edge, moved out by `margin`, which is not positive. */
static Impact enter_sharp(FVec2 start, FVec2 motion, const FVec2 *hull, int count, double margin)
{
    const Impact miss = {.rank = INFINITY};
    Impact in = {.rank = -INFINITY};
    double out = INFINITY, runner_up = -INFINITY;
    for (int i = 0; i < count; i++) {
        Edge edge = edge_of(hull, count, i);
        double height = vec_dot(vec_sub(start, hull[i]), edge.normal) - margin;
        double speed = -vec_dot(motion, edge.normal);
        if (speed == 0 && height > 0 && edge.length > 0)
            return miss;
        if (speed < 0)
            out = fr_lesser(out, height / speed);
        if (speed > 0) {
            double time = height / speed;
            runner_up = fr_greater(runner_up, fr_lesser(time, in.rank));
            in = time > in.rank ? (Impact){edge.normal, .rank = time} : in;
        }
    }
    if (in.rank > out || in.rank * -vec_dot(motion, in.normal) < -ROUNDING || isinf(in.rank))
        return miss;
    /* Dead on a corner, a neighbour's face comes first. */
    in.fraction = in.rank;
    in.rank += in.rank - runner_up < ROUNDING ? ROUNDING : 0;
    return in;
}

/* The first of the edges, moved out by `radius`, and the circles about the corners. */
static Impact enter_round(FVec2 start, FVec2 motion, const FVec2 *hull, int count, double radius)
{
    Impact first = {.rank = INFINITY};
    double length = sqrt(vec_dot(motion, motion));
    FVec2 heading = vec_unit(motion, UP);
    for (int i = 0; i < count && length > 0; i++) {
        Edge edge = edge_of(hull, count, i);
        FVec2 offset = vec_sub(start, hull[i]);
        double height = vec_dot(offset, edge.normal) - radius,
               speed = -vec_dot(motion, edge.normal);
        if (speed > 0 && height >= -ROUNDING) {
            double time = height / speed;
            double along = vec_dot(vec_add(offset, vec_scale(motion, time)), edge.along);
            if (along >= 0 && along <= edge.length && time < first.rank)
                first = (Impact){edge.normal, time, time};
        }
        double ahead = -vec_dot(offset, heading), aside = vec_cross(heading, offset);
        if (ahead > 0 && fabs(aside) < radius) {
            double reach = sqrt((radius - aside) * (radius + aside));
            double time = (ahead - reach) / length;
            FVec2 normal = {-heading.y * aside - heading.x * reach,
                            heading.x * aside - heading.y * reach};
            if (time < first.rank)
                first = (Impact){vec_scale(normal, 1 / radius), time, time};
        }
    }
    return first;
}

bool fr_impact(const Convex *a, const Convex *b, FVec2 motion, double slop, Impact *impact)
{
    FVec2 start = vec_sub(a->origin, b->origin), hull[CONVEX_MAX_POINTS];
    int count = difference(a, b, hull);
    double radius = a->radius + b->radius, margin = radius - slop;
    if (margin <= 0 && count >= 3) {
        *impact = enter_sharp(start, motion, hull, count, margin);
    } else {
        margin = fr_greater(margin, 0);
        *impact = enter_round(start, motion, hull, count, margin);
    }
    if (!(impact->rank <= 1 + ROUNDING))
        return false;
    double early = (radius - margin) / -vec_dot(motion, impact->normal);
    impact->fraction = fr_clamp(impact->fraction - early, 0, 1);
    return true;
}

/* The face or corner that lies furthest along `normal`: how far, and its span across that. */
typedef struct {
    double height, from, to;
} Feature;

static Feature feature_of(const Convex *convex, FVec2 normal, double sign)
{
    const double level = 1e-6;
    FVec2 box[4];
    const FVec2 *points;
    int count = outline_of(convex, box, &points);
    Feature feature = {-INFINITY, INFINITY, -INFINITY};
    for (int i = 0; i < count; i++)
        feature.height = fr_greater(feature.height, sign * vec_dot(points[i], normal));
    for (int i = 0; i < count; i++) {
        /* With no branch: a corner below the level is taken out of the running. */
        double below = feature.height - level - sign * vec_dot(points[i], normal);
        double handicap = (below > 0) * EXTENT_LIMIT, across = vec_cross(normal, points[i]);
        feature.from = fr_lesser(across + handicap, feature.from);
        feature.to = fr_greater(across - handicap, feature.to);
    }
    return feature;
}

FVec2 fr_meeting_point(const Convex *a, FVec2 shift, const Convex *b, FVec2 normal)
{
    Feature own = feature_of(a, normal, -1), other = feature_of(b, normal, 1);
    double offset = vec_cross(normal, vec_add(vec_sub(a->origin, b->origin), shift));
    double across =
        (fr_greater(own.from + offset, other.from) + fr_lesser(own.to + offset, other.to)) / 2;
    return vec_add(b->origin, vec_add(vec_scale(normal, other.height + b->radius),
                                      (FVec2){-normal.y * across, normal.x * across}));
}
