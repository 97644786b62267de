/* A live game: each complete turn is judged at once, and what changed is said. */
#include "modes.h"
#include "os/file.h"
#include "wording.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* What was last said of a signal or a hand. Once certain, neither can change. */
typedef struct told {
    bool is_told, is_final;
    cpz_card_set sure, possible;
} told;

typedef struct told_list {
    told *items;
    size_t room;
} told_list;

typedef struct follower {
    const lil_job *job;
    bool is_file;
    cli_exit failure;   /* of a line that cannot be typed again */
    uint64_t turn_line; /* of the turn being judged */
    bool has_news;
    size_t waiting_signals;   /* how many the waiting turn has so far */
    told_list signals, hands; /* the hands by turn */
} follower;

static told *told_at(told_list *list, size_t index)
{
    if (index >= list->room) {
        size_t room = 2 * index + 1;
        told *items = realloc(list->items, room * sizeof *items);
        if (!items)
            return NULL;
        while (list->room < room)
            items[list->room++] = (told){0};
        list->items = items;
    }
    return &list->items[index];
}

static void start_news(follower *game)
{
    if (!game->has_news)
        fprintf(game->job->output, tr("after line %llu:\n"), (unsigned long long)game->turn_line);
    game->has_news = true;
}

static cpz_status tell_signal(follower *game, size_t index)
{
    told *before = told_at(&game->signals, index);
    if (!before || before->is_final)
        return before ? CPZ_OK : CPZ_NO_MEMORY;
    cpz_tracker_signal signal;
    cpz_status status = cpz_tracker_get_signal(game->job->tracker, &signal, index);
    if (status != CPZ_OK || (before->is_told && signal.verdict == CPZ_TRACKER_POSSIBLE))
        return status;
    *before = (told){.is_told = true, .is_final = signal.verdict != CPZ_TRACKER_POSSIBLE};
    start_news(game);
    return lil_print_verdict(game->job->output, "  ", game->job->tracker, index);
}

static void print_hand(FILE *stream, const cpz_tracker_hand *hand)
{
    if (hand->turn == 0)
        fputs(tr("  dealt hand: "), stream);
    else
        fprintf(stream, tr("  hand after turn %zu: "), hand->turn);
    lil_print_cards(stream, &hand->known);
    if (hand->known.count == 0)
        fputs(tr("no cards"), stream);
    if (hand->sure != hand->possible) {
        fputs(tr(" (perhaps "), stream);
        lil_print_cards(stream, &hand->perhaps);
        fputc(')', stream);
    } else if (hand->open) {
        fputs(tr(" (perhaps in another order)"), stream);
    }
    fputc('\n', stream);
}

static cpz_status tell_hand(follower *game, size_t index)
{
    cpz_tracker_hand hand;
    cpz_status status = cpz_tracker_get_hand(game->job->tracker, &hand, index);
    if (status != CPZ_OK)
        return status;
    told *before = told_at(&game->hands, hand.turn);
    if (!before)
        return CPZ_NO_MEMORY;
    if (before->is_told && before->sure == hand.sure && before->possible == hand.possible &&
        before->is_final != hand.open)
        return CPZ_OK;
    *before = (told){true, !hand.open, hand.sure, hand.possible};
    start_news(game);
    print_hand(game->job->output, &hand);
    return CPZ_OK;
}

static cpz_status tell_news(follower *game)
{
    cpz_tracker *tracker = game->job->tracker;
    cpz_status status = CPZ_OK;
    game->has_news = false;
    for (size_t i = 0; status == CPZ_OK && i < cpz_tracker_signal_count(tracker); i++)
        status = tell_signal(game, i);
    for (size_t i = 0; status == CPZ_OK && i < cpz_tracker_hand_count(tracker); i++)
        status = tell_hand(game, i);
    if (status == CPZ_OK && !game->has_news)
        fprintf(game->job->output, tr("after line %llu: nothing new\n"),
                (unsigned long long)game->turn_line);
    return status;
}

/* Follows the report of a mistake. In a file nobody can mend it, so what came after would be judged
 * without it. */
static void ask_again(follower *game, cli_exit reported, uint64_t line, const char *request)
{
    if (game->is_file)
        game->failure = reported;
    else
        cli_message_at(game->job->name, line, 0, "%s", request);
}

static void drop_turn(follower *game, cli_exit reported)
{
    cpz_tracker_drop_turn(game->job->tracker);
    ask_again(game, reported, game->turn_line, tr("turn dropped: type it again"));
}

