#include "referee.h"

#include "tournament/turn_line.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct replay {
    const char *rest; /* of the replies */
    char question[TURN_QUESTION_SIZE];
} replay;

/* With no reply left, it notes its question and forfeits. The referee still asks the other seat. */
static cpz_status choose(void *context, cpz_guerra_move *move, const cpz_guerra_view *view,
                         cpz_random *random)
{
    (void)random;
    replay *seat = context;
    if (!*seat->rest) {
        turn_question_format(seat->question, view);
        return CPZ_NO_ANSWER;
    }
    const char *reply = seat->rest + 1;
    size_t length = strcspn(reply, "\n");
    seat->rest = reply + length;
    bool is_legal = cpz_guerra_move_parse(move, reply, length, NULL) == CPZ_OK && !move->pick &&
                    memchr(view->hand.cards, move->card, view->hand.count);
    return is_legal ? CPZ_OK : CPZ_NO_ANSWER;
}

static cpz_status pick(void *context, cpz_guerra_move *move, const cpz_guerra_view *view,
                       cpz_random *random)
{
    (void)context, (void)view, (void)random;
    *move = (cpz_guerra_move){.pick = PYTHON_BOTS_PICK};
    return CPZ_OK;
}

static const char *verdict_of(const cpz_contest_game *game, int seat)
{
    static const char *const verdicts[] = {"loss", "draw", "win"};
    return game->forfeits[seat] ? "forfeit" : verdicts[cpz_contest_half_points(game, seat)];
}

const char *class_play(uint64_t seed, uint32_t number, const char *first, const char *second)
{
    static cpz_referee *referee; /* kept for its built-in players */
    static char answer[2 * sizeof(replay) + CPZ_GUERRA_GAME_TEXT_SIZE];
    const cpz_contest_terms terms = {.players = 2, .seed = seed, .same_deals = true};
    if (!referee && cpz_referee_create(&referee, &terms, NULL) != CPZ_OK)
        return NULL;
    replay seats[] = {{.rest = first}, {.rest = second}};
    cpz_contest_strategy strategies[2];
    for (int seat = 0; seat < 2; seat++) {
        const char *player = seats[seat].rest;
        strategies[seat].guerra = (cpz_guerra_strategy){&seats[seat], choose, pick};
        if (*player && *player != '\n' &&
            cpz_referee_built_in(referee, &strategies[seat], player) != CPZ_OK)
            return NULL;
    }
    char text[CPZ_GUERRA_GAME_TEXT_SIZE];
    cpz_contest_game game = cpz_contest_schedule(&terms, number);
    cpz_status status = cpz_referee_play(
        referee, &game, (const cpz_contest_strategy *[]){&strategies[0], &strategies[1]}, text,
        NULL);
    if (status != CPZ_OK && status != CPZ_NO_ANSWER)
        return NULL;
    if (*seats[0].question || *seats[1].question)
        snprintf(answer, sizeof answer, "%s\n%s", seats[0].question, seats[1].question);
    else
        snprintf(answer, sizeof answer, "%s\n%s\n%s", verdict_of(&game, 0), verdict_of(&game, 1),
                 text);
    return answer;
}

bool class_rank(double *standings, const double *counts, int players, bool same_deals)
{
    const size_t pairing_count = (size_t)players * (size_t)players;
    cpz_rating_pairs *pairings = calloc(pairing_count, sizeof *pairings);
    cpz_rating_standing *rows = calloc((size_t)players, sizeof *rows);
    for (size_t i = 0; pairings && i < pairing_count; i++)
        for (size_t points = 0; points < sizeof pairings->count / sizeof *pairings->count; points++)
            pairings[i].count[points] = (uint64_t)*counts++;
    bool is_ranked =
        pairings && rows && cpz_rating_rank(rows, pairings, players, same_deals) == CPZ_OK;
    for (const cpz_rating_standing *row = rows; is_ranked && row < rows + players; row++) {
        const double fields[] = {row->player, row->rank, row->score,
                                 row->margin, row->elo,  row->level_with_next};
        standings =
            (double *)memcpy(standings, fields, sizeof fields) + sizeof fields / sizeof *fields;
    }
    free(pairings);
    free(rows);
    return is_ranked;
}
