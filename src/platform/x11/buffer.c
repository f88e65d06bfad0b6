#include "platform/x11/buffer.h"

#include "platform/window.h"

#include <X11/Xutil.h>
#include <sys/mman.h>
#include <sys/shm.h>

PixelFormat fr_x11_pixel_format(Display *display, const Visual *visual, int depth)
{
    PixelFormat format = {.depth = depth, .bits_per_pixel = 32};
    int count = 0;
    XPixmapFormatValues *known = XListPixmapFormats(display, &count);
    for (int i = 0; known && i < count; i++)
        if (known[i].depth == depth)
            format.bits_per_pixel = known[i].bits_per_pixel;
    XFree(known);

    const unsigned long masks[] = {visual->blue_mask, visual->green_mask, visual->red_mask};
    format.opaque = UINT32_MAX >> (32 - depth);
    format.native = depth == 24 && format.bits_per_pixel == 32;
    for (int i = 0; i < 3; i++) {
        format.channels[i].bits = __builtin_popcountl(masks[i]);
        format.channels[i].shift = __builtin_ctzl(masks[i]);
        format.opaque &= ~masks[i];
        format.native &= masks[i] == 0xffUL << 8 * i;
    }
    return format;
}

enum { LANES = 4 };
typedef uint32_t Lanes __attribute__((vector_size(LANES * sizeof(uint32_t))));

/* Repeating a byte spreads it over 16 bits, so that white stays white at any depth. */
static inline Lanes convert_channel(const PixelFormat *format, Lanes colors, int index)
{
    Lanes byte = colors >> 8 * index & 0xff;
    return (byte << 8 | byte) >> (16 - format->channels[index].bits)
                                     << format->channels[index].shift;
}

static inline Lanes convert_lanes(const PixelFormat *format, Lanes colors)
{
    return convert_channel(format, colors, 0) | convert_channel(format, colors, 1) |
           convert_channel(format, colors, 2) | format->opaque;
}

uint32_t fr_x11_pixel(const PixelFormat *format, FColor color)
{
    return convert_lanes(format, (Lanes){color})[0];
}

void fr_x11_convert(BackBuffer *buffer, const PixelFormat *format, FPixelRect area)
{
    typedef uint16_t ShortLanes __attribute__((vector_size(LANES * sizeof(uint16_t))));
    const PixelFormat local = *format; /* which no store to the image can alias */
    XImage *image = &buffer->image;
    if (local.native)
        return;
    for (int y = area.y; y < area.y + area.height; y++) {
        const uint32_t *from = buffer->pixels.pixels + (size_t)y * buffer->pixels.stride;
        char *to = image->data + (size_t)y * image->bytes_per_line;
        /* The rows' padding takes what the last step has too many. */
        for (int x = area.x; x < area.x + area.width; x += LANES) {
            Lanes lanes;
            memcpy(&lanes, from + x, sizeof lanes);
            lanes = convert_lanes(&local, lanes);
            if (local.bits_per_pixel == 32) {
                memcpy(to + x * sizeof(uint32_t), &lanes, sizeof lanes);
            } else if (local.bits_per_pixel == 16) {
                ShortLanes narrow = __builtin_convertvector(lanes, ShortLanes);
                memcpy(to + x * sizeof(uint16_t), &narrow, sizeof narrow);
            } else {
                for (int i = 0; i < LANES; i++)
                    XPutPixel(image, x + i, y, lanes[i]);
            }
        }
    }
}

static char *create_segment(XShmSegmentInfo *segment, size_t size)
{
    segment->shmid = shmget(IPC_PRIVATE, size, IPC_CREAT | 0600);
    if (segment->shmid < 0)
        return NULL;
    char *memory = shmat(segment->shmid, NULL, 0);
    /* It now goes with its last user, however that ends. Linux still lets the server attach it. */
    shmctl(segment->shmid, IPC_RMID, NULL);
    if ((intptr_t)memory == -1)
        return NULL;
#ifdef MADV_POPULATE_WRITE
    madvise(memory, size, MADV_POPULATE_WRITE); /* one call in place of a fault for each page */
#endif
    segment->shmaddr = memory;
    segment->readOnly = True;
    return memory;
}

bool fr_x11_buffer_create(BackBuffer *buffer, const PixelFormat *format, int width, int height,
                          bool share)
{
    *buffer = (BackBuffer){.pixels = fr_describe_buffer(width, height)};
    /* The server works out the stride from the width, so the image includes the padding. */
    int stride = buffer->pixels.stride;
    XImage *image = &buffer->image;
    *image = (XImage){.width = stride,
                      .height = height,
                      .format = ZPixmap,
                      .byte_order = FR_X11_BYTE_ORDER,
                      .bitmap_unit = 32,
                      .bitmap_bit_order = FR_X11_BYTE_ORDER,
                      .bitmap_pad = 32,
                      .depth = format->depth,
                      .bytes_per_line = stride * format->bits_per_pixel / 8,
                      .bits_per_pixel = format->bits_per_pixel};
    XInitImage(image);

    size_t size = (size_t)image->bytes_per_line * height;
    image->data = share ? create_segment(&buffer->segment, size) : NULL;
    buffer->shared = image->data != NULL;
    if (!buffer->shared)
        image->data = fr_alloc_aligned(size, 1);
    buffer->pixels.pixels = format->native
                                ? (uint32_t *)image->data
                                : fr_alloc_aligned((size_t)stride * height, sizeof(uint32_t));
    if (image->data && buffer->pixels.pixels)
        return true;
    fr_x11_buffer_free(buffer, NULL);
    return false;
}

void fr_x11_buffer_attach(BackBuffer *buffer, Display *display)
{
    buffer->image.obdata = (XPointer)&buffer->segment;
    buffer->first_serial = buffer->last_serial = NextRequest(display);
    XShmAttach(display, &buffer->segment);
}

/* A server in another IPC namespace may find some other segment of the same number. */
bool fr_x11_buffer_is_attached(const BackBuffer *buffer)
{
    struct shmid_ds status;
    return shmctl(buffer->segment.shmid, IPC_STAT, &status) == 0 && status.shm_nattch >= 2;
}

void fr_x11_buffer_free(BackBuffer *buffer, Display *display)
{
    if ((char *)buffer->pixels.pixels != buffer->image.data)
        fr_free(buffer->pixels.pixels);
    if (buffer->shared && display)
        XShmDetach(display, &buffer->segment);
    if (buffer->shared)
        shmdt(buffer->image.data);
    else
        fr_free(buffer->image.data);
    *buffer = (BackBuffer){0};
}
