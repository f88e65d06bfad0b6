/* The built-in classes. Each frost_add_ call is frost_add for that class, or for a subclass of it
 * named in desc->cls. A setter does nothing to an object of another class. Colour, blend, filter
 * and opacity are every object's: see object.h. Running out of memory fails the game. */
#ifndef FROST_OBJECTS_H
#define FROST_OBJECTS_H

#include <frost/object.h>
#include <frost/text.h>

FROST_BEGIN_API

/* Images. The object's colour tints the image */

extern const FObjectClass FImageObject;

/* Holds a reference to `image`, which may be NULL. */
FObject frost_add_image(FObject parent, FImage *image, const FObjectDesc *desc);
/* With these two the size follows that of the source, unless it was set to another. A new image
 * starts whole, as does an empty `source`. */
void frost_object_set_image(FObject object, FImage *image);
void frost_object_set_source(FObject object, FPixelRect source);
FImage *frost_object_image(FObject object);
/* Mirrors the picture within its box, and not the children. */
void frost_object_set_flip(FObject object, bool x, bool y);
/* Replaces the colours, as strongly as the alpha of `color` says. */
void frost_object_set_flash(FObject object, FColor color);

/* Shapes. Each fills its box with its colour; for an outline alone, use FROST_TRANSPARENT */

extern const FObjectClass FShapeObject;

FObject frost_add_rect(FObject parent, double width, double height, const FObjectDesc *desc);
FObject frost_add_round_rect(FObject parent, double width, double height, double radius,
                             const FObjectDesc *desc);
/* These three are anchored at their centre, unless `desc` has an anchor other than {0, 0}. */
FObject frost_add_circle(FObject parent, double radius, const FObjectDesc *desc);
FObject frost_add_ellipse(FObject parent, double width, double height, const FObjectDesc *desc);
FObject frost_add_arc(FObject parent, double radius, double start, double sweep, FArcKind kind,
                      const FObjectDesc *desc);
/* These copy their points, which are in the object's own coordinates and set its size and anchor.
 * A line is stroked in the object's colour. */
FObject frost_add_line(FObject parent, FVec2 from, FVec2 to, double width, const FObjectDesc *desc);
FObject frost_add_polygon(FObject parent, const FVec2 *points, size_t count,
                          const FObjectDesc *desc);
FObject frost_add_path(FObject parent, const FPath *path, const FObjectDesc *desc);

/* Each makes it that kind of shape. */
void frost_object_set_corner_radius(FObject object, double radius);
void frost_object_set_arc(FObject object, double start, double sweep, FArcKind kind);
void frost_object_set_path(FObject object, const FPath *path);
/* NULL is no outline. A `color` of 0 is the object's. */
void frost_object_set_stroke(FObject object, const FStroke *stroke, FColor color);
/* Each holds a reference, and NULL goes back to the colour. A paint's origin is the top left of the
 * box; for a line, polygon or path it is that of the points. */
void frost_object_set_paint(FObject object, FPaint *paint);
void frost_object_set_stroke_paint(FObject object, FPaint *paint);

/* Text. Its box is that of its lines, and changes with them */

extern const FObjectClass FTextObject;

/* Copies `text` and `style`, which may be NULL. The object's anchor takes the place of the style's,
 * and the style's colour, if any, becomes the object's. */
FObject frost_add_text(FObject parent, const char *text, const FTextStyle *style,
                       const FObjectDesc *desc);
/* Setting the text that it already has costs next to nothing. */
void frost_object_set_text(FObject object, const char *format, ...) FROST_PRINTF(2, 3);
/* Valid until the text or the style changes; "" for another class. */
const char *frost_object_text(FObject object);
void frost_object_set_text_style(FObject object, const FTextStyle *style);
FTextStyle frost_object_text_style(FObject object);

FROST_END_API

#endif
