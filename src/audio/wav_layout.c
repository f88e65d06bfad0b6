/* Walks a WAV file's chunks. Sizes in headers are hints: the bytes present decide. */
#include "audio/wav.h"

#include "audio/input.h"

enum {
    FILE_HEADER = 12,
    CHUNK_HEADER = 8,
    MAX_CHUNKS = 10000,
};

typedef struct {
    char id[4];
    uint64_t offset, size; /* of the body */
} Chunk;

typedef struct {
    const FSoundInput *input;
    bool big_endian;
    Chunk format, data, fact, sampler, sizes; /* an offset of 0 means absent */
} Walk;

/* 0 when the chunk is absent or too short. */
static uint64_t field(const Walk *walk, const Chunk *chunk, unsigned offset, unsigned size)
{
    uint8_t bytes[8] = {0};
    if (offset + size <= chunk->size)
        frost_sound_input_read(walk->input, chunk->offset + offset, bytes, size);
    return fr_wav_number(bytes, size, walk->big_endian);
}

static bool is(const Chunk *chunk, const char *id)
{
    return memcmp(chunk->id, id, sizeof chunk->id) == 0;
}

static bool read_chunk(const Walk *walk, uint64_t offset, Chunk *chunk)
{
    uint8_t header[CHUNK_HEADER];
    if (frost_sound_input_read(walk->input, offset, header, sizeof header) < sizeof header)
        return false;
    for (size_t i = 0; i < sizeof chunk->id; i++)
        if (header[i] < ' ' || header[i] > '~')
            return false;
    memcpy(chunk->id, header, sizeof chunk->id);
    chunk->offset = offset + CHUNK_HEADER;
    chunk->size = fr_wav_number(header + 4, 4, walk->big_endian);
    return true;
}

static bool fits(const Walk *walk, const Chunk *chunk)
{
    return chunk->size <= walk->input->size - chunk->offset;
}

static int plausibility(const Walk *walk, uint64_t offset)
{
    Chunk chunk;
    if (!read_chunk(walk, offset, &chunk))
        return 0;
    return is(&chunk, "data") || is(&chunk, "fmt ") ? 3 : fits(walk, &chunk) ? 2 : 1;
}

/* An odd chunk is followed by a pad byte of any value, which some writers leave out. */
static uint64_t after(const Walk *walk, const Chunk *chunk)
{
    uint64_t end = chunk->offset + chunk->size;
    return end + (chunk->size % 2 && plausibility(walk, end + 1) >= plausibility(walk, end));
}

static bool chunks_fill_the_rest(const Walk *walk, uint64_t offset)
{
    Chunk chunk;
    for (int count = 0; count < MAX_CHUNKS && offset < walk->input->size; count++) {
        if (!read_chunk(walk, offset, &chunk) || !fits(walk, &chunk))
            return false;
        offset = after(walk, &chunk);
    }
    return offset >= walk->input->size;
}

static uint64_t true_data_size(const Walk *walk, const Chunk *data)
{
    uint64_t size = data->size, present = walk->input->size - data->offset;
    if (size == UINT32_MAX)
        size = walk->sizes.offset ? field(walk, &walk->sizes, 8, 8) : present;
    if (size > present || (size == 0 && !chunks_fill_the_rest(walk, data->offset)))
        return present;
    return size;
}

static bool find_chunks(Walk *walk, FError *error)
{
    const char *name = walk->input->name;
    Chunk chunk;
    int count = 0;
    for (uint64_t at = FILE_HEADER; read_chunk(walk, at, &chunk); at = after(walk, &chunk)) {
        if (++count > MAX_CHUNKS)
            return frost_error_set(error, FROST_ERROR_LIMIT, "%s has more than %d chunks", name,
                                   MAX_CHUNKS);
        Chunk *known = is(&chunk, "fmt ")   ? &walk->format
                       : is(&chunk, "data") ? &walk->data
                       : is(&chunk, "fact") ? &walk->fact
                       : is(&chunk, "smpl") ? &walk->sampler
                       : is(&chunk, "ds64") ? &walk->sizes
                                            : NULL;
        if (known == &walk->data)
            chunk.size = true_data_size(walk, &chunk);
        if (known && !known->offset)
            *known = chunk;
    }
    if (walk->format.size < 16 || !fits(walk, &walk->format))
        return frost_error_set(error, FROST_ERROR_FORMAT, "%s has no whole fmt chunk", name);
    return walk->data.offset ||
           frost_error_set(error, FROST_ERROR_FORMAT, "%s has no data chunk", name);
}

