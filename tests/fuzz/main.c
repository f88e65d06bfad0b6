/* libFuzzer's entry points. With FROST_FUZZ_FIXED set, the inputs are the same on every machine:
 * the seeds, whole and then damaged. They owe nothing to coverage, which varies with addresses. */
#include "fuzz/fuzz.h"

#include "base/hash.h"

#include <ctype.h>
#include <math.h>

int initialize(const int *count, char ***arguments) __asm__("LLVMFuzzerInitialize");
int test_input(const uint8_t *data, size_t size) __asm__("LLVMFuzzerTestOneInput");
size_t mutate(uint8_t *data, size_t size, size_t room,
              unsigned seed) __asm__("LLVMFuzzerCustomMutator");
size_t usual_mutate(uint8_t *data, size_t size, size_t room) __asm__("LLVMFuzzerMutate");

static const Target *const targets[] = {&canvas_target,   &tmx_target, &recording_target,
                                        &svg_target,      &wav_target, &atlas_target,
                                        &settings_target, &rle_target, &stage_target};

static const double edges[] = {
    0,          -1,   1,      0.5,   1e-3,  1e-9,   1e-40,  1e-300,  5e-324,     255,
    256,        4096, 16384,  32767, 65536, 999999, 0x1p24, 1e9,     0x1p31 - 1, 0x1p31,
    0x1p32 - 1, 1e15, 0x1p63, 1e30,  3e38,  1e154,  1e300,  1.7e308, INFINITY,   NAN};

static const Target *target;
static FR_ARRAY(Bytes) seeds;
static bool fixed;

void add_seed(const void *data, size_t size)
{
    char path[32];
    Bytes seed = {0};
    snprintf(path, sizeof path, "corpus/seed-%zu", seeds.count);
    FILE *file = fopen(path, "wb");
    EXPECT(file && fwrite(data, 1, size, file) == size && fclose(file) == 0);
    EXPECT(fr_bytes_append(&seed, data, size) && FR_ARRAY_PUSH(&seeds, seed));
}

void add_text_seed(const char *text)
{
    add_seed(text, strlen(text));
}

bool succeeded(bool done, const FError *error)
{
    EXPECT(done || (error->code && *error->message));
    if (!done && getenv("FROST_FUZZ_ERRORS"))
        fprintf(stderr, "%s\n", error->message);
    return done;
}

double number_at(const uint8_t *bytes)
{
    if (bytes[0] < 224)
        return bytes[1] % 96 - 16 + (bytes[0] < 128 ? 0 : (bytes[0] - 128) / 96.0);
    return edges[bytes[1] % FR_COUNT(edges)] * (bytes[0] % 4 ? 1 : -1);
}

int initialize(const int *count, char ***arguments)
{
    (void)count, (void)arguments;
    const char *name = getenv("FROST_FUZZ");
    for (size_t i = 0; i < FR_COUNT(targets); i++)
        if (!name)
            printf("%s %d\n", targets[i]->name, targets[i]->fixed_runs);
        else if (strcmp(name, targets[i]->name) == 0)
            target = targets[i];
    if (!target)
        exit(name != NULL);
    fixed = getenv("FROST_FUZZ_FIXED");
    world_create();
    target->sow();
    return 0;
}

/* One input in four runs again, with one of its allocations failing. */
int test_input(const uint8_t *data, size_t size)
{
    uint8_t *copy = calloc(size + 1, 1);
    EXPECT(copy);
    world_put_file(INPUT, memcpy(copy, data, size), size);
    world_begin(-1);
    target->run(copy, size);
    uint64_t hash = fr_hash_bytes(0, data, size), count = (uint64_t)world_allocations();
    if (hash % 4 == 0 && count) {
        world_put_file(INPUT, copy, size);
        world_begin((long)(hash / 4 % count));
        target->run(copy, size);
    }
    free(copy);
    return 0;
}

static size_t pick(uint64_t *state, size_t count)
{
    *state = fr_hash_mix(*state, 1);
    return *state % count;
}

/* Changes a byte, cuts or repeats a stretch, or makes a written number an extreme one. */
static size_t damage(uint8_t *data, size_t size, size_t room, uint64_t *state)
{
    char fresh[40];
    size_t at = pick(state, size + 1), removed = 0, added = 0, kind = pick(state, 8);
    size_t stretch = pick(state, sizeof fresh) % (size - at + 1);
    if (kind < 2) {
        fresh[added++] = (char)(kind ? pick(state, 256) : 255);
        removed = at < size;
    } else if (kind == 2) {
        removed = stretch;
    } else if (kind == 3) {
        memcpy(fresh, data + at, added = stretch);
    } else {
        while (at < size && !isdigit(data[at]))
            at++;
        while (at + removed < size && isdigit(data[at + removed]))
            removed++;
        double edge = edges[pick(state, FR_COUNT(edges))];
        added = (size_t)snprintf(fresh, sizeof fresh, "%.19g", kind == 4 ? -edge : edge);
    }
    if (size - removed + added > room)
        return size;
    memmove(data + at + added, data + at + removed, size - at - removed);
    memcpy(data + at, fresh, added);
    return size - removed + added;
}

size_t mutate(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    static uint64_t fixed_state = 1, turn;
    if (!fixed)
        return seed % 2 ? usual_mutate(data, size, room)
                        : damage(data, size, room, &(uint64_t){seed});
    const Bytes *sound = &seeds.items[turn % seeds.count];
    EXPECT(sound->count <= room);
    memcpy(data, sound->items, size = sound->count);
    for (size_t left = turn++ < seeds.count ? 0 : 1 + pick(&fixed_state, 3); left > 0; left--)
        size = damage(data, size, room, &fixed_state);
    return size;
}
