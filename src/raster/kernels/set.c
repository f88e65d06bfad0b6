#include "raster/kernels/set.h"

const Kernels KERNEL(kernels) = {
    .lanes = LANES,
    .fill = KERNEL(fill),
    .blit = {KERNEL(copy), KERNEL(over), KERNEL(faded_over), KERNEL(faded_add)},
    .composite = KERNEL(composite),
    .narrow = KERNEL(narrow),
    .paint = {KERNEL(paint_box), KERNEL(paint_soft_box), KERNEL(paint_ring), KERNEL(paint_quad),
              KERNEL(paint_edges), KERNEL(paint_masks)},
    .trace = {KERNEL(trace_box), KERNEL(trace_soft_box), KERNEL(trace_ring), KERNEL(trace_quad),
              KERNEL(trace_edges), KERNEL(trace_masks)},
    .sample_upright = KERNEL(sample_upright),
    .sample_turned = KERNEL(sample_turned),
    .flash = KERNEL(flash),
    .shade = KERNEL(shade),
    .study = KERNEL(study),
    .measure = KERNEL(measure),
    .cull = KERNEL(cull),
};
