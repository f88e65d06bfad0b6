/* Small ready classes. The rules of objects.h hold here too, and all run on their object's time. */
#ifndef FROST_COMPONENTS_H
#define FROST_COMPONENTS_H

#include <frost/objects.h>
#include <frost/timer.h>

FROST_BEGIN_API

/* Text that types itself out. The parent class is FTextObject, and setting another text starts
 * anew. Its box is that of the whole text, so no word jumps to the next line */

extern const FObjectClass FTypewriterObject;

typedef struct {
    double speed;          /* characters a second; default: 30 */
    double pause;          /* extra seconds at a space or line end that follows . , ; : ! or ? */
    FObjectCallback typed; /* once in each tick that shows more, for a sound */
    FObjectCallback done;
    void *user;
} FTyping;

/* `style` and `typing` may be NULL. Set style->wrap_width for a text box. */
FObject frost_add_typewriter(FObject parent, const char *text, const FTextStyle *style,
                             const FTyping *typing, const FObjectDesc *desc);
/* Shows that many Unicode characters and goes on: 0 restarts, and SIZE_MAX skips to the end. */
void frost_object_set_typed(FObject object, size_t characters);
size_t frost_object_typed(FObject object);
bool frost_object_is_typing(FObject object);

/* Painters: a draw hook with no class to write */

extern const FObjectClass FPainterObject;

typedef void (*FPainter)(FObject self, void *user, FCanvas *canvas);

/* With no size it may draw anywhere. With one it is skipped when further off screen than its longer
 * side, unless frost_object_set_overhang says otherwise. */
FObject frost_add_painter(FObject parent, FPainter painter, void *user, const FObjectDesc *desc);

/* Timers that pause, slow down and end with their parent */

extern const FObjectClass FTimerObject;

typedef struct {
    double period; /* as in FTimerDesc */
    double delay;
    int times;
    FObjectCallback callback; /* handed the timer, which is destroyed after its last call */
    void *user;
} FTimerObjectDesc;

FObject frost_add_timer(FObject parent, const FTimerObjectDesc *timer, const FObjectDesc *desc);
/* Seconds to its next call. */
double frost_object_timer_remaining(FObject object);

/* Plots: a line in the object's colour, clipped to its box, with y upwards. It has gaps where a
 * value is not finite or jumps */

extern const FObjectClass FPlotObject;

#define FROST_PLOT_MAX_SAMPLES 1000000

typedef struct {
    double (*function)(double x, void *user);
    FVec2 (*curve)(double t, void *user); /* in place of `function` */
    void *user;
    double from, to; /* of x or t; default: 0 to 1 */
    /* The values at the box's left and bottom, and their spans. An axis with no span is fitted. */
    FRect view;
    int samples;       /* default: 512 */
    double line_width; /* default: 2 */
    FColor axes;       /* default: none */
} FPlot;

/* Samples it at once. The default size is 200 x 200. */
FObject frost_add_plot(FObject parent, const FPlot *plot, const FObjectDesc *desc);
/* Samples `plot`, or for NULL the last one again. */
void frost_object_set_plot(FObject object, const FPlot *plot);

/* A group that paints its children once, into an image, and then draws only that. The image covers
 * its box, or if it has no size, the boxes of all below it and 8 more on each side. If one of those
 * draws with no size either, as a batch may, the children are drawn as usual */

extern const FObjectClass FCacheObject;

/* `resolution` is image pixels to a unit; 0 means 1. */
FObject frost_add_cache(FObject parent, double resolution, const FObjectDesc *desc);
/* Paints it anew in the next frame, as happens by itself when it gains or loses a child or its box
 * changes. */
void frost_object_refresh_cache(FObject object);

/* A behaviour that destroys its parent once the parent's bounds have left `area`, in world
 * coordinates. One that starts outside may come in, unless it first strays by the area's size */

extern const FObjectClass FAreaLimitObject;

/* An empty `area` is what the main camera shows; in the HUD, the game's own rectangle. */
FObject frost_add_area_limit(FObject parent, FRect area);

FROST_END_API

#endif
