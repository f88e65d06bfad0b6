#include "raster/painter.h"

/* Patterns are worked out in chunks that stay in the first-level cache until they are blended. */
enum { CHUNK_WIDTH = 128, CHUNK_STRIDE = CHUNK_WIDTH + PIXELS_PER_LINE, CHUNK_HEIGHT = 32 };

enum { LOOK_AHEAD = 4 }; /* pieces */

/* Those of cells and layers are all zero between uses. */
enum { PLANE_CELLS, PLANE_COVERAGE = PLANE_CELLS + 2, PLANE_CLIP, PLANE_CHUNK, PLANE_LAYERS };

bool fr_painter_prepare(Painter *painter, const CommandList *list, const Kernels *kernels,
                        bool culls)
{
    painter->kernels = kernels;
    painter->list = list;
    int width = fr_max(list->width + PIXELS_PER_LINE, CHUNK_STRIDE);
    int height = (PLANE_LAYERS + list->deepest) * MAX_BAND_HEIGHT;
    if (!painter->planes || painter->planes->buffer.width < width ||
        painter->planes->buffer.height < height) {
        fr_resource_release((Resource *)painter->planes);
        if (!(painter->planes = fr_pixmap_create(width, height)))
            return false;
    }
    if (!FR_ARRAY_EXTEND(&painter->strips, fr_strip_count(list->width)))
        return false;
    size_t most = 0;
    for (const Bin *bin = list->bins.items; bin < list->bins.items + list->band_count; bin++)
        if ((size_t)(bin->end - bin->first) > most)
            most = (size_t)(bin->end - bin->first);
    return !culls || (FR_ARRAY_RESERVE(&painter->pieces, most + SPARE_PIECES) &&
                      FR_ARRAY_RESERVE(&painter->cover,
                                       (size_t)(list->width / WORD_BITS + 2) * COVER_STRIDE));
}

void fr_painter_free(Painter *painter)
{
    fr_resource_release((Resource *)painter->planes);
    FR_ARRAY_FREE(&painter->pieces);
    FR_ARRAY_FREE(&painter->cover);
    FR_ARRAY_FREE(&painter->strips);
}

static Plane band_plane(const Painter *painter, int use)
{
    const PixelBuffer *planes = &painter->planes->buffer;
    return (Plane){fr_pixel_at(planes, 0, use * MAX_BAND_HEIGHT), planes->stride, 0,
                   painter->window.top};
}

static Plane layer_plane(const Painter *painter, unsigned depth)
{
    return depth == 0 ? painter->target : band_plane(painter, PLANE_LAYERS + (int)depth - 1);
}

/* Starts the coverage afresh, packed tightly so that small shapes reuse the same cache lines. */
static Coverage *trace(Painter *painter, Shape shape, const Box *box, const Figure *figure)
{
    Coverage *coverage = &painter->coverage;
    coverage->values = (Plane){band_plane(painter, PLANE_COVERAGE).data,
                               fr_padded_stride(box->right - box->left), box->left, box->top};
    painter->kernels->trace[shape](coverage, box, figure);
    return coverage;
}

/* Leaves the product of a clip and all its parents in the clip plane. */
static void load_clip(Painter *painter, uint32_t number)
{
    const CommandList *list = painter->list;
    const Kernels *kernels = painter->kernels;
    Box box = fr_box_meet(list->clips.items[number - 1].bounds, painter->window);
    Coverage *mask = &painter->clip_mask;
    mask->values = band_plane(painter, PLANE_CLIP);
    mask->values.top = box.top;
    painter->clip = number;
    for (; number; number = list->clips.items[number - 1].parent) {
        Geometry geometry = {.run = list->clips.items[number - 1].edges};
        Figure figure = painter->figure;
        figure.geometry = &geometry;
        figure.edges = list->clip_edges.items;
        if (number == painter->clip)
            kernels->trace[SHAPE_EDGES](mask, &box, &figure);
        else
            kernels->narrow(mask, &box, &trace(painter, SHAPE_EDGES, &box, &figure)->values);
    }
}

static inline const Figure *figure_of(Painter *painter, const Command *command)
{
    painter->figure.bounds = fr_box_unpack(command->bounds);
    if (command->shape != SHAPE_BOX)
        painter->figure.geometry = &painter->list->geometries.items[command->geometry];
    return &painter->figure;
}

