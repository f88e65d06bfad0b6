/* Every element of the game, magnified and animated. */
#include "screens.h"

enum { PAGES = 5, CARDS = 6, COLUMNS = 3, CARD_WIDTH = 78, CARD_HEIGHT = 87, PICTURE_HEIGHT = 62 };
enum { GRID_X = 6, GRID_Y = 35, GAP = 5, ZOOM = 3, TURN_TICKS = 90 };

/* Draws one variant of a thing in the block at the canvas's origin. */
typedef void Exhibit(FCanvas *canvas, const Art *art, int variant, int tick);

typedef struct {
    const char *name, *note;
    Exhibit *draw;
    int variant;
} Card;

static const FVec2 CENTRE = {BLOCK_PIXELS / 2.0, BLOCK_PIXELS / 2.0};

static Pose turning(int tick)
{
    return (Pose){(Direction)(tick / TURN_TICKS % DIRECTIONS), tick};
}

/* From 0 up to 1, over and over. */
static double looping(int tick, int length)
{
    return (tick % length + 0.5) / length;
}

static void first_player(FCanvas *canvas, const Art *art, int level, int tick)
{
    draw_player_tank(canvas, art, 0, level, turning(tick), 0, 0);
}

static void second_player(FCanvas *canvas, const Art *art, int level, int tick)
{
    draw_player_tank(canvas, art, 1, level, turning(tick), 0, 0);
}

static void shielded(FCanvas *canvas, const Art *art, int level, int tick)
{
    first_player(canvas, art, level, tick);
    draw_shield(canvas, art, CENTRE, tick);
}

/* One that takes several hits loses its health, turn by turn. */
static void bot(FCanvas *canvas, const Art *art, int kind, int tick)
{
    int full = tuning.bot[kind].health, health = full - tick / TURN_TICKS % full;
    draw_bot_tank(canvas, art, (BotKind)kind, bot_paint(health, false, tick), turning(tick), 0, 0);
}

static void carrier(FCanvas *canvas, const Art *art, int kind, int tick)
{
    draw_bot_tank(canvas, art, (BotKind)kind, bot_paint(1, true, tick), turning(tick), 0, 0);
}

static void frozen(FCanvas *canvas, const Art *art, int kind, int tick)
{
    (void)tick;
    draw_bot_tank(canvas, art, (BotKind)kind, PAINT_ICE, (Pose){UP}, 0, 0);
}

static void block(FCanvas *canvas, const Art *art, int kind, int tick)
{
    draw_block(canvas, art, (Block){(BlockKind)kind, ALL_QUARTERS}, 0, 0, tick);
}

static void item(FCanvas *canvas, const Art *art, int kind, int tick)
{
    draw_item(canvas, art, (ItemKind)kind, 0, 0, tick);
}

enum { BULLET, SPARKLE, SHIELD, HIT, EXPLOSION, RUIN };

/* The brief ones are slowed down. */
static void effect(FCanvas *canvas, const Art *art, int which, int tick)
{
    if (which == BULLET) {
        draw_bullet(canvas, RIGHT, 28 * looping(tick, 60) - 6, 6.5);
    } else if (which == SPARKLE) {
        draw_sparkle(canvas, art, CENTRE, looping(tick, 2 * tuning.player_sparkle));
    } else if (which == SHIELD) {
        draw_shield(canvas, art, CENTRE, tick / 3);
    } else if (which == HIT) {
        draw_bullet_explosion(canvas, art, CENTRE, looping(tick, 4 * tuning.bullet_explosion));
    } else if (which == EXPLOSION) {
        frost_canvas_translate(canvas, CENTRE.x, CENTRE.y);
        frost_canvas_scale(canvas, 2.0 / ZOOM, 2.0 / ZOOM);
        draw_tank_explosion(canvas, art, (FVec2){0, 0}, looping(tick, 2 * tuning.tank_explosion));
    } else {
        draw_eagle(canvas, art, true, 0, 0);
    }
}

