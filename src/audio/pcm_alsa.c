#include "audio/pcm.h"

#include "base/geometry.h"

#include <frost/mixer.h>

#include <alsa/asoundlib.h>

enum { WAIT_MS = 50 };

/* A Pcm is ALSA's own handle. */
static snd_pcm_t *handle(Pcm *pcm)
{
    return (snd_pcm_t *)pcm;
}

static void ignore_message(const char *file, int line, const char *function, int number,
                           const char *format, va_list arguments)
{
    (void)file, (void)line, (void)function, (void)number, (void)format, (void)arguments;
}

/* ALSA prints on stderr unless told otherwise. This holds for the calling thread alone. */
static void silence_alsa(void)
{
    snd_lib_error_set_local(ignore_message);
}

Pcm *fr_pcm_open(const char *name, double latency, FError *error)
{
    silence_alsa();
    snd_pcm_t *pcm = NULL;
    int status = snd_pcm_open(&pcm, name, SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK);
    if (status >= 0) {
        status = snd_pcm_set_params(pcm, SND_PCM_FORMAT_S16, SND_PCM_ACCESS_RW_INTERLEAVED, 2,
                                    FROST_MIXER_RATE, true, (unsigned)(latency * 1e6));
        if (status >= 0)
            return (Pcm *)pcm;
        snd_pcm_close(pcm);
    }
    bool missing = status == -ENOENT || status == -ENODEV;
    frost_error_set(error, missing ? FROST_ERROR_NOT_FOUND : FROST_ERROR_IO,
                    "cannot open the sound device \"%s\": %s", name, snd_strerror(status));
    return NULL;
}

void fr_pcm_close(Pcm *pcm)
{
    if (pcm)
        snd_pcm_close(handle(pcm));
}

long fr_pcm_write(Pcm *pcm, const int16_t *samples, unsigned frames)
{
    silence_alsa();
    long status = snd_pcm_writei(handle(pcm), samples, frames);
    if (status > 0)
        return status;
    if (status == 0 || status == -EAGAIN)
        status = snd_pcm_wait(handle(pcm), WAIT_MS);
    if (status == -ESTRPIPE) { /* snd_pcm_recover would wait for the resume without bound */
        status = snd_pcm_resume(handle(pcm));
        if (status < 0 && status != -EAGAIN)
            status = -EPIPE;
    }
    if (status == -EPIPE)
        status = snd_pcm_prepare(handle(pcm));
    return status >= 0 || status == -EAGAIN || status == -EINTR ? 0 : status;
}

unsigned fr_pcm_backlog(Pcm *pcm)
{
    snd_pcm_uframes_t buffer = 0, period;
    snd_pcm_sframes_t delay = 0;
    snd_pcm_get_params(handle(pcm), &buffer, &period);
    snd_pcm_delay(handle(pcm), &delay);
    return (unsigned)fr_clamp((double)delay, 0, FROST_MIXER_RATE / 2.0) + (unsigned)buffer;
}

void fr_pcm_stop(Pcm *pcm)
{
    snd_pcm_drop(handle(pcm));
    snd_pcm_prepare(handle(pcm));
}