/* The kernel that blends a whole box for this command, or BLIT_COUNT. */
static inline Blit blit_for(const Command *command, uint32_t factor)
{
    if (command->shape != SHAPE_BOX || command->clip)
        return BLIT_COUNT;
    if (command->blend == FROST_BLEND_SRC_OVER)
        return command->cover == COVER_BOUNDS ? BLIT_COPY
               : factor == NO_FACTOR          ? BLIT_OVER
                                              : BLIT_FADED_OVER;
    if (command->blend == FROST_BLEND_SRC && factor == NO_FACTOR)
        return BLIT_COPY;
    return command->blend == FROST_BLEND_ADD ? BLIT_FADED_ADD : BLIT_COUNT;
}

static inline Plane pixmap_plane(const Painter *painter, const Command *command)
{
    const PixelBuffer *buffer = &fr_list_pixmap(painter->list, command)->buffer;
    return (Plane){buffer->pixels, buffer->stride, command->x, command->y};
}

static bool is_upright(const Sampler *sampler)
{
    /* Much reduced, a vector's pixels lie too far apart for the upright kernel's shuffles. */
    bool scattered = sampler->bilinear && !sampler->repeats &&
                     labs((int32_t)sampler->u.across) >> sampler->fraction_bits >= 2;
    return sampler->u.down == 0 && sampler->v.across == 0 && !scattered;
}

static void sample(const Painter *painter, const Plane *out, const Box *box,
                   const Coverage *coverage, const Sampler *sampler)
{
    if (is_upright(sampler))
        painter->kernels->sample_upright(out, box, sampler);
    else
        painter->kernels->sample_turned(out, box, coverage, sampler, false);
    if (sampler->flash)
        painter->kernels->flash(out, box, sampler->flash);
}

static const Sampler *sampler_of(const Painter *painter, const Command *command)
{
    return command->source == SOURCE_SAMPLER
               ? &painter->list->patterns.items[command->pattern].sampler
               : NULL;
}

/* These two say that an image can be worked out straight into the target. */
static bool copies_as_sampled(const Painter *painter, const Command *command, Blit blit)
{
    const Sampler *sampler = sampler_of(painter, command);
    return sampler && blit == BLIT_COPY && is_upright(sampler) && !sampler->flash;
}

static bool blends_as_sampled(const Painter *painter, const Command *command,
                              const Coverage *coverage)
{
    const Sampler *sampler = sampler_of(painter, command);
    return sampler && coverage->hard && command->blend == FROST_BLEND_SRC_OVER &&
           command->color == NO_FACTOR && sampler->bilinear && !sampler->repeats &&
           !sampler->flash && !is_upright(sampler);
}

static Plane fetch(const Painter *painter, const Command *command, const Box *chunk,
                   const Coverage *coverage)
{
    const Kernels *kernels = painter->kernels;
    const Pattern *patterns = painter->list->patterns.items;
    Plane out = {band_plane(painter, PLANE_CHUNK).data, CHUNK_STRIDE, chunk->left, chunk->top};
    switch (command->source) {
    case SOURCE_PIXMAP:
        return pixmap_plane(painter, command);
    case SOURCE_LAYER:
        return layer_plane(painter, command->depth + 1U);
    case SOURCE_SAMPLER:
        sample(painter, &out, chunk, coverage, sampler_of(painter, command));
        break;
    case SOURCE_GRADIENT:
        kernels->shade(&out, chunk, coverage, &patterns[command->pattern].gradient);
        break;
    case SOURCE_COLOR:
        out.stride = 0;
        kernels->fill(&out, &(Box){chunk->left, chunk->top, chunk->right, chunk->top + 1},
                      fr_premultiply(command->color));
        break;
    }
    return out;
}

/* The part of `box` that the coverage reaches. */
static Box covered_part(const Coverage *coverage, Box box)
{
    int left = box.right, right = box.left;
    for (int row = box.top - coverage->values.top; row < box.bottom - coverage->values.top; row++) {
        bool any = coverage->spans.left[row] < coverage->spans.right[row];
        left = any ? fr_min(left, coverage->spans.left[row]) : left;
        right = any ? fr_max(right, coverage->spans.right[row]) : right;
    }
    return fr_box_meet(box, (Box){left, box.top, right, box.bottom});
}

static const Coverage *cover(Painter *painter, const Command *command, const Box *box)
{
    if (command->clip && command->clip != painter->clip)
        load_clip(painter, command->clip);
    if (command->clip && command->shape == SHAPE_BOX)
        return &painter->clip_mask;
    Coverage *coverage = trace(painter, command->shape, box, figure_of(painter, command));
    if (command->clip)
        painter->kernels->narrow(coverage, box, &painter->clip_mask.values);
    return coverage;
}

