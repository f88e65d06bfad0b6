/* Writes the mix as a WAV file, which is whole after each flush. */
#ifndef AUDIO_WAV_WRITER_H
#define AUDIO_WAV_WRITER_H

#include <frost/error.h>

typedef struct WavWriter WavWriter;

WavWriter *fr_wav_writer_open(const char *path, FError *error);
/* The next flush reports a failure. */
void fr_wav_writer_add(WavWriter *writer, const int16_t *samples, size_t frames);
bool fr_wav_writer_flush(WavWriter *writer, FError *error);
/* Accepts NULL. */
void fr_wav_writer_close(WavWriter *writer);

#endif