static const struct {
    const char *name;
    Card cards[CARDS];
} pages[PAGES] = {
    {"Players",
     {{"Player 1", "Three lives", first_player, 0},
      {"One star", "Faster shots", first_player, 1},
      {"Two stars", "Two at a time", first_player, 2},
      {"Three stars", "Breaks steel", first_player, 3},
      {"Player 2", "Can lend a life", second_player, 0},
      {"Shielded", "Safe for now", shielded, 0}}},
    {"Enemies",
     {{"Basic", "Slow and steady", bot, BOT_BASIC},
      {"Fast", "Hard to catch", bot, BOT_FAST},
      {"Power", "Cuts deep", bot, BOT_POWER},
      {"Armor", "Takes four hits", bot, BOT_ARMOR},
      {"Carrier", "Drops an item", carrier, BOT_BASIC},
      {"Frozen", "By a timer", frozen, BOT_POWER}}},
    {"Terrain",
     {{"Brick", "Shoot it away", block, BLOCK_BRICK},
      {"Steel", "Needs 3 stars", block, BLOCK_STEEL},
      {"River", "Only shots pass", block, BLOCK_RIVER},
      {"Forest", "Hides tanks", block, BLOCK_FOREST},
      {"Snow", "Slippery", block, BLOCK_SNOW},
      {"Eagle", "Guard it!", block, BLOCK_EAGLE}}},
    {"Items",
     {{"Star", "A better tank", item, ITEM_STAR},
      {"Tank", "One more life", item, ITEM_TANK},
      {"Helmet", "A long shield", item, ITEM_HELMET},
      {"Timer", "Freezes foes", item, ITEM_TIMER},
      {"Grenade", "Clears the field", item, ITEM_GRENADE},
      {"Shovel", "A wall of steel", item, ITEM_SHOVEL}}},
    {"Effects",
     {{"Bullet", "Stops another", effect, BULLET},
      {"Sparkle", "A tank arrives", effect, SPARKLE},
      {"Shield", "Swallows shots", effect, SHIELD},
      {"Hit", "A shot lands", effect, HIT},
      {"Explosion", "A tank is gone", effect, EXPLOSION},
      {"Ruin", "All is lost", effect, RUIN}}},
};

typedef struct {
    FObject tabs[PAGES];
    int page, tick;
} Gallery;

static const FObjectClass GalleryScreen;

/* The page follows the focus, so the arrows and a click both turn to it. */
static void update(FObject self, void *data, double dt)
{
    (void)dt;
    Gallery *gallery = data;
    gallery->tick++;
    for (int page = 0; page < PAGES; page++)
        if (frost_object_equals(gallery->tabs[page], frost_ui_focused(self.game)))
            gallery->page = page;
}

static void draw_card(FCanvas *canvas, const Art *art, const Card *card, int tick)
{
    const FRect picture = {0, 0, CARD_WIDTH, PICTURE_HEIGHT};
    const double middle = CARD_WIDTH / 2.0;
    draw_panel(canvas, (FRect){0, 0, CARD_WIDTH, CARD_HEIGHT});
    draw_text(canvas, art, (Writing){COLOR_GOLD, FROST_TEXT_CENTER}, middle, PICTURE_HEIGHT + 3,
              "%s", card->name);
    draw_text(canvas, art, (Writing){COLOR_MUTED, FROST_TEXT_CENTER}, middle, PICTURE_HEIGHT + 13,
              "%s", card->note);
    fill_box(canvas, COLOR_NIGHT, picture);
    frost_canvas_clip_rect(canvas, picture);
    frost_canvas_translate(canvas, middle, PICTURE_HEIGHT / 2.0);
    frost_canvas_scale(canvas, ZOOM, ZOOM);
    frost_canvas_translate(canvas, -CENTRE.x, -CENTRE.y);
    frost_canvas_set_antialias(canvas, false);
    card->draw(canvas, art, card->variant, tick);
}

static void draw(FObject self, void *user, FCanvas *canvas)
{
    const Gallery *gallery = user;
    FRect tab = frost_object_bounds(gallery->tabs[gallery->page]);
    fill_box(canvas, COLOR_GOLD, (FRect){tab.x, tab.y - 3, tab.width, 3});
    for (int card = 0; card < CARDS; card++) {
        int row = card / COLUMNS, column = card % COLUMNS;
        frost_canvas_save(canvas);
        frost_canvas_translate(canvas, GRID_X + column * (CARD_WIDTH + GAP),
                               GRID_Y + row * (CARD_HEIGHT + GAP));
        draw_card(canvas, art_of(self.game), &pages[gallery->page].cards[card], gallery->tick);
        frost_canvas_restore(canvas);
    }
}

static bool build(FObject screen, const void *argument, FError *error)
{
    (void)argument, (void)error;
    Gallery *gallery = frost_object_data(screen, &GalleryScreen);
    add_backdrop(screen);
    add_heading(screen, "GALLERY", &(FWidgetDesc){.dock = FROST_DOCK_TOP, .margin = 12});
    frost_add_painter(screen, draw, gallery, NULL);
    FObject tabs = frost_add_row(screen, &(FWidgetDesc){.dock = FROST_DOCK_BOTTOM,
                                                        .margin = GRID_X - 1,
                                                        .size = {SCREEN_WIDTH - 2 * (GRID_X - 1)}});
    for (int page = 0; page < PAGES; page++)
        gallery->tabs[page] = frost_add_button(tabs, pages[page].name, &(FWidgetDesc){.grow = 1});
    add_back_button(screen, &(FWidgetDesc){.position = {GRID_X - 1, 13}});
    return true;
}

static const FObjectClass GalleryScreen = {"GalleryScreen", &FScreenObject, sizeof(Gallery),
                                           .update = update};

const FScreenRoute gallery_route = {"gallery", build, &GalleryScreen, .menu = true};
