/* Sprite sheets and frame animations. Both are counted, start with one reference and never change.
 * Any callback may call all of this. */
#ifndef FROST_SHEET_H
#define FROST_SHEET_H

#include <frost/image.h>

FROST_BEGIN_API

#define FROST_SHEET_MAX_FRAMES 1048576
/* In all the trimmed and rotated frames of an atlas, at their full size. */
#define FROST_SHEET_MAX_PIXELS 268435456

typedef struct FGame FGame;

/* Sheets. Each frame is an ordinary image, upright and at its full size */

typedef struct FSpriteSheet FSpriteSheet;

typedef struct {
    int width, height; /* of a frame; default: an equal share for each column or row */
    int columns, rows; /* default: as many as fit, or 1 if the frame's size is not given either */
    int margin;        /* around the whole grid */
    int spacing;       /* between frames */
} FSheetGrid;

/* Frames run left to right, then down, and share the pixels of `image`. */
FSpriteSheet *frost_sheet_from_grid(FImage *image, const FSheetGrid *grid, FError *error);
/* An XML atlas: TexturePacker's generic format, or Sparrow and Starling's, as Kenney's packs have.
 * The picture is the one that it names or, if that is missing, the PNG of the atlas's own name. */
FSpriteSheet *frost_sheet_load(const char *path, FError *error);
/* The same through the cache of assets.h, and in the background as in loading.h. */
FSpriteSheet *frost_game_sheet(FGame *game, const char *name, FError *error);
void frost_game_preload_sheet(FGame *game, const char *name);

/* These and the queries accept NULL. */
FSpriteSheet *frost_sheet_retain(FSpriteSheet *sheet);
void frost_sheet_release(FSpriteSheet *sheet);

int frost_sheet_count(const FSpriteSheet *sheet);
/* The sheet's own image, not a new reference. NULL if there is no such frame. */
FImage *frost_sheet_frame(const FSpriteSheet *sheet, int index);
/* "ship" also finds "ship.png". Of frames with one name, it finds the first. */
FImage *frost_sheet_find(const FSpriteSheet *sheet, const char *name);
/* "" in a grid; NULL if there is no such frame. */
const char *frost_sheet_name(const FSpriteSheet *sheet, int index);

/* Animations */

typedef struct FAnimation FAnimation;

typedef enum {
    FROST_ANIMATION_LOOP,
    FROST_ANIMATION_ONCE,      /* and stays on the last frame */
    FROST_ANIMATION_PING_PONG, /* there and back for ever, without doubling the ends */
} FAnimationMode;

/* The frames are `images` or `indices` if given, or else a run of the sheet's. */
typedef struct {
    const FSpriteSheet *sheet;
    /* Runs through only the frames with this name and a number, by that number: "walk" takes
     * "walk2.png" and "walk_10", but not "walk_left1". */
    const char *name;
    int first, count;      /* default: all from `first` on. Each array has `count` items */
    const int *indices;    /* into the sheet */
    FImage *const *images; /* NULL among them shows nothing */
    double frame_time;     /* seconds; default: 0.1 */
    const double *times;   /* for each frame; 0 is frame_time */
    FAnimationMode mode;
} FAnimationDesc;

/* Holds references to the frames, and keeps nothing else of `desc`. */
FAnimation *frost_animation_create(const FAnimationDesc *desc, FError *error);
/* These and the queries accept NULL. */
FAnimation *frost_animation_retain(FAnimation *animation);
void frost_animation_release(FAnimation *animation);

/* Seconds of one round, which for ping-pong is there and back. */
double frost_animation_duration(const FAnimation *animation);
/* What shows `time` seconds after its start; not a new reference. */
FImage *frost_animation_image_at(const FAnimation *animation, double time);

FROST_END_API

#endif
