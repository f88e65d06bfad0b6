/* The high scores. A new one is in the table already, so only its name is asked for here. */
#include "../records.h"
#include "screens.h"

#include <string.h>

static const FRect PANEL = {24, 38, 208, 168};
enum { ROWS_Y = 58, ROW_HEIGHT = 18, RANK_X = 42, NAME_X = 52, STAGE_X = 156, POINTS_X = 222 };

typedef struct {
    int ranks[MAX_PLAYERS]; /* of the game that has just ended */
    int asking;             /* the player whose name is wanted */
} Scores;

static const FObjectClass ScoresScreen;

static void draw_row(FCanvas *canvas, FGame *game, const Scores *scores, int rank)
{
    const Art *art = art_of(game);
    const HighScore score = records_score(game, rank);
    const double y = ROWS_Y + rank * ROW_HEIGHT;
    FColor color = score.points > 0 ? FROST_WHITE : COLOR_EDGE, ground = COLOR_NIGHT;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (scores->ranks[player] == rank) {
            color = player_color(player);
            ground = COLOR_FRAME;
        }
    }
    const Writing right = {color, FROST_TEXT_RIGHT};
    fill_box(canvas, ground, (FRect){PANEL.x + 4, y, PANEL.width - 8, ROW_HEIGHT - 2});
    draw_text(canvas, art, right, RANK_X, y + 3, "%d", rank + 1);
    if (score.points <= 0) {
        draw_text(canvas, art, right, POINTS_X, y + 3, "-");
        return;
    }
    draw_text(canvas, art, (Writing){color}, NAME_X, y + 3, "%s", score.name);
    draw_text(canvas, art, right, STAGE_X, y + 3, "%d", score.stage);
    draw_text(canvas, art, (Writing){color, FROST_TEXT_RIGHT, .bold = true}, POINTS_X, y, "%d",
              score.points);
}

static void draw(FObject self, void *user, FCanvas *canvas)
{
    const Art *art = art_of(self.game);
    const Writing right = {COLOR_MUTED, FROST_TEXT_RIGHT};
    draw_panel(canvas, PANEL);
    draw_text(canvas, art, (Writing){COLOR_MUTED}, NAME_X, PANEL.y + 6, "Name");
    draw_text(canvas, art, right, STAGE_X, PANEL.y + 6, "Stage");
    draw_text(canvas, art, right, POINTS_X, PANEL.y + 6, "Score");
    for (int rank = 0; rank < HIGH_SCORES; rank++)
        draw_row(canvas, self.game, user, rank);
}

static void ask_next_name(FGame *game, Scores *scores);

static void take_name(FGame *game, int button, const char *name, void *user)
{
    Scores *scores = user;
    if (button != FROST_DIALOG_CANCELLED && name[strspn(name, " ")])
        records_name_score(game, scores->asking, scores->ranks[scores->asking], name);
    scores->asking++;
    ask_next_name(game, scores);
}

static void ask_next_name(FGame *game, Scores *scores)
{
    while (scores->asking < MAX_PLAYERS && scores->ranks[scores->asking] == UNRANKED)
        scores->asking++;
    if (scores->asking == MAX_PLAYERS)
        return;
    HighScore score = records_score(game, scores->ranks[scores->asking]);
    frost_show_dialog(
        game, &(FDialogDesc){FROST_DIALOG_INPUT, "A high score!",
                             scores->asking == 0 ? "Your name, player 1:" : "Your name, player 2:",
                             .input = score.name, .max_length = SCORE_NAME_LENGTH, .user = scores,
                             .on_close = take_name});
}

static bool build(FObject screen, const void *argument, FError *error)
{
    (void)error;
    const int *ranks = argument;
    Scores *scores = frost_object_data(screen, &ScoresScreen);
    for (int player = 0; player < MAX_PLAYERS; player++)
        scores->ranks[player] = ranks ? ranks[player] : UNRANKED;
    add_backdrop(screen);
    add_heading(screen, "HIGH SCORES", &(FWidgetDesc){.dock = FROST_DOCK_TOP, .margin = 14});
    frost_add_painter(screen, draw, scores, NULL);
    add_back_button(screen, &(FWidgetDesc){.dock = FROST_DOCK_BOTTOM, .margin = 12, .size = {64}});
    ask_next_name(screen.game, scores);
    return true;
}

static const FObjectClass ScoresScreen = {"ScoresScreen", &FScreenObject, sizeof(Scores)};

const FScreenRoute scores_route = {"scores", build, &ScoresScreen, .menu = true};
