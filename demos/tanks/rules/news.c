/* What the rules tell the screen and the speakers. Nothing here affects play. */
#include "rules.h"

void announce(Battle *battle, HappeningKind kind, Box where, int player)
{
    if (battle->happening_count < MAX_HAPPENINGS)
        battle->happenings[battle->happening_count++] =
            (Happening){kind, box_centre(where), player};
}

static void add_mark(Battle *battle, Mark mark)
{
    if (battle->mark_count < MAX_MARKS)
        battle->marks[battle->mark_count++] = mark;
}

void show_explosion(Battle *battle, MarkKind kind, Box where)
{
    int length = kind == MARK_TANK_EXPLOSION ? tuning.tank_explosion : tuning.bullet_explosion;
    add_mark(battle, (Mark){.kind = kind, .centre = box_centre(where), .length = length});
}

void show_score(Battle *battle, int points, Box where, int delay)
{
    add_mark(battle, (Mark){.kind = MARK_SCORE,
                            .centre = box_centre(where),
                            .age = -delay,
                            .length = tuning.score_popup,
                            .points = points});
}

void age_marks(Battle *battle)
{
    int kept = 0;
    for (int i = 0; i < battle->mark_count; i++)
        if (++battle->marks[i].age < battle->marks[i].length)
            battle->marks[kept++] = battle->marks[i];
    battle->mark_count = kept;
}
