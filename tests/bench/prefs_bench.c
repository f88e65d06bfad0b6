/* Loading settings beside expat's bare parse of the same file, and the cost of each call. */
#include <frost/frost.h>

#include "base/file.h"

#include <expat.h>
#include <math.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { ROUNDS = 9 };

typedef struct {
    char text[32];
} Key;

static double seconds(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static void require(bool success)
{
    if (!success) {
        fputs("prefs_bench: a call failed\n", stderr);
        exit(1);
    }
}

static void set_any(FPrefs *prefs, const char *key, FRandom *random)
{
    switch (frost_random_int(random, 0, 4)) {
    case 0:
        require(frost_prefs_set_bool(prefs, key, frost_random_int(random, 0, 1)));
        break;
    case 1:
        require(frost_prefs_set_int(prefs, key, frost_random_int(random, 0, 100000)));
        break;
    case 2:
        require(frost_prefs_set_float(prefs, key, (float)frost_random_range(random, 0, 1)));
        break;
    case 3:
        require(frost_prefs_set_long(prefs, key, (int64_t)(frost_random_bits(random) >> 20)));
        break;
    default:
        require(frost_prefs_set_string(prefs, key, "a name of some length"));
    }
}

/* No handlers, and one call, which is expat at its quickest. */
static double time_expat(const char *path)
{
    double start = seconds();
    Bytes file = {0};
    XML_Parser parser = XML_ParserCreate(NULL);
    require(parser && fr_file_read(path, FROST_PREFS_MAX_BYTES, &file, NULL) &&
            XML_Parse(parser, (const char *)file.items, (int)file.count, XML_TRUE));
    XML_ParserFree(parser);
    double elapsed = seconds() - start;
    FR_ARRAY_FREE(&file);
    return elapsed;
}

static void measure(const char *path, int count)
{
    FRandom random = {(uint64_t)count};
    Key *keys = fr_alloc((size_t)count, sizeof(Key));
    FPrefs *prefs = frost_prefs_open(&(FPrefsDesc){path, .no_autosave = true}, NULL);
    require(keys && prefs);
    for (int i = 0; i < count; i++)
        snprintf(keys[i].text, sizeof(Key), "level.%d.item%d", frost_random_int(&random, 0, 999),
                 i);
    double start = seconds();
    for (int i = 0; i < count; i++)
        set_any(prefs, keys[i].text, &random);
    double set = seconds() - start;
    start = seconds();
    require(frost_prefs_save(prefs, NULL));
    double save = seconds() - start;
    start = seconds();
    for (int i = 0; i < 1000000; i++)
        require(frost_prefs_contains(prefs, keys[i % count].text));
    double lookup = (seconds() - start) / 1000000;
    frost_prefs_close(prefs, NULL);

    double expat = INFINITY, load = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        expat = fmin(expat, time_expat(path));
        start = seconds();
        prefs = frost_prefs_open(&(FPrefsDesc){path}, NULL);
        load = fmin(load, seconds() - start);
        require(prefs && frost_prefs_count(prefs) == (size_t)count);
        frost_prefs_close(prefs, NULL);
    }
    printf("%8d %9.3f %9.3f %6.2f %10.0f %7.0f %8.1f\n", count, load * 1e3, expat * 1e3,
           load / expat, lookup * 1e9, set / count * 1e9, save * 1e3);
    fr_free(keys);
    unlink(path);
}

int main(void)
{
    char folder[] = P_tmpdir "/frost-bench-XXXXXX", path[64];
    require(mkdtemp(folder));
    snprintf(path, sizeof path, "%s/settings.xml", folder);
    puts("    keys   load ms  expat ms  ratio  lookup ns  set ns  save ms");
    measure(path, 100);
    measure(path, 100000);
    measure(path, 1000000);
    return rmdir(folder) != 0;
}
