#include "ending.h"

#include "../records.h"

/* The first keeps a button that was still firing from choosing for the player. */
static const double MENU_DELAY = 1.2, AUTOPLAY_DELAY = 4;

void leave_ending(FObject screen)
{
    campaign_leave(screen.game);
}

static void leave(FObject button, void *user)
{
    (void)user;
    leave_ending(button);
}

static void play_again(FObject object, void *user)
{
    (void)user;
    campaign_play_again(object.game);
}

static void show(FObject menu, void *user)
{
    (void)user;
    frost_object_set_visible(menu, true);
}

static void add_score(FObject panel, const Campaign *campaign, int player)
{
    FObject row = frost_add_row(panel, NULL);
    FObject name =
        frost_add_label(row, "", &(FWidgetDesc){.color = player_color(player), .grow = 1});
    if (campaign->ranks[player] == UNRANKED)
        frost_widget_set_text(name, "Player %d", player + 1);
    else
        frost_widget_set_text(name, "Player %d ranks #%d", player + 1, campaign->ranks[player] + 1);
    frost_widget_set_text(add_heading(row, "", NULL), "%d", campaign->players[player].record.score);
}

void add_ending(FObject screen, const char *again)
{
    const Campaign *campaign = campaign_of(screen.game);
    const double middle = SCREEN_WIDTH / 2.0, width = 168;
    FObject panel = frost_add_column(screen, &(FWidgetDesc){.position = {middle, 178},
                                                            .anchor = {0.5, 0.5},
                                                            .size = {width},
                                                            .gap = -1,
                                                            .look = FROST_LOOK_STRONG});
    for (int player = 0; player < campaign->player_count; player++)
        add_score(panel, campaign, player);

    if (campaign->kind == CAMPAIGN_AUTOPLAY) {
        frost_task_then(frost_task_delay(screen, AUTOPLAY_DELAY), play_again, NULL);
        return;
    }
    FObject menu = frost_add_row(
        screen, &(FWidgetDesc){.dock = FROST_DOCK_BOTTOM, .margin = 18, .size = {width}});
    frost_add_button(menu, campaign_has_high_score(campaign) ? "Enter a name" : "Leave",
                     &(FWidgetDesc){.grow = 1, .on_activate = leave});
    frost_add_button(menu, again, &(FWidgetDesc){.grow = 1, .on_activate = play_again});
    frost_object_set_visible(menu, false);
    frost_task_then(frost_task_delay(menu, MENU_DELAY), show, NULL);
}
