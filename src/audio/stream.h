/* One voice's window on a streamed sound: a ring over its timeline, kept ahead of the track. */
#ifndef AUDIO_STREAM_H
#define AUDIO_STREAM_H

#include "audio/sound.h"
#include "audio/timeline.h"

typedef struct Stream Stream;

/* A `threaded` stream decodes on a thread of its own; any other does so when it is read. `sound`
 * must outlive it. */
Stream *fr_stream_create(const FSound *sound, const Timeline *line, uint64_t position,
                         bool threaded, FError *error);
/* Accepts NULL. */
void fr_stream_destroy(Stream *stream);
/* NULL while all is well. A stream that has failed gives silence. */
const FError *fr_stream_failure(const Stream *stream);

/* These two are for the thread that mixes, and never wait for another. */

/* Gives up all that lies more than a filter's reach before `position`. */
void fr_stream_move_to(Stream *stream, uint64_t position);
/* False if those frames are not decoded yet. */
bool fr_stream_copy(Stream *stream, uint64_t first, size_t frames, float *const out[2]);

#endif
