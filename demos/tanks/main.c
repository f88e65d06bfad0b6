/* frost-tanks: defend the eagle. This file reads the command line; app.c starts the game. */
#include "../program.h"
#include "app.h"

int main(int argc, char **argv)
{
    App app = {0};
    if (argc == 3 && strcmp(argv[1], "--screen") == 0)
        app.launch.screen = argv[2];
    else if (argc > 1)
        return answer_option(argv[1], "frost-tanks", " [--screen NAME]");
    FGameDesc desc = app_describe(&app);
    int status = frost_run(&desc);
    app_free(&app);
    return status;
}
