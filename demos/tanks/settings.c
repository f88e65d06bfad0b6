#include "settings.h"

enum { USUAL_VOLUME = 8 };

static const char *const volume_keys[] = {
    [FROST_GROUP_EFFECTS] = "options.effects", [FROST_GROUP_MUSIC] = "options.music"};
static const char fullscreen_key[] = "options.fullscreen";

int settings_volume(FGame *game, FSoundGroup group)
{
    int volume = frost_prefs_get_int(frost_game_prefs(game), volume_keys[group], USUAL_VOLUME);
    return volume < 0 ? 0 : volume > MAX_VOLUME ? MAX_VOLUME : volume;
}

/* Squared, so that the steps sound even. */
static void apply_volume(FGame *game, FSoundGroup group)
{
    double share = (double)settings_volume(game, group) / MAX_VOLUME;
    frost_mixer_set_volume(frost_game_mixer(game), group, share * share);
}

void settings_apply(FGame *game)
{
    apply_volume(game, FROST_GROUP_EFFECTS);
    apply_volume(game, FROST_GROUP_MUSIC);
    if (frost_prefs_get_bool(frost_game_prefs(game), fullscreen_key, false))
        frost_window_set_fullscreen(frost_game_window(game), true);
}

void settings_set_volume(FGame *game, FSoundGroup group, int volume)
{
    frost_prefs_set_int(frost_game_prefs(game), volume_keys[group], volume);
    apply_volume(game, group);
}

void settings_set_fullscreen(FGame *game, bool fullscreen)
{
    frost_prefs_set_bool(frost_game_prefs(game), fullscreen_key, fullscreen);
    frost_window_set_fullscreen(frost_game_window(game), fullscreen);
}
