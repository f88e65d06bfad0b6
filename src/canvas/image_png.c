/* PNG files, through libpng's full API: the simplified one always applies gamma. */
#include "base/error.h"
#include "base/file.h"
#include "canvas/image.h"

#include <png.h>

enum { SIGNATURE_BYTES = 8, MAX_FILE_BYTES = 1200 << 20 };

/* All that must outlive a jump out of libpng. */
typedef struct {
    png_structp png;
    png_infop info;
    const char *name;
    FError *error;
    bool out_of_memory;
    FImage *image;
    const uint8_t *input;
    size_t remaining;
    Bytes output;
    uint32_t *row;
} Codec;

static void on_error(png_structp png, png_const_charp message)
{
    const Codec *codec = png_get_error_ptr(png);
    if (codec->out_of_memory)
        fr_error_memory(codec->error);
    else
        frost_error_set(codec->error, FROST_ERROR_FORMAT, "%s is a damaged PNG: %s", codec->name,
                        message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message)
{
    (void)png, (void)message;
}

static png_voidp allocate(png_structp png, png_alloc_size_t size)
{
    png_voidp block = fr_alloc(1, size);
    ((Codec *)png_get_mem_ptr(png))->out_of_memory |= !block;
    return block;
}

static void release(png_structp png, png_voidp block)
{
    (void)png;
    fr_free(block);
}

static void take_input(png_structp png, png_bytep data, size_t size)
{
    Codec *codec = png_get_io_ptr(png);
    if (size > codec->remaining)
        png_error(png, "it ends too soon");
    memcpy(data, codec->input, size);
    codec->input += size;
    codec->remaining -= size;
}

static bool read_image(Codec *codec)
{
    png_structp png = codec->png;
    png_set_read_fn(png, codec, take_input);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX); /* ours has the clearer message */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1); /* all but tRNS */
    png_read_info(png, codec->info);
    int width = (int)png_get_image_width(png, codec->info);
    int height = (int)png_get_image_height(png, codec->info);
    FError cause;
    if (!(codec->image = frost_image_create(width, height, &cause)))
        return frost_error_set(codec->error, cause.code, "%s: %s", codec->name, cause.message);

    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, codec->info);
    PixelBuffer view = fr_image_view(codec->image);
    for (int pass = 1; pass <= passes; pass++)
        for (int y = 0; y < height; y++) {
            uint32_t *row = fr_pixel_at(&view, 0, y);
            png_read_row(png, (png_bytep)row, NULL);
            if (pass == passes)
                frost_image_write(codec->image, (FPixelRect){0, y, width, 1}, row,
                                  FROST_PIXELS_RGBA_BYTES);
        }
    return true;
}

static bool run(Codec *codec, bool (*step)(Codec *codec))
{
    if (!codec->png || !(codec->info = png_create_info_struct(codec->png)))
        return fr_error_memory(codec->error);
    if (setjmp(png_jmpbuf(codec->png)))
        return false;
    return step(codec);
}

static FImage *decode(const uint8_t *data, size_t size, const char *name, FError *error)
{
    if (!data || size < SIGNATURE_BYTES || png_sig_cmp(data, 0, SIGNATURE_BYTES) != 0) {
        frost_error_set(error, FROST_ERROR_FORMAT, size ? "%s is not a PNG" : "%s is empty", name);
        return NULL;
    }
    Codec codec = {.name = name, .error = error, .input = data, .remaining = size};
    codec.png = png_create_read_struct_2(PNG_LIBPNG_VER_STRING, &codec, on_error, on_warning,
                                         &codec, allocate, release);
    bool done = run(&codec, read_image);
    png_destroy_read_struct(&codec.png, &codec.info, NULL);
    if (!done)
        frost_image_release(codec.image);
    return done ? codec.image : NULL;
}

FImage *frost_image_decode(const uint8_t *png, size_t size, FError *error)
{
    return decode(png, size, "the image in memory", error);
}

FImage *frost_image_load(const char *path, FError *error)
{
    Bytes file = {0};
    if (!fr_file_read(path, MAX_FILE_BYTES, &file, error))
        return NULL;
    FImage *image = decode(file.items, file.count, path, error);
    FR_ARRAY_FREE(&file);
    return image;
}

static void give_output(png_structp png, png_bytep data, size_t size)
{
    Codec *codec = png_get_io_ptr(png);
    if (!fr_bytes_append(&codec->output, data, size)) {
        codec->out_of_memory = true;
        png_error(png, "out of memory");
    }
}

static void flush_nothing(png_structp png)
{
    (void)png;
}

static bool has_alpha(const PixelBuffer *view)
{
    uint32_t common = FROST_BLACK;
    for (int y = 0; y < view->height; y++)
        for (int x = 0; x < view->width; x++)
            common &= *fr_pixel_at(view, x, y);
    return common != FROST_BLACK;
}

static bool write_image(Codec *codec)
{
    png_structp png = codec->png;
    PixelBuffer view = fr_image_view(codec->image);
    if (!(codec->row = fr_alloc((size_t)view.width, sizeof *codec->row)))
        return fr_error_memory(codec->error);
    bool alpha = has_alpha(&view);
    png_set_write_fn(png, codec, give_output, flush_nothing);
    png_set_IHDR(png, codec->info, (png_uint_32)view.width, (png_uint_32)view.height, 8,
                 alpha ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, codec->info);
    if (!alpha)
        png_set_filler(png, 0, PNG_FILLER_AFTER);
    for (int y = 0; y < view.height; y++) {
        frost_image_read(codec->image, (FPixelRect){0, y, view.width, 1}, codec->row,
                         FROST_PIXELS_RGBA_BYTES);
        png_write_row(png, (png_const_bytep)codec->row);
    }
    png_write_end(png, NULL);
    return true;
}

static bool encode(FImage *image, Bytes *output, FError *error)
{
    if (!image)
        return frost_error_set(error, FROST_ERROR_ARGUMENT, "there is no image to save");
    fr_image_settle(image);
    Codec codec = {.name = "the output", .error = error, .image = image};
    codec.png = png_create_write_struct_2(PNG_LIBPNG_VER_STRING, &codec, on_error, on_warning,
                                          &codec, allocate, release);
    bool done = run(&codec, write_image);
    png_destroy_write_struct(&codec.png, &codec.info);
    fr_free(codec.row);
    if (!done)
        FR_ARRAY_FREE(&codec.output);
    *output = codec.output;
    return done;
}

uint8_t *frost_image_encode(FImage *image, size_t *size, FError *error)
{
    Bytes output = {0};
    encode(image, &output, error);
    *size = output.count;
    return output.items;
}

bool frost_image_save(FImage *image, const char *path, FError *error)
{
    Bytes output = {0};
    bool done = encode(image, &output, error) &&
                fr_file_replace(path, output.items, output.count, 0666, error);
    FR_ARRAY_FREE(&output);
    return done;
}