static bool refuse_encoding(const char *name, unsigned tag, FError *error)
{
    static const struct {
        uint16_t tag;
        char name[14];
    } known[] = {
        {0x10, "OKI ADPCM"}, {0x20, "Yamaha ADPCM"}, {0x22, "TrueSpeech"}, {0x31, "GSM 6.10"},
        {0x40, "G.721"},     {0x45, "G.726"},        {0x50, "MPEG"},       {0x55, "MP3"},
        {0x64, "G.726"},     {0x92, "AC-3"},         {0xff, "AAC"},        {0x160, "WMA"},
        {0x161, "WMA"},      {0x162, "WMA"},         {0x166, "XMA"},       {0x28f, "G.722"},
        {0x2000, "AC-3"},    {0x2001, "DTS"},        {0x674f, "Vorbis"},   {0xf1ac, "FLAC"},
    };
    const char *format = "unknown";
    for (size_t i = 0; i < FR_COUNT(known); i++)
        if (known[i].tag == tag)
            format = known[i].name;
    return frost_error_set(error, FROST_ERROR_UNSUPPORTED,
                           "%s holds %s audio (WAV format 0x%04x), which Frost cannot decode", name,
                           format, tag);
}

static bool lay_out_samples(WavLayout *layout, unsigned bits, const char *name, FError *error)
{
    bool valid = layout->encoding == WAV_PCM     ? bits >= 1 && bits <= 64
                 : layout->encoding == WAV_FLOAT ? bits == 32 || bits == 64
                                                 : bits == 8;
    if (!valid)
        return frost_error_set(
            error, FROST_ERROR_UNSUPPORTED,
            "%s has %u-bit samples, which Frost cannot decode in WAV format 0x%04x", name, bits,
            layout->encoding);
    unsigned channels = (unsigned)layout->info.channels;
    layout->sample_size = layout->sample_stride = (bits + 7) / 8;
    /* Block sizes are often wrong, but arecord really does put 24 bits low in four bytes. */
    if (layout->sample_size == 3 && layout->block_size == 4 * channels)
        layout->sample_stride = 4;
    layout->block_size = layout->sample_stride * channels;
    layout->block_frames = 1;
    layout->info.frames = layout->data_size / layout->block_size;
    return true;
}

static void read_predictors(const Walk *walk, WavLayout *layout)
{
    static const int16_t standard[][2] = {{256, 0}, {512, -256}, {0, 0},     {192, 64},
                                          {240, 0}, {460, -208}, {392, -232}};
    memcpy(layout->predictors, standard, sizeof standard);
    uint64_t count = field(walk, &walk->format, 20, 2);
    if (count > MS_ADPCM_MAX_PREDICTORS || 22 + 4 * count > walk->format.size)
        return;
    for (unsigned i = 0; i < 2 * count; i++)
        layout->predictors[i / 2][i % 2] = (int16_t)field(walk, &walk->format, 22 + 2 * i, 2);
}

static bool lay_out_adpcm(const Walk *walk, WavLayout *layout, unsigned bits, FError *error)
{
    const char *name = walk->input->name;
    if (bits != 4)
        return frost_error_set(error, FROST_ERROR_UNSUPPORTED,
                               "%s holds %u-bit ADPCM, and Frost decodes only 4-bit", name, bits);
    layout->block_frames = fr_adpcm_frames(layout, layout->block_size);
    if (layout->block_frames == 0)
        return frost_error_set(error, FROST_ERROR_FORMAT,
                               "%s has ADPCM blocks of %u bytes, too small for their header", name,
                               layout->block_size);
    uint64_t stated = field(walk, &walk->format, 18, 2);
    if (stated >= 2 && stated < layout->block_frames)
        layout->block_frames = (unsigned)stated;
    if (layout->encoding == WAV_MS_ADPCM)
        read_predictors(walk, layout);

    unsigned rest = fr_adpcm_frames(layout, (size_t)(layout->data_size % layout->block_size));
    uint64_t frames = layout->data_size / layout->block_size * layout->block_frames +
                      (rest < layout->block_frames ? rest : layout->block_frames);
    /* A true count cuts only the last block's padding. */
    uint64_t fact = field(walk, &walk->fact, 0, 4);
    bool plausible = fact > 0 && fact <= frames && frames - fact < layout->block_frames;
    layout->info.frames = plausible ? fact : frames;
    return true;
}

