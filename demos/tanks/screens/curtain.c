/* Between two stages. The routes' own transitions close and open the curtain; this screen is the
 * same colour, and holds it shut while the stage's name shows. */
#include "../sounds.h"
#include "screens.h"

#include <limits.h>

static const double HOLD_SECONDS = 40.0 / TICKS_PER_SECOND;

static void draw_name(FObject self, void *user, FCanvas *canvas)
{
    (void)user;
    const Campaign *campaign = campaign_of(self.game);
    const Art *art = art_of(self.game);
    const double middle = SCREEN_WIDTH / 2.0;
    const Writing bold = {FROST_WHITE, FROST_TEXT_CENTER, .bold = true};
    draw_eagle(canvas, art, false, middle - BLOCK_PIXELS / 2.0, 88);
    if (campaign_is_numbered(campaign))
        draw_text(canvas, art, bold, middle, 110, "STAGE %d", campaign->stage_index + 1);
    else
        draw_text(canvas, art, bold, middle, 110,
                  campaign->kind == CAMPAIGN_TEST ? "TEST PLAY" : "CUSTOM STAGE");
    draw_text(canvas, art, (Writing){COLOR_ICE, FROST_TEXT_CENTER}, middle, 128, "%s",
              campaign->stage.name);
}

/* The name goes in the HUD, to lie over the transitions and outlast this screen. */
static void show_name(FGame *game)
{
    FObject name = frost_add_painter(frost_game_hud(game), draw_name, NULL,
                                     &(FObjectDesc){.priority = INT_MAX});
    frost_object_play(name, &(FEffect){FROST_DESTROY, .delay = HOLD_SECONDS});
}

static void hold(FTask task, FObject self, void *data)
{
    (void)data;
    FROST_TASK_BEGIN(task);
    FROST_WAIT(task, CURTAIN_SECONDS);
    show_name(self.game);
    /* The play screen spends the rest of the hold closing a curtain of its own. */
    FROST_WAIT(task, HOLD_SECONDS - CURTAIN_SECONDS);
    frost_screen_replace(self.game, "play", NULL, NULL);
    FROST_TASK_END;
}

static bool build(FObject screen, const void *argument, FError *error)
{
    (void)argument, (void)error;
    frost_add_rect(screen, SCREEN_WIDTH, SCREEN_HEIGHT,
                   &(FObjectDesc){.color = frost_widget_theme(screen)->control});
    play_sound(screen.game, SOUND_STAGE_START);
    frost_task_start(screen, hold, NULL, 0);
    return true;
}

const FScreenRoute curtain_route = {"curtain", build, .transition = FROST_TRANSITION_CURTAIN,
                                    .duration = 2 * CURTAIN_SECONDS};
