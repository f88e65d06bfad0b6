/* What the player can do, and what the monsters do in return. */
#include "dungeon.h"

enum { HEALTH_PER_RANK = 6, MAX_RANK = 20 };

static const double HIT_CHANCE = 0.85;
static const FDice LIGHTNING = {4, 6, 8};

int player_max_health(const State *state)
{
    return species[PLAYER].health + HEALTH_PER_RANK * (state->rank - 1);
}

FDice player_damage(const State *state)
{
    FDice dice = species[PLAYER].damage;
    dice.bonus += state->weapon + state->rank / 3;
    return dice;
}

int experience_needed(const State *state)
{
    return 10 * state->rank + 2 * state->rank * state->rank;
}

/* Returns what was gained. */
static int heal(State *state, int amount)
{
    int lost = player_max_health(state) - state->creatures[0].health;
    amount = amount < lost ? amount : lost;
    state->creatures[0].health += amount;
    return amount;
}

/* 0 for a miss. */
static int roll_blow(State *state, FDice dice, int armor)
{
    if (!frost_random_chance(&state->random, HIT_CHANCE))
        return 0;
    int damage = frost_dice_roll(&state->random, dice);
    damage -= frost_random_int(&state->random, 0, armor);
    return damage > 1 ? damage : 1;
}

static void wound_monster(State *state, Creature *foe, const char *attack, int damage)
{
    const Species *kind = &species[foe->species];
    foe->health = foe->health > damage ? foe->health - damage : 0;
    foe->goal = state->creatures[0].at;
    say(state, foe->health ? PLAIN : GOOD, "%s the %s for %d%s", attack, kind->name, damage,
        foe->health ? "." : ". It dies.");
    if (foe->health)
        return;
    if (tile_at(state, foe->at) == FLOOR)
        state->tiles[foe->at.y][foe->at.x] = BONES;
    state->kills++;
    state->experience += kind->experience;
    while (state->experience >= experience_needed(state) && state->rank < MAX_RANK) {
        state->experience -= experience_needed(state);
        state->rank++;
        heal(state, 2 * HEALTH_PER_RANK);
        say(state, GRAND, "You reach level %d, and feel stronger.", state->rank);
    }
}

static void attack_player(Dungeon *dungeon, const Species *kind)
{
    State *state = &dungeon->state;
    int *health = &state->creatures[0].health;
    int damage = roll_blow(state, kind->damage, state->armor);
    *health = *health > damage ? *health - damage : 0;
    if (damage)
        say(state, HURT, "The %s %s you for %d.", kind->name, kind->verb, damage);
    else
        say(state, PLAIN, "The %s misses.", kind->name);
    if (*health == 0) {
        say(state, HURT, "You were slain by the %s.", kind->name);
        dungeon->fate = DEAD;
    }
}

static void move_monster(Dungeon *dungeon, int index)
{
    State *state = &dungeon->state;
    Creature *monster = &state->creatures[index];
    const Species *kind = &species[monster->species];
    FCell prey = player_cell(dungeon);
    if (frost_viewshed_contains(dungeon->views[index], prey))
        monster->goal = prey;
    if (same_cell(monster->goal, monster->at) ||
        frost_random_chance(&state->random, kind->dawdling))
        return;
    FRoute route = frost_grid_route(dungeon->grid, monster->at, monster->goal, NULL);
    int blocker = route.count ? creature_at(state, route.steps[0]) : index;
    if (blocker == 0) {
        attack_player(dungeon, kind);
    } else if (blocker < 0) {
        monster->at = route.steps[0];
        frost_viewshed_update(dungeon->views[index], monster->at);
    }
}

static void end_turn(Dungeon *dungeon)
{
    dungeon_look(dungeon);
    for (int i = 1; i < MAX_CREATURES && dungeon->fate == ALIVE; i++)
        if (dungeon->state.creatures[i].health > 0)
            move_monster(dungeon, i);
}

static void pick_up(Dungeon *dungeon, FCell cell)
{
    State *state = &dungeon->state;
    switch (tile_at(state, cell)) {
    case POTION:
        state->potions++;
        say(state, GOOD, "You find a healing potion. P drinks it.");
        break;
    case SCROLL:
        state->scrolls++;
        say(state, GOOD, "You find a lightning scroll. R reads it.");
        break;
    case WHETSTONE:
        state->weapon++;
        say(state, GOOD, "You hone your blade on a whetstone.");
        break;
    case MAIL:
        state->armor++;
        say(state, GOOD, "You strap on a piece of mail.");
        break;
    case EMBER:
        if (state->creatures[1].health > 0) {
            say(state, HINT, "The Ember is frozen fast while the wyrm lives.");
            return;
        }
        dungeon->fate = VICTORIOUS;
        say(state, GRAND, "You lift the Last Ember, and the ice gives way.");
        break;
    case STAIRS:
        say(state, HINT, "Stairs lead down. Enter takes them.");
        return;
    default:
        return;
    }
    state->tiles[cell.y][cell.x] = FLOOR;
}

void player_step(Dungeon *dungeon, FCell to)
{
    State *state = &dungeon->state;
    if (frost_grid_terrain(dungeon->grid, to).solid)
        return;
    state->turn++;
    int other = creature_at(state, to);
    if (other > 0) {
        Creature *foe = &state->creatures[other];
        int damage = roll_blow(state, player_damage(state), species[foe->species].armor);
        if (damage)
            wound_monster(state, foe, "You hit", damage);
        else
            say(state, PLAIN, "You miss the %s.", species[foe->species].name);
    } else {
        state->creatures[0].at = to;
    }
    if (other < 0 || tile_at(state, player_cell(dungeon)) == EMBER)
        pick_up(dungeon, player_cell(dungeon));
    end_turn(dungeon);
}

void player_drink(Dungeon *dungeon)
{
    State *state = &dungeon->state;
    if (!state->potions || state->creatures[0].health == player_max_health(state)) {
        say(state, HINT, state->potions ? "You are not hurt." : "You have no potion.");
        return;
    }
    state->turn++;
    state->potions--;
    say(state, GOOD, "The potion heals you by %d.", heal(state, player_max_health(state) / 2));
    end_turn(dungeon);
}

void player_read(Dungeon *dungeon)
{
    State *state = &dungeon->state;
    int foe = nearest_foe(dungeon);
    if (!state->scrolls || !foe) {
        say(state, HINT, state->scrolls ? "There is no foe in sight." : "You have no scroll.");
        return;
    }
    state->turn++;
    state->scrolls--;
    wound_monster(state, &state->creatures[foe], "Lightning strikes",
                  frost_dice_roll(&state->random, LIGHTNING));
    end_turn(dungeon);
}

bool player_descend(Dungeon *dungeon, FError *error)
{
    State *state = &dungeon->state;
    if (tile_at(state, player_cell(dungeon)) != STAIRS) {
        say(state, HINT, "There are no stairs here.");
        return true;
    }
    state->turn++;
    state->depth++;
    heal(state, player_max_health(state) / 3);
    make_level(state);
    say(state, GRAND, "You rest on the stairs, and reach floor %d.", state->depth);
    if (state->depth == LAST_DEPTH)
        say(state, GRAND, "Something vast is breathing in the dark.");
    return dungeon_enter(dungeon, error);
}
