/* The game's own settings, as a part. */
#include "platform/witness.h"
#include "stage/stage.h"

#include <frost/prefs.h>

typedef struct {
    FPrefs *prefs;
} Settings;

static bool open_own(FGame *game, Settings *settings, FError *error)
{
    const char *path = fr_variable("FROST_PREFS");
    FError failure;
    settings->prefs = frost_prefs_open(&(FPrefsDesc){.path = path,
                                                     .application = game->desc.name,
                                                     .read_only = game->desc.headless && !path,
                                                     .recover = true},
                                       &failure);
    if (settings->prefs)
        return true;
    if (path || failure.code == FROST_ERROR_MEMORY)
        return fr_game_report(game, &failure, error);
    /* A kiosk's user may have no home folder, and should still be able to play. */
    fr_game_warn(game, "settings will not be kept: %s", failure.message);
    settings->prefs = frost_prefs_open(&(FPrefsDesc){0}, error);
    return settings->prefs != NULL;
}

static bool start(FGame *game, void *state, FError *error)
{
    Settings *settings = state;
    if (game->replaying) {
        const char *xml = fr_witness_text(game->witness, QUESTION_SETTINGS, 0, NULL);
        settings->prefs = frost_prefs_open(&(FPrefsDesc){.xml = xml}, error);
        return settings->prefs != NULL;
    }
    if (!open_own(game, settings, error))
        return false;
    if (!game->witness)
        return true;
    const char *xml = frost_prefs_encode(settings->prefs, NULL, error);
    if (xml)
        fr_witness_text(game->witness, QUESTION_SETTINGS, 0, xml);
    else
        frost_prefs_close(settings->prefs, NULL);
    return xml != NULL;
}

static void leave(FGame *game, void *state)
{
    FError error;
    if (!frost_prefs_save(((Settings *)state)->prefs, &error))
        frost_game_fail(game, &error);
}

static void destroy(FGame *game, void *state)
{
    FError error;
    if (!frost_prefs_close(((Settings *)state)->prefs, &error))
        frost_game_fail(game, &error);
}

static const PartClass SettingsPart = {.size = sizeof(Settings),
                                       .phase = PHASE_OUTPUT,
                                       .start = start,
                                       .leave = leave,
                                       .destroy = destroy};

FPrefs *frost_game_prefs(FGame *game)
{
    const Settings *settings = fr_part(game, &SettingsPart);
    return settings ? settings->prefs : NULL;
}
