#include "scene/scene.h"

#include <frost/components.h>

typedef struct {
    FPainter painter;
    void *user;
} Painting;

static bool load(FObject self, void *data, FError *error)
{
    (void)data, (void)error;
    FVec2 size = frost_object_size(self);
    if (size.x > 0 && size.y > 0)
        fr_object_draws_within(self, &FPainterObject, fr_greater(size.x, size.y));
    return true;
}

static void draw(FObject self, void *data, FCanvas *canvas)
{
    const Painting *painting = data;
    if (painting->painter)
        painting->painter(self, painting->user, canvas);
}

const FObjectClass FPainterObject = {
    .name = "FPainterObject", .data_size = sizeof(Painting), .load = load, .draw = draw};

FObject frost_add_painter(FObject parent, FPainter painter, void *user, const FObjectDesc *desc)
{
    return frost_add_derived(parent, &FPainterObject, &(Painting){painter, user}, desc);
}
