/* Building and reading a path, segment by segment. */
#include "path/path.h"

FPath *frost_path_create(void)
{
    return FR_NEW(FPath);
}

void frost_path_destroy(FPath *path)
{
    if (!path)
        return;
    FR_ARRAY_FREE(&path->kinds);
    FR_ARRAY_FREE(&path->points);
    FR_ARRAY_FREE(&path->milestones);
    fr_free(path);
}

FPath *frost_path_copy(const FPath *path)
{
    FPath *copy = path ? frost_path_create() : NULL;
    if (!copy)
        return NULL;
    copy->winding = path->winding;
    frost_path_append(copy, path, false);
    if (!copy->out_of_memory)
        return copy;
    frost_path_destroy(copy);
    return NULL;
}

void frost_path_clear(FPath *path)
{
    if (!path)
        return;
    path->kinds.count = path->points.count = path->milestones.count = path->measured = 0;
    path->out_of_memory = false;
}

bool frost_path_failed(const FPath *path)
{
    return !path || path->out_of_memory;
}

void frost_path_set_winding(FPath *path, FWinding winding)
{
    if (path)
        path->winding = winding;
}

FWinding frost_path_winding(const FPath *path)
{
    return fr_path_or_empty(path)->winding;
}

static bool ends_with(const FPath *path, FSegmentKind kind)
{
    return path->kinds.count > 0 && path->kinds.items[path->kinds.count - 1] == kind;
}

static inline void push(FPath *path, FSegmentKind kind, const FVec2 *points)
{
    int count = fr_segment_points(kind);
    if (path->out_of_memory || !FR_ARRAY_RESERVE(&path->points, path->points.count + count) ||
        !FR_ARRAY_PUSH(&path->kinds, (uint8_t)kind)) {
        path->out_of_memory = true;
        return;
    }
    if (kind == FROST_SEGMENT_MOVE)
        path->figure_start = path->points.count;
    for (int i = 0; i < count; i++)
        path->points.items[path->points.count++] = points[i];
}

void frost_path_move_to(FPath *path, double x, double y)
{
    if (!path)
        return;
    if (ends_with(path, FROST_SEGMENT_MOVE))
        path->points.items[path->figure_start] = (FVec2){x, y};
    else
        push(path, FROST_SEGMENT_MOVE, &(FVec2){x, y});
}

static inline void continue_figure(FPath *path, FSegmentKind kind, const FVec2 *points)
{
    if (!path)
        return;
    if (path->kinds.count == 0 || ends_with(path, FROST_SEGMENT_CLOSE)) {
        FVec2 start = path->kinds.count ? path->points.items[path->figure_start] : points[0];
        frost_path_move_to(path, start.x, start.y);
    }
    push(path, kind, points);
}

void frost_path_line_to(FPath *path, double x, double y)
{
    if (!path || path->kinds.count == 0)
        frost_path_move_to(path, x, y);
    else
        continue_figure(path, FROST_SEGMENT_LINE, &(FVec2){x, y});
}

void frost_path_quad_to(FPath *path, double cx, double cy, double x, double y)
{
    continue_figure(path, FROST_SEGMENT_QUAD, (FVec2[]){{cx, cy}, {x, y}});
}

void frost_path_cubic_to(FPath *path, double c1x, double c1y, double c2x, double c2y, double x,
                         double y)
{
    continue_figure(path, FROST_SEGMENT_CUBIC, (FVec2[]){{c1x, c1y}, {c2x, c2y}, {x, y}});
}

void frost_path_close(FPath *path)
{
    if (!path || path->kinds.count == 0 || ends_with(path, FROST_SEGMENT_CLOSE))
        return;
    FVec2 start = path->points.items[path->figure_start];
    push(path, FROST_SEGMENT_CLOSE, &start);
}

bool frost_path_current_point(const FPath *path, FVec2 *point)
{
    if (!path || path->points.count == 0)
        return false;
    *point = path->points.items[path->points.count - 1];
    return true;
}

bool frost_path_next(const FPath *path, FSegment *segment)
{
    PathWalk walk = {path, segment->cursor[0], segment->cursor[1]};
    if (!path || !fr_walk_next(&walk) || walk.next_point > path->points.count)
        return false;
    const FVec2 *p = walk.points;
    int last = fr_segment_points(walk.kind) - 1;
    FVec2 from = walk.kind == FROST_SEGMENT_MOVE ? p[0] : p[-1];
    *segment = (FSegment){.kind = walk.kind,
                          .from = from,
                          .control1 = last > 0 ? p[0] : from,
                          .control2 = last > 0 ? p[last - 1] : p[0],
                          .to = p[last],
                          .cursor = {walk.next_kind, walk.next_point}};
    return true;
}

void frost_path_append(FPath *path, const FPath *other, bool connect)
{
    if (!path || !other)
        return;
    /* When `other` is `path`, it grows on the way, and a move at its end is overwritten. */
    size_t count = other->kinds.count;
    FVec2 end = {0, 0};
    frost_path_current_point(other, &end);
    path->out_of_memory |= other->out_of_memory;
    connect = connect && !ends_with(path, FROST_SEGMENT_CLOSE);
    FSegment s = {0};
    for (size_t i = 0; i < count && frost_path_next(other, &s); i++) {
        FVec2 to = i + 1 == count ? end : s.to;
        if (s.kind == FROST_SEGMENT_LINE || (i == 0 && connect))
            frost_path_line_to(path, to.x, to.y);
        else if (s.kind == FROST_SEGMENT_MOVE)
            frost_path_move_to(path, to.x, to.y);
        else if (s.kind == FROST_SEGMENT_QUAD)
            continue_figure(path, s.kind, (FVec2[]){s.control1, to});
        else if (s.kind == FROST_SEGMENT_CUBIC)
            continue_figure(path, s.kind, (FVec2[]){s.control1, s.control2, to});
        else
            frost_path_close(path);
    }
}

void frost_path_transform(FPath *path, FTransform transform)
{
    if (!path)
        return;
    path->measured = 0;
    for (size_t i = 0; i < path->points.count; i++)
        path->points.items[i] = fr_apply(&transform, path->points.items[i]);
}

bool fr_points_are_finite(const FVec2 *points, size_t count)
{
    bool finite = true;
    for (size_t i = 0; i < count; i++)
        finite &= vec_is_finite(points[i]);
    return finite;
}
