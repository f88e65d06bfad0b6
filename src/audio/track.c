#include "audio/track.h"

#include <string.h>

enum { FRESH_ORDERS = 4 }; /* a flag beside the index in `between` */
enum { FRAMES_PER_LINE = 64 / sizeof(float) };

typedef int32_t QuadMask __attribute__((vector_size(16)));

void fr_track_start(Track *track, const Orders *orders)
{
    track->orders[0] = *orders;
    track->volume = orders->volume;
    track->volume_serial = orders->volume_serial;
    track->between = 1;
    track->writing = 2;
    track->state = TRACK_LIVE;
}

void fr_track_order(Track *track, const Orders *orders)
{
    track->orders[track->writing] = *orders;
    track->writing = atomic_exchange(&track->between, track->writing | FRESH_ORDERS) % FRESH_ORDERS;
}

static const Orders *orders_of(const Track *track)
{
    return &track->orders[track->reading];
}

static bool is_stopping(const Track *track)
{
    return orders_of(track)->stopped || fr_fade_has_stopped(&track->volume);
}

static bool is_held(const Track *track)
{
    return is_stopping(track) || orders_of(track)->paused || track->group->paused;
}

static bool is_quiet(const Track *track)
{
    return track->gain[0] == 0 && track->gain[1] == 0 && track->bridge_left == 0;
}

bool fr_track_prepare(Track *track)
{
    if (track->between & FRESH_ORDERS)
        track->reading = atomic_exchange(&track->between, track->reading) % FRESH_ORDERS;
    const Orders *orders = orders_of(track);
    if (orders->volume_serial != track->volume_serial) {
        track->volume = orders->volume;
        track->volume_serial = orders->volume_serial;
    }
    if (!is_quiet(track))
        return true;
    if (!is_stopping(track) && !fr_timeline_is_over(&track->line, track->cursor))
        return !is_held(track);
    track->state = TRACK_DONE;
    return false;
}

/* Many voices are more streams than a processor follows by itself. */
static void prefetch(const FSound *sound, uint64_t first, size_t frames)
{
    uint64_t end = fr_fewer(first + frames, sound->info.frames);
    for (uint64_t frame = first; frame < end; frame += FRAMES_PER_LINE) {
        __builtin_prefetch(sound->channels[0] + frame, 0, 2);
        __builtin_prefetch(sound->channels[1] + frame, 0, 2);
    }
}

/* Points `in` at `frames` of the timeline, from `lead` before the cursor. False if a stream lags.
 */
static bool gather(const Track *track, Workspace *work, size_t lead, size_t frames,
                   const float *in[2])
{
    const FSound *sound = track->sound;
    size_t done = (size_t)(lead - fr_fewer(lead, track->cursor.frame)); /* before the start */
    uint64_t first = track->cursor.frame + done - lead, frame;
    bool in_place =
        !track->stream && done == 0 && fr_timeline_run(&track->line, first, &frame) >= frames;
    for (int side = 0; side < 2; side++) {
        in[side] = in_place ? sound->channels[side] + frame : work->source[side];
        if (!in_place)
            memset(work->source[side], 0, frames * sizeof(float));
    }
    if (in_place)
        prefetch(sound, frame + frames, frames);
    if (track->stream)
        return fr_stream_copy(track->stream, first, frames - done,
                              (float *[]){work->source[0] + done, work->source[1] + done});
    for (size_t run = 1; !in_place && run > 0; done += run, first += run) {
        run = (size_t)fr_fewer(fr_timeline_run(&track->line, first, &frame), frames - done);
        for (int side = 0; side < sound->info.channels; side++)
            memcpy(work->source[side] + done, sound->channels[side] + frame, run * sizeof(float));
    }
    return true;
}

/* Fills the workspace's voice, at the mixer's rate. False if a stream lags. */
static bool fetch(const Track *track, Workspace *work, unsigned frames)
{
    const Orders *orders = orders_of(track);
    int channels = track->sound->info.channels;
    const float *in[2];
    if (orders->step == STEP_ONE && track->cursor.fraction == 0) {
        if (!gather(track, work, 0, frames, in))
            return false;
        memcpy(work->voice[0], in[0], frames * sizeof(float));
        if (channels == 2)
            memcpy(work->voice[1], in[1], frames * sizeof(float));
        return true;
    }
    size_t taps = (size_t)orders->filter->taps;
    Cursor last = fr_cursor_after(track->cursor, orders->step, frames - 1);
    if (!gather(track, work, taps / 2 - 1, (size_t)(last.frame - track->cursor.frame) + taps, in))
        return false;
    Resampling job = {.in = {in[0], in[1]},
                      .out = {work->voice[0], work->voice[1]},
                      .channels = channels,
                      .frames = frames,
                      .fraction = track->cursor.fraction,
                      .step = orders->step};
    orders->filter->apply(orders->filter, &job);
    return true;
}

