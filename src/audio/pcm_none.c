/* For a build without ALSA. Nothing opens, so the rest is never reached. */
#include "audio/pcm.h"

#include <errno.h>

Pcm *fr_pcm_open(const char *name, double latency, FError *error)
{
    (void)latency;
    frost_error_set(error, FROST_ERROR_UNSUPPORTED,
                    "cannot open the sound device \"%s\": Frost was built without ALSA", name);
    return NULL;
}

void fr_pcm_close(Pcm *pcm)
{
    (void)pcm;
}

long fr_pcm_write(Pcm *pcm, const int16_t *samples, unsigned frames)
{
    (void)pcm, (void)samples, (void)frames;
    return -ENODEV;
}

unsigned fr_pcm_backlog(Pcm *pcm)
{
    (void)pcm;
    return 0;
}

void fr_pcm_stop(Pcm *pcm)
{
    (void)pcm;
}
