/* From a user's shape and a transform to a convex shape in the world. */
#include "scene/collide/convex.h"

#include <string.h>

/* Andrew's monotone chain. */
int fr_hull(FVec2 *points, int count)
{
    for (int i = 1; i < count; i++) {
        FVec2 point = points[i];
        int j = i;
        for (; j > 0 && (point.x < points[j - 1].x ||
                         (point.x == points[j - 1].x && point.y < points[j - 1].y));
             j--)
            points[j] = points[j - 1];
        points[j] = point;
    }
    if (count < 2 || (points[0].x == points[count - 1].x && points[0].y == points[count - 1].y))
        return count > 0;
    FVec2 hull[2 * CONVEX_MAX_POINTS];
    int size = 0;
    for (int back = 0; back < 2; back++, size--) {
        for (int i = 0, first = size; i < count; i++) {
            FVec2 point = points[back ? count - 1 - i : i];
            while (size >= first + 2 && vec_cross(vec_sub(hull[size - 1], hull[size - 2]),
                                                  vec_sub(point, hull[size - 1])) <= 0)
                size--;
            hull[size++] = point;
        }
    }
    size = fr_min(size, count);
    memcpy(points, hull, size * sizeof *points);
    return size;
}

bool fr_shape_is_valid(const FHitShape *shape)
{
    const FRect *box = &shape->box;
    double sum = box->x + box->y + box->width + box->height;
    if (shape->kind != FROST_HIT_POLYGON)
        return (unsigned)shape->kind < FROST_HIT_POLYGON && isfinite(sum);
    if (!shape->points || shape->count < 1 || shape->count > FROST_HIT_MAX_POINTS)
        return false;
    for (size_t i = 0; i < shape->count; i++)
        sum += shape->points[i].x + shape->points[i].y;
    return isfinite(sum);
}

static void place_ellipse(Convex *convex, FVec2 across, FVec2 down)
{
    const double cosine = 0.92387953251128674, sine = 0.38268343236508977; /* of 1/16 turn */
    FVec2 at = {1, 0};
    for (convex->count = 0; convex->count < 16; convex->count++) {
        convex->points[convex->count] = vec_add(vec_scale(across, at.x), vec_scale(down, at.y));
        at = (FVec2){at.x * cosine - at.y * sine, at.x * sine + at.y * cosine};
    }
}

void fr_convex_place(Convex *convex, const FHitShape *shape, const FTransform *m, bool is_hull)
{
    FVec2 half = {shape->box.width / 2, shape->box.height / 2};
    FVec2 across = {m->xx * half.x, m->yx * half.x}, down = {m->xy * half.y, m->yy * half.y};
    bool is_polygon = shape->kind == FROST_HIT_POLYGON;
    convex->origin = fr_apply(
        m, is_polygon ? shape->points[0] : (FVec2){shape->box.x + half.x, shape->box.y + half.y});
    convex->half = (FVec2){0, 0};
    convex->radius = 0;
    convex->count = 0;
    if (is_polygon) {
        for (size_t i = 0; i < shape->count; i++)
            convex->points[convex->count++] =
                vec_map(m, vec_sub(shape->points[i], shape->points[0]));
        is_hull = is_hull && m->xx * m->yy > m->xy * m->yx;
    } else if (shape->kind == FROST_HIT_CIRCLE) {
        double square = vec_dot(across, across);
        if (fabs(square - vec_dot(down, down)) + fabs(vec_dot(across, down)) <= 1e-9 * square) {
            convex->radius = sqrt(square);
            return;
        }
        place_ellipse(convex, across, down);
        is_hull = vec_cross(across, down) > 0;
    } else if (across.y == 0 && down.x == 0) {
        convex->half = (FVec2){fabs(across.x), fabs(down.y)};
        return;
    } else {
        convex->count = 4;
        convex->points[0] = vec_add(across, down);
        convex->points[1] = vec_sub(down, across);
        convex->points[2] = vec_scale(convex->points[0], -1);
        convex->points[3] = vec_sub(across, down);
        is_hull = vec_cross(across, down) > 0;
    }
    if (!is_hull)
        convex->count = fr_hull(convex->points, convex->count);
}

/* A polygon's origin lies in it. */
Extent fr_convex_bounds(const Convex *convex)
{
    FVec2 half = convex->half;
    Extent bounds = {-half.x, -half.y, half.x, half.y};
    for (const FVec2 *at = convex->points; at < convex->points + convex->count; at++)
        bounds = fr_extent_union(bounds, (Extent){at->x, at->y, at->x, at->y});
    return fr_extent_move(fr_extent_grow(bounds, convex->radius), convex->origin);
}
