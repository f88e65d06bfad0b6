/* The game's own mixer, as a part, and sounds in the asset cache. */
#include "stage/assets.h"
#include "stage/stage.h"

typedef struct {
    FMixer *mixer;
} Audio;

static bool start(FGame *game, void *state, FError *error)
{
    Audio *audio = state;
    const char *choice = fr_variable("FROST_AUDIO");
    FMixerDesc desc = {.output = FROST_OUTPUT_FILE, .path = choice};
    if (!choice || strcmp(choice, "none") == 0)
        desc =
            (FMixerDesc){choice || game->desc.headless ? FROST_OUTPUT_NONE : FROST_OUTPUT_DEVICE};
    if (desc.path && !strpbrk(choice, "./"))
        return frost_error_set(error, FROST_ERROR_ARGUMENT,
                               "FROST_AUDIO is \"%s\", but must be none or FILE.wav", choice);
    audio->mixer = frost_mixer_create(&desc, error);
    /* A recording starts with the game, however late the first sound comes. */
    if (audio->mixer && desc.path)
        frost_mixer_update(audio->mixer,
                           game->real_clock.now - (game->ticking ? game->real_clock.step : 0));
    return audio->mixer != NULL;
}

static void tick(FGame *game, void *state)
{
    frost_mixer_update(((Audio *)state)->mixer, game->real_clock.step);
}

/* A tick early, so that rounding never ends a voice, and runs its callback, in a skip. */
static double next_need(FGame *game, void *state)
{
    return frost_mixer_next_end(((Audio *)state)->mixer) - game->real_clock.step;
}

static void skip(FGame *game, void *state, double real_seconds)
{
    (void)game;
    frost_mixer_update(((Audio *)state)->mixer, real_seconds);
}

/* Trouble with sound is no reason to end a game, so it is only told afterwards. */
static void leave(FGame *game, void *state)
{
    const Audio *audio = state;
    FError error;
    if (!frost_mixer_check_device(audio->mixer, &error))
        fr_game_warn(game, "there was no sound: %s", error.message);
    if (!frost_mixer_check(audio->mixer, &error))
        frost_game_fail(game, &error);
}

static void destroy(FGame *game, void *state)
{
    (void)game;
    frost_mixer_destroy(((Audio *)state)->mixer);
}

static const PartClass AudioPart = {.size = sizeof(Audio),
                                    .phase = PHASE_OUTPUT,
                                    .start = start,
                                    .tick = tick,
                                    .next_need = next_need,
                                    .skip = skip,
                                    .leave = leave,
                                    .destroy = destroy};

FMixer *frost_game_mixer(FGame *game)
{
    const Audio *audio = fr_part(game, &AudioPart);
    return audio ? audio->mixer : NULL;
}

static void prepare(FGame *game, AssetSource *source)
{
    const FDecoder *const *decoders = frost_mixer_decoders(frost_game_mixer(game));
    for (int i = 0; decoders && decoders[i]; i++)
        source->decoders[i] = decoders[i];
}

static bool load(const AssetSource *source, Asset *asset, FError *error)
{
    FSoundDesc desc = {.decoders = source->decoders};
    asset->sound = frost_sound_open(source->path, &desc, error);
    return asset->sound != NULL;
}

static void release(Asset asset)
{
    frost_sound_release(asset.sound);
}

static const AssetKind sounds = {load, release, prepare};

FSound *frost_game_sound(FGame *game, const char *name, FError *error)
{
    return fr_asset(game, &sounds, name, error).sound;
}

void frost_game_preload_sound(FGame *game, const char *name)
{
    fr_asset_preload(game, &sounds, name);
}

FVoice frost_game_play(FGame *game, const char *name, const FPlayDesc *desc)
{
    return frost_mixer_play(frost_game_mixer(game), frost_game_sound(game, name, NULL), desc);
}

FVoice frost_game_play_music(FGame *game, const char *name, double fade)
{
    FError error;
    const char *path = frost_game_asset_path(game, name, &error);
    FVoice voice =
        path ? frost_mixer_play_music(frost_game_mixer(game), path, fade, &error) : (FVoice){0};
    if (!voice.mixer)
        frost_game_fail(game, &error);
    return voice;
}