static void find_gains(const Track *track, float gains[2])
{
    double level = is_held(track) ? 0 : fr_fade_level(&track->volume) * track->group->gain;
    double pan = orders_of(track)->pan;
    gains[0] = (float)(pan > 0 ? level * (1 - pan) : level);
    gains[1] = (float)(pan < 0 ? level * (1 + pan) : level);
}

static void start_bridge(Track *track, float left, float right)
{
    float rest = (float)track->bridge_left / EDGE_FRAMES;
    track->bridge[0] = track->bridge[0] * rest + left;
    track->bridge[1] = track->bridge[1] * rest + right;
    track->bridge_left = EDGE_FRAMES;
}

static void add_bridge(Track *track, Workspace *work, unsigned first, unsigned end)
{
    for (unsigned i = first; i < end && track->bridge_left > 0; i++, track->bridge_left--)
        for (int side = 0; side < 2; side++)
            work->sum[side][i] += track->bridge[side] * (float)track->bridge_left / EDGE_FRAMES;
}

/* When the samples run out, the last one falls to zero. Any later ones will ramp in. */
static void fall_silent(Track *track)
{
    if (track->last[0] != 0 || track->last[1] != 0)
        start_bridge(track, track->last[0], track->last[1]);
    for (int side = 0; side < 2; side++)
        track->last[side] = track->gain[side] = track->target[side] = 0;
    track->ramp_left = 0;
}

/* From its very start a sound plays at full gain, so that its attack survives. Only the offset of
 * its first frame is bridged. */
static void begin(Track *track, const float *const voice[2])
{
    find_gains(track, track->gain);
    memcpy(track->target, track->gain, sizeof track->gain);
    start_bridge(track, -voice[0][0] * track->gain[0], -voice[1][0] * track->gain[1]);
}

static void aim(Track *track)
{
    float wanted[2];
    find_gains(track, wanted);
    if (wanted[0] != track->target[0] || wanted[1] != track->target[1]) {
        memcpy(track->target, wanted, sizeof wanted);
        track->ramp_left = BLOCK_FRAMES;
    }
}

/* `voice` is zero from `frames` to the end of that vector. */
static void add_with_gain(Track *track, Workspace *work, const float *const voice[2],
                          unsigned frames)
{
    unsigned ramp = track->ramp_left;
    track->ramp_left -= (unsigned)fr_fewer(ramp, frames);
    for (int side = 0; side < 2; side++) {
        float target = track->target[side];
        float slope = ramp ? (track->gain[side] - target) / (float)ramp : 0;
        Quad *sum = (Quad *)work->sum[side], left = (float)ramp - (Quad){1, 2, 3, 4};
        const Quad *samples = (const Quad *)voice[side];
        unsigned i = 0;
        for (; 4 * i < frames && 4 * i < ramp; i++, left -= 4)
            sum[i] += samples[i] * (target + slope * (Quad)((QuadMask)left & (left > 0)));
        for (; 4 * i < frames; i++)
            sum[i] += samples[i] * target;
        track->gain[side] = target + slope * (float)track->ramp_left;
        track->last[side] = voice[side][frames - 1] * track->gain[side];
    }
}

static void advance(Track *track, uint32_t frames)
{
    track->cursor = fr_cursor_after(track->cursor, orders_of(track)->step, frames);
    if (track->stream)
        fr_stream_move_to(track->stream, track->cursor.frame);
}

/* Returns the frames that it had to give. */
static unsigned play(Track *track, Workspace *work, unsigned frames)
{
    const float *voice[] = {work->voice[0], work->voice[track->sound->info.channels - 1]};
    frames = (unsigned)fr_fewer(
        frames, fr_timeline_left(&track->line, track->cursor, orders_of(track)->step));
    float gains[2];
    find_gains(track, gains);
    bool unheard = is_quiet(track) && gains[0] + gains[1] == 0 &&
                   (track->volume.to == 0 || track->group->gain == 0);
    if (frames == 0 || (!unheard && !fetch(track, work, frames)))
        return 0;
    if (!unheard && track->cursor.frame == 0 && track->cursor.fraction == 0)
        begin(track, voice);
    if (!is_held(track))
        track->volume.elapsed += frames;
    aim(track);
    if (!unheard) {
        for (unsigned i = frames; i % 4; i++)
            work->voice[0][i] = work->voice[1][i] = 0;
        add_with_gain(track, work, voice, frames);
    }
    advance(track, frames);
    return frames;
}

void fr_track_mix(Track *track, Workspace *work, unsigned frames)
{
    unsigned played = play(track, work, frames);
    add_bridge(track, work, 0, played);
    if (played < frames) {
        fall_silent(track);
        add_bridge(track, work, played, frames);
    }
}

void fr_track_skip(Track *track, uint32_t frames)
{
    fall_silent(track);
    track->bridge_left = 0;
    if (!is_held(track)) {
        track->volume.elapsed += frames;
        advance(track, frames);
    }
}
