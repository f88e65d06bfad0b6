/* Recorded commands, sorted as they come into a bin for each band of rows. */
#ifndef RASTER_LIST_H
#define RASTER_LIST_H

#include "base/array.h"
#include "raster/command.h"
#include "raster/mask.h"

enum { MAX_BAND_HEIGHT = 64 };

typedef struct {
    Command *first, *next, *end;
} Bin;

typedef FR_ARRAY(Edge) Edges;

typedef struct {
    int width, height;
    int band_shift, band_count;
    FR_ARRAY(Bin) bins;
    FR_ARRAY(Geometry) geometries;
    FR_ARRAY(Pattern) patterns;
    FR_ARRAY(PlacedMask) masks;
    Edges edges;
    FR_ARRAY(Clip) clips; /* which may outlive a flush, so that clearing leaves them */
    Edges clip_edges;

    uint64_t stamp;
    FR_ARRAY(Resource *) held;
    size_t weight; /* roughly the bytes that a flush would give back */

    int64_t work;   /* roughly the cost of painting, in plainly blended pixels */
    int64_t hiding; /* the area of the commands that hide others; large ones hide best */
    bool based;     /* it starts with a command that hides the whole target */
    int deepest;    /* the most layers that were open */
} CommandList;

/* Empties the list. All zero is a list of no size. False when out of memory. */
bool fr_list_resize(CommandList *list, int width, int height);
void fr_list_free(CommandList *list);
/* Forgets all commands, and releases what they hold. */
void fr_list_clear(CommandList *list);
/* Forgets what fr_bin_closed_count counts. */
void fr_list_keep_open_layers(CommandList *list);
/* Forgets the commands at the end that are in more than `depth` layers. */
void fr_list_drop_layers(CommandList *list, int depth);
/* Forgets all clips but the first `count`. */
void fr_list_keep_clips(CommandList *list, size_t count);
/* The bounds in one band of the commands at its end that are in more than `depth` layers. */
Box fr_list_layer_bounds(const CommandList *list, int band, int depth);
/* How many commands of the bin are ready to paint, which those of an open layer are not. */
size_t fr_bin_closed_count(const Bin *bin);

bool fr_list_hold_slowly(CommandList *list, Resource *resource, size_t bytes);
bool fr_list_add_slowly(CommandList *list, const Command *command);

/* Keeps `resource` alive until the list is cleared. False when out of memory. */
static inline bool fr_list_hold(CommandList *list, Resource *resource, size_t bytes)
{
    return resource->held_by == list->stamp || fr_list_hold_slowly(list, resource, bytes);
}

static inline const Pixmap *fr_list_pixmap(const CommandList *list, const Command *command)
{
    return (const Pixmap *)list->held.items[command->pattern];
}

static inline Box fr_list_band(const CommandList *list, int band)
{
    return (Box){0, band << list->band_shift, list->width,
                 fr_min((band + 1) << list->band_shift, list->height)};
}

/* Field by field: a wider copy of a command that was just put together would wait for its parts to
 * reach the cache. */
__attribute__((always_inline)) static inline void fr_command_write(Command *to, Box bounds,
                                                                   const Command *from)
{
    to->bounds.left = (int16_t)bounds.left;
    to->bounds.top = (int16_t)bounds.top;
    to->bounds.right = (int16_t)bounds.right;
    to->bounds.bottom = (int16_t)bounds.bottom;
    to->shape = from->shape;
    to->source = from->source;
    to->blend = from->blend;
    to->cover = from->cover;
    to->depth = from->depth;
    to->color = from->color;
    to->clip = from->clip;
    to->geometry = from->geometry;
    to->pattern = from->pattern;
    to->x = from->x;
    to->y = from->y;
}

/* `bounds` stand in for the command's own. They must be inside the target and not empty.
 * False when out of memory. */
__attribute__((always_inline)) static inline bool fr_list_add(CommandList *list, Box bounds,
                                                              const Command *command)
{
    enum {
        LOOK_AHEAD = 8,
        WORK_PER_COMMAND = 128,
        WORK_PER_PATTERN_PIXEL = 4,
        LARGE_AREA = 200 * 200,
        LARGE_WEIGHT = 4
    };
    bool patterned = command->source == SOURCE_SAMPLER || command->source == SOURCE_GRADIENT;
    int64_t area = fr_box_area(bounds);
    list->work += WORK_PER_COMMAND + area * (patterned ? WORK_PER_PATTERN_PIXEL : 1);
    list->hiding += command->cover == COVER_NONE ? 0
                    : area > LARGE_AREA          ? LARGE_WEIGHT * area
                                                 : area;
    list->weight += sizeof *command;

    /* Whether a sprite is in one band or two cannot be predicted, so this does not ask. */
    Bin *upper = &list->bins.items[bounds.top >> list->band_shift];
    Bin *lower = &list->bins.items[(bounds.bottom - 1) >> list->band_shift];
    Command *in_upper = upper->next, *in_lower = lower->next;
    if (lower - upper > 1 || in_upper == upper->end || in_lower == lower->end ||
        bounds.right - bounds.left == list->width) {
        Command copy;
        fr_command_write(&copy, bounds, command);
        return fr_list_add_slowly(list, &copy);
    }
    fr_command_write(in_upper, bounds, command);
    fr_command_write(in_lower, bounds, command);
    __builtin_prefetch(upper->end - in_upper > LOOK_AHEAD ? in_upper + LOOK_AHEAD : in_upper, 1);
    upper->next = in_upper + 1;
    lower->next = in_lower + 1;
    return true;
}

#endif
