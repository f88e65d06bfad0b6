#include "scene/scene.h"

#include <frost/sprites.h>

typedef struct {
    FSpriteSheet *sheet;
    FR_ARRAY(FBatchItem) list;
    double reach; /* of all that it has held, from its origin */
} Batch;

static bool load(FObject self, void *data, FError *error)
{
    (void)error;
    fr_object_draws_within(self, &FBatchObject, 0);
    frost_sheet_retain(((Batch *)data)->sheet);
    return true;
}

static void destroy(FObject self, void *data)
{
    (void)self;
    Batch *batch = data;
    frost_sheet_release(batch->sheet);
    FR_ARRAY_FREE(&batch->list);
}

static void draw(FObject self, void *data, FCanvas *canvas)
{
    const Batch *batch = data;
    FColor tint = frost_object_color(self);
    bool is_tinted = tint && tint != FROST_WHITE;
    for (size_t i = 0; i < batch->list.count; i++) {
        const FSprite *sprite = &batch->list.items[i].sprite;
        FSprite tinted;
        if (is_tinted && !sprite->tint) {
            tinted = *sprite;
            tinted.tint = tint;
            sprite = &tinted;
        }
        frost_canvas_draw_sprite(
            canvas, frost_sheet_frame(batch->sheet, batch->list.items[i].frame), sprite);
    }
}

const FObjectClass FBatchObject = {.name = "FBatchObject",
                                   .data_size = sizeof(Batch),
                                   .load = load,
                                   .destroy = destroy,
                                   .draw = draw};

FObject frost_add_batch(FObject parent, FSpriteSheet *sheet, const FObjectDesc *desc)
{
    return frost_add_derived(parent, &FBatchObject, &(Batch){.sheet = sheet}, desc);
}

static void reach_at_least(FObject self, Batch *batch, double reach)
{
    FRect box = frost_object_box(self);
    batch->reach = fr_greater(batch->reach, reach);
    fr_object_draws_within(self, &FBatchObject, batch->reach + fabs(box.x) + fabs(box.y));
}

/* However it is turned. */
static double reach_of(const Batch *batch, const FBatchItem *item)
{
    const FSprite *sprite = &item->sprite;
    const FImage *frame = frost_sheet_frame(batch->sheet, item->frame);
    double width = fr_greater(fabs(sprite->width), frost_image_width(frame));
    double height = fr_greater(fabs(sprite->height), frost_image_height(frame));
    return fr_greater(fabs(sprite->x), fabs(sprite->y)) + width * (1 + fabs(sprite->anchor.x)) +
           height * (1 + fabs(sprite->anchor.y));
}

void frost_object_batch_add(FObject object, const FBatchItem *items, size_t count)
{
    Batch *batch = fr_object_cast(object, &FBatchObject, __func__);
    if (!batch || count == 0)
        return;
    size_t before = batch->list.count;
    size_t own = ((uintptr_t)items - (uintptr_t)batch->list.items) / sizeof *items;
    if (count > SIZE_MAX - before || !FR_ARRAY_EXTEND(&batch->list, before + count))
        fr_game_out_of_memory(object.game);
    else if (items) /* its own items have moved by now */
        memmove(batch->list.items + before, own < before ? batch->list.items + own : items,
                count * sizeof *items);
    double reach = 0;
    for (size_t i = before; i < batch->list.count; i++)
        reach = fr_greater(reach_of(batch, &batch->list.items[i]), reach);
    reach_at_least(object, batch, reach);
}

void frost_object_batch_remove(FObject object, size_t first, size_t count)
{
    Batch *batch = fr_object_cast(object, &FBatchObject, __func__);
    if (!batch || first >= batch->list.count)
        return;
    size_t rest = batch->list.count - first, kept = count < rest ? rest - count : 0;
    FBatchItem *gap = batch->list.items + first;
    memmove(gap, gap + rest - kept, kept * sizeof *gap);
    batch->list.count = first + kept;
}

FBatchItem *frost_object_batch_items(FObject object, size_t *count)
{
    Batch *batch = fr_object_cast(object, &FBatchObject, __func__);
    if (batch) /* they may now be moved anywhere, at any time */
        reach_at_least(object, batch, INFINITY);
    if (count)
        *count = batch ? batch->list.count : 0;
    return batch ? batch->list.items : NULL;
}