/* The last turn is complete, with `signal_count` signals: keeps it if it can be true. */
static cpz_status judge_turn(follower *game, size_t signal_count)
{
    cpz_tracker *tracker = game->job->tracker;
    cpz_error error;
    lil_meter_restart(game->job->meter);
    cpz_status status = cpz_tracker_check(tracker, &error);
    if (status == CPZ_OK || status == CPZ_AMBIGUOUS)
        return tell_news(game);
    if (status != CPZ_NO_ANSWER)
        return status;
    cli_exit reported = lil_report(game->job, status, &error);
    status = CPZ_OK;
    for (size_t left = signal_count; status == CPZ_OK && left > 0; left--)
        status = lil_print_verdict(stderr, "  ", tracker, cpz_tracker_signal_count(tracker) - left);
    drop_turn(game, reported);
    return status;
}

static cpz_status close_signals(follower *game)
{
    if (!cpz_tracker_waiting_line(game->job->tracker))
        return CPZ_OK;
    size_t signal_count = game->waiting_signals;
    game->waiting_signals = 0;
    cpz_error error;
    cpz_status status = cpz_tracker_end_turn(game->job->tracker, &error);
    if (status == CPZ_OK)
        return judge_turn(game, signal_count);
    drop_turn(game, cli_report(game->job->name, status, &error));
    return CPZ_OK;
}

/* A mistyped turn closes the signals too, or else its own would join the turn before it. */
static bool closes_signals(const follower *game, const cpz_line *line, cpz_tracker_line_kind kind)
{
    const char *word = line->text + strspn(line->text, " \t");
    if (kind == CPZ_TRACKER_OTHER_LINE)
        return isalpha((unsigned char)word[0]) && isalpha((unsigned char)word[1]);
    return kind == CPZ_TRACKER_TURN_LINE ||
           (kind == CPZ_TRACKER_BLANK_LINE && game->waiting_signals > 0);
}

static cpz_status take_line(follower *game, const cpz_line *line, cpz_error *error)
{
    cpz_tracker *tracker = game->job->tracker;
    cpz_tracker_line_kind kind = cpz_tracker_classify(line);
    cpz_status status = closes_signals(game, line, kind) ? close_signals(game) : CPZ_OK;
    if (status != CPZ_OK || game->failure != CLI_DONE)
        return status;
    status = cpz_tracker_add_line(tracker, line, error);
    if (status == CPZ_BAD_INPUT) {
        cli_exit reported = cli_report(game->job->name, status, error);
        bool is_stray = error->code == CPZ_ERROR_TRACKER_STRAY_SIGNAL;
        ask_again(game, reported, line->number,
                  is_stray ? tr("signal dropped") : tr("line dropped: type it again"));
        return CPZ_OK;
    }
    if (status != CPZ_OK)
        return status;
    bool waiting = cpz_tracker_waiting_line(tracker) != 0;
    game->waiting_signals += waiting && kind == CPZ_TRACKER_SIGNAL_LINE;
    if (kind != CPZ_TRACKER_TURN_LINE)
        return CPZ_OK;
    game->turn_line = line->number;
    return waiting ? CPZ_OK : judge_turn(game, 0);
}

cli_exit lil_follow(const lil_job *job, cli_input *input)
{
    follower game = {.job = job, .is_file = os_file_of(input->stream).kind == OS_REGULAR};
    cpz_error error = {0};
    cpz_status status = CPZ_OK;
    cli_read got = CLI_READ_LINE;
    while (status == CPZ_OK && got != CLI_READ_END && game.failure == CLI_DONE && cli_flush()) {
        cpz_line line;
        got = cli_input_read(input, &line);
        if (got == CLI_READ_LINE)
            status = take_line(&game, &line, &error);
        else if (got == CLI_READ_REFUSED)
            ask_again(&game, input->failure, 0, tr("line dropped: type it again"));
        else if (got == CLI_READ_END)
            status = close_signals(&game);
        else
            game.failure = input->failure;
    }
    free(game.signals.items);
    free(game.hands.items);
    if (game.failure != CLI_DONE)
        return game.failure;
    if (status == CPZ_OK)
        status = lil_finish(job, &error);
    /* A live game may be left at any point. */
    if (status == CPZ_OK || (status == CPZ_BAD_INPUT && error.code == CPZ_ERROR_TRACKER_NO_DEAL))
        status = cpz_tracker_check(job->tracker, &error);
    return lil_report(job, status, &error);
}
