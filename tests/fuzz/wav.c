/* WAV files, decoded whole and then mixed. */
#include "fuzz/fuzz.h"

#include "audio/wav.h"

enum { DATA_SIZE = 192 };

static void put(Bytes *file, uint64_t number, unsigned size)
{
    bool big_endian = file->items[3] == 'X';
    for (unsigned i = 0; i < size; i++)
        EXPECT(FR_ARRAY_PUSH(file, (uint8_t)(number >> 8 * (big_endian ? size - 1 - i : i))));
}

static void put_chunk(Bytes *file, const char *name, uint32_t size)
{
    EXPECT(fr_bytes_append_text(file, name));
    put(file, size, 4);
}

static void put_format(Bytes *file, WavEncoding encoding, unsigned channels, unsigned bits)
{
    static const uint8_t pcm_guid[] = {1, 0, 0, 0, 0, 0, 16, 0, 128, 0, 0, 170, 0, 56, 155, 113};
    unsigned block = bits == 4 ? 32 * channels : bits / 8 * channels;
    put_chunk(file, "fmt ", 40);
    put(file, encoding, 2), put(file, channels, 2), put(file, 22050, 4), put(file, 0, 4);
    put(file, block, 2), put(file, bits, 2), put(file, 22, 2);
    put(file, encoding == WAV_MS_ADPCM ? 52 : encoding == WAV_IMA_ADPCM ? 57 : bits, 2);
    put(file, encoding == WAV_MS_ADPCM ? 4 : 63, 4);
    EXPECT(fr_bytes_append(file, pcm_guid, sizeof pcm_guid));
}

static void sow_file(const char *mark, WavEncoding encoding, unsigned channels, unsigned bits)
{
    static const uint32_t loop[] = {0, 0, 0, 60, 0, 0, 0, 1, 0, 0, 0, 2, 9, 0, 0};
    Bytes file = {0};
    put_chunk(&file, mark, 400);
    EXPECT(fr_bytes_append_text(&file, "WAVE"));
    if (mark[1] == 'F') {
        put_chunk(&file, "ds64", 28);
        put(&file, 400, 8), put(&file, DATA_SIZE, 8), put(&file, 48, 8), put(&file, 0, 4);
    }
    put_format(&file, encoding, channels, bits);
    put_chunk(&file, "fact", 4), put(&file, 100, 4);
    put_chunk(&file, "smpl", sizeof loop);
    for (size_t i = 0; i < FR_COUNT(loop); i++)
        put(&file, loop[i], 4);
    put_chunk(&file, "data", mark[1] == 'F' ? UINT32_MAX : DATA_SIZE);
    for (unsigned i = 0; i < DATA_SIZE; i++)
        put(&file, i % 32 < 8 ? 0 : i * 37, 1);
    add_seed(file.items, file.count);
    FR_ARRAY_FREE(&file);
}

static void sow(void)
{
    static const unsigned kinds[][2] = {
        {WAV_PCM, 8},    {WAV_PCM, 16},  {WAV_PCM, 24},   {WAV_PCM, 32},     {WAV_FLOAT, 32},
        {WAV_FLOAT, 64}, {WAV_A_LAW, 8}, {WAV_MU_LAW, 8}, {WAV_MS_ADPCM, 4}, {WAV_IMA_ADPCM, 4}};
    for (size_t i = 0; i < FR_COUNT(kinds); i++) {
        sow_file("RIFF", kinds[i][0], 1, kinds[i][1]);
        sow_file("RIFX", kinds[i][0], 2, kinds[i][1]);
    }
    sow_file("RIFF", WAV_EXTENSIBLE, 6, 16);
    sow_file("RF64", WAV_PCM, 2, 16);
}

static void discard(const int16_t *samples, size_t frames, void *user)
{
    (void)samples, (void)frames, (void)user;
}

static void run(const uint8_t *data, size_t size)
{
    FError error = {0};
    FSound *sound = frost_sound_decode(data, size, &(FSoundDesc){.stream = size % 2}, &error);
    if (!succeeded(sound, &error))
        return;
    FSoundInfo info = frost_sound_info(sound);
    EXPECT(info.frames <= 2 * size && info.loop_end <= info.frames);
    FMixer *mixer =
        frost_mixer_create(&(FMixerDesc){FROST_OUTPUT_CALLBACK, .on_samples = discard}, NULL);
    if (mixer) {
        frost_mixer_play(mixer, sound, &(FPlayDesc){.loop = true});
        frost_mixer_update(mixer, 0.005);
    }
    frost_mixer_destroy(mixer);
    frost_sound_release(sound);
}

const Target wav_target = {"wav", 4000, sow, run};
