#include "app.h"

static void start(FGame *game, Campaign campaign)
{
    app_of(game)->campaign = campaign;
    frost_screen_push(game, "play", NULL, NULL);
}

void campaign_play_builtin(FGame *game, int stage_index, int player_count)
{
    start(game, (Campaign){.stage_index = stage_index, .player_count = player_count});
}

void campaign_play_custom(FGame *game, const Stage *stage, int player_count)
{
    start(game, (Campaign){CAMPAIGN_CUSTOM, *stage, .player_count = player_count});
}

void campaign_play_test(FGame *game, const Stage *stage, int player_count)
{
    start(game, (Campaign){CAMPAIGN_TEST, *stage, .player_count = player_count});
}
