/* The kernels of the instruction set being compiled. raster/kernels.h says what each does. */
#ifndef RASTER_KERNELS_SET_H
#define RASTER_KERNELS_SET_H

#include "raster/kernels.h"
#include "raster/kernels/pixel.h"

typedef void BlitKernel(const Plane *target, const Box *box, const Plane *source, uint32_t factor);
typedef void PaintKernel(const Plane *target, const Box *box, const Figure *figure, FColor color);
typedef void TraceKernel(Coverage *coverage, const Box *box, const Figure *figure);

void KERNEL(fill)(const Plane *target, const Box *box, uint32_t pixel);
BlitKernel KERNEL(copy), KERNEL(over), KERNEL(faded_over), KERNEL(faded_add);
void KERNEL(composite)(const Plane *target, const Box *box, const Plane *source, uint32_t factor,
                       const Coverage *coverage, FBlend blend);
void KERNEL(narrow)(Coverage *coverage, const Box *box, const Plane *mask);

PaintKernel KERNEL(paint_box), KERNEL(paint_soft_box), KERNEL(paint_ring), KERNEL(paint_quad),
    KERNEL(paint_edges), KERNEL(paint_masks);
TraceKernel KERNEL(trace_box), KERNEL(trace_soft_box), KERNEL(trace_ring), KERNEL(trace_quad),
    KERNEL(trace_edges), KERNEL(trace_masks);

void KERNEL(flash)(const Plane *out, const Box *box, FColor color);
void KERNEL(sample_upright)(const Plane *out, const Box *box, const Sampler *sampler);
void KERNEL(sample_turned)(const Plane *out, const Box *box, const Coverage *coverage,
                           const Sampler *sampler, bool blends);
void KERNEL(shade)(const Plane *out, const Box *box, const Coverage *coverage,
                   const Gradient *gradient);

bool KERNEL(study)(const Study *study, const PixelBuffer *buffer);
bool KERNEL(measure)(const Study *study, Box *box);
size_t KERNEL(cull)(const Culling *culling);

/* The columns of row `y` that are in both the box and the coverage. */
INLINE void covered_columns(const Coverage *coverage, const Box *box, int y, int *left, int *right)
{
    *left = fr_max(box->left, coverage->spans.left[y - coverage->values.top]);
    *right = fr_min(box->right, coverage->spans.right[y - coverage->values.top]);
}

#endif
