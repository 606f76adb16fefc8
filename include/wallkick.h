/* libwallkick: Guideline falling-block rules and a move generator. libwallkick(3) is the reference.
 *
 * x runs from 0 at the left, y from 0 at the bottom, and time in milliseconds from 0 at the start of a game.
 * Functions that return int give a negative wallkick_error on failure, and 0 or a count otherwise.
 * Within a major version, no value, layout or signature here changes. */
#ifndef WALLKICK_H
#define WALLKICK_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { WALLKICK_WIDTH = 10, WALLKICK_HEIGHT = 40, WALLKICK_MOST_PREVIEWS = 6 };

enum wallkick_error {
    WALLKICK_BAD_ARGUMENT = -1,
    WALLKICK_GAME_OVER = -2,
    WALLKICK_NO_MEMORY = -3,
    WALLKICK_INTERNAL_ERROR = -4
};

enum wallkick_shape {
    WALLKICK_NONE = -1,
    WALLKICK_I,
    WALLKICK_O,
    WALLKICK_T,
    WALLKICK_J,
    WALLKICK_L,
    WALLKICK_S,
    WALLKICK_Z,
    WALLKICK_GARBAGE /* only in cells */
};

enum wallkick_spin { WALLKICK_NO_SPIN, WALLKICK_MINI_SPIN, WALLKICK_FULL_SPIN };

enum wallkick_outcome {
    WALLKICK_PLAYING,
    WALLKICK_WON,
    WALLKICK_BLOCK_OUT,
    WALLKICK_LOCK_OUT,
    WALLKICK_TOP_OUT,
    WALLKICK_RESIGNED
};

enum wallkick_key {
    /* One step each. */
    WALLKICK_LEFT,
    WALLKICK_RIGHT,
    WALLKICK_DOWN,
    WALLKICK_WALL_LEFT,
    WALLKICK_WALL_RIGHT,
    WALLKICK_FLOOR,
    WALLKICK_CLOCKWISE,
    WALLKICK_ANTICLOCKWISE,
    WALLKICK_HALF_TURN,
    WALLKICK_HOLD,
    WALLKICK_HARD_DROP,
    /* A press steps once, then repeats until its release. */
    WALLKICK_PRESS_LEFT,
    WALLKICK_PRESS_RIGHT,
    WALLKICK_PRESS_DOWN,
    WALLKICK_RELEASE_LEFT,
    WALLKICK_RELEASE_RIGHT,
    WALLKICK_RELEASE_DOWN,
    WALLKICK_RELEASE_ALL,
    WALLKICK_RESIGN
};

struct wallkick_game;

/* Bit x of rows[y] is set if that cell is filled. */
struct wallkick_board {
    uint16_t rows[WALLKICK_HEIGHT];
};

struct wallkick_piece {
    int8_t shape;  /* a wallkick_shape */
    int8_t facing; /* clockwise quarter turns from how it spawns */
    int8_t x[4];   /* its four cells */
    int8_t y[4];
};

struct wallkick_placement {
    struct wallkick_piece piece;
    int8_t spin;   /* a wallkick_spin */
    int8_t hold;   /* 1 if the live piece is held first */
    int8_t lines;  /* that it would clear */
    int8_t attack; /* garbage lines that it would earn, before cancelling */
};

/* A piece has locked. */
struct wallkick_event {
    uint64_t cleared_rows; /* bit y is row y */
    int32_t time;
    int32_t points; /* without those for dropping */
    int32_t sent;   /* garbage lines, after cancelling */
    int32_t combo;  /* 0 for the first clear of a run */
    struct wallkick_piece piece;
    int8_t spin;
    int8_t lines;
    int8_t back_to_back;
    int8_t perfect_clear;
    int8_t unused[2];
};

struct wallkick_state {
    int64_t score;
    int32_t time;
    int32_t deadline; /* when something next happens without a key; INT32_MAX after the end */
    int32_t level;
    int32_t pieces;
    int32_t lines;
    int32_t attack;   /* garbage lines earned, before cancelling */
    int32_t incoming; /* garbage lines waiting to rise */
    int32_t combo;    /* locks in a row that cleared lines */
    struct wallkick_board board;
    struct wallkick_piece piece;          /* WALLKICK_NONE between pieces and after the end */
    int8_t queue[WALLKICK_MOST_PREVIEWS]; /* WALLKICK_NONE beyond the previews that the rules show */
    int8_t held;
    int8_t can_hold;
    int8_t back_to_back; /* 1 if the last clear was four lines or a spin */
    int8_t outcome;      /* a wallkick_outcome */
    int8_t unused[4];
};

/* Where wallkick_step() writes. Any of the arrays may be NULL. */
struct wallkick_batch {
    size_t room;                           /* placements a game: those of game n start at n * room */
    int32_t* counts;                       /* one a game: how many placements were written */
    struct wallkick_placement* placements; /* `room` a game */
    struct wallkick_board* boards;         /* `room` a game */
    struct wallkick_state* states;         /* one a game */
    struct wallkick_event* events;         /* one a game; its shape is WALLKICK_NONE if nothing was placed */
};

const char* wallkick_version(void);
/* One line on this thread's latest failure. */
const char* wallkick_last_error(void);

/* `rules` is NULL, or words such as "previews=3 hold=off". */
int wallkick_create(const char* rules, uint64_t seed, struct wallkick_game** game);
int wallkick_clone(const struct wallkick_game* game, struct wallkick_game** clone);
int wallkick_restart(struct wallkick_game* game, uint64_t seed);
void wallkick_free(struct wallkick_game* game);

/* Lets time pass until `time`. */
int wallkick_advance(struct wallkick_game* game, int32_t time);
/* The same, then acts on a wallkick_key. */
int wallkick_input(struct wallkick_game* game, int32_t time, int key);
int wallkick_add_garbage(struct wallkick_game* game, int lines);

/* Writes up to `room` legal placements and the boards that they leave, and returns how many there are. */
int wallkick_list(struct wallkick_game* game, struct wallkick_placement* placements, struct wallkick_board* boards,
                  size_t room);
/* Plays the placement with this index in the list, and lets time pass until the next piece is there. */
int wallkick_place(struct wallkick_game* game, int choice);
/* Plays choices[n] in games[n], or nothing if that is WALLKICK_NONE; a game that was over restarts instead.
 * Then writes to the batch, and returns the length of the longest list. */
int wallkick_step(struct wallkick_game* const* games, const int32_t* choices, size_t count,
                  const struct wallkick_batch* batch);

int wallkick_get_state(const struct wallkick_game* game, struct wallkick_state* state);
/* Writes a wallkick_shape for each cell, at cells[y * WALLKICK_WIDTH + x]. */
int wallkick_get_cells(const struct wallkick_game* game, int8_t* cells);
/* Writes up to `room` events of the latest advance, input, place or step, and returns how many there are. */
int wallkick_get_events(const struct wallkick_game* game, struct wallkick_event* events, size_t room);

#ifdef __cplusplus
}
#endif

#endif
