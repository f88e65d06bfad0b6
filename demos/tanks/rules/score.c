/* Points and lives. */
#include "rules.h"

void award_life(Battle *battle, int player)
{
    battle->players[player].record.lives++;
    announce(battle, HAPPENED_EXTRA_LIFE, tank_box(&battle->tanks[player]), player);
}

void award_points(Battle *battle, int player, int points)
{
    PlayerRecord *record = &battle->players[player].record;
    int earned = record->score / tuning.extra_life_score;
    record->score += points;
    for (; earned < record->score / tuning.extra_life_score; earned++)
        award_life(battle, player);
}

int battle_spare_lives(const Battle *battle, int player)
{
    int lives = battle->players[player].record.lives;
    return lives > 0 ? lives - 1 : 0;
}

void borrow_life(Battle *battle, int player)
{
    int other = 1 - player;
    if (battle->players[player].record.lives > 0 || battle_spare_lives(battle, other) == 0)
        return;
    battle->players[other].record.lives--;
    battle->players[player].record.lives++;
}
