/* From offsets to places in a layout, and back. */
#include "base/geometry.h"
#include "base/utf8.h"
#include "text/layout.h"

typedef struct {
    size_t start, end;
    int64_t left, width; /* in the font's units, from the line's left */
    bool right_to_left;
} Cluster;

static size_t line_at(const Block *block, size_t offset)
{
    size_t low = 0;
    for (size_t count = block->lines.count; count > 1; count -= count / 2)
        low += block->lines.items[low + count / 2].start <= offset ? count / 2 : 0;
    return low;
}

/* Past the end of the line, its last. */
static Cluster cluster_at(const Block *block, const Line *line, size_t offset)
{
    Cluster cluster = {.start = line->start, .end = line->end};
    int64_t x = 0;
    bool found = false;
    for (uint32_t i = line->first_glyph; i < line->end_glyph; i++) {
        const Glyph *glyph = &block->glyphs.items[i];
        if (glyph->offset > offset) {
            cluster.end = glyph->offset < cluster.end ? glyph->offset : cluster.end;
        } else if (!found || glyph->offset > cluster.start) {
            cluster = (Cluster){glyph->offset, cluster.end, x, glyph->advance, glyph->level & 1};
            found = true;
        } else if (glyph->offset == cluster.start) {
            cluster.width += glyph->advance;
        }
        x += glyph->advance;
    }
    return cluster;
}

/* Letters of the scripts whose ligatures a caret may enter. */
static bool stands_alone(uint32_t character)
{
    return character < 0x300 || (character >= 0x370 && character <= 0x482) ||
           (character >= 0x620 && character <= 0x64a);
}

static size_t next_stop(const Block *block, const Cluster *cluster, size_t offset)
{
    const char *end = block->text + cluster->end;
    for (const char *at = block->text + offset; at < end;) {
        size_t here = (size_t)(at - block->text);
        if (stands_alone(fr_utf8_next(&at, end)) && here > offset)
            return here;
    }
    return cluster->end;
}

/* The letters of a ligature share its width evenly. */
static double caret_x(const Block *block, const Line *line, size_t offset)
{
    Cluster cluster = cluster_at(block, line, offset);
    int parts = 0, passed = 0;
    for (size_t at = cluster.start; at < cluster.end; parts++) {
        at = next_stop(block, &cluster, at);
        passed += at <= offset;
    }
    double share = (double)passed / fr_max(parts, 1);
    share = cluster.right_to_left ? 1 - share : share;
    return ((double)cluster.left + (double)cluster.width * share) * block->scale;
}

FRect frost_text_layout_caret(const FTextLayout *layout, size_t offset)
{
    if (!layout)
        return (FRect){0};
    const Block *block = &layout->current.block;
    size_t index = line_at(block, offset);
    FRect caret = frost_text_layout_line(layout, index).bounds;
    caret.x += caret_x(block, &block->lines.items[index], offset);
    caret.width = 0;
    return caret;
}

typedef struct {
    const Block *block;
    const Line *line;
    double x, distance;
    size_t offset;
} Search;

static void try_offset(Search *search, size_t offset)
{
    double distance = fabs(caret_x(search->block, search->line, offset) - search->x);
    if (distance < search->distance) {
        search->distance = distance;
        search->offset = offset;
    }
}

/* Tries the cluster of glyph `from` and the next one in the direction of `step`. */
static void try_clusters(Search *search, int64_t from, int step)
{
    const Line *line = search->line;
    size_t tried = SIZE_MAX;
    for (int count = 0; count < 2 && from >= line->first_glyph && from < line->end_glyph;
         from += step) {
        size_t offset = search->block->glyphs.items[from].offset;
        if (offset == tried)
            continue;
        Cluster cluster = cluster_at(search->block, line, offset);
        for (size_t at = offset; at < cluster.end; at = next_stop(search->block, &cluster, at))
            try_offset(search, at);
        tried = offset;
        count++;
    }
}

size_t frost_text_layout_offset_at(const FTextLayout *layout, FVec2 point)
{
    if (!layout)
        return 0;
    const Block *block = &layout->current.block;
    double gap = block->pitch - block->style.font->line_height * block->scale;
    size_t last = block->lines.count - 1;
    size_t index =
        (size_t)fr_clamp((point.y - block->bounds.y + gap / 2) / block->pitch, 0, (double)last);
    const Line *line = &block->lines.items[index];
    double x = fr_clamp(point.x - fr_line_origin(block, index).x, 0, block->bounds.width);
    Search search = {block, line, x, INFINITY, line->start};
    uint32_t under = line->first_glyph;
    for (; under + 1 < line->end_glyph; under++)
        if ((x -= block->glyphs.items[under].advance * block->scale) < 0)
            break;
    /* Where a line wraps with no space, the caret for its end is on the next. */
    if (index == last || line[1].start > line->end)
        try_offset(&search, line->end);
    try_clusters(&search, under, -1);
    try_clusters(&search, under, 1);
    return search.offset;
}

/* The stops on both sides of the byte at `offset`, which is in the text. */
static Cluster stops_around(const Block *block, size_t offset)
{
    const Line *line = &block->lines.items[line_at(block, offset)];
    Cluster around = {.end = line->end};
    if (offset < line->end) {
        Cluster cluster = cluster_at(block, line, offset);
        for (around.end = cluster.start; around.end <= offset;) {
            around.start = around.end;
            around.end = next_stop(block, &cluster, around.start);
        }
    }
    while (around.end <= offset) {
        const char *at = block->text + (around.start = around.end);
        if (fr_utf8_next(&at, block->text + block->length) == '\r' && *at == '\n')
            at++;
        around.end = (size_t)(at - block->text);
    }
    return around;
}

size_t frost_text_layout_next(const FTextLayout *layout, size_t offset)
{
    size_t length = layout ? layout->current.block.length : 0;
    return offset < length ? stops_around(&layout->current.block, offset).end : length;
}

size_t frost_text_layout_previous(const FTextLayout *layout, size_t offset)
{
    size_t length = layout ? layout->current.block.length : 0;
    offset = offset < length ? offset : length;
    return offset > 0 ? stops_around(&layout->current.block, offset - 1).start : 0;
}
