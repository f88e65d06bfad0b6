/* One description of a drawing, which Frost and its peers each paint in their own terms. The test
 * compares their pictures and the benchmark their times. */
#ifndef PAINTERS_PAINTER_H
#define PAINTERS_PAINTER_H

#include <frost/canvas.h>

#define PAINTER_FONT "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"

enum { MAX_POINTS = 8, MAX_CLIPS = 2 };

typedef enum {
    FIGURE_RECT,
    FIGURE_ROUND_RECT,
    FIGURE_CIRCLE,
    FIGURE_ELLIPSE,
    FIGURE_ARC,
    FIGURE_POLYGON,
    FIGURE_POLYLINE, /* always stroked */
    FIGURE_LINE,     /* always stroked */
    FIGURE_PATH,
    FIGURE_SPRITE,
    FIGURE_NINE_SLICE,
    FIGURE_CLEAR,
    FIGURE_TEXT, /* as high as the rectangle, and standing on its bottom edge */
} FigureKind;

typedef enum { INK_COLOR, INK_LINEAR, INK_RADIAL, INK_TEXTURE } InkKind;

/* Square pictures: a soft blob with a clear margin, and an opaque tile. */
typedef enum { ART_BLOB, ART_TILE, ART_COUNT } Art;

typedef struct {
    const FPath *path; /* or else the rectangle */
    FRect rect;
} ClipArea;

typedef struct {
    /* The state, in the order in which it is set. */
    FTransform transform;
    bool aliased;
    ClipArea clips[MAX_CLIPS];
    int clip_count;
    FBlend blend;
    double opacity;
    FFilter filter;
    InkKind ink;
    FColor color;
    FGradient gradient;
    FRect ink_box; /* a gradient's diagonal, a centre and a radius, or a texture's anchor */
    Art art;
    FStroke stroke;

    /* If not 0, the figure is drawn twice, a little apart, in a layer of this opacity. */
    double layer_opacity;

    FigureKind figure;
    bool stroked;
    FRect rect;
    double radius;
    FArc arc; /* its bounds are `rect` */
    FVec2 points[MAX_POINTS];
    size_t point_count;
    const FPath *path;
    FSprite sprite; /* with its source and size filled in */
    FInsets borders;
    const char *text;
} Drawing;

typedef struct {
    int width, height;
    int art_side;
    const uint32_t *art[ART_COUNT]; /* premultiplied; they outlive the painter */
    bool precise;                   /* accuracy counts for more than speed */
} Easel;

/* Each keeps its state in statics, and aborts if it cannot work. Pixels are premultiplied. */
typedef struct {
    const char *name;
    void (*open)(const Easel *easel);
    void (*close)(void);
    void (*write)(const uint32_t *pixels);
    void (*read)(uint32_t *pixels);
    /* Sets the state. False, with no `end` to follow, if this painter has no such feature. */
    bool (*begin)(const Drawing *drawing);
    /* Draws the figure, moved by `at`. */
    void (*draw)(const Drawing *drawing, FVec2 at);
    /* Restores the state, and finishes all pixels. */
    void (*end)(void);
} Painter;

extern const Painter frost_painter, cairo_painter;

/* Fills `side` x `side` pixels. */
void make_art(Art art, int side, uint32_t *pixels);

static inline FRect moved_rect(FRect rect, FVec2 by)
{
    return (FRect){rect.x + by.x, rect.y + by.y, rect.width, rect.height};
}

static inline void move_points(const Drawing *drawing, FVec2 by, FVec2 *points)
{
    for (size_t i = 0; i < drawing->point_count; i++)
        points[i] = (FVec2){drawing->points[i].x + by.x, drawing->points[i].y + by.y};
}

/* Where a layer's second figure goes. */
static inline FVec2 echo_of(FVec2 at)
{
    return (FVec2){at.x + 3, at.y + 2};
}

#endif
