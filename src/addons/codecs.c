/* A decoder over libsndfile. */
#include <frost/codecs.h>

#include <sndfile.h>
#include <stdlib.h>

typedef struct {
    const FSoundInput *input;
    sf_count_t offset;
    SNDFILE *file;
    SF_INFO info;
} Codec;

static sf_count_t input_size(void *user)
{
    const Codec *codec = user;
    return (sf_count_t)frost_sound_input_size(codec->input);
}

static sf_count_t input_tell(void *user)
{
    const Codec *codec = user;
    return codec->offset;
}

static sf_count_t input_seek(sf_count_t offset, int whence, void *user)
{
    Codec *codec = user;
    sf_count_t base = whence == SEEK_CUR   ? codec->offset
                      : whence == SEEK_END ? input_size(user)
                                           : 0;
    if (__builtin_add_overflow(base, offset, &offset) || offset < 0)
        return -1;
    return codec->offset = offset;
}

static sf_count_t input_read(void *bytes, sf_count_t size, void *user)
{
    Codec *codec = user;
    size_t got = frost_sound_input_read(codec->input, (uint64_t)codec->offset, bytes, (size_t)size);
    codec->offset += (sf_count_t)got;
    return (sf_count_t)got;
}

static void read_loop(const Codec *codec, FSoundInfo *info)
{
    SF_INSTRUMENT instrument;
    if (sf_command(codec->file, SFC_GET_INSTRUMENT, &instrument, sizeof instrument) == SF_TRUE &&
        instrument.loop_count > 0) {
        info->loop_start = instrument.loops[0].start;
        info->loop_end = instrument.loops[0].end;
    }
}

static void *open_codec(const FSoundInput *input, FSoundInfo *info, FError *error)
{
    Codec *codec = calloc(1, sizeof *codec);
    if (!codec) {
        frost_error_set(error, FROST_ERROR_MEMORY, "out of memory");
        return NULL;
    }
    codec->input = input;
    SF_VIRTUAL_IO io = {input_size, input_seek, input_read, NULL, input_tell};
    codec->file = sf_open_virtual(&io, SFM_READ, &codec->info, codec);
    if (!codec->file) {
        bool foreign = sf_error(NULL) == SF_ERR_UNRECOGNISED_FORMAT;
        frost_error_set(error, foreign ? FROST_ERROR_UNSUPPORTED : FROST_ERROR_FORMAT,
                        "cannot decode %s: %s", frost_sound_input_name(input), sf_strerror(NULL));
        free(codec);
        return NULL;
    }
    bool has_length = codec->info.frames > 0 && codec->info.frames < SF_COUNT_MAX;
    *info = (FSoundInfo){.rate = codec->info.samplerate,
                         .channels = codec->info.channels,
                         .frames = has_length ? (uint64_t)codec->info.frames : 0};
    read_loop(codec, info);
    return codec;
}

/* Ogg orders its surround channels otherwise than WAV. */
static void reorder_ogg(float *frame, int channels)
{
    static const uint8_t sources[][FROST_SOUND_MAX_CHANNELS] = {
        {0, 2, 1},          {0, 1, 2, 3},          {0, 2, 1, 3, 4},
        {0, 2, 1, 5, 3, 4}, {0, 2, 1, 6, 5, 3, 4}, {0, 2, 1, 7, 5, 6, 3, 4}};
    float before[FROST_SOUND_MAX_CHANNELS] = {0};
    for (int i = 0; i < channels; i++)
        before[i] = frame[i];
    for (int i = 0; i < channels; i++)
        frame[i] = before[sources[channels - 3][i]];
}

static size_t read_codec(void *state, float *samples, size_t frames)
{
    const Codec *codec = state;
    sf_count_t got = sf_readf_float(codec->file, samples, (sf_count_t)frames);
    int channels = codec->info.channels;
    if ((codec->info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG && channels > 2)
        for (sf_count_t i = 0; i < got; i++)
            reorder_ogg(samples + i * channels, channels);
    return got > 0 ? (size_t)got : 0;
}

static bool seek_codec(void *state, uint64_t frame)
{
    const Codec *codec = state;
    return sf_seek(codec->file, (sf_count_t)frame, SEEK_SET) == (sf_count_t)frame;
}

static void close_codec(void *state)
{
    Codec *codec = state;
    sf_close(codec->file);
    free(codec);
}

static const FDecoder decoder = {open_codec, read_codec, seek_codec, close_codec};

const FDecoder *const *frost_codecs(void)
{
    static const FDecoder *const list[] = {&decoder, NULL};
    return list;
}

bool frost_codecs_register(FMixer *mixer)
{
    return frost_mixer_add_decoder(mixer, &decoder);
}
