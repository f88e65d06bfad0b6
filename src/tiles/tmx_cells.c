/* A tile layer's data. It is decoded a little at a time, and never past the size that the layer
 * declares, so that no small file can unpack into a large one. */
#include "tiles/tmx.h"

#include "base/number.h"

#include <zlib.h>

enum { BATCH = 1024 };

typedef enum { AS_ELEMENTS, AS_CSV, AS_BASE64 } Encoding;

typedef struct {
    Loader *loader;
    const Element *element;
    Encoding encoding;
    bool packed;
    const char *text; /* what is left of the CSV */
    z_stream stream;  /* its input is what is left of the decoded base64 */
    int status;
} Source;

/* In place. Returns the number of bytes. */
static size_t decode_base64(const Source *source, uint8_t *text)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t values[256] = {0};
    for (size_t i = 0; digits[i]; i++)
        values[(uint8_t)digits[i]] = (uint8_t)(i + 1);
    size_t count = 0;
    uint32_t bits = 0, bit_count = 0;
    for (const uint8_t *at = text; at && *at; at++) {
        if (values[*at]) {
            bits = bits << 6 | (values[*at] - 1U);
            if ((bit_count += 6) >= 8)
                text[count++] = (uint8_t)(bits >> (bit_count -= 8));
        } else if (*at > ' ' && *at != '=') {
            return fr_tmx_fail(source->loader, source->element, FROST_ERROR_FORMAT,
                               "the base64 has a stray character, of code %d", *at);
        }
    }
    return count;
}

static size_t read_csv(Source *source, FTile *tiles, size_t wanted)
{
    const char *at = fr_skip_space(source->text);
    size_t count = 0;
    for (; count < wanted && *at; count++) {
        const char *start = at;
        uint64_t value = 0;
        while (*at >= '0' && *at <= '9' && value <= UINT32_MAX)
            value = value * 10 + (uint64_t)(*at++ - '0');
        if (at == start || value > UINT32_MAX || (*at != ',' && (uint8_t)*at > ' '))
            return fr_tmx_fail(source->loader, source->element, FROST_ERROR_FORMAT,
                               "\"%.*s\" is not a tile's number",
                               fr_min((int)strcspn(start, ",\n"), 40), start);
        tiles[count] = (FTile)value;
        at = fr_skip_space(at);
        at = fr_skip_space(at + (*at == ','));
    }
    source->text = at;
    return count;
}

static size_t read_bytes(Source *source, uint8_t *bytes, size_t wanted)
{
    z_stream *stream = &source->stream;
    if (!source->packed) {
        size_t count = wanted < stream->avail_in ? wanted : stream->avail_in;
        if (count) {
            memcpy(bytes, stream->next_in, count);
            stream->next_in += count;
            stream->avail_in -= (uInt)count;
        }
        return count;
    }
    stream->next_out = bytes;
    stream->avail_out = (uInt)wanted;
    while (source->status == Z_OK && stream->avail_out)
        source->status = inflate(stream, Z_NO_FLUSH);
    stream->next_out = NULL;
    if (source->status == Z_MEM_ERROR)
        fr_tmx_check(source->loader, source->element, fr_error_memory(&source->loader->cause));
    else if (source->status != Z_OK && source->status != Z_STREAM_END)
        fr_tmx_fail(source->loader, source->element, FROST_ERROR_FORMAT,
                    "the compressed cells are damaged: %s",
                    stream->msg ? stream->msg : "they end early");
    return wanted - stream->avail_out;
}

/* Returns how many there were, of at most BATCH. */
static size_t read_tiles(Source *source, FTile *tiles, size_t wanted)
{
    if (source->encoding != AS_BASE64)
        return read_csv(source, tiles, wanted);
    size_t count = read_bytes(source, (uint8_t *)tiles, wanted * sizeof *tiles) / sizeof *tiles;
    for (size_t i = 0; i < count; i++)
        tiles[i] = le32toh(tiles[i]);
    return count;
}

