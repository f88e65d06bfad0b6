#include <frost/sprites.h>

typedef struct {
    FImage *image;
    FInsets borders;
} NineSlice;

static bool load(FObject self, void *data, FError *error)
{
    (void)error;
    NineSlice *slices = data;
    FInsets *borders = &slices->borders;
    int width = frost_image_width(slices->image), height = frost_image_height(slices->image);
    FVec2 size = frost_object_size(self);
    frost_image_retain(slices->image);
    if (!(borders->left | borders->top | borders->right | borders->bottom))
        *borders = (FInsets){width / 3, height / 3, width / 3, height / 3};
    frost_object_set_size(self, size.x > 0 ? size.x : width, size.y > 0 ? size.y : height);
    return true;
}

static void destroy(FObject self, void *data)
{
    (void)self;
    frost_image_release(((NineSlice *)data)->image);
}

static void paint(const void *data, FCanvas *canvas, const FRect *box, FColor color)
{
    (void)color;
    const NineSlice *slices = data;
    frost_canvas_draw_nine_slice(canvas, slices->image, slices->borders, *box);
}

const FObjectClass FNineSliceObject = {.name = "FNineSliceObject",
                                       .data_size = sizeof(NineSlice),
                                       .load = load,
                                       .destroy = destroy,
                                       .paint = paint};

FObject frost_add_nine_slice(FObject parent, FImage *image, FInsets borders,
                             const FObjectDesc *desc)
{
    return frost_add_derived(parent, &FNineSliceObject, &(NineSlice){image, borders}, desc);
}
