/* Images from character-coded pixel art. */
#include "base/geometry.h"

#include <frost/image.h>

#include <string.h>

static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";

/* The row's length, capped just past the limit. Steps `art` to the next row. */
static int take_row(const char **art)
{
    size_t length = strcspn(*art, "\r\n");
    *art += length;
    *art += **art == '\r';
    *art += **art == '\n';
    return length > FROST_IMAGE_MAX_SIDE ? FROST_IMAGE_MAX_SIDE + 1 : (int)length;
}

static bool paint_symbol(FImage *image, int x, int y, char symbol, const FArtColor *palette,
                         FError *error)
{
    for (const FArtColor *entry = palette; entry && entry->symbol; entry++)
        if (entry->symbol == symbol)
            return frost_image_set_pixel(image, x, y, entry->color);
    if (symbol == ' ' || symbol == '.')
        return true;
    bool printable = symbol > ' ' && symbol <= '~';
    return frost_error_set(error, FROST_ERROR_FORMAT,
                           printable ? "pixel art, row %d, column %d: '%c' is not in the palette"
                                     : "pixel art, row %d, column %d: the byte 0x%02x is not in "
                                       "the palette, whose symbols are ASCII",
                           y + 1, x + 1, (unsigned char)symbol);
}

FImage *frost_image_from_art(const char *art, const FArtColor *palette, FError *error)
{
    art = art ? art : "";
    if (strncmp(art, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        art += strlen(BYTE_ORDER_MARK);
    int width = 0, height = 0;
    for (const char *rest = art; *rest && height <= FROST_IMAGE_MAX_SIDE; height++)
        width = fr_max(width, take_row(&rest));
    FImage *image = frost_image_create(width, height, error);
    for (int y = 0; image && y < height; y++) {
        const char *row = art;
        for (int x = 0, length = take_row(&art); x < length; x++)
            if (!paint_symbol(image, x, y, row[x], palette, error)) {
                frost_image_release(image);
                return NULL;
            }
    }
    return image;
}
