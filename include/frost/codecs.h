/* The add-on library frost-codecs: MP3, Ogg Vorbis, FLAC and the other formats of libsndfile.
 * It is not part of frost.h. Build with `pkg-config --cflags --libs frost-codecs`. */
#ifndef FROST_CODECS_H
#define FROST_CODECS_H

#include <frost/decoder.h>
#include <frost/mixer.h>

FROST_BEGIN_API

/* The list for FSoundDesc. */
const FDecoder *const *frost_codecs(void);
/* Adds it to a mixer, for frost_mixer_play_music and a game's assets. False when there is no room.
 */
bool frost_codecs_register(FMixer *mixer);

FROST_END_API

#endif
