#include <frost/components.h>

typedef struct {
    FPainter painter;
    void *user;
} Painting;

static void draw(FObject self, void *data, FCanvas *canvas)
{
    const Painting *painting = data;
    if (painting->painter)
        painting->painter(self, painting->user, canvas);
}

const FObjectClass FPainterObject = {
    .name = "FPainterObject", .data_size = sizeof(Painting), .draw = draw};

FObject frost_add_painter(FObject parent, FPainter painter, void *user, const FObjectDesc *desc)
{
    return frost_add_derived(parent, &FPainterObject, &(Painting){painter, user}, desc);
}
