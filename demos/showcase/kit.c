/* Drawing that several pages share. */
#include "showcase.h"

enum { GAP = 12, CAPTION_HEIGHT = 28, CHECK_SIDE = 10 };

static FRect card_picture(const Page *page, int index)
{
    int count = (int)page->card_count, columns = page->columns > 0 ? page->columns : 4;
    int rows = (count + columns - 1) / columns;
    int width = (PAGE_WIDTH + GAP) / columns, height = (PAGE_HEIGHT + GAP) / rows;
    int x = index % columns * width, y = index / columns * height;
    return (FRect){x, y, width - GAP, height - GAP - CAPTION_HEIGHT};
}

static FVec2 middle_of(FRect picture)
{
    return (FVec2){picture.x + round(picture.width / 2), picture.y + round(picture.height / 2) + 3};
}

FObject add_card_group(const Show *show, const Page *page, int index)
{
    return frost_add(show->root, &(FObjectDesc){.position = middle_of(card_picture(page, index))});
}

void draw_cards(const Show *show, FCanvas *canvas, const Page *page)
{
    for (int i = 0; i < (int)page->card_count; i++) {
        const Card *card = &page->cards[i];
        FRect picture = card_picture(page, i);
        FRect panel = {picture.x, picture.y, picture.width, picture.height + CAPTION_HEIGHT};

        frost_canvas_save(canvas);
        frost_canvas_set_color(canvas, PANEL);
        frost_canvas_fill_round_rect(canvas, panel, 10);
        draw_label(canvas, card->caption, panel.x + panel.width / 2, panel.y + picture.height + 10,
                   MIST);
        frost_canvas_clip_rect(canvas, picture);
        frost_canvas_translate(canvas, middle_of(picture).x, middle_of(picture).y);
        frost_canvas_set_color(canvas, ICE);
        if (card->draw)
            card->draw(show, canvas, card->variant);
        frost_canvas_restore(canvas);
    }
}

void draw_label(FCanvas *canvas, const char *text, double x, double y, FColor color)
{
    frost_canvas_draw_styled_text(
        canvas, text, x, y,
        &(FTextStyle){.color = color, .align = FROST_TEXT_CENTER, .anchor = FROST_TEXT_MIDDLE});
}

void draw_checks(FCanvas *canvas, FRect area)
{
    frost_canvas_save(canvas);
    frost_canvas_clip_rect(canvas, area);
    frost_canvas_clear(canvas, FROST_RGB(0x2a354d));
    frost_canvas_set_color(canvas, SLATE);
    for (int row = 0; row * CHECK_SIDE < area.height; row++)
        for (int column = row % 2; column * CHECK_SIDE < area.width; column += 2)
            frost_canvas_fill_rect(canvas,
                                   (FRect){area.x + column * CHECK_SIDE, area.y + row * CHECK_SIDE,
                                           CHECK_SIDE, CHECK_SIDE});
    frost_canvas_restore(canvas);
}

void star_points(FVec2 *points, int count, int step, double radius)
{
    for (int i = 0; i < count; i++)
        points[i] =
            (FVec2){radius * sin(TURN * i * step / count), -radius * cos(TURN * i * step / count)};
}

void use_paint(FCanvas *canvas, FPaint *paint)
{
    frost_canvas_set_paint(canvas, paint);
    frost_paint_release(paint);
}

FImage *make_penguin(FError *error)
{
    static const FArtColor palette[] = {{'b', FROST_RGB(0x4a6fd0)},
                                        {'d', FROST_RGB(0x31499a)},
                                        {'w', SNOW},
                                        {'k', NIGHT},
                                        {'y', GOLD},
                                        {'r', CORAL},
                                        {0}};
    return frost_image_from_art(".....bbbbbb.....\n"
                                "....bbbbbbbb....\n"
                                "...dbbwwbbwwb...\n"
                                "...dbbwkbbwkb...\n"
                                "...dbwwwyyyyyy..\n"
                                "...dbwwwwyyyw...\n"
                                "...rrrrrrrrrr...\n"
                                "..dbrrwwwwwwbb..\n"
                                ".dbbrrwwwwwwbbb.\n"
                                ".dbdrwwwwwwwwbb.\n"
                                "dbbdwwwwwwwwwbbb\n"
                                "dd.dwwwwwwwww.bb\n"
                                "...dbwwwwwwww...\n"
                                "...ddwwwwwwwb...\n"
                                "....ddwwwwwb....\n"
                                "....yyy..yyyy...",
                                palette, error);
}
