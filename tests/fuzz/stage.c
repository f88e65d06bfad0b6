/* The tank game's stage files. What is read must write, and read back the same. */
#include "fuzz/fuzz.h"

#include "../../demos/tanks/rules/stage.h"

static void sow(void)
{
    for (int i = 0; i < BUILTIN_STAGES; i++) {
        Stage stage = stage_builtin(i);
        FPrefs *prefs = frost_prefs_open(&(FPrefsDesc){0}, NULL);
        EXPECT(prefs && stage_write(&stage, prefs, "", NULL));
        add_text_seed(frost_prefs_encode(prefs, NULL, NULL));
        frost_prefs_close(prefs, NULL);
    }
}

static void run(const uint8_t *data, size_t size)
{
    (void)data, (void)size;
    FError error = {0};
    Stage stage, again;
    if (!succeeded(stage_load(&stage, INPUT, &error), &error))
        return;
    FPrefs *prefs = frost_prefs_open(&(FPrefsDesc){0}, &error);
    if (succeeded(prefs && stage_write(&stage, prefs, "", &error) &&
                      stage_read(&again, prefs, "", &error),
                  &error))
        EXPECT(stage_equals(&stage, &again));
    else
        EXPECT(world_ran_out());
    frost_prefs_close(prefs, NULL);
}

const Target stage_target = {"stage", 20000, sow, run};
