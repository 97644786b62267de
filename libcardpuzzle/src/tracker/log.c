#include "tracker/log.h"

#include "core/bits.h"

#include <string.h>

void cpz_log_release(game_log *log)
{
    cpz_release(log->budget, log->turns, log->turn_room, sizeof *log->turns);
    cpz_release(log->budget, log->moves, log->move_room, sizeof *log->moves);
    cpz_release(log->budget, log->signals, log->signal_room, sizeof *log->signals);
    cpz_release(log->budget, log->signal_moves, log->signal_move_room, sizeof *log->signal_moves);
    *log = (game_log){.budget = log->budget};
}

static bool append_moves(cpz_budget *budget, card_move **array, size_t *room, uint32_t *length,
                         const card_move *moves, uint32_t count)
{
    card_move *grown = cpz_reserve(budget, *array, room, *length + count, sizeof *grown);
    if (!grown)
        return false;
    *array = grown;
    for (uint32_t i = 0; i < count; i++)
        grown[(*length)++] = moves[i];
    return true;
}

cpz_status cpz_log_add_turn(game_log *log, uint64_t line, int actor, const card_move *moves,
                            uint32_t count)
{
    log_turn *turns =
        cpz_reserve(log->budget, log->turns, &log->turn_room, log->turn_count + 1, sizeof *turns);
    if (!turns)
        return log->budget->failure;
    log->turns = turns;
    if (!append_moves(log->budget, &log->moves, &log->move_room, &log->move_count, moves, count))
        return log->budget->failure;

    log_turn before = log->turn_count > 0 ? turns[log->turn_count - 1] : (log_turn){0};
    log_turn turn = {.line = line,
                     .first_move = log->move_count - count,
                     .end_move = log->move_count,
                     .first_signal = log->signal_count,
                     .end_signal = log->signal_count,
                     .lil_lines = before.lil_lines + (actor == LIL),
                     .actor = (uint8_t)actor,
                     .in_position = before.in_position || actor == PILE};
    for (uint32_t i = 0; actor == LIL && i < count; i++)
        turn.hidden_count += move_is_hidden(moves[i]);
    turns[log->turn_count++] = turn;
    return CPZ_OK;
}

static bool names_hidden_moves(const game_log *log, const log_turn *turn, const card_move *moves,
                               uint32_t count)
{
    if (count == 0 || count != turn->hidden_count)
        return false;
    for (uint32_t i = turn->first_move; i < turn->end_move; i++) {
        if (!move_is_hidden(log->moves[i]))
            continue;
        if (move_is_hidden(*moves) || !same_shape(*moves, log->moves[i]))
            return false;
        moves++;
    }
    return true;
}

static uint32_t hash_moves(const card_move *moves, uint32_t count)
{
    uint64_t hash = count;
    for (uint32_t i = 0; i < count; i++)
        hash = cpz_mix_bits(
            hash + (uint64_t)(moves[i].card << 4 | moves[i].partner << 1 | moves[i].gives));
    return (uint32_t)hash;
}

static bool same_signal(const game_log *log, uint32_t one, uint32_t other)
{
    const log_signal *first = &log->signals[one];
    const log_signal *second = &log->signals[other];
    uint32_t count = first->end_move - first->first_move;
    if (first->hash != second->hash || count != second->end_move - second->first_move)
        return false;
    const card_move *moves = moves_of_signal(log, one);
    const card_move *others = moves_of_signal(log, other);
    uint32_t same = 0;
    while (same < count && moves[same].card == others[same].card &&
           same_shape(moves[same], others[same]))
        same++;
    return same == count;
}

/* Finds the signal's twin in the tree at `root`, or hangs it there as its own original. */
static uint32_t find_original(game_log *log, uint32_t root, uint32_t signal)
{
    uint32_t at = root;
    while (!same_signal(log, at, signal)) {
        uint32_t *branch =
            &log->signals[at].branch[log->signals[signal].hash > log->signals[at].hash];
        if (*branch == NO_INDEX)
            *branch = signal;
        at = *branch;
    }
    return at;
}

cpz_status cpz_log_add_signal(game_log *log, uint64_t line, const card_move *moves, uint32_t count)
{
    log_signal *signals = cpz_reserve(log->budget, log->signals, &log->signal_room,
                                      log->signal_count + 1, sizeof *signals);
    if (!signals)
        return log->budget->failure;
    log->signals = signals;
    if (!append_moves(log->budget, &log->signal_moves, &log->signal_move_room,
                      &log->signal_move_count, moves, count))
        return log->budget->failure;

    log_turn *turn = &log->turns[log->turn_count - 1];
    uint32_t index = log->signal_count++;
    turn->end_signal = log->signal_count;
    signals[index] = (log_signal){.line = line,
                                  .turn = log->turn_count - 1,
                                  .first_move = log->signal_move_count - count,
                                  .end_move = log->signal_move_count,
                                  .hash = hash_moves(moves, count),
                                  .branch = {NO_INDEX, NO_INDEX},
                                  .fits = names_hidden_moves(log, turn, moves, count)};
    signals[index].original = find_original(log, turn->first_signal, index);
    return CPZ_OK;
}

void cpz_log_drop_turn(game_log *log)
{
    const log_turn *turn = &log->turns[--log->turn_count];
    if (turn->first_signal < log->signal_count)
        log->signal_move_count = log->signals[turn->first_signal].first_move;
    log->signal_count = turn->first_signal;
    log->move_count = turn->first_move;
}

bool cpz_log_has_deal(const game_log *log)
{
    for (uint32_t i = 0; i < log->turn_count; i++) {
        if (log->turns[i].actor == LIL)
            return log->turns[i].hidden_count == 0;
    }
    return false;
}

uint32_t cpz_log_count_cards(const game_log *log, uint8_t sizes[PLACES], uint32_t end_move)
{
    memset(sizes, 0, PLACES);
    sizes[DECK] = CPZ_CARDS;
    for (uint32_t i = 0; i < end_move; i++) {
        if (sizes[log->moves[i].from] == 0)
            return i;
        sizes[log->moves[i].from]--;
        sizes[log->moves[i].to]++;
    }
    return NO_INDEX;
}

uint32_t cpz_log_turn_of(const game_log *log, uint32_t move)
{
    uint32_t low = 0;
    uint32_t high = log->turn_count - 1;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (log->turns[middle].end_move > move)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}
