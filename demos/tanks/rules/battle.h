/* One stage being fought. It draws nothing, plays nothing and reads no key: controllers go in, and
 * all that can be seen or heard is there to read. Only the rules change it. */
#ifndef TANKS_BATTLE_H
#define TANKS_BATTLE_H

#include "controller.h"
#include "field.h"

#include <frost/grid.h>
#include <frost/object.h>
#include <frost/random.h>

enum {
    MAX_TANKS = MAX_PLAYERS + MAX_BOTS,
    MAX_BULLETS = 32,
    MAX_MARKS = 64,
    MAX_HAPPENINGS = 64,
    NOBODY = -1, /* in place of a player's index */
};

typedef enum {
    TANK_ABSENT,
    TANK_SPAWNING, /* shown as a sparkle */
    TANK_ALIVE,
} TankState;

typedef struct {
    TankState state;
    int player;             /* whose it is; NOBODY for a bot */
    BotKind kind;           /* of a bot */
    const TankModel *model; /* a player's is by Player.record.level */
    Point position;
    Direction facing;
    int health;
    bool carrier;  /* flashes, and drops an item when it is hit */
    bool moving;   /* in the latest tick */
    int travelled; /* ticks spent moving, to turn its tracks by */

    /* Ticks left; 0 for none. */
    int sparkle, shield, stun, cooldown, respawn;
    int sparkle_length; /* what `sparkle` started from */

    int serial;     /* tells it from earlier tanks, whose bullets may still fly */
    int slide;      /* how far it has yet to coast on snow */
    Point reserved; /* where a turn would snap it to, which other tanks keep clear of */
    Controller controller;
    FObject crew; /* lasts as long as the tank, and owns the tasks that drive it */
} Tank;

typedef struct {
    bool flying;
    Point position;
    Direction direction;
    int speed, power;
    int player;  /* who fired it; NOBODY for a bot */
    int shooter; /* that tank's serial */
} Bullet;

typedef struct {
    bool present;
    ItemKind kind;
    Point position;
    int age; /* in ticks */
} Item;

typedef enum {
    MARK_BULLET_EXPLOSION,
    MARK_TANK_EXPLOSION, /* the eagle's too */
    MARK_SCORE,
} MarkKind;

/* Something that shows for a moment and touches nothing. */
typedef struct {
    MarkKind kind;
    Point centre;
    int age;    /* in ticks, up to `length`. While it is negative, the mark is not shown yet */
    int length; /* from the tuning table */
    int points; /* of a score */
} Mark;

typedef enum {
    HAPPENED_SHOT,
    HAPPENED_HIT_BRICK,
    HAPPENED_HIT_STEEL, /* or the field's edge */
    HAPPENED_HIT_ARMOR, /* a bot lived through it */
    HAPPENED_HIT_SHIELD,
    HAPPENED_STUN,
    HAPPENED_BOT_DESTROYED,
    HAPPENED_PLAYER_DESTROYED,
    HAPPENED_EAGLE_DESTROYED,
    HAPPENED_ITEM_APPEARED,
    HAPPENED_ITEM_TAKEN,
    HAPPENED_EXTRA_LIFE,
} HappeningKind;
enum { HAPPENING_KINDS = HAPPENED_EXTRA_LIFE + 1 };

typedef struct {
    HappeningKind kind;
    Point centre;
    /* The player who brought it about. NOBODY for a bot, whose shots and hits make no sound. */
    int player;
} Happening;

/* What a player carries from stage to stage. */
typedef struct {
    int lives; /* with the tank in play; 0 is out */
    int level; /* stars, below PLAYER_LEVELS */
    int score;
} PlayerRecord;

typedef struct {
    PlayerRecord record;
    int kills[BOT_KINDS]; /* in this battle, for the tally; a grenade's count, but score nothing */
    bool autopilot;
} Player;

typedef enum {
    BATTLE_UNDECIDED,
    BATTLE_WON,         /* then the tally, and the next stage */
    BATTLE_PLAYERS_OUT, /* then the tally, and game over */
    BATTLE_EAGLE_LOST,  /* game over, with no tally */
} BattleOutcome;

typedef struct {
    Stage stage;
    Field field;
    int tick;

    int player_count;
    Player players[MAX_PLAYERS];
    Tank tanks[MAX_TANKS]; /* each player's at that player's index, then the bots */
    Bullet bullets[MAX_BULLETS];
    Item items[CARRIERS];
    Mark marks[MAX_MARKS]; /* the oldest first */
    int mark_count;
    Happening happenings[MAX_HAPPENINGS]; /* of the latest tick */
    int happening_count;

    int bots_waiting; /* for the HUD */
    int freeze;       /* ticks left of a timer */
    int shovel;       /* ticks left of a shovel */

    /* Play goes on through the pause that follows a win or a loss, and can still change it. */
    BattleOutcome outcome;
    int pause;     /* ticks left of that */
    bool finished; /* the outcome stands: move on. Further ticks change no record */

    int entrance_wait; /* ticks until the next bot looks for an entrance */
    int serials;
    FRandom random;
    FGrid *roads; /* where bots can drive */
    FObject object;
} Battle;

typedef struct {
    const Stage *stage; /* copied */
    int player_count;   /* default 1 */
    /* One for each player, from the last battle; default: those of a new game. */
    const PlayerRecord *records;
    bool autopilot[MAX_PLAYERS]; /* this player's controller is ignored, and a bot plays instead */
    uint64_t seed;               /* default: drawn from the game's random numbers */
} BattleDesc;

/* The battle lives in a child of `parent`, which must be in the world or the HUD for the bots to
 * think. It ends with `parent`, or by battle_destroy. Fails for a stage that stage_check refuses.
 */
Battle *battle_create(FObject parent, const BattleDesc *desc, FError *error);
/* Accepts NULL. */
void battle_destroy(Battle *battle);

/* Call it once in each of the game's ticks, and not while paused. There is a controller for each
 * player; NULL leaves them all idle. */
void battle_tick(Battle *battle, const Controller *controllers);

/* For the HUD: lives beyond the tank in play. */
int battle_spare_lives(const Battle *battle, int player);

#endif
