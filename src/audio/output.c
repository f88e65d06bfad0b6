/* Makes the voices heard: gives them tracks, and sends the mix to where it goes. */
#include "audio/mixer.h"

#include "base/error.h"
#include "base/geometry.h"
#include "base/memory.h"

/* A stopped voice's track ramps out while its slot plays again, and a few such may be pending. */
enum { TRACKS_PER_VOICE = 2, SPARE_TRACKS = 16 };

static const double usual_latency = 0.02, ramp_out_limit = 0.25;

static bool check_desc(const FMixerDesc *desc, FError *error)
{
    const char *fault = desc->output == FROST_OUTPUT_FILE && !desc->path ? "a file needs a path"
                        : desc->output == FROST_OUTPUT_CALLBACK && !desc->on_samples
                            ? "a callback needs on_samples"
                        : (unsigned)desc->output > FROST_OUTPUT_CALLBACK ? "no such kind"
                                                                         : NULL;
    return !fault || frost_error_set(error, FROST_ERROR_ARGUMENT, "a mixer's output: %s", fault);
}

bool fr_output_open(FMixer *mixer, const FMixerDesc *desc, FError *error)
{
    if (!check_desc(desc, error))
        return false;
    Output *output = &mixer->output;
    output->kind = desc->output;
    output->latency = desc->latency > 0 ? fr_clamp(desc->latency, 0.005, 1) : usual_latency;
    output->on_samples = desc->on_samples;
    output->user = desc->user;
    if (output->kind == FROST_OUTPUT_NONE)
        return true;
    unsigned tracks = mixer->capacity * TRACKS_PER_VOICE + SPARE_TRACKS;
    if (!(output->device_name = fr_strdup(desc->device ? desc->device : "default")) ||
        !(output->owners = fr_alloc_zeroed(tracks, sizeof *output->owners)) ||
        !(output->renderer = fr_renderer_create(tracks)))
        return fr_error_memory(error);
    fr_output_follow_groups(mixer);
    if (output->kind == FROST_OUTPUT_FILE)
        output->writer = fr_wav_writer_open(desc->path, error);
    return output->writer || output->kind != FROST_OUTPUT_FILE;
}

void fr_output_close(FMixer *mixer)
{
    Output *output = &mixer->output;
    frost_mixer_drain(mixer, ramp_out_limit);
    fr_device_destroy(output->device);
    fr_wav_writer_close(output->writer);
    fr_resource_release((Resource *)output->renderer);
    fr_free(output->owners);
    fr_free(output->device_name);
}

static TrackOwner *owner_of(const Output *output, const Track *track)
{
    return &output->owners[track - output->renderer->tracks];
}

static void wake(const Output *output)
{
    if (output->device)
        fr_device_wake(output->device);
}

static void free_done_tracks(FMixer *mixer)
{
    Renderer *renderer = mixer->output.renderer;
    for (unsigned i = 0; i < renderer->used; i++) {
        Track *track = &renderer->tracks[i];
        bool done = track->state == TRACK_DONE;
        if (track->stream && fr_stream_failure(track->stream))
            fr_mixer_fail(mixer, fr_stream_failure(track->stream));
        if (!done)
            continue;
        Voice *voice = mixer->output.owners[i].voice;
        if (voice) {
            voice->played_out = fr_timeline_is_over(&track->line, track->cursor);
            fr_output_let_go(mixer, voice, false);
        }
        fr_renderer_free_track(track);
    }
}

/* With no track free, the next update tries again. */
static bool start_track(FMixer *mixer, Voice *voice, FError *error)
{
    Output *output = &mixer->output;
    bool on_device = output->kind == FROST_OUTPUT_DEVICE;
    if (on_device && !output->device &&
        !(output->device =
              fr_device_create(output->renderer, output->device_name, output->latency, error)))
        return false;
    free_done_tracks(mixer);
    Track *track = fr_renderer_claim(output->renderer);
    if (!track)
        return true;
    if (voice->sound->input &&
        !(track->stream =
              fr_stream_create(voice->sound, &voice->line, voice->cursor.frame, on_device, error)))
        return false;
    track->sound = frost_sound_retain(voice->sound);
    track->line = voice->line;
    track->cursor = voice->cursor;
    track->group = &output->renderer->groups[voice->group];
    fr_track_start(track, &voice->orders);
    voice->track = track;
    return true;
}

