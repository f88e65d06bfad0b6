/* Small text, bold text, and the great letters of the title. */
#include "sheets.h"

#include <stdarg.h>
#include <stdio.h>

/* The built-in font at four times its size, where each of its dots is one brick cell. */
enum { LETTERING_SIZE = 4 * FROST_FONT_SIZE, LETTERING_HEIGHT = 36 };

void draw_text(FCanvas *canvas, const Art *art, Writing writing, double x, double y,
               const char *format, ...)
{
    char text[128];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    frost_canvas_draw_styled_text(canvas, text, x, y,
                                  &(FTextStyle){writing.bold ? frost_font_builtin() : art->font,
                                                .color = writing.color, .align = writing.align,
                                                .anchor = FROST_TEXT_TOP, .shadow_offset = {1, 1},
                                                .shadow_color = COLOR_NIGHT});
}

FPaint *make_brick_paint(const FSpriteSheet *tiles, FError *error)
{
    return frost_paint_texture(frost_sheet_frame(tiles, TILE_BRICK),
                               (FRect){0, 0, BLOCK_PIXELS, BLOCK_PIXELS}, error);
}

/* A strip two pixels wide, from a cap of snow down to deep ice. */
FPaint *make_ice_paint(FError *error)
{
    static const char bands[] = "WW\nWW\nWW\nWW\nWC\nCW\nCC\nCC\nCC\nCC\nCc\ncC\n"
                                "cc\ncc\ncc\ncc\ncc\ncc\ncb\nbc\nbb\nbb\nbb\nbb\n"
                                "bb\nbb\nbB\nBb\nBB\nBB\nBB\nBB\nBB\nBB\nBB\nBB\n";
    static const FArtColor palette[] = {{'W', FROST_WHITE},         {'C', FROST_RGB(0xd0f4ff)},
                                        {'c', COLOR_ICE},           {'b', FROST_RGB(0x58b0f8)},
                                        {'B', FROST_RGB(0x3878e0)}, {0}};
    FImage *image = frost_image_from_art(bands, palette, error);
    FPaint *paint =
        image ? frost_paint_texture(image, (FRect){0, 0, 2, LETTERING_HEIGHT}, error) : NULL;
    frost_image_release(image);
    return paint;
}

void draw_lettering(FCanvas *canvas, FPaint *material, const char *text, double x, double y)
{
    /* The last letter is followed by a gap of one dot. */
    double width = frost_text_width(text, NULL, LETTERING_SIZE) - 4;
    frost_canvas_save(canvas);
    frost_canvas_translate(canvas, (int)(x - width / 2), y);
    frost_canvas_set_font(canvas, NULL, LETTERING_SIZE);
    frost_canvas_set_color(canvas, FROST_RGB(0x04060e));
    frost_canvas_draw_text(canvas, text, 2, LETTERING_HEIGHT + 2);
    frost_canvas_set_paint(canvas, material);
    frost_canvas_draw_text(canvas, text, 0, LETTERING_HEIGHT);
    frost_canvas_restore(canvas);
}
