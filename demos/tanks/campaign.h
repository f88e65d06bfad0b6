/* A game from its first curtain to its end, and which screen follows which:
 *
 *     curtain -> play -> tally -> curtain ...
 *                  |       |----> victory ----> scores
 *                  '-------'----> game-over --'
 *
 * These replace one another, so at the end the screen that started the game is on top again. */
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
    int ranks[MAX_PLAYERS];      /* among the high scores, once the game has ended */
} Campaign;

/* A new game. It is on the built-in stage of that index, unless `stage` is given. */
Campaign campaign_new(CampaignKind kind, const Stage *stage, int stage_index, int player_count);
/* Whether it goes through the built-in stages. */
bool campaign_is_numbered(const Campaign *campaign);

/* Each of these starts a game over the screen on top. `stage` is copied, and passes stage_check. */
void campaign_play_builtin(FGame *game, int stage_index, int player_count);
void campaign_play_custom(FGame *game, const Stage *stage, int player_count);
void campaign_play_test(FGame *game, const Stage *stage, int player_count);

/* For the game's own screens. Each but the first takes the screen on top away */

Battle *campaign_create_battle(FObject screen, FError *error);
/* A battle that has not finished was given up. */
void campaign_end_battle(FGame *game, const Battle *battle);
void campaign_end_tally(FGame *game);
/* Starts a new game: on the stage that was lost, or after a victory on the first. */
void campaign_play_again(FGame *game);
/* By way of the high scores, if there is a new one. */
void campaign_leave(FGame *game);
bool campaign_has_high_score(const Campaign *campaign);

#endif