static void read_rows(Source *source, MapLayer *layer, FPixelRect area)
{
    Loader *loader = source->loader;
    FTile tiles[BATCH] = {0};
    size_t total = 0;
    for (int y = 0; y < area.height && area.width && !loader->failed; y++)
        for (int x = 0; x < area.width && !loader->failed; x += BATCH) {
            int wanted = fr_min(BATCH, area.width - x);
            size_t count = read_tiles(source, tiles, (size_t)wanted);
            total += count;
            if (count < (size_t)wanted)
                fr_tmx_fail(loader, source->element, FROST_ERROR_FORMAT,
                            "layer \"%s\" has %zu cells, not %d x %d", layer->shown.name, total,
                            area.width, area.height);
            else if (!fr_layer_write(layer, area.x + x, area.y + y, wanted, tiles, 1,
                                     &loader->cause))
                fr_tmx_fail(loader, source->element, loader->cause.code, "layer \"%s\", row %d: %s",
                            layer->shown.name, area.y + y, loader->cause.message);
        }
    if (!loader->failed && read_tiles(source, tiles, 1))
        fr_tmx_fail(loader, source->element, FROST_ERROR_FORMAT,
                    "layer \"%s\" has more than %d x %d cells", layer->shown.name, area.width,
                    area.height);
}

/* `sized` is the layer or the chunk, and `element` holds its text. */
static void read_block(Source source, const Element *sized, const Element *element, MapLayer *layer)
{
    Loader *loader = source.loader;
    const FTileMapDesc *desc = &loader->map->desc;
    const int far = FROST_TILEMAP_MAX_SIDE;
    FPixelRect area = {fr_tmx_int(loader, sized, "x", 0), fr_tmx_int(loader, sized, "y", 0),
                       fr_tmx_int(loader, sized, "width", desc->width),
                       fr_tmx_int(loader, sized, "height", desc->height)};
    if (area.width < 0 || area.height < 0)
        fr_tmx_fail(loader, sized, FROST_ERROR_FORMAT, "the size is negative");
    loader->cell_count += (uint64_t)area.width * (uint64_t)area.height;
    if (loader->cell_count > FROST_TILEMAP_MAX_CELLS)
        fr_tmx_fail(loader, sized, FROST_ERROR_LIMIT, "the map has more than %d cells",
                    FROST_TILEMAP_MAX_CELLS);
    if (area.x < -far || area.y < -far || area.x + area.width > far || area.y + area.height > far)
        fr_tmx_fail(loader, sized, FROST_ERROR_LIMIT, "cells lie more than %d from the origin",
                    far);
    source.element = element;
    source.text = element->text.items ? (const char *)element->text.items : "";
    if (source.encoding == AS_BASE64) {
        source.stream.next_in = element->text.items;
        source.stream.avail_in = (uInt)decode_base64(&source, element->text.items);
    }
    if (source.packed) /* 32 accepts both zlib's and gzip's header */
        source.status = inflateInit2(&source.stream, MAX_WBITS + 32);
    read_rows(&source, layer, area);
    if (source.packed)
        inflateEnd(&source.stream);
}

void fr_tmx_cells(Loader *loader, const Element *element, MapLayer *layer)
{
    const Element *data = fr_tmx_child(element, "data");
    Source source = {loader, data, fr_tmx_choice(loader, data, "encoding", "xml csv base64")};
    source.packed = source.encoding == AS_BASE64 &&
                    fr_tmx_choice(loader, data, "compression", "none zlib gzip");
    EACH_CHILD (chunk, data, "chunk")
        read_block(source, chunk, chunk, layer);
    bool blank = !data || !data->text.items || !*fr_skip_space((const char *)data->text.items);
    if (data && !data->first && !(blank && loader->map->desc.endless))
        read_block(source, element, data, layer);
}
