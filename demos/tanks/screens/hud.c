#include "hud.h"

#include "../records.h"
#include "../theme.h"

enum {
    FIELD_RIGHT = FIELD_X + FIELD_PIXELS,
    TOP_LINE = 3,
    BOTTOM_LINE = FIELD_Y + FIELD_PIXELS + 4,
    SIDE_X = FIELD_RIGHT + 5,
    SIDE_WIDTH = 23,
    BOT_ICONS = 20,
};

static void draw_scores(FCanvas *canvas, FGame *game, const Battle *battle)
{
    const Art *art = art_of(game);
    int best = records_score(game, 0).points;
    for (int player = 0; player < battle->player_count; player++) {
        int score = battle->players[player].record.score;
        Writing writing = {player_color(player), player == 0 ? FROST_TEXT_LEFT : FROST_TEXT_RIGHT};
        draw_text(canvas, art, writing, player == 0 ? FIELD_X : FIELD_RIGHT, TOP_LINE, "%dP %06d",
                  player + 1, score);
        best = score > best ? score : best;
    }
    if (campaign_is_numbered(campaign_of(game)))
        draw_text(canvas, art, (Writing){FROST_WHITE, FROST_TEXT_CENTER},
                  FIELD_X + FIELD_PIXELS / 2.0, TOP_LINE, "BEST %06d", best);
}

/* When there are too many to show, the last row gives their number. */
static void draw_waiting_bots(FCanvas *canvas, const Art *art, int count)
{
    const int pitch = 10, rows = BOT_ICONS / 2;
    draw_panel(canvas, (FRect){SIDE_X, FIELD_Y, SIDE_WIDTH, rows * pitch + 2});
    int shown = count > BOT_ICONS ? BOT_ICONS - 2 : count;
    for (int bot = 0; bot < shown; bot++) {
        int row = bot / 2, column = bot % 2;
        draw_icon(canvas, art, ICON_BOT, SIDE_X + column * (pitch + 1), FIELD_Y + row * pitch);
    }
    if (count > shown)
        draw_text(canvas, art, (Writing){FROST_WHITE, FROST_TEXT_RIGHT}, SIDE_X + SIDE_WIDTH - 2,
                  FIELD_Y + (rows - 1) * pitch + 1, "%d", count);
}

/* A panel with room for a picture, over a number. */
static void draw_counter(FCanvas *canvas, const Art *art, double y, FColor color, const char *sign,
                         int number)
{
    draw_panel(canvas, (FRect){SIDE_X, y, SIDE_WIDTH, 30});
    draw_text(canvas, art, (Writing){color, FROST_TEXT_CENTER}, SIDE_X + 12, y + 20, "%s%d", sign,
              number);
}

static void draw_lives(FCanvas *canvas, const Art *art, const Battle *battle, int player, double y)
{
    const PlayerRecord *record = &battle->players[player].record;
    draw_counter(canvas, art, y, record->lives > 0 ? FROST_WHITE : COLOR_RED, "×",
                 battle_spare_lives(battle, player));
    frost_canvas_set_opacity(canvas, record->lives > 0 ? 1 : 0.3);
    draw_player_tank(canvas, art, player, record->level, (Pose){UP}, SIDE_X + 4, y + 2);
    frost_canvas_set_opacity(canvas, 1);
}

static const char *notice_for(const Campaign *campaign, const Battle *battle)
{
    if (battle->outcome == BATTLE_WON)
        return "Stage clear!";
    if (campaign->kind == CAMPAIGN_AUTOPLAY)
        return "Autoplay";
    for (int player = 0; battle->player_count == 2 && player < 2; player++)
        if (battle->players[player].record.lives == 0 && battle_spare_lives(battle, !player) > 0)
            return player == 0 ? "1P: fire to borrow a life" : "2P: fire to borrow a life";
    return campaign->kind == CAMPAIGN_TEST ? "Test play" : "";
}

void draw_hud(FCanvas *canvas, FGame *game, const Battle *battle)
{
    const Art *art = art_of(game);
    const Campaign *campaign = campaign_of(game);
    fill_box(canvas, COLOR_FRAME, (FRect){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT});
    draw_panel(canvas, (FRect){FIELD_X, FIELD_Y, FIELD_PIXELS, FIELD_PIXELS});
    draw_scores(canvas, game, battle);
    draw_waiting_bots(canvas, art, battle->bots_waiting);
    for (int player = 0; player < battle->player_count; player++)
        draw_lives(canvas, art, battle, player, 124 + 35 * player);
    if (campaign_is_numbered(campaign)) {
        draw_counter(canvas, art, 194, FROST_WHITE, "", campaign->stage_index + 1);
        draw_icon(canvas, art, ICON_FLAG, SIDE_X + 6, 199);
    }
    draw_text(canvas, art, (Writing){COLOR_ICE}, FIELD_X, BOTTOM_LINE, "%s", battle->stage.name);
    draw_text(canvas, art, (Writing){COLOR_GOLD, FROST_TEXT_RIGHT}, FIELD_RIGHT, BOTTOM_LINE, "%s",
              notice_for(campaign, battle));
}
