/* The sound card: ALSA, or nothing in a build without it. It plays the mixer's format. */
#ifndef AUDIO_PCM_H
#define AUDIO_PCM_H

#include <frost/error.h>

typedef struct Pcm Pcm;

Pcm *fr_pcm_open(const char *name, double latency, FError *error);
/* Accepts NULL. */
void fr_pcm_close(Pcm *pcm);
/* Returns the frames that it took, or a negative errno value if it is lost. When it takes none, it
 * has waited a short while or has recovered from an underrun or a suspend. */
long fr_pcm_write(Pcm *pcm, const int16_t *samples, unsigned frames);
/* At least as many frames as are written and not yet heard. */
unsigned fr_pcm_backlog(Pcm *pcm);
/* Drops those, and rests until the next write. */
void fr_pcm_stop(Pcm *pcm);

#endif
