/* The rows under the map: the player's figures, and the latest messages. */
#include "show.h"

#include <stdio.h>

enum { TOP = MAP_HEIGHT, LEFT = 2, BAR_WIDTH = 24, LOG_LEFT = 29 };

void show_log(FObject console, const State *state, int x, int bottom, int count)
{
    static const FColor tones[TONE_COUNT] = {SNOW, CORAL, MINT, GOLD, ICE};
    for (int i = 0; i < count; i++) {
        const Message *message = &state->log[i];
        double age = message->turn == state->turn ? 0 : 0.45;
        FConsoleStyle style = {frost_color_mix(tones[message->tone], PANEL, age)};
        frost_console_print(console, x, bottom - i, &style, "%s", message->text);
    }
}

static void show_bar(FObject console, int y, const char *name, int value, int full, FColor color)
{
    FConsoleCell empty = {.background = frost_color_mix(color, NIGHT, 0.7)};
    int width = value < full ? (BAR_WIDTH * value + full - 1) / full : BAR_WIDTH;
    frost_console_fill(console, (FPixelRect){LEFT, y, BAR_WIDTH, 1}, empty);
    frost_console_fill(console, (FPixelRect){LEFT, y, width, 1}, (FConsoleCell){0, 0, color});
    frost_console_print(console, LEFT + 1, y, &(FConsoleStyle){SNOW}, "%s", name);
    frost_console_print(console, LEFT + BAR_WIDTH - 2, y,
                        &(FConsoleStyle){SNOW, 0, FROST_TEXT_RIGHT}, "%d/%d", value, full);
}

/* The monster under the pointer, or else the nearest, gets a bar. */
static void show_subject(const Session *session)
{
    const State *state = &session->dungeon.state;
    FCell at = session->pointed;
    int foe = dungeon_sees(&session->dungeon, at) ? creature_at(state, at) : -1;
    if (at.x >= 0 && state->known[at.y][at.x]) {
        frost_console_put(session->console, at.x, at.y, (FConsoleCell){.background = SLATE});
        const char *name = foe < 0 ? tile_look(tile_at(state, at)).name
                                   : species[state->creatures[foe].species].name;
        frost_console_print(session->console, COLUMNS - 3, TOP,
                            &(FConsoleStyle){SNOW, 0, FROST_TEXT_RIGHT}, " %s ", name);
    }
    foe = foe > 0 ? foe : nearest_foe(&session->dungeon);
    const Species *kind = &species[state->creatures[foe].species];
    if (foe)
        show_bar(session->console, TOP + 5, kind->name, state->creatures[foe].health, kind->health,
                 FROST_RGB(0x6d4aa0));
}

static void show_hints(FObject console)
{
    static const char *const hints[][2] = {{"X", "explore"},    {"P", "potion"}, {"R", "scroll"},
                                           {"Enter", "stairs"}, {"M", "log"},    {"F1", "help"},
                                           {"Esc", "menu"}};
    for (int i = 0, x = LEFT; i < 7; i++) {
        frost_console_print(console, x, ROWS - 1, &(FConsoleStyle){MIST}, " %s %s ", hints[i][0],
                            hints[i][1]);
        frost_console_print(console, x + 1, ROWS - 1, &(FConsoleStyle){ICE}, "%s", hints[i][0]);
        x += snprintf(NULL, 0, " %s %s ", hints[i][0], hints[i][1]);
    }
}

void show_panel(const Session *session)
{
    FObject console = session->console;
    const State *state = &session->dungeon.state;
    frost_console_box(console, (FPixelRect){0, TOP, COLUMNS, ROWS - TOP},
                      &(FConsoleStyle){SLATE, PANEL});
    frost_console_print(console, LEFT, TOP, &(FConsoleStyle){GOLD}, " Floor %d of %d ",
                        state->depth, LAST_DEPTH);
    show_bar(console, TOP + 1, "Health", state->creatures[0].health, player_max_health(state),
             FROST_RGB(0xb0353c));
    char level[24];
    snprintf(level, sizeof level, "Level %d", state->rank);
    show_bar(console, TOP + 2, level, state->experience, experience_needed(state),
             FROST_RGB(0x2f66a8));
    FDice damage = player_damage(state);
    frost_console_print(console, LEFT, TOP + 3, &(FConsoleStyle){MIST},
                        "Damage %2d-%-4d Armour %2d\nPotions %-5d Scrolls %2d",
                        damage.count + damage.bonus, damage.count * damage.sides + damage.bonus,
                        state->armor, state->potions, state->scrolls);
    show_log(console, state, LOG_LEFT, ROWS - 2, ROWS - TOP - 2);
    show_subject(session);
    show_hints(console);
}
