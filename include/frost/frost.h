/* Frost, a 2D game engine for X11. This header brings in the whole API. */
#ifndef FROST_FROST_H
#define FROST_FROST_H

#include <frost/actions.h>
#include <frost/assets.h>
#include <frost/camera.h>
#include <frost/canvas.h>
#include <frost/collision.h>
#include <frost/color.h>
#include <frost/components.h>
#include <frost/console.h>
#include <frost/decoder.h>
#include <frost/dice.h>
#include <frost/effect.h>
#include <frost/error.h>
#include <frost/file.h>
#include <frost/find.h>
#include <frost/font.h>
#include <frost/game.h>
#include <frost/geometry.h>
#include <frost/grid.h>
#include <frost/image.h>
#include <frost/input.h>
#include <frost/loading.h>
#include <frost/mixer.h>
#include <frost/noise.h>
#include <frost/object.h>
#include <frost/objects.h>
#include <frost/paint.h>
#include <frost/particles.h>
#include <frost/path.h>
#include <frost/pointer.h>
#include <frost/prefs.h>
#include <frost/random.h>
#include <frost/screens.h>
#include <frost/sheet.h>
#include <frost/sound.h>
#include <frost/sprites.h>
#include <frost/task.h>
#include <frost/testing.h>
#include <frost/text.h>
#include <frost/timer.h>
#include <frost/tone.h>
#include <frost/ui.h>
#include <frost/window.h>

#endif
