/* Rectangles, polygons and all that is made of elliptical arcs. */
#include "path/path.h"

#define DIAGONAL 0.70710678118654752440
/* 4/3 tan(π/16). A curve over an eighth of a turn strays by 4 millionths of the radius. */
#define EIGHTH_HANDLE 0.26521648983954400922

static const FVec2 compass[] = {{1, 0},  {DIAGONAL, DIAGONAL},   {0, 1},  {-DIAGONAL, DIAGONAL},
                                {-1, 0}, {-DIAGONAL, -DIAGONAL}, {0, -1}, {DIAGONAL, -DIAGONAL}};

/* An ellipse is the transform that makes it from the unit circle. */
static FTransform ellipse_in(FRect bounds)
{
    double rx = bounds.width / 2, ry = bounds.height / 2;
    return (FTransform){rx, 0, 0, ry, bounds.x + rx, bounds.y + ry};
}

static FVec2 on_circle(double angle)
{
    return (FVec2){cos(angle), sin(angle)};
}

static void move_to(FPath *path, FVec2 point)
{
    frost_path_move_to(path, point.x, point.y);
}

static void line_to(FPath *path, FVec2 point)
{
    frost_path_line_to(path, point.x, point.y);
}

static void add_piece(FPath *path, const FTransform *ellipse, FVec2 from, FVec2 to, double handle)
{
    FVec2 first = fr_apply(ellipse, vec_step(from, vec_left(from), -handle));
    FVec2 second = fr_apply(ellipse, vec_step(to, vec_left(to), handle));
    FVec2 end = fr_apply(ellipse, to);
    frost_path_cubic_to(path, first.x, first.y, second.x, second.y, end.x, end.y);
}

static void add_eighths(FPath *path, const FTransform *ellipse, int first, int count)
{
    for (int i = first; i < first + count; i++)
        add_piece(path, ellipse, compass[i % 8], compass[(i + 1) % 8], EIGHTH_HANDLE);
}

/* Goes on from `from`, a point of the unit circle, by at most a full turn. */
static void add_sweep(FPath *path, const FTransform *ellipse, FVec2 from, double sweep)
{
    int count = (int)fr_clamp(ceil(fabs(sweep) / (FROST_PI / 4) - 1e-9), 1, 8);
    double handle = 4.0 / 3 * tan(sweep / count / 4);
    FVec2 turn = on_circle(sweep / count), start = from;
    for (int i = 1; i <= count; i++) {
        FVec2 to = vec_step(vec_scale(from, turn.x), vec_left(from), -turn.y);
        if (i == count && fabs(sweep) == 2 * FROST_PI)
            to = start;
        add_piece(path, ellipse, from, to, handle);
        from = to;
    }
}

void frost_path_add_polyline(FPath *path, const FVec2 *points, size_t count)
{
    for (size_t i = 0; i < count; i++)
        (i == 0 ? move_to : line_to)(path, points[i]);
}

void frost_path_add_polygon(FPath *path, const FVec2 *points, size_t count)
{
    frost_path_add_polyline(path, points, count);
    if (count > 0)
        frost_path_close(path);
}

void frost_path_add_rect(FPath *path, FRect rect)
{
    Extent e = fr_extent_of(rect);
    if (!fr_rect_is_empty(rect))
        frost_path_add_polygon(
            path,
            (FVec2[]){{e.left, e.top}, {e.right, e.top}, {e.right, e.bottom}, {e.left, e.bottom}},
            4);
}

void frost_path_add_round_rect(FPath *path, FRect rect, double radius)
{
    if (!(radius > 0) || fr_rect_is_empty(rect)) {
        frost_path_add_rect(path, rect);
        return;
    }
    radius = fr_lesser(radius, fr_lesser(rect.width, rect.height) / 2);
    /* A side of no length must be exactly so, or it could run backwards and get sharp joins. */
    double left = rect.x + radius, right = left + (rect.width - 2 * radius);
    double top = rect.y + radius, bottom = top + (rect.height - 2 * radius);
    const FVec2 centers[] = {{right, top}, {right, bottom}, {left, bottom}, {left, top}};
    frost_path_move_to(path, left, top - radius);
    for (int i = 0; i < 4; i++) {
        FTransform corner = {radius, 0, 0, radius, centers[i].x, centers[i].y};
        int first = (6 + 2 * i) % 8;
        line_to(path, fr_apply(&corner, compass[first]));
        add_eighths(path, &corner, first, 2);
    }
    frost_path_close(path);
}

void frost_path_add_ellipse(FPath *path, FRect bounds)
{
    if (fr_rect_is_empty(bounds))
        return;
    FTransform ellipse = ellipse_in(bounds);
    move_to(path, fr_apply(&ellipse, compass[0]));
    add_eighths(path, &ellipse, 0, 8);
    frost_path_close(path);
}

void frost_path_add_arc(FPath *path, const FArc *arc)
{
    if (fr_rect_is_empty(arc->bounds) || !(fabs(arc->sweep) > 0))
        return;
    FTransform ellipse = ellipse_in(arc->bounds);
    FVec2 from = on_circle(arc->start);
    move_to(path, fr_apply(&ellipse, from));
    add_sweep(path, &ellipse, from, fr_clamp(arc->sweep, -2 * FROST_PI, 2 * FROST_PI));
    if (arc->kind == FROST_ARC_PIE)
        frost_path_line_to(path, ellipse.tx, ellipse.ty);
    if (arc->kind != FROST_ARC_OPEN)
        frost_path_close(path);
}

void frost_path_arc_to(FPath *path, const FArcTo *arc)
{
    FVec2 from, to = {arc->x, arc->y};
    double rx = fabs(arc->radius_x), ry = fabs(arc->radius_y);
    if (!frost_path_current_point(path, &from) || rx == 0 || ry == 0) {
        line_to(path, to);
        return;
    }
    if (vec_equal(from, to))
        return;

    /* Half the chord, where the ellipse is the unit circle. */
    FVec2 axis = on_circle(arc->rotation), half = vec_scale(vec_sub(to, from), 0.5);
    FVec2 chord = {vec_dot(axis, half) / rx, vec_cross(axis, half) / ry};
    double sine = vec_length(chord), growth = fr_greater(1, sine);
    if (sine < 1e-9 && !arc->large) {
        line_to(path, to);
        return;
    }
    rx *= growth;
    ry *= growth;
    sine = fr_lesser(1, sine);
    FVec2 along = vec_unit(chord, (FVec2){1, 0});
    double turn = arc->clockwise ? 1 : -1, cosine = sqrt(1 - sine * sine) * (arc->large ? -1 : 1);
    FVec2 start = vec_step(vec_scale(along, -sine), vec_left(along), cosine * turn);

    FTransform ellipse = {axis.x * rx, axis.y * rx, -axis.y * ry, axis.x * ry, 0, 0};
    FVec2 center = vec_sub(from, vec_map(&ellipse, start));
    ellipse.tx = center.x;
    ellipse.ty = center.y;
    add_sweep(path, &ellipse, start, 2 * atan2(sine, cosine) * turn);
    if (!path->out_of_memory)
        path->points.items[path->points.count - 1] = to;
}
