#include "text/layout.h"

#include "base/error.h"
#include "base/utf8.h"

FTextLayout *frost_text_layout_create(const char *text, const FTextStyle *style, FError *error)
{
    FTextLayout *layout = FR_NEW(FTextLayout);
    if (layout ? frost_text_layout_set(layout, text, style, error) : fr_error_memory(error))
        return layout;
    frost_text_layout_destroy(layout);
    return NULL;
}

bool frost_text_layout_set(FTextLayout *layout, const char *text, const FTextStyle *style,
                           FError *error)
{
    if (!layout)
        return frost_error_set(error, FROST_ERROR_ARGUMENT, "there is no text layout to set");
    LayoutVersion *next = &layout->spare;
    next->block.style = fr_text_style(style, NULL, 0);
    if (!fr_block_set(&next->block, text, error))
        return false;
    next->text.count = 0;
    if (!fr_bytes_append(&next->text, next->block.text, next->block.length + 1))
        return fr_error_memory(error);
    next->block.text = (const char *)next->text.items;
    frost_font_retain(next->block.style.font);
    frost_font_release(layout->current.block.style.font);
    LayoutVersion old = layout->current;
    layout->current = *next;
    layout->spare = old;
    return true;
}

static void free_version(LayoutVersion *version)
{
    FR_ARRAY_FREE(&version->text);
    fr_block_free(&version->block);
}

void frost_text_layout_destroy(FTextLayout *layout)
{
    if (!layout)
        return;
    frost_font_release(layout->current.block.style.font);
    free_version(&layout->current);
    free_version(&layout->spare);
    fr_free(layout);
}

const char *frost_text_layout_text(const FTextLayout *layout)
{
    return layout ? layout->current.block.text : "";
}

size_t fr_skip_characters(const Block *block, size_t *count)
{
    const char *at = block->text, *end = at + block->length;
    for (; *count > 0 && at < end; --*count)
        fr_utf8_next(&at, end);
    return (size_t)(at - block->text);
}

size_t frost_text_layout_length(const FTextLayout *layout)
{
    size_t left = SIZE_MAX;
    if (layout)
        fr_skip_characters(&layout->current.block, &left);
    return SIZE_MAX - left;
}

FRect frost_text_layout_bounds(const FTextLayout *layout)
{
    return layout ? layout->current.block.bounds : (FRect){0};
}

size_t frost_text_layout_line_count(const FTextLayout *layout)
{
    return layout ? layout->current.block.lines.count : 0;
}

FTextLine frost_text_layout_line(const FTextLayout *layout, size_t index)
{
    if (index >= frost_text_layout_line_count(layout))
        return (FTextLine){0};
    const Block *block = &layout->current.block;
    const Line *line = &block->lines.items[index];
    const FFont *font = block->style.font;
    FVec2 origin = fr_line_origin(block, index);
    FRect bounds = {origin.x, origin.y - font->ascent * block->scale,
                    (double)line->width * block->scale, font->line_height * block->scale};
    return (FTextLine){line->start, line->end, bounds, origin.y};
}
