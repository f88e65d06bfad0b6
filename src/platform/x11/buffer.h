/* One back buffer: the renderer's pixels, and the image that the server gets of them. */
#ifndef PLATFORM_X11_BUFFER_H
#define PLATFORM_X11_BUFFER_H

#include "base/pixels.h"

#include <frost/color.h>
#include <frost/geometry.h>

#include <X11/Xlib.h>
#include <X11/extensions/XShm.h>

#define FR_X11_BYTE_ORDER (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? MSBFirst : LSBFirst)

typedef struct {
    int depth, bits_per_pixel;
    struct {
        int bits, shift;
    } channels[3];   /* blue, green, red */
    uint32_t opaque; /* the bits of a pixel that are no colour's */
    bool native;     /* the renderer's pixels need no conversion */
} PixelFormat;

/* Of MIT-SHM. */
typedef enum { SHARING_UNKNOWN, SHARING_UNPROVEN, SHARING_WORKS, SHARING_OFF } Sharing;

typedef struct {
    PixelBuffer pixels; /* all zero until it is first needed */
    XImage image;       /* on the same memory, if the format is native */
    XShmSegmentInfo segment;
    bool shared;
    int unfinished;                          /* puts that the server has not completed */
    unsigned long first_serial, last_serial; /* of the attach, then of the latest puts */
} BackBuffer;

PixelFormat fr_x11_pixel_format(Display *display, const Visual *visual, int depth);
uint32_t fr_x11_pixel(const PixelFormat *format, FColor color);
/* Brings `area` of the image up to date with the pixels. */
void fr_x11_convert(BackBuffer *buffer, const PixelFormat *format, FPixelRect area);

/* Fills `buffer`, in shared memory if asked and if there is any. False when out of memory. */
bool fr_x11_buffer_create(BackBuffer *buffer, const PixelFormat *format, int width, int height,
                          bool share);
/* Sends the request and does not wait for it. */
void fr_x11_buffer_attach(BackBuffer *buffer, Display *display);
/* After a round trip: whether the server really attached this segment. */
bool fr_x11_buffer_is_attached(const BackBuffer *buffer);
/* `display` is NULL when the server is lost. */
void fr_x11_buffer_free(BackBuffer *buffer, Display *display);

#endif
