/* The add-on library frost-web: PNG images from http and https URLs, through libcurl. It is not
 * part of frost.h. Build with `pkg-config --cflags --libs frost-web`. */
#ifndef FROST_WEB_H
#define FROST_WEB_H

#include <frost/objects.h>

FROST_BEGIN_API

#define FROST_WEB_MAX_REDIRECTS 10

/* The parent class is FImageObject. */
extern const FObjectClass FWebImageObject;

typedef struct {
    FImage *placeholder; /* until it arrives, and if it fails; default: a grey box of its size */
    double timeout;      /* seconds for the whole download; default: 30 */
    size_t max_bytes;    /* default: 16 MiB */
    size_t max_pixels;   /* default: 4096 x 4096 */
    const char *ca_file; /* PEM certificates to trust as authorities; default: the system's */
    bool counted;        /* by frost_game_load_progress, so that a loading screen waits for it */
    /* Once, at the start of a tick, unless the object is destroyed first. */
    FObjectCallback done;
    void *user;
} FWebImageDesc;

/* Starts the download in the background; destroying the object ends it. A failure never fails the
 * game. `web` may be NULL, and nothing in it but `user` need outlive the call, which any callback
 * may make. */
FObject frost_add_web_image(FObject parent, const char *url, const FWebImageDesc *web,
                            const FObjectDesc *desc);
bool frost_web_image_is_loading(FObject object);
/* NULL unless it has failed. Valid as long as the object. */
const FError *frost_web_image_error(FObject object);

FROST_END_API

#endif
