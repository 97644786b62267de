/* A Flip match against a player on another machine. It has no hints, undo or saving. */
#ifndef FLIP_PLAY_PEER_H
#define FLIP_PLAY_PEER_H

#include "console/console.h"

enum {
    FLIP_MAX_TARGET = 1000,
    FLIP_USUAL_TARGET = 50,
    FLIP_PEER_MOVE_SIZE = 16
};

typedef enum flip_peer_answer {
    FLIP_PEER_READY,
    FLIP_PEER_WAITING, /* the match pumps, and asks again */
    FLIP_PEER_GONE     /* for good, and nothing that arrived is left to give; `status` says why */
} flip_peer_answer;

/* Only `pump` may block. Moves are in the notation: f3, t5', c12, c-. Every move travels, even
 * change that leaves no choice. */
typedef struct flip_peer {
    void *context;
    /* Serves the link, waiting at most `milliseconds` for traffic. It is also called, with 0,
     * about 20 times a second while the local player thinks or reads. False once the peer is
     * gone. */
    bool (*pump)(void *context, int milliseconds);
    /* Translated: "" while all is well, else the trouble, or why the peer is gone. */
    const char *(*status)(void *context);
    /* The seed, agreed by both sides, whose stream 0 rolls the next game. */
    flip_peer_answer (*next_roll)(void *context, uint64_t *seed);
    void (*send_move)(void *context, const char *move);
    flip_peer_answer (*receive_move)(void *context, char move[FLIP_PEER_MOVE_SIZE]);
    /* The engine refused the move just received, for this translated cause. The peer is gone from
     * here on, and `status` says so. */
    void (*refuse_move)(void *context, const char *move, const char *cause);
    /* Called, once the local player wants a rematch, until the other side has answered. */
    flip_peer_answer (*rematch)(void *context);
    /* Called once, last, however the match ended. */
    void (*leave)(void *context);
} flip_peer;

/* What the two sides have agreed. Seats are numbered alike on both. */
typedef struct flip_peer_terms {
    const char *names[2]; /* as they came: the match cleans them, and fills an empty one */
    int local_seat;
    int dice;
    int target;
    const char *automatic; /* a built-in player for the local seat, or NULL for the person */
    uint64_t seed;         /* for that player's own draws */
} flip_peer_terms;

typedef enum flip_peer_ending {
    FLIP_PEER_FINISHED,   /* the last match was played to its end */
    FLIP_PEER_LOCAL_LEFT, /* in mid-match */
    FLIP_PEER_LOST,       /* the peer was gone in mid-match */
    FLIP_PEER_FAILED      /* the local engine ran out of memory */
} flip_peer_ending;

typedef struct flip_peer_result {
    flip_peer_ending ending;
    int points[2]; /* of the last match */
} flip_peer_result;

/* Plays a match and its rematches; an automatic player plays one, and is asked nothing. The match
 * shows `status` as it changes, but leaves it to the caller to say why the peer was lost. */
flip_peer_result flip_play_peer(console *ui, const flip_peer *peer, const flip_peer_terms *terms);

/* What the menu hands to its entries for hosting and joining. */
typedef struct flip_peer_wishes {
    const char *name;
    int dice;
    int target;
} flip_peer_wishes;

#endif
