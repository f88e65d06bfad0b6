#include "audio/card.h"

#include "base/file.h"

#include <alsa/asoundlib.h>

void define_default_device(const char *definition)
{
    Path path = write_scratch("alsa.conf", definition, strlen(definition));
    setenv("ALSA_CONFIG_PATH", path.text, true);
    snd_config_update_free_global();
}

FSound *counting_sound(int frames)
{
    static float samples[INT16_MAX][2];
    for (int i = 0; i < frames; i++) {
        samples[i][0] = (float)i / 32768;
        samples[i][1] = -samples[i][0];
    }
    FSound *sound =
        frost_sound_from_samples(samples[0], &(FSoundInfo){.channels = 2, .frames = frames}, NULL);
    REQUIRE(sound);
    return sound;
}

Count read_count(const char *path)
{
    Bytes raw = {0};
    Count count = {0};
    fr_file_read(path, 1 << 30, &raw, NULL);
    for (size_t at = 0; at + 4 <= raw.count; at += 4) {
        int16_t frame[2];
        memcpy(frame, raw.items + at, sizeof frame);
        if (frame[0] > count.highest) {
            count.gaps += frame[0] != count.highest + 1 || frame[1] != -frame[0];
            count.highest = frame[0];
        }
    }
    FR_ARRAY_FREE(&raw);
    return count;
}
