/* A game from its first curtain to its end, and which screen follows which. Its screens replace
 * one another, so when it ends or is left, the screen that started it is on top again. */
#ifndef TANKS_CAMPAIGN_H
#define TANKS_CAMPAIGN_H

#include "rules/battle.h"

typedef enum {
    CAMPAIGN_BUILTIN,  /* stage after stage, for progress and a high score */
    CAMPAIGN_AUTOPLAY, /* the same with a bot at the controls, game after game, and nothing kept */
    CAMPAIGN_CUSTOM,   /* one stage */
    CAMPAIGN_TEST,     /* one stage, and straight back to the editor */
} CampaignKind;

typedef struct {
    CampaignKind kind;
    Stage stage;
    int stage_index; /* among the built-in stages, from 0 */
    int player_count;
    Player players[MAX_PLAYERS]; /* as the last battle left them */
    BattleOutcome outcome;       /* of the last battle */
} Campaign;

/* Each of these starts a game over the screen on top. `stage` is copied, and passes stage_check. */
void campaign_play_builtin(FGame *game, int stage_index, int player_count);
void campaign_play_custom(FGame *game, const Stage *stage, int player_count);
void campaign_play_test(FGame *game, const Stage *stage, int player_count);

#endif