/* The sub-format is a GUID that starts with the real tag. */
static unsigned extended_tag(const Walk *walk)
{
    uint64_t tag = field(walk, &walk->format, 24, 4);
    return (unsigned)(tag > UINT16_MAX ? field(walk, &walk->format, 24, 2) : tag);
}

static bool read_format(const Walk *walk, WavLayout *layout, FError *error)
{
    const char *name = walk->input->name;
    unsigned tag = (unsigned)field(walk, &walk->format, 0, 2);
    uint64_t rate = field(walk, &walk->format, 4, 4);
    unsigned bits = (unsigned)field(walk, &walk->format, 14, 2);
    layout->info.channels = (int)field(walk, &walk->format, 2, 2);
    layout->info.rate = rate < INT32_MAX ? (int)rate : INT32_MAX;
    layout->block_size = (unsigned)field(walk, &walk->format, 12, 2);
    if (tag == WAV_EXTENSIBLE) {
        layout->info.speakers = (uint32_t)field(walk, &walk->format, 20, 4);
        tag = extended_tag(walk);
        if (bits == 24 && layout->block_size == 4U * (unsigned)layout->info.channels)
            bits = 32; /* here the container counts, and the bits lie high in it */
    }
    layout->encoding = (WavEncoding)tag;
    if (!fr_wav_is_adpcm(layout) && tag != WAV_PCM && tag != WAV_FLOAT && tag != WAV_A_LAW &&
        tag != WAV_MU_LAW)
        return refuse_encoding(name, tag, error);
    const char *zero = !layout->info.channels ? "channel count"
                       : !rate                ? "sample rate"
                       : !layout->block_size  ? "block size"
                                              : NULL;
    if (zero)
        return frost_error_set(error, FROST_ERROR_FORMAT, "%s has a %s of 0", name, zero);
    return fr_wav_is_adpcm(layout) ? lay_out_adpcm(walk, layout, bits, error)
                                   : lay_out_samples(layout, bits, name, error);
}

static bool read_file_header(Walk *walk, FError *error)
{
    char header[FILE_HEADER] = {0};
    frost_sound_input_read(walk->input, 0, header, sizeof header);
    walk->big_endian = memcmp(header, "RIFX", 4) == 0;
    if ((walk->big_endian || memcmp(header, "RIFF", 4) == 0 || memcmp(header, "RF64", 4) == 0 ||
         memcmp(header, "BW64", 4) == 0) &&
        memcmp(header + 8, "WAVE", 4) == 0)
        return true;
    const char *name = walk->input->name, *kind = fr_sound_input_kind(walk->input);
    if (kind)
        return frost_error_set(error, FROST_ERROR_UNSUPPORTED, "%s is %s, not a WAV file", name,
                               kind);
    return frost_error_set(error, FROST_ERROR_UNSUPPORTED, "%s is %s", name,
                           walk->input->size ? "not a WAV file" : "empty");
}

bool fr_wav_read_layout(const FSoundInput *input, WavLayout *layout, FError *error)
{
    Walk walk = {.input = input};
    if (!read_file_header(&walk, error) || !find_chunks(&walk, error))
        return false;
    *layout = (WavLayout){.big_endian = walk.big_endian,
                          .data_offset = walk.data.offset,
                          .data_size = walk.data.size};
    if (walk.sampler.size >= 60 && field(&walk, &walk.sampler, 28, 4) > 0) {
        layout->info.loop_start = field(&walk, &walk.sampler, 44, 4);
        layout->info.loop_end = field(&walk, &walk.sampler, 48, 4) + 1; /* it names the last */
    }
    return read_format(&walk, layout, error);
}
