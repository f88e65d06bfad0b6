/* frost-dungeon: a small roguelike. */
#include "../program.h"
#include "session.h"

int main(int argc, char **argv)
{
    if (argc > 1)
        return answer_option(argv[1], "frost-dungeon",
                             "\nA small roguelike: find the Last Ember, six floors down.\n"
                             "Arrows walk and attack, and F1 lists the other keys.\n"
                             "The game is saved after every turn.");
    static Session session;
    FGameDesc desc = session_describe(&session);
    int status = frost_run(&desc);
    dungeon_close(&session.dungeon);
    return status;
}