static bool send_orders(FMixer *mixer, Voice *voice, FError *error)
{
    Output *output = &mixer->output;
    voice->orders.filter = fr_filter_for(&output->renderer->filters, voice->orders.step);
    if (!voice->orders.filter)
        return fr_error_memory(error);
    if (voice->track)
        fr_track_order(voice->track, &voice->orders);
    else if (!start_track(mixer, voice, error))
        return false;
    if (voice->track)
        *owner_of(output, voice->track) = (TrackOwner){voice, voice->orders};
    wake(output);
    return true;
}

void fr_output_follow(FMixer *mixer, Voice *voice)
{
    FError failure;
    if (mixer->output.renderer && (voice->track || !voice->played_out) &&
        !send_orders(mixer, voice, &failure)) {
        fr_mixer_fail(mixer, &failure);
        voice->played_out = true;
    }
}

static void stop_track(const Output *output, Track *track)
{
    Orders *orders = &owner_of(output, track)->orders;
    orders->stopped = true;
    fr_track_order(track, orders);
    wake(output);
}

void fr_output_let_go(FMixer *mixer, Voice *voice, bool stop)
{
    if (!voice->track)
        return;
    if (stop || voice->orders.paused) /* nobody could resume it */
        stop_track(&mixer->output, voice->track);
    owner_of(&mixer->output, voice->track)->voice = NULL;
    voice->track = NULL;
}

void fr_output_stop_strays(FMixer *mixer, FSoundGroup group)
{
    Renderer *renderer = mixer->output.renderer;
    for (unsigned i = 0; renderer && i < renderer->used; i++) {
        Track *track = &renderer->tracks[i];
        if (track->state == TRACK_LIVE && !mixer->output.owners[i].voice &&
            (group == FROST_GROUP_MASTER || track->group == &renderer->groups[group]))
            stop_track(&mixer->output, track);
    }
}

static double gain_of(const Group *group)
{
    return group->muted ? 0 : group->volume;
}

void fr_output_follow_groups(FMixer *mixer)
{
    Renderer *renderer = mixer->output.renderer;
    for (FSoundGroup group = 0; renderer && group <= FROST_GROUP_MASTER; group++) {
        double own = group == FROST_GROUP_MASTER ? 1 : gain_of(&mixer->groups[group]);
        renderer->groups[group].gain = (float)(own * gain_of(&mixer->groups[FROST_GROUP_MASTER]));
        renderer->groups[group].paused = fr_mixer_holds(mixer, group);
    }
    wake(&mixer->output);
}

static void mix(FMixer *mixer, uint32_t frames)
{
    const Output *output = &mixer->output;
    int16_t samples[2 * BLOCK_FRAMES];
    for (unsigned count; frames > 0; frames -= count) {
        count = (unsigned)fr_fewer(frames, BLOCK_FRAMES);
        fr_renderer_mix(output->renderer, samples, count);
        if (output->writer)
            fr_wav_writer_add(output->writer, samples, count);
        else
            output->on_samples(samples, count, output->user);
    }
    FError failure;
    if (output->writer && !fr_wav_writer_flush(output->writer, &failure))
        fr_mixer_fail(mixer, &failure);
}

void fr_output_update(FMixer *mixer, uint32_t frames)
{
    if (!mixer->output.renderer)
        return;
    if (mixer->output.kind != FROST_OUTPUT_DEVICE)
        mix(mixer, frames);
    free_done_tracks(mixer);
}

bool frost_mixer_drain(FMixer *mixer, double seconds)
{
    return mixer && (!mixer->output.device || fr_device_drain(mixer->output.device, seconds));
}

bool frost_mixer_check_device(const FMixer *mixer, FError *error)
{
    if (!mixer)
        return frost_mixer_check(mixer, error);
    return !mixer->output.device || fr_device_check(mixer->output.device, error);
}
