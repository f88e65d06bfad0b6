/* Text without a canvas. */
#include "text/block.h"

/* Enough that measuring a label allocates nothing. */
typedef struct {
    Block block;
    Glyph glyphs[512];
    Line lines[32];
} StackBlock;

static bool lay_out(StackBlock *stack, const char *text, const FTextStyle *style)
{
    stack->block = (Block){
        .style = fr_text_style(style, NULL, 0),
        .glyphs = {.items = stack->glyphs, .capacity = FR_COUNT(stack->glyphs), .lent = true},
        .lines = {.items = stack->lines, .capacity = FR_COUNT(stack->lines), .lent = true},
    };
    return fr_block_set(&stack->block, text, NULL);
}

FRect frost_text_bounds(const char *text, const FTextStyle *style)
{
    StackBlock stack;
    FRect bounds = lay_out(&stack, text, style) ? stack.block.bounds : (FRect){0};
    fr_block_free(&stack.block);
    return bounds;
}

double frost_text_width(const char *text, FFont *font, double size)
{
    return frost_text_bounds(text, &(FTextStyle){.font = font, .size = size}).width;
}

bool frost_path_add_text(FPath *path, const char *text, double x, double y, const FTextStyle *style)
{
    StackBlock stack;
    const Block *block = &stack.block;
    bool ok = lay_out(&stack, text, style);
    for (size_t i = 0; ok && i < block->lines.count; i++) {
        const Line *line = &block->lines.items[i];
        FVec2 origin = fr_line_origin(block, i), pen = {x + origin.x, y + origin.y};
        for (uint32_t k = line->first_glyph; ok && k < line->end_glyph; k++) {
            ok = fr_block_trace(block, &block->glyphs.items[k], pen, path);
            pen.x += block->glyphs.items[k].advance * block->scale;
        }
    }
    fr_block_free(&stack.block);
    return ok && !frost_path_failed(path);
}
