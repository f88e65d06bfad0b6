/* Paths of lines and curves, and the pen that strokes them. */
#ifndef FROST_PATH_H
#define FROST_PATH_H

#include <frost/error.h>
#include <frost/geometry.h>

FROST_BEGIN_API

#define FROST_MAX_DASHES 16

typedef struct FPath FPath;

typedef enum { FROST_NON_ZERO, FROST_EVEN_ODD } FWinding;
typedef enum { FROST_ARC_OPEN, FROST_ARC_CHORD, FROST_ARC_PIE } FArcKind;
typedef enum { FROST_CAP_BUTT, FROST_CAP_ROUND, FROST_CAP_SQUARE } FCap;
typedef enum { FROST_JOIN_MITER, FROST_JOIN_ROUND, FROST_JOIN_BEVEL } FJoin;

typedef struct {
    double width; /* 0 draws nothing */
    FCap cap;
    FJoin join;
    double miter_limit;              /* in widths; default 10 */
    double dashes[FROST_MAX_DASHES]; /* lengths, on and off by turns */
    int dash_count;                  /* 0 for a solid line */
    double dash_offset;
} FStroke;

/* Part of the ellipse that fills `bounds`. Angle 0 is to the right. */
typedef struct {
    FRect bounds;
    double start, sweep;
    FArcKind kind;
} FArc;

/* An empty path with the non-zero rule, or NULL when out of memory. */
FPath *frost_path_create(void);
void frost_path_destroy(FPath *path);
/* Empties the path and keeps its memory. */
void frost_path_clear(FPath *path);
void frost_path_set_winding(FPath *path, FWinding winding);
FWinding frost_path_winding(const FPath *path);

void frost_path_move_to(FPath *path, double x, double y);
void frost_path_line_to(FPath *path, double x, double y);
void frost_path_quad_to(FPath *path, double cx, double cy, double x, double y);
void frost_path_cubic_to(FPath *path, double c1x, double c1y, double c2x, double c2y, double x,
                         double y);
void frost_path_close(FPath *path);

/* Each adds a figure of its own. */
void frost_path_add_rect(FPath *path, FRect rect);
void frost_path_add_round_rect(FPath *path, FRect rect, double radius);
void frost_path_add_ellipse(FPath *path, FRect bounds);
void frost_path_add_arc(FPath *path, const FArc *arc);
void frost_path_add_polygon(FPath *path, const FVec2 *points, size_t count);
void frost_path_add_polyline(FPath *path, const FVec2 *points, size_t count);

FROST_END_API

#endif
