#include "app.h"
#include "records.h"

Campaign campaign_new(CampaignKind kind, const Stage *stage, int stage_index, int player_count)
{
    Campaign campaign = {kind, stage ? *stage : stage_builtin(stage_index), stage_index,
                         player_count};
    for (int player = 0; player < MAX_PLAYERS; player++) {
        campaign.players[player].record.lives = tuning.lives;
        campaign.ranks[player] = UNRANKED;
    }
    return campaign;
}

bool campaign_is_numbered(const Campaign *campaign)
{
    return campaign->kind == CAMPAIGN_BUILTIN || campaign->kind == CAMPAIGN_AUTOPLAY;
}

static void start(FGame *game, Campaign campaign)
{
    *campaign_of(game) = campaign;
    frost_screen_push(game, "curtain", NULL, NULL);
}

void campaign_play_builtin(FGame *game, int stage_index, int player_count)
{
    start(game, campaign_new(CAMPAIGN_BUILTIN, NULL, stage_index, player_count));
}

void campaign_play_custom(FGame *game, const Stage *stage, int player_count)
{
    start(game, campaign_new(CAMPAIGN_CUSTOM, stage, 0, player_count));
}

void campaign_play_test(FGame *game, const Stage *stage, int player_count)
{
    start(game, campaign_new(CAMPAIGN_TEST, stage, 0, player_count));
}

Battle *campaign_create_battle(FObject screen, FError *error)
{
    const Campaign *campaign = campaign_of(screen.game);
    PlayerRecord records[MAX_PLAYERS];
    BattleDesc desc = {&campaign->stage, campaign->player_count, records};
    for (int player = 0; player < MAX_PLAYERS; player++) {
        records[player] = campaign->players[player].record;
        desc.autopilot[player] = campaign->kind == CAMPAIGN_AUTOPLAY;
    }
    return battle_create(screen, &desc, error);
}

/* The better score goes in first, so that the other cannot move it down. */
static void keep_scores(FGame *game)
{
    Campaign *campaign = campaign_of(game);
    const Player *players = campaign->players;
    int best = players[1].record.score > players[0].record.score;
    for (int turn = 0; campaign->kind == CAMPAIGN_BUILTIN && turn < campaign->player_count;
         turn++) {
        int player = (best + turn) % MAX_PLAYERS;
        campaign->ranks[player] = records_add_score(game, player, players[player].record.score,
                                                    campaign->stage_index + 1);
    }
}

static void end_game(FGame *game, const char *screen)
{
    keep_scores(game);
    frost_screen_replace(game, screen, NULL, NULL);
}

void campaign_end_battle(FGame *game, const Battle *battle)
{
    Campaign *campaign = campaign_of(game);
    for (int player = 0; player < campaign->player_count; player++)
        campaign->players[player] = battle->players[player];
    campaign->outcome = battle->outcome;
    if (campaign->kind == CAMPAIGN_BUILTIN && battle->outcome == BATTLE_WON)
        records_reach_stage(game, campaign->stage_index + 1);

    if (!battle->finished || campaign->kind == CAMPAIGN_TEST) {
        keep_scores(game);
        campaign_leave(game);
    } else if (battle->outcome == BATTLE_EAGLE_LOST) {
        end_game(game, "game-over");
    } else {
        frost_screen_replace(game, "tally", NULL, NULL);
    }
}

void campaign_end_tally(FGame *game)
{
    Campaign *campaign = campaign_of(game);
    if (campaign->outcome == BATTLE_PLAYERS_OUT) {
        end_game(game, "game-over");
    } else if (!campaign_is_numbered(campaign) || campaign->stage_index + 1 == BUILTIN_STAGES) {
        end_game(game, "victory");
    } else {
        campaign->stage = stage_builtin(++campaign->stage_index);
        frost_screen_replace(game, "curtain", NULL, NULL);
    }
}

void campaign_play_again(FGame *game)
{
    Campaign *campaign = campaign_of(game);
    *campaign = campaign_new(
        campaign->kind, campaign_is_numbered(campaign) ? NULL : &campaign->stage,
        campaign->outcome == BATTLE_WON ? 0 : campaign->stage_index, campaign->player_count);
    frost_screen_replace(game, "curtain", NULL, NULL);
}

bool campaign_has_high_score(const Campaign *campaign)
{
    return campaign->ranks[0] != UNRANKED || campaign->ranks[1] != UNRANKED;
}

void campaign_leave(FGame *game)
{
    const Campaign *campaign = campaign_of(game);
    if (campaign_has_high_score(campaign))
        frost_screen_replace(game, "scores", campaign->ranks, NULL);
    else
        frost_screen_pop(game);
}
