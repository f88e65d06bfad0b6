/* After a battle: counts up what each player destroyed. */
#include "../sounds.h"
#include "screens.h"

/* In seconds. */
static const double LEAD = 0.5, BEFORE_KIND = 0.25, EACH_KILL = 0.16, AFTER_KIND = 0.2,
                    BEFORE_TOTAL = 0.2, AFTER_TOTAL = 1;

static const FRect PANEL = {32, 48, 192, 172};
enum { ROWS_Y = 86, ROW_HEIGHT = 26, TOTAL_Y = ROWS_Y + BOT_KINDS * ROW_HEIGHT + 8 };

typedef struct {
    Campaign campaign; /* a copy: the game's own moves on while this screen fades */
    int kind;          /* that is being counted; then BOT_KINDS */
    int counted;       /* of that kind; negative before it begins */
    bool has_total;
} Tally;

static const FObjectClass TallyScreen;

static int most_kills(const Tally *tally)
{
    const Player *players = tally->campaign.players;
    int first = players[0].kills[tally->kind], second = players[1].kills[tally->kind];
    return first > second ? first : second;
}

static void count(FTask task, FObject self, void *data)
{
    Tally *tally = data;
    FROST_TASK_BEGIN(task);
    FROST_WAIT(task, LEAD);
    for (; tally->kind < BOT_KINDS; tally->kind++) {
        tally->counted = 0;
        FROST_WAIT(task, BEFORE_KIND);
        while (tally->counted < most_kills(tally)) {
            tally->counted++;
            play_sound(self.game, SOUND_TALLY);
            FROST_WAIT(task, EACH_KILL);
        }
        FROST_WAIT(task, AFTER_KIND);
    }
    FROST_WAIT(task, BEFORE_TOTAL);
    tally->has_total = true;
    play_sound(self.game, tally->campaign.outcome == BATTLE_WON ? SOUND_STAGE_CLEAR : SOUND_TALLY);
    FROST_WAIT(task, AFTER_TOTAL);
    campaign_end_tally(self.game);
    FROST_TASK_END;
}

static void draw_column(FCanvas *canvas, const Art *art, const Tally *tally, int index)
{
    const Player *player = &tally->campaign.players[index];
    const double x = PANEL.x + PANEL.width - 32 - 48 * (tally->campaign.player_count - 1 - index);
    const Writing small = {player_color(index), FROST_TEXT_CENTER};
    Writing bold = {FROST_WHITE, FROST_TEXT_CENTER, .bold = true};
    draw_text(canvas, art, small, x, PANEL.y + 7, "%dP", index + 1);
    draw_text(canvas, art, small, x, PANEL.y + 18, "%06d", player->record.score);
    int total = 0;
    for (int kind = 0; tally->counted >= 0 && kind < BOT_KINDS && kind <= tally->kind; kind++) {
        int kills = player->kills[kind];
        if (kind == tally->kind && kills > tally->counted)
            kills = tally->counted;
        draw_text(canvas, art, bold, x, ROWS_Y + kind * ROW_HEIGHT + 3, "%d", kills);
        total += kills;
    }
    bold.color = small.color;
    if (tally->has_total)
        draw_text(canvas, art, bold, x, TOTAL_Y, "%d", total);
}

static void draw(FObject self, void *user, FCanvas *canvas)
{
    const Tally *tally = user;
    const Campaign *campaign = &tally->campaign;
    const Art *art = art_of(self.game);
    const Writing heading = {COLOR_ICE, FROST_TEXT_CENTER, .bold = true};
    const double middle = SCREEN_WIDTH / 2.0, left = PANEL.x + 12;
    draw_text(canvas, art, heading, middle, 14,
              campaign->outcome == BATTLE_PLAYERS_OUT ? "ALL TANKS LOST" : "STAGE CLEAR");
    draw_text(canvas, art, (Writing){COLOR_MUTED, FROST_TEXT_CENTER}, middle, 31, "%s",
              campaign->stage.name);
    draw_panel(canvas, PANEL);
    draw_text(canvas, art, (Writing){COLOR_MUTED}, left, PANEL.y + 18, "Score");
    for (int kind = 0; kind < BOT_KINDS; kind++) {
        const char *name = tuning.bot[kind].name;
        double y = ROWS_Y + kind * ROW_HEIGHT;
        fill_box(canvas, kind == tally->kind ? COLOR_FRAME : COLOR_NIGHT,
                 (FRect){PANEL.x + 6, y - 1, PANEL.width - 12, ROW_HEIGHT - 2});
        draw_bot_tank(canvas, art, (BotKind)kind, PAINT_SILVER, (Pose){RIGHT}, left, y + 3);
        draw_text(canvas, art, (Writing){FROST_WHITE}, left + 22, y + 1, "%c%s",
                  name[0] - 'a' + 'A', name + 1);
        draw_text(canvas, art, (Writing){COLOR_MUTED}, left + 22, y + 11, "%d each",
                  tuning.bot[kind].score);
    }
    draw_text(canvas, art, (Writing){FROST_WHITE, .bold = true}, left, TOTAL_Y, "TOTAL");
    for (int player = 0; player < campaign->player_count; player++)
        draw_column(canvas, art, tally, player);
}

static void skip(FObject screen)
{
    campaign_end_tally(screen.game);
}

static bool build(FObject screen, const void *argument, FError *error)
{
    (void)argument, (void)error;
    Tally *tally = frost_object_data(screen, &TallyScreen);
    *tally = (Tally){*campaign_of(screen.game), .counted = -1};
    add_backdrop(screen);
    frost_add_painter(screen, draw, tally, NULL);
    frost_task_start(screen, count, tally, 0);
    return true;
}

static const FObjectClass TallyScreen = {"TallyScreen", &FScreenObject, sizeof(Tally)};

const FScreenRoute tally_route = {"tally", build, &TallyScreen, .back = skip};
