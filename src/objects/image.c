#include "scene/scene.h"

#include <frost/objects.h>

typedef struct {
    FImage *image;
    FPixelRect source; /* all zero for the whole image */
    FColor flash;
    bool flip_x, flip_y;
} Picture;

static FVec2 natural_size(const Picture *picture)
{
    if (picture->source.width > 0)
        return (FVec2){picture->source.width, picture->source.height};
    return (FVec2){frost_image_width(picture->image), frost_image_height(picture->image)};
}

static void follow_size(FObject self, const Picture *picture, FVec2 old_natural)
{
    FVec2 size = frost_object_size(self), natural = natural_size(picture);
    frost_object_set_size(self, size.x == old_natural.x ? natural.x : size.x,
                          size.y == old_natural.y ? natural.y : size.y);
}

static bool load(FObject self, void *data, FError *error)
{
    (void)error;
    const Picture *picture = data;
    frost_image_retain(picture->image);
    follow_size(self, picture, (FVec2){0, 0});
    return true;
}

static void destroy(FObject self, void *data)
{
    (void)self;
    Picture *picture = data;
    frost_image_release(picture->image);
    picture->image = NULL;
}

static void paint(const void *data, FCanvas *canvas, const FRect *box, FColor color)
{
    const Picture *picture = data;
    if (!(box->width > 0 && box->height > 0))
        return;
    /* Field by field: an initialiser would first clear it all, which takes longer than the walk. */
    FSprite sprite;
    sprite.x = box->x;
    sprite.y = box->y;
    sprite.width = box->width;
    sprite.height = box->height;
    sprite.anchor = (FVec2){0, 0};
    sprite.rotation = sprite.transparency = 0;
    sprite.source = picture->source;
    sprite.flip_x = picture->flip_x;
    sprite.flip_y = picture->flip_y;
    sprite.tint = color;
    sprite.flash = picture->flash;
    frost_canvas_draw_sprite(canvas, picture->image, &sprite);
}

const FObjectClass FImageObject = {.name = "FImageObject",
                                   .data_size = sizeof(Picture),
                                   .load = load,
                                   .destroy = destroy,
                                   .paint = paint};

FObject frost_add_image(FObject parent, FImage *image, const FObjectDesc *desc)
{
    return frost_add_derived(parent, &FImageObject, &(Picture){.image = image}, desc);
}

void frost_object_set_image(FObject object, FImage *image)
{
    Picture *picture = fr_object_cast(object, &FImageObject, __func__);
    if (!picture)
        return;
    FVec2 old_natural = natural_size(picture);
    frost_image_retain(image);
    frost_image_release(picture->image);
    picture->image = image;
    picture->source = (FPixelRect){0};
    follow_size(object, picture, old_natural);
}

void frost_object_set_source(FObject object, FPixelRect source)
{
    Picture *picture = fr_object_cast(object, &FImageObject, __func__);
    if (!picture)
        return;
    FVec2 old_natural = natural_size(picture);
    picture->source = source.width > 0 && source.height > 0 ? source : (FPixelRect){0};
    follow_size(object, picture, old_natural);
}

FImage *frost_object_image(FObject object)
{
    const Picture *picture = fr_object_cast(object, &FImageObject, __func__);
    return picture ? picture->image : NULL;
}

void frost_object_set_flip(FObject object, bool x, bool y)
{
    Picture *picture = fr_object_cast(object, &FImageObject, __func__);
    if (picture) {
        picture->flip_x = x;
        picture->flip_y = y;
    }
}

void frost_object_set_flash(FObject object, FColor color)
{
    Picture *picture = fr_object_cast(object, &FImageObject, __func__);
    if (picture)
        picture->flash = color;
}
