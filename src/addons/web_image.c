/* The image object that a download fills. */
#include "addons/download.h"

#include <frost/web.h>

#include <stdlib.h>
#include <string.h>

enum { DEFAULT_TIMEOUT = 30, MAX_TIMEOUT = 1000000, DEFAULT_LIMIT = 16 << 20, MAX_BYTES = 1 << 30 };

/* The job's own, as it may outlive the object. */
typedef struct {
    Download download;
    size_t max_pixels;
    FImage *image;
    FObject object;
} Request;

typedef struct {
    const char *url; /* the caller's until it loads, as are the pointers in `web` */
    FWebImageDesc web;
    FVec2 size; /* as it was given */
    FJobId job; /* 0 when it is done */
    FError error;
} WebImage;

static uint64_t read_side(const uint8_t *bytes)
{
    return (uint64_t)bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

/* A small file can hold a huge picture, so its header is checked first. */
static bool decode(Request *request, FError *error)
{
    static const char start[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
    const uint8_t *png = request->download.bytes;
    size_t size = request->download.size, sides = sizeof start - 1;
    if (size < sides + 8 || memcmp(png, start, sides) != 0)
        return frost_error_set(error, FROST_ERROR_FORMAT, "it is not a PNG file");
    if (read_side(png + sides) * read_side(png + sides + 4) > request->max_pixels)
        return frost_error_set(error, FROST_ERROR_LIMIT, "it has more than %zu pixels",
                               request->max_pixels);
    request->image = frost_image_decode(png, size, error);
    return request->image != NULL;
}

static bool work(const FJob *job, void *user, FError *error)
{
    Request *request = user;
    FError cause;
    if (fr_download(&request->download, job, &cause) && decode(request, &cause))
        return true;
    /* Messages get shown and logged, so a password or a query is left out. */
    const char *url = request->download.url, *slashes = strstr(url, "//");
    const char *host = slashes ? slashes + 2 : url, *at = memrchr(host, '@', strcspn(host, "/?#"));
    const char *rest = at ? at + 1 : host;
    size_t length = strcspn(rest, "?#");
    return frost_error_set(error, cause.code, "cannot load %.*s%.*s: %s", (int)(host - url), url,
                           length < 200 ? (int)length : 200, rest, cause.message);
}

static void free_request(Request *request)
{
    if (!request)
        return;
    frost_image_release(request->image);
    free(request->download.url);
    free(request->download.ca_file);
    free(request->download.bytes);
    free(request);
}

/* A size that was given stays, even where it happens to be the placeholder's. */
static void show(FObject object, const WebImage *image, FImage *picture)
{
    FVec2 before = frost_object_size(object);
    frost_object_set_image(object, picture);
    FVec2 after = frost_object_size(object);
    frost_object_set_size(object, image->size.x > 0 ? before.x : after.x,
                          image->size.y > 0 ? before.y : after.y);
}

static void done(FGame *game, void *user, const FError *error)
{
    (void)game;
    Request *request = user;
    FObject object = request->object;
    bool is_wanted = !error || error->code != FROST_ERROR_CANCELLED;
    WebImage *image = is_wanted ? frost_object_data(object, &FWebImageObject) : NULL;
    if (image) {
        image->job = 0;
        if (error)
            image->error = *error;
        else
            show(object, image, request->image);
        if (image->web.done)
            image->web.done(object, image->web.user);
    }
    free_request(request);
}

static bool load(FObject self, void *data, FError *error)
{
    WebImage *image = data;
    const FWebImageDesc *web = &image->web;
    image->size = frost_object_size(self);
    frost_object_set_image(self, web->placeholder);
    fr_download_prepare();
    Request *request = calloc(1, sizeof *request);
    if (request) {
        Download *download = &request->download;
        download->url = strdup(image->url ? image->url : "");
        download->ca_file = web->ca_file ? strdup(web->ca_file) : NULL;
        download->timeout = web->timeout > MAX_TIMEOUT ? MAX_TIMEOUT
                            : web->timeout > 0         ? web->timeout
                                                       : DEFAULT_TIMEOUT;
        download->max_bytes = web->max_bytes > MAX_BYTES ? MAX_BYTES
                              : web->max_bytes           ? web->max_bytes
                                                         : DEFAULT_LIMIT;
        request->max_pixels = web->max_pixels ? web->max_pixels : DEFAULT_LIMIT;
        request->object = self;
        FJobDesc job = {work, done, request, .waits = true, .uncounted = !web->counted};
        if (download->url && (download->ca_file || !web->ca_file))
            image->job = frost_game_start_job(self.game, &job);
    }
    if (image->job)
        return true; /* NOLINT(clang-analyzer-unix.Malloc): the job has the request now */
    free_request(request);
    return frost_error_set(error, FROST_ERROR_MEMORY, "out of memory");
}

static void destroy(FObject self, void *data)
{
    frost_game_cancel_job(self.game, ((WebImage *)data)->job);
}

static void draw(FObject self, void *data, FCanvas *canvas)
{
    const WebImage *image = data;
    if (frost_object_image(self)) {
        frost_object_super_draw(self, &FWebImageObject, canvas);
        return;
    }
    FRect box = frost_object_box(self);
    frost_canvas_set_color(canvas, FROST_RGBA(0x808080, 96));
    frost_canvas_fill_rect(canvas, box);
    if (image->error.code == FROST_OK)
        return;
    frost_canvas_clip_rect(canvas, box);
    frost_canvas_set_color(canvas, FROST_RGB(0x909090));
    frost_canvas_set_stroke(canvas, &(FStroke){2});
    frost_canvas_stroke_line(canvas, box.x, box.y, box.x + box.width, box.y + box.height);
    frost_canvas_stroke_line(canvas, box.x + box.width, box.y, box.x, box.y + box.height);
}

const FObjectClass FWebImageObject = {.name = "FWebImageObject",
                                      .parent = &FImageObject,
                                      .data_size = sizeof(WebImage),
                                      .load = load,
                                      .destroy = destroy,
                                      .draw = draw};

FObject frost_add_web_image(FObject parent, const char *url, const FWebImageDesc *web,
                            const FObjectDesc *desc)
{
    WebImage image = {url, web ? *web : (FWebImageDesc){0}};
    FObject object = frost_add_derived(parent, &FWebImageObject, &image, desc);
    if (!desc || !desc->cls)
        frost_object_set_overhang(object, 0);
    return object;
}

bool frost_web_image_is_loading(FObject object)
{
    const WebImage *image = frost_object_data(object, &FWebImageObject);
    return image && image->job;
}

const FError *frost_web_image_error(FObject object)
{
    const WebImage *image = frost_object_data(object, &FWebImageObject);
    return image && image->error.code != FROST_OK ? &image->error : NULL;
}
