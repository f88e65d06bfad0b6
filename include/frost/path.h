/* Paths of lines and curves, and the pen that strokes them. A path belongs to no canvas or game, so
 * any callback may make these calls. A path with a point that is not finite counts as empty.
 * So does the NULL of a failed creation, which ignores changes and reads as failed. */
#ifndef FROST_PATH_H
#define FROST_PATH_H

#include <frost/error.h>
#include <frost/geometry.h>

FROST_BEGIN_API

#define FROST_MAX_DASHES 16
/* The most corners of the polygons that stand for the visible part of one shape. */
#define FROST_MAX_OUTLINE_POINTS 8388608
#define FROST_MAX_SVG_BYTES 16777216

typedef struct FPath FPath;

typedef enum { FROST_NON_ZERO, FROST_EVEN_ODD } FWinding;
typedef enum { FROST_ARC_OPEN, FROST_ARC_CHORD, FROST_ARC_PIE } FArcKind;
typedef enum { FROST_CAP_BUTT, FROST_CAP_ROUND, FROST_CAP_SQUARE } FCap;
typedef enum { FROST_JOIN_MITER, FROST_JOIN_ROUND, FROST_JOIN_BEVEL } FJoin;

/* A dash pattern with a negative or endless length, or with no gap, is a solid line. */
typedef struct {
    double width; /* 0 draws nothing */
    FCap cap;
    FJoin join;
    double miter_limit;              /* in widths; default 10 */
    double dashes[FROST_MAX_DASHES]; /* lengths, on and off by turns */
    int dash_count;                  /* 0 for a solid line */
    double dash_offset;              /* how far into the pattern each figure starts */
} FStroke;

/* Part of the ellipse that fills `bounds`. Angle 0 is to the right. */
typedef struct {
    FRect bounds;
    double start, sweep;
    FArcKind kind;
} FArc;

/* An arc from the current point to (x, y), as in SVG. Radii too small to reach grow until they do;
 * a radius of 0 gives a line. */
typedef struct {
    double x, y;
    double radius_x, radius_y;
    double rotation; /* of the ellipse */
    bool large;      /* the way that is more than half a turn */
    bool clockwise;
} FArcTo;

typedef enum {
    FROST_SEGMENT_MOVE,
    FROST_SEGMENT_LINE,
    FROST_SEGMENT_QUAD,
    FROST_SEGMENT_CUBIC,
    FROST_SEGMENT_CLOSE,
} FSegmentKind;

typedef struct {
    FSegmentKind kind;
    FVec2 from, control1, control2, to; /* a quadratic curve has its control point in both */
    size_t cursor[2];                   /* belongs to frost_path_next */
} FSegment;

typedef struct {
    FVec2 position;
    FVec2 tangent; /* the direction of travel, 1 long */
} FPathPoint;

/* Life */

/* An empty path with the non-zero rule, or NULL when out of memory. */
FPath *frost_path_create(void);
/* From SVG path data, such as "M0 0h10v10z", in any locale. An error gives the line and column. */
FPath *frost_path_from_svg(const char *data, FError *error);
/* The area that `stroke` would cover, as polygons within a thousandth of its width. */
FPath *frost_path_stroked(const FPath *path, const FStroke *stroke, FError *error);
/* NULL when out of memory. */
FPath *frost_path_copy(const FPath *path);
/* Accepts NULL. */
void frost_path_destroy(FPath *path);
/* Empties the path and keeps its memory. */
void frost_path_clear(FPath *path);
/* Whether memory ran out since it was last empty. Drawing it then sets the canvas's error. */
bool frost_path_failed(const FPath *path);
void frost_path_set_winding(FPath *path, FWinding winding);
FWinding frost_path_winding(const FPath *path);

/* Building: in an empty path, a segment starts at its own first point */

void frost_path_move_to(FPath *path, double x, double y);
void frost_path_line_to(FPath *path, double x, double y);
void frost_path_quad_to(FPath *path, double cx, double cy, double x, double y);
void frost_path_cubic_to(FPath *path, double c1x, double c1y, double c2x, double c2y, double x,
                         double y);
void frost_path_arc_to(FPath *path, const FArcTo *arc);
/* Goes back to the figure's start, where the next segment begins a new figure. */
void frost_path_close(FPath *path);

/* Each adds a figure of its own, or nothing if it is empty. Rectangles run clockwise from the top
 * left, ellipses from the right. */
void frost_path_add_rect(FPath *path, FRect rect);
void frost_path_add_round_rect(FPath *path, FRect rect, double radius);
void frost_path_add_ellipse(FPath *path, FRect bounds);
void frost_path_add_arc(FPath *path, const FArc *arc);
void frost_path_add_polygon(FPath *path, const FVec2 *points, size_t count);
void frost_path_add_polyline(FPath *path, const FVec2 *points, size_t count);

/* `connect` joins an open figure to the start of `other` by a line. `other` may be `path`. */
void frost_path_append(FPath *path, const FPath *other, bool connect);
void frost_path_transform(FPath *path, FTransform transform);

/* Reading */

/* False when the path is empty. */
bool frost_path_current_point(const FPath *path, FVec2 *point);
/* Steps to the next segment: for (FSegment s = {0}; frost_path_next(path, &s);) */
bool frost_path_next(const FPath *path, FSegment *segment);
/* The smallest upright rectangle around its lines and curves; all zero if it has none. */
FRect frost_path_bounds(const FPath *path);
/* Whether filling would cover the point. As with a rectangle, left and top edges are inside. */
bool frost_path_contains(const FPath *path, FVec2 point);

/* Following: the first call after a change measures the path, which needs memory */

/* Of all its figures; the jumps between them count for nothing. */
double frost_path_length(FPath *path);
/* `distance` is clamped to the length. A path of no length gives its start, facing right. */
FPathPoint frost_path_point_at(FPath *path, double distance);

FROST_END_API

#endif
