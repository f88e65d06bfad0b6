#include "raster/list.h"

/* A band should stay in the second-level cache while it is painted. */
enum { WIDEST_TALL_BAND = 2048, TALL_SHIFT = 6, LOW_SHIFT = 5 };

bool fr_list_resize(CommandList *list, int width, int height)
{
    fr_list_clear(list);
    int shift = width <= WIDEST_TALL_BAND ? TALL_SHIFT : LOW_SHIFT;
    int count = ((height - 1) >> shift) + 1;
    if (!FR_ARRAY_EXTEND(&list->bins, (size_t)count))
        return false;
    list->width = width;
    list->height = height;
    list->band_shift = shift;
    list->band_count = count;
    return true;
}

void fr_list_free(CommandList *list)
{
    fr_list_clear(list);
    for (size_t i = 0; i < list->bins.count; i++)
        fr_free(list->bins.items[i].first);
    FR_ARRAY_FREE(&list->bins);
    FR_ARRAY_FREE(&list->geometries);
    FR_ARRAY_FREE(&list->patterns);
    FR_ARRAY_FREE(&list->masks);
    FR_ARRAY_FREE(&list->edges);
    FR_ARRAY_FREE(&list->clips);
    FR_ARRAY_FREE(&list->clip_edges);
    FR_ARRAY_FREE(&list->held);
}

static void empty_bins(CommandList *list)
{
    for (int band = 0; band < list->band_count; band++)
        list->bins.items[band].next = list->bins.items[band].first;
}

void fr_list_clear(CommandList *list)
{
    empty_bins(list);
    for (size_t i = 0; i < list->held.count; i++)
        fr_resource_release(list->held.items[i]);
    list->held.count = list->geometries.count = list->patterns.count = 0;
    list->masks.count = list->edges.count = list->weight = 0;
    list->work = list->hiding = list->deepest = 0;
    list->based = false;
    list->stamp = fr_new_stamp();
}

static size_t count_up_to_depth(const Bin *bin, int depth)
{
    const Command *end = bin->next;
    while (end != bin->first && (int)end[-1].depth > depth)
        end--;
    return (size_t)(end - bin->first);
}

size_t fr_bin_closed_count(const Bin *bin)
{
    return count_up_to_depth(bin, 0);
}

void fr_list_keep_open_layers(CommandList *list)
{
    for (Bin *bin = list->bins.items; bin < list->bins.items + list->band_count; bin++) {
        size_t closed = fr_bin_closed_count(bin);
        if (closed == 0)
            continue;
        bin->next -= closed;
        memmove(bin->first, bin->first + closed,
                sizeof(Command) * (size_t)(bin->next - bin->first));
    }
    list->based = false;
}

void fr_list_drop_layers(CommandList *list, int depth)
{
    for (Bin *bin = list->bins.items; bin < list->bins.items + list->band_count; bin++)
        if (bin->first)
            bin->next = bin->first + count_up_to_depth(bin, depth);
}

Box fr_list_layer_bounds(const CommandList *list, int band, int depth)
{
    const Bin *bin = &list->bins.items[band];
    Box bounds = {list->width, list->height, 0, 0};
    for (const Command *end = bin->next; end != bin->first && (int)end[-1].depth > depth; end--)
        bounds = fr_box_join(bounds, fr_box_unpack(end[-1].bounds));
    return fr_box_meet(bounds, fr_list_band(list, band));
}

void fr_list_keep_clips(CommandList *list, size_t count)
{
    Run last = count > 0 ? list->clips.items[count - 1].edges : (Run){0};
    list->clips.count = count;
    list->clip_edges.count = last.first + last.count;
}

bool fr_list_hold_slowly(CommandList *list, Resource *resource, size_t bytes)
{
    if (!FR_ARRAY_PUSH(&list->held, resource))
        return false;
    fr_resource_retain(resource);
    resource->held_by = list->stamp;
    resource->held_at = (uint32_t)list->held.count - 1;
    list->weight += bytes;
    return true;
}

static bool make_room(Bin *bin)
{
    if (bin->next != bin->end)
        return true;
    size_t count = (size_t)(bin->next - bin->first), capacity = count;
    Command *first = fr_array_grow(bin->first, &capacity, count + 1, sizeof *first);
    if (capacity == count)
        return false;
    *bin = (Bin){first, first + count, first + capacity};
    return true;
}

bool fr_list_add_slowly(CommandList *list, const Command *command)
{
    Box bounds = fr_box_unpack(command->bounds);
    if (command->cover == COVER_BOUNDS && fr_box_area(bounds) == list->width * list->height) {
        empty_bins(list);
        list->based = true;
        list->work = fr_box_area(bounds) / 2;
        list->hiding = 0;
    }
    Bin *first = &list->bins.items[bounds.top >> list->band_shift];
    Bin *last = &list->bins.items[(bounds.bottom - 1) >> list->band_shift];
    for (Bin *bin = first; bin <= last; bin++)
        if (!make_room(bin))
            return false;
    for (Bin *bin = first; bin <= last; bin++)
        *bin->next++ = *command;
    list->weight += sizeof *command * (size_t)(last - first);
    return true;
}