/* Any source through any shape, by any rule. */
static void paint_in_steps(Painter *painter, const Command *command, const Plane *target, Box box)
{
    const Kernels *kernels = painter->kernels;
    const Coverage *coverage = cover(painter, command, &box);
    if (blends_as_sampled(painter, command, coverage)) {
        kernels->sample_turned(target, &box, coverage, sampler_of(painter, command), true);
        return;
    }
    bool patterned = command->source == SOURCE_SAMPLER || command->source == SOURCE_GRADIENT;
    int width = patterned ? CHUNK_WIDTH : box.right - box.left;
    int height =
        patterned && box.right - box.left > CHUNK_WIDTH / 2 ? CHUNK_HEIGHT : MAX_BAND_HEIGHT;
    uint32_t factor = command->source == SOURCE_COLOR ? NO_FACTOR : command->color;
    Blit blit = blit_for(command, factor);
    for (int y = box.top; y < box.bottom; y += height) {
        Box rows = {box.left, y, box.right, fr_min(y + height, box.bottom)};
        if (command->shape != SHAPE_BOX && box.right - box.left > width)
            rows = covered_part(coverage, rows);
        for (int x = rows.left; x < rows.right; x += width) {
            Box chunk = {x, y, fr_min(x + width, rows.right), rows.bottom};
            Plane source = fetch(painter, command, &chunk, coverage);
            if (blit != BLIT_COUNT)
                kernels->blit[blit](target, &chunk, &source, factor);
            else
                kernels->composite(target, &chunk, &source, factor, coverage, command->blend);
        }
    }
    if (command->source == SOURCE_LAYER) {
        Plane layer = layer_plane(painter, command->depth + 1U);
        kernels->fill(&layer, &box, 0);
    }
}

static void paint_any(Painter *painter, const Command *command, Box box)
{
    const Kernels *kernels = painter->kernels;
    Plane layer;
    const Plane *target = &painter->target;
    if (command->depth > 0) {
        layer = layer_plane(painter, command->depth);
        target = &layer;
    }
    Blit blit = blit_for(command, command->source == SOURCE_COLOR ? NO_FACTOR : command->color);
    if (command->source == SOURCE_PIXMAP && blit != BLIT_COUNT) {
        Plane source = pixmap_plane(painter, command);
        kernels->blit[blit](target, &box, &source, command->color);
    } else if (command->source == SOURCE_COLOR && blit == BLIT_COPY) {
        kernels->fill(target, &box, fr_premultiply(command->color));
    } else if (command->source == SOURCE_COLOR && command->blend == FROST_BLEND_SRC_OVER &&
               !command->clip) {
        kernels->paint[command->shape](target, &box, figure_of(painter, command), command->color);
    } else if (copies_as_sampled(painter, command, blit)) {
        kernels->sample_upright(target, &box, sampler_of(painter, command));
    } else {
        paint_in_steps(painter, command, target, box);
    }
}

/* Sprites come by the thousand, so they have the shortest way. */
static inline void paint_command(Painter *painter, const Command *command, Box box)
{
    bool adds = command->blend == FROST_BLEND_ADD;
    if (command->source != SOURCE_PIXMAP || command->clip || command->depth > 0 ||
        (command->blend != FROST_BLEND_SRC_OVER && !adds)) {
        paint_any(painter, command, box);
        return;
    }
    Plane source = pixmap_plane(painter, command);
    painter->kernels->blit[blit_for(command, command->color)](&painter->target, &box, &source,
                                                              command->color);
}

void fr_painter_paint(Painter *painter, const PixelBuffer *target, int band, Box window, bool culls)
{
    const Bin *bin = &painter->list->bins.items[band];
    const Command *commands = bin->first;
    size_t count = fr_bin_closed_count(bin);
    painter->target = (Plane){target->pixels, target->stride, 0, 0};
    painter->window = window;
    painter->clip = 0;
    painter->figure = (Figure){.masks = painter->list->masks.items,
                               .edges = painter->list->edges.items,
                               .strips = painter->strips.items,
                               .cells = band_plane(painter, PLANE_CELLS).data};

    if (!culls) {
        for (const Command *command = commands; count > 0; command++, count--) {
            Box box = fr_box_meet(fr_box_unpack(command->bounds), window);
            if (box.left < box.right)
                paint_command(painter, command, box);
        }
        return;
    }
    const Piece *pieces = painter->pieces.items;
    count = painter->kernels->cull(&(Culling){painter->list, commands, count, window,
                                              painter->cover.items, painter->pieces.items});
    while (count-- > 0) {
        if (count >= LOOK_AHEAD)
            __builtin_prefetch(&commands[pieces[count - LOOK_AHEAD].command]);
        paint_command(painter, &commands[pieces[count].command], fr_box_unpack(pieces[count].box));
    }
}
