#include "records.h"

#include "rules/stage.h"

#include <stdio.h>

static const char reached_key[] = "progress.reached";

typedef struct {
    char text[32];
} Key;

/* Such as "score.1.points". */
static Key key_of(const char *group, int index, const char *field)
{
    Key key;
    snprintf(key.text, sizeof key.text, "%s.%d.%s", group, index + 1, field);
    return key;
}

HighScore records_score(FGame *game, int rank)
{
    FPrefs *prefs = frost_game_prefs(game);
    HighScore score = {.points =
                           frost_prefs_get_int(prefs, key_of("score", rank, "points").text, 0),
                       .stage = frost_prefs_get_int(prefs, key_of("score", rank, "stage").text, 1)};
    snprintf(score.name, sizeof score.name, "%s",
             frost_prefs_get_string(prefs, key_of("score", rank, "name").text, ""));
    return score;
}

static void write_score(FPrefs *prefs, int rank, const char *name, int points, int stage)
{
    frost_prefs_set_string(prefs, key_of("score", rank, "name").text, name);
    frost_prefs_set_int(prefs, key_of("score", rank, "points").text, points);
    frost_prefs_set_int(prefs, key_of("score", rank, "stage").text, stage);
}

int records_add_score(FGame *game, int player, int points, int stage)
{
    FPrefs *prefs = frost_game_prefs(game);
    int rank = HIGH_SCORES;
    for (; points > 0 && rank > 0; rank--) {
        HighScore above = records_score(game, rank - 1);
        if (above.points >= points)
            break;
        if (above.points > 0 && rank < HIGH_SCORES)
            write_score(prefs, rank, above.name, above.points, above.stage);
    }
    if (rank == HIGH_SCORES)
        return UNRANKED;
    const char *name = frost_prefs_get_string(prefs, key_of("player", player, "name").text,
                                              player == 0 ? "Player 1" : "Player 2");
    write_score(prefs, rank, name, points, stage);
    return rank;
}

void records_name_score(FGame *game, int player, int rank, const char *name)
{
    FPrefs *prefs = frost_game_prefs(game);
    frost_prefs_set_string(prefs, key_of("score", rank, "name").text, name);
    frost_prefs_set_string(prefs, key_of("player", player, "name").text, name);
}

int records_stages_reached(FGame *game)
{
    int reached = frost_prefs_get_int(frost_game_prefs(game), reached_key, 1);
    return reached < 1 ? 1 : reached > BUILTIN_STAGES ? BUILTIN_STAGES : reached;
}

void records_reach_stage(FGame *game, int stage_index)
{
    if (stage_index >= records_stages_reached(game) && stage_index < BUILTIN_STAGES)
        frost_prefs_set_int(frost_game_prefs(game), reached_key, stage_index + 1);
}
