/* The route of each screen, which is defined in the file of that name. None needs an argument. */
#ifndef TANKS_SCREENS_H
#define TANKS_SCREENS_H

#include "../app.h"
#include "../theme.h"

extern const FScreenRoute title_route, curtain_route, play_route, pause_route, tally_route,
    game_over_route, victory_route, options_route, gallery_route;
/* Its argument, if any, is each player's new rank, to ask for a name. */
extern const FScreenRoute scores_route;
/* These three are in editor/. The arguments, if any, are a Stage to edit and an Entry to show. */
extern const FScreenRoute editor_route, stage_route, stages_route;

/* The seconds in which a curtain closes, or opens. */
#define CURTAIN_SECONDS 0.5

/* NULL unless the play screen is on top. */
const Battle *play_battle(FGame *game);
/* False while the editor asks what to do with unsaved work. */
bool editor_allows_close(FGame *game);

#endif
