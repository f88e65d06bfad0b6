#include "sheets.h"

FSpriteSheet *make_sheet(const char *drawing, const FArtColor *palette, int side, FError *error)
{
    FImage *image = frost_image_from_art(drawing, palette, error);
    if (!image)
        return NULL;
    FSpriteSheet *sheet =
        frost_sheet_from_grid(image, &(FSheetGrid){side, side, .spacing = 1}, error);
    frost_image_release(image);
    return sheet;
}

bool art_load(Art *art, FError *error)
{
    for (Paint paint = 0; paint < (Paint)PAINT_COUNT; paint++)
        for (int step = 0; step < TRACK_STEPS; step++)
            if (!(art->tanks[paint][step] = make_tank_sheet(paint, step, error)))
                return false;
    return (art->font = make_small_font(error)) && (art->tiles = make_tile_sheet(error)) &&
           (art->icons = make_icon_sheet(error)) &&
           (art->small_effects = make_small_effect_sheet(error)) &&
           (art->large_effects = make_large_effect_sheet(error)) &&
           (art->brick = make_brick_paint(art->tiles, error)) && (art->ice = make_ice_paint(error));
}

void art_free(Art *art)
{
    for (int paint = 0; paint < PAINT_COUNT; paint++)
        for (int step = 0; step < TRACK_STEPS; step++)
            frost_sheet_release(art->tanks[paint][step]);
    frost_font_release(art->font);
    frost_sheet_release(art->tiles);
    frost_sheet_release(art->icons);
    frost_sheet_release(art->small_effects);
    frost_sheet_release(art->large_effects);
    frost_paint_release(art->brick);
    frost_paint_release(art->ice);
    *art = (Art){0};
}

void fill_box(FCanvas *canvas, FColor color, FRect box)
{
    frost_canvas_set_color(canvas, color);
    frost_canvas_fill_rect(canvas, box);
}
