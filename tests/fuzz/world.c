/* The linker's --wrap sends the library's calls here. */
#include "fuzz/fuzz.h"

#include <errno.h>

#define WRAP(name) __asm__("__wrap_" #name)
#define REAL(name) __asm__("__real_" #name)

void *rationed_allocate(Allocation kind, void *block, size_t count, size_t size) WRAP(fr_allocate);
void *real_allocate(Allocation kind, void *block, size_t count, size_t size) REAL(fr_allocate);
bool read_file(const char *path, size_t limit, Bytes *contents, FError *error) WRAP(fr_file_read);
bool real_read(const char *path, size_t limit, Bytes *contents, FError *error) REAL(fr_file_read);
int file_access(const char *path, int mode) WRAP(access);
char *resolve(const char *path, char *resolved) WRAP(realpath);
FFont *find_font(const char *family, FFontStyle style, FError *error) WRAP(frost_font_find);
FFont *real_find_font(const char *family, FFontStyle style, FError *error) REAL(frost_font_find);

/* The formats' own limits allow gigabytes, which would leave no time for other inputs. */
enum { RATION = 32 << 20, MAX_FILES = 8, SIDE = 64 };

typedef struct {
    const char *name;
    const void *data;
    size_t size;
} File;

static File files[MAX_FILES];
static FFont *font;
static bool sealed, ran_out;
static long allocations, doomed_allocation = -1;
static double spent;

void *rationed_allocate(Allocation kind, void *block, size_t count, size_t size)
{
    double bytes = (double)count * (double)size;
    if (allocations++ == doomed_allocation || spent + bytes > RATION) {
        ran_out = true;
        return NULL;
    }
    spent += bytes;
    return real_allocate(kind, block, count, size);
}

/* Or else the first free place. */
static File *find_file(const char *name)
{
    File *file = files;
    while (file->name && strcmp(file->name, name) != 0)
        file++;
    return file;
}

bool read_file(const char *path, size_t limit, Bytes *contents, FError *error)
{
    if (!sealed)
        return real_read(path, limit, contents, error);
    const File *file = find_file(path);
    if (!file->name || file->size > limit)
        return frost_error_set(error, FROST_ERROR_NOT_FOUND, "cannot open %s", path);
    /* With no room to spare, so that ASan sees a read past the end. */
    uint8_t *copy = fr_alloc_zeroed(file->size + 1, 1);
    if (!copy)
        return frost_error_set(error, FROST_ERROR_MEMORY, "out of memory");
    memcpy(copy, file->data, file->size);
    *contents = (Bytes){.items = copy, .count = file->size, .capacity = file->size + 1};
    return true;
}

int file_access(const char *path, int mode)
{
    (void)mode;
    errno = ENOENT;
    return find_file(path)->name ? 0 : -1;
}

char *resolve(const char *path, char *resolved)
{
    errno = ENOENT;
    return find_file(path)->name && stpcpy(resolved, path) ? resolved : NULL;
}

FFont *find_font(const char *family, FFontStyle style, FError *error)
{
    (void)family, (void)style, (void)error;
    return frost_font_retain(font);
}

void world_put_file(const char *name, const void *data, size_t size)
{
    File *file = find_file(name);
    EXPECT(file < files + MAX_FILES - 1);
    *file = (File){name, data, size};
}

void world_create(void)
{
    FImage *picture = frost_image_create(SIDE, SIDE, NULL);
    for (int i = 0; i < SIDE * SIDE; i++)
        frost_image_set_pixel(picture, i % SIDE, i / SIDE, i % 24 < 16 ? FROST_RGB(i * 99) : 0);
    size_t size = 0;
    const uint8_t *png = frost_image_encode(picture, &size, NULL);
    frost_image_release(picture);
    font = real_find_font("DejaVu Sans", 0, NULL);
    EXPECT(png && font);
    world_put_file(PICTURE, png, size);
    sealed = true;
}

void world_begin(long doomed)
{
    doomed_allocation = doomed;
    allocations = 0;
    spent = 0;
    ran_out = false;
}

long world_allocations(void)
{
    return allocations;
}

bool world_ran_out(void)
{
    return ran_out;
}
