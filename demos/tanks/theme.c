#include "theme.h"

#include "app.h"
#include "sounds.h"

#include <math.h>

enum { SNOWFLAKES = 70, SKY_BANDS = 8 };

static void play_cue(FGame *game, FCue cue)
{
    play_sound(game, cue == FROST_CUE_ACCEPT ? SOUND_MENU_ACCEPT : SOUND_MENU_MOVE);
}

FTheme tanks_theme(const Art *art)
{
    FTheme theme = frost_theme_pixel();
    theme.font = art->font;
    theme.font_size = theme.heading_size = frost_font_default_size(art->font);
    theme.height = 13;
    theme.muted = COLOR_MUTED;
    theme.panel = COLOR_PANEL;
    theme.control = COLOR_FRAME;
    theme.well = theme.on_accent = COLOR_NIGHT;
    theme.outline = COLOR_EDGE;
    theme.accent = COLOR_GOLD;
    theme.shade = frost_color_fade(COLOR_NIGHT, 0.65);
    theme.cue = play_cue;
    return theme;
}

FObject add_heading(FObject parent, const char *text, const FWidgetDesc *desc)
{
    FTheme bold = frost_theme_pixel();
    bold.text = COLOR_ICE;
    FWidgetDesc heading = desc ? *desc : (FWidgetDesc){0};
    heading.theme = &bold;
    return frost_add_label(parent, text, &heading);
}

/* Mountains from `base` upwards. The higher they rise, the deeper their caps of snow. */
static void draw_ridge(FCanvas *canvas, FColor rock, FColor snow, double base, double height,
                       double phase)
{
    for (int x = 0; x < SCREEN_WIDTH; x += 2) {
        double peaks = fabs(remainder(x / 97.0 + phase, 1)) + fabs(remainder(x / 41.0, 1)) / 4;
        double top = floor(base - height * peaks), cap = floor(height * (peaks - 0.3) + x % 6);
        fill_box(canvas, rock, (FRect){x, top, 2, SCREEN_HEIGHT - top});
        fill_box(canvas, snow, (FRect){x, top, 2, fmax(cap, 1)});
    }
}

/* Each flake's place follows from the time alone, so the snow falls on from screen to screen. */
static void draw_snowfall(FCanvas *canvas, double time)
{
    for (int flake = 0; flake < SNOWFLAKES; flake++) {
        int nearness = 1 + flake % 3;
        double x = flake * 97 + time * 2 * nearness + 4 * sin(time + flake) + 4;
        double y = flake * flake * 13 + time * 7 * nearness;
        double size = nearness == 3 && flake % 2 ? 2 : 1;
        fill_box(canvas, frost_color_mix(COLOR_FRAME, FROST_WHITE, 0.2 * nearness),
                 (FRect){floor(fmod(x, SCREEN_WIDTH)), floor(fmod(y, SCREEN_HEIGHT)), size, size});
    }
}

static void draw_backdrop(FObject self, void *user, FCanvas *canvas)
{
    (void)user;
    const int band_height = SCREEN_HEIGHT / SKY_BANDS;
    for (int band = 0; band < SKY_BANDS; band++)
        fill_box(canvas,
                 frost_color_mix(COLOR_NIGHT, FROST_RGB(0x28407c), (double)band / SKY_BANDS),
                 (FRect){0, band * band_height, SCREEN_WIDTH, band_height});
    draw_ridge(canvas, FROST_RGB(0x18224c), FROST_RGB(0x384c88), 190, 100, 0.3);
    draw_ridge(canvas, FROST_RGB(0x101834), FROST_RGB(0x2c3c70), 224, 56, 0.8);
    draw_snowfall(canvas, frost_game_real_time(self.game));
}

void add_backdrop(FObject screen)
{
    frost_add_painter(screen, draw_backdrop, NULL, NULL);
}

static void go_back(FObject button, void *user)
{
    (void)user;
    frost_screen_pop(button.game);
}

FObject add_back_button(FObject parent, const FWidgetDesc *desc)
{
    FWidgetDesc button = desc ? *desc : (FWidgetDesc){0};
    button.on_activate = go_back;
    return frost_add_button(parent, "Back", &button);
}

void draw_rim(FCanvas *canvas, FRect box)
{
    frost_canvas_set_color(canvas, COLOR_EDGE);
    frost_canvas_stroke_rect(canvas,
                             (FRect){box.x - 0.5, box.y - 0.5, box.width + 1, box.height + 1});
}

void draw_panel(FCanvas *canvas, FRect box)
{
    fill_box(canvas, COLOR_PANEL, box);
    draw_rim(canvas, box);
}
