#include "base/geometry.h"

bool frost_rect_contains(FRect rect, FVec2 point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

bool frost_rect_overlaps(FRect a, FRect b)
{
    return !fr_rect_is_empty(a) && !fr_rect_is_empty(b) && a.x < b.x + b.width &&
           b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

FRect frost_rect_intersection(FRect a, FRect b)
{
    if (!frost_rect_overlaps(a, b))
        return (FRect){0};
    double left = fr_greater(a.x, b.x), top = fr_greater(a.y, b.y);
    return (FRect){left, top, fr_lesser(a.x + a.width, b.x + b.width) - left,
                   fr_lesser(a.y + a.height, b.y + b.height) - top};
}

FRect frost_rect_union(FRect a, FRect b)
{
    if (fr_rect_is_empty(a) || fr_rect_is_empty(b))
        return fr_rect_is_empty(a) ? b : a;
    double left = fr_lesser(a.x, b.x), top = fr_lesser(a.y, b.y);
    return (FRect){left, top, fr_greater(a.x + a.width, b.x + b.width) - left,
                   fr_greater(a.y + a.height, b.y + b.height) - top};
}

FTransform frost_transform_identity(void)
{
    return (FTransform){.xx = 1, .yy = 1};
}

FTransform frost_transform_translation(double x, double y)
{
    return (FTransform){.xx = 1, .yy = 1, .tx = x, .ty = y};
}

FTransform frost_transform_rotation(double angle)
{
    double sine = sin(angle), cosine = cos(angle);
    /* Quarter turns come out exact, so that they keep pixels sharp. */
    if (fabs(sine) == 1)
        cosine = 0;
    else if (fabs(cosine) == 1)
        sine = 0;
    return (FTransform){.xx = cosine, .yx = sine, .xy = -sine, .yy = cosine};
}

FTransform frost_transform_scaling(double x, double y)
{
    return (FTransform){.xx = x, .yy = y};
}

FTransform frost_transform_shearing(double x, double y)
{
    return (FTransform){.xx = 1, .yx = y, .xy = x, .yy = 1};
}

FTransform frost_transform_multiply(FTransform outer, FTransform inner)
{
    return fr_multiply(&outer, &inner);
}

bool frost_transform_invert(FTransform transform, FTransform *inverse)
{
    const FTransform *m = &transform;
    double determinant = m->xx * m->yy - m->xy * m->yx;
    FTransform result = {m->yy / determinant, -m->yx / determinant, -m->xy / determinant,
                         m->xx / determinant};
    FVec2 origin = fr_apply(&result, (FVec2){-m->tx, -m->ty});
    result.tx = origin.x;
    result.ty = origin.y;
    /* Any entry that is not finite shows in the origin. */
    if (!isfinite(determinant) || !isfinite(origin.x) || !isfinite(origin.y))
        return false;
    *inverse = result;
    return true;
}

FVec2 frost_transform_point(FTransform transform, FVec2 point)
{
    return fr_apply(&transform, point);
}

FRect frost_transform_bounds(FTransform transform, FRect rect)
{
    FVec2 corner = fr_apply(&transform, (FVec2){rect.x, rect.y});
    FVec2 across = {transform.xx * rect.width, transform.yx * rect.width};
    FVec2 down = {transform.xy * rect.height, transform.yy * rect.height};
    return (FRect){corner.x + fr_lesser(0, across.x) + fr_lesser(0, down.x),
                   corner.y + fr_lesser(0, across.y) + fr_lesser(0, down.y),
                   fabs(across.x) + fabs(down.x), fabs(across.y) + fabs(down.y)};
}
