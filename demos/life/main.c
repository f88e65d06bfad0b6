/* frost-life: Conway's Life on a plane with no edges. */
#include "../program.h"
#include "app.h"
#include "rle.h"

#include <getopt.h>

static const char usage[] =
    " [FILE.rle] [--generations N [--output FILE.rle]]\n"
    "Conway's Life on a plane with no edges. F1 lists the keys.\n\n"
    "  -g, --generations N  open no window; print the population N generations on\n"
    "  -o, --output FILE    and save that generation\n"
    "      --help, --version";

static int count_population(const char *path, const char *generations, const char *output)
{
    char *end;
    long long count = strtoll(generations, &end, 10);
    if (end == generations || *end || count < 0 || count > RLE_MAX_GENERATION) {
        fprintf(stderr,
                "frost-life: --generations takes a whole number from 0 to %lld, not \"%s\"\n",
                RLE_MAX_GENERATION, generations);
        return 2;
    }
    FError error;
    Plane *plane = rle_load(path, &error);
    bool ok =
        plane && plane_step(plane, count, &error) && (!output || rle_save(plane, output, &error));
    if (ok)
        printf("%lld\n", (long long)plane_census(plane).population);
    plane_destroy(plane);
    return ok ? 0 : frost_error_report(&error);
}

int main(int argc, char **argv)
{
    static const struct option options[] = {{"generations", required_argument, NULL, 'g'},
                                            {"output", required_argument, NULL, 'o'},
                                            {"help", no_argument, NULL, 'h'},
                                            {"version", no_argument, NULL, 'v'},
                                            {0}};
    const char *generations = NULL, *output = NULL;
    int option;
    while ((option = getopt_long(argc, argv, "g:o:h", options, NULL)) == 'g' || option == 'o')
        *(option == 'g' ? &generations : &output) = optarg;
    if (option == 'h' || option == 'v')
        return answer_option(option == 'h' ? "--help" : "--version", "frost-life", usage);
    if (option != -1 || argc - optind > 1)
        return answer_option(option == -1 ? argv[optind + 1] : NULL, "frost-life", usage);
    const char *path = argv[optind];
    if (generations && path)
        return count_population(path, generations, output);
    if (generations || output) {
        fputs(generations ? "frost-life: --generations needs a file\n"
                          : "frost-life: --output needs --generations\n",
              stderr);
        return 2;
    }

    FError error;
    App app = {.opened = path ? rle_load(path, &error) : NULL};
    if (path && !app.opened)
        return frost_error_report(&error);
    snprintf(app.path, sizeof app.path, "%s", path ? path : "");
    FGameDesc desc = app_describe(&app);
    int status = frost_run(&desc);
    app_free(&app);
    return status;
}
