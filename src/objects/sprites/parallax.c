#include "base/geometry.h"

#include <frost/camera.h>
#include <frost/sprites.h>

/* Past this, copies are so small that one fill with a texture is quicker. */
enum { MAX_COPIES = 4096 };

static bool load(FObject self, void *data, FError *error)
{
    (void)error;
    FImage *image = frost_image_retain(((FParallaxLayer *)data)->image);
    double width = frost_image_width(image), height = frost_image_height(image);
    FVec2 size = frost_object_size(self);
    double zoom = size.x > 0 ? size.x / width : size.y > 0 ? size.y / height : 1;
    if (image)
        frost_object_set_size(self, size.x > 0 ? size.x : width * zoom,
                              size.y > 0 ? size.y : height * zoom);
    return true;
}

static void destroy(FObject self, void *data)
{
    (void)self;
    frost_image_release(((FParallaxLayer *)data)->image);
}

/* How far the camera has taken the layer along, in the layer's coordinates. */
static FVec2 carried(FObject self, FVec2 depth)
{
    FObject camera = frost_game_drawing_camera(self.game);
    FTransform to_local;
    if (!frost_object_exists(camera) ||
        !frost_transform_invert(frost_object_transform(self), &to_local))
        return (FVec2){0, 0};
    FVec2 middle = frost_camera_position(camera), size = frost_object_size(camera);
    to_local.tx = to_local.ty = 0;
    return fr_apply(&to_local,
                    (FVec2){(middle.x - size.x / 2) * depth.x, (middle.y - size.y / 2) * depth.y});
}

/* Moves `start` to the first copy in view, and returns how many are. */
static double repeat(double *start, double length, double view_start, double view_length)
{
    *start += floor((view_start - *start) / length) * length;
    return ceil((view_start + view_length - *start) / length);
}

static void draw(FObject self, void *data, FCanvas *canvas)
{
    const FParallaxLayer *layer = data;
    FRect box = frost_object_box(self), view = frost_canvas_clip_bounds(canvas);
    if (!layer->image || fr_rect_is_empty(box) || fr_rect_is_empty(view))
        return;
    FVec2 shift = carried(self, layer->depth);
    box.x += shift.x;
    box.y += shift.y;
    double columns = 1, rows = 1;
    if (layer->repeat == FROST_REPEAT_X || layer->repeat == FROST_REPEAT_BOTH)
        columns = repeat(&box.x, box.width, view.x, view.width);
    if (layer->repeat == FROST_REPEAT_Y || layer->repeat == FROST_REPEAT_BOTH)
        rows = repeat(&box.y, box.height, view.y, view.height);
    if (!(columns >= 1 && rows >= 1))
        return;
    FColor tint = frost_object_color(self);
    FSprite copy = {
        .width = box.width, .height = box.height, .tint = tint == FROST_WHITE ? 0 : tint};
    frost_canvas_set_antialias(canvas, false); /* soft edges would leave seams */
    if (columns * rows > MAX_COPIES) {
        FPaint *texture = frost_paint_texture(layer->image, box, NULL);
        FRect area = {box.x, box.y, columns * box.width, rows * box.height};
        frost_canvas_set_paint(canvas, texture);
        if (texture)
            frost_canvas_fill_rect(canvas, area);
        frost_paint_release(texture);
        return;
    }
    for (int row = 0; row < (int)rows; row++)
        for (int column = 0; column < (int)columns; column++) {
            copy.x = box.x + column * box.width;
            copy.y = box.y + row * box.height;
            frost_canvas_draw_sprite(canvas, layer->image, &copy);
        }
}

const FObjectClass FParallaxObject = {.name = "FParallaxObject",
                                      .data_size = sizeof(FParallaxLayer),
                                      .load = load,
                                      .destroy = destroy,
                                      .draw = draw};

FObject frost_add_parallax(FObject parent, const FParallaxLayer *layer, const FObjectDesc *desc)
{
    return frost_add_derived(parent, &FParallaxObject, layer, desc);
}
