/* frost-tanks: defend the eagle. This file reads the command line, and app.c starts the game. */
#include "../program.h"
#include "app.h"

#include <getopt.h>

static const char usage[] = " [--stage N] [--players N] [--autoplay] [--screen NAME]\n"
                            "Defend the eagle, alone or with a friend.\n"
                            "Player 1 drives with WASD and fires with J; player 2 has the arrows "
                            "and the slash.\n"
                            "Escape pauses, and F11 fills the screen.\n\n"
                            "  --stage N      start on this built-in stage\n"
                            "  --players N    start with 1 or 2 players\n"
                            "  --autoplay     let a bot play, game after game\n"
                            "  --screen NAME  open one of the screens below\n"
                            "  --help, --version\n";

static void list_screens(FILE *stream)
{
    fputs("Screens:", stream);
    for (size_t i = 0; app_screen_name(i); i++)
        fprintf(stream, " %s", app_screen_name(i));
    fputs("\n", stream);
}

/* Each reader complains and gives false if the value is wrong. */

static bool read_screen(const char *name, Launch *launch)
{
    for (size_t i = 0; app_screen_name(i); i++) {
        if (strcasecmp(name, app_screen_name(i)) == 0) {
            launch->screen = app_screen_name(i);
            return true;
        }
    }
    fprintf(stderr, "frost-tanks: there is no screen named \"%s\"\n", name);
    list_screens(stderr);
    return false;
}

static bool read_number(const char *option, const char *text, int most, int *number)
{
    char *end;
    long value = strtol(text, &end, 10);
    if (*end || value < 1 || value > most) {
        fprintf(stderr, "frost-tanks: %s takes a number from 1 to %d, not \"%s\"\n", option, most,
                text);
        return false;
    }
    *number = (int)value;
    return true;
}

static bool read_option(int option, Launch *launch)
{
    switch (option) {
    case 'n':
        return read_number("--stage", optarg, BUILTIN_STAGES, &launch->stage);
    case 'p':
        return read_number("--players", optarg, MAX_PLAYERS, &launch->players);
    case 's':
        return read_screen(optarg, launch);
    case 'a':
        launch->autoplay = true;
        return true;
    default:
        answer_option(NULL, "frost-tanks", usage);
        list_screens(stderr);
        return false;
    }
}

int main(int argc, char **argv)
{
    static const struct option options[] = {{"stage", required_argument, NULL, 'n'},
                                            {"players", required_argument, NULL, 'p'},
                                            {"screen", required_argument, NULL, 's'},
                                            {"autoplay", no_argument, NULL, 'a'},
                                            {"help", no_argument, NULL, 'h'},
                                            {"version", no_argument, NULL, 'v'},
                                            {0}};
    App app = {0};
    for (int option; (option = getopt_long(argc, argv, "h", options, NULL)) != -1;) {
        if (option == 'v')
            return answer_option("--version", "frost-tanks", usage);
        if (option == 'h') {
            answer_option("--help", "frost-tanks", usage);
            list_screens(stdout);
            return 0;
        }
        if (!read_option(option, &app.launch))
            return 2;
    }
    if (optind < argc)
        return answer_option(argv[optind], "frost-tanks", usage);

    FGameDesc desc = app_describe(&app);
    int status = frost_run(&desc);
    app_free(&app);
    return status;
}
