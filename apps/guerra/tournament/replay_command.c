#include "tournament/commands.h"

#include "os/characters.h"
#include "tournament/columns.h"
#include "tournament/results_reader.h"

#include <string.h>

enum {
    NUMBER_WIDTH = 6,
    CARDS_WIDTH = 18,
    PILES_WIDTH = 7,
    CARDS_SIZE = 32
};

typedef struct replay {
    const char *names[CPZ_GUERRA_SEATS];
    cpz_guerra_game *game;
} replay;

/* The card at `marked` stands in brackets. */
static void print_cards(const cpz_card *cards, int count, int marked)
{
    char text[CARDS_SIZE] = "";
    for (int i = 0; i < count; i++) {
        char card[CPZ_GUERRA_CARD_TEXT_SIZE];
        cpz_guerra_card_format(card, sizeof card, cards[i]);
        size_t used = strlen(text);
        snprintf(text + used, sizeof text - used, i == marked ? "[%s]" : " %s ", card);
    }
    column_print_left(text, CARDS_WIDTH);
}

static void print_heading(const replay *shown)
{
    os_load_characters();
    column_print_right(tr("Turn"), NUMBER_WIDTH);
    fputs("   ", stdout);
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++) {
        column_print_left(shown->names[seat], CARDS_WIDTH - 2);
        fputs("  ", stdout);
    }
    puts(tr("Piles"));
}

static void print_step(const replay *shown, const cpz_guerra_view before[CPZ_GUERRA_SEATS])
{
    cpz_guerra_turn turn;
    cpz_guerra_result score;
    cpz_guerra_game_last_turn(shown->game, &turn);
    cpz_guerra_game_result(shown->game, &score);
    if (before[0].phase == CPZ_GUERRA_CHOOSE)
        printf("%*d  ", NUMBER_WIDTH, turn.number);
    else
        printf("%*s  ", NUMBER_WIDTH, "");
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++) {
        const cpz_card *hand = before[seat].hand.cards;
        if (before[0].phase == CPZ_GUERRA_CHOOSE) {
            const cpz_card *played = memchr(hand, turn.shown[seat], CPZ_GUERRA_HAND_SIZE);
            print_cards(hand, CPZ_GUERRA_HAND_SIZE, (int)(played - hand));
        } else {
            const cpz_guerra_tiebreak *round = &turn.tiebreaks[turn.tiebreak_count - 1];
            print_cards(round->lots[seat], CPZ_GUERRA_LOT_SIZE, round->picked[seat] - 1);
        }
    }
    printf("%3d-%-*d", score.pile_sizes[0], PILES_WIDTH - 3, score.pile_sizes[1]);
    if (turn.winner != CPZ_GUERRA_NOBODY)
        printf(tr("%s takes %d\n"), shown->names[turn.winner], turn.stake);
    else if (score.over)
        printf(tr("tie; nobody takes the %d\n"), turn.stake);
    else
        puts(tr("tie; each lays four"));
}

/* `step` starts with two moves with a comma between. False if one of them was never made. */
static bool replay_step(const replay *shown, const char *step)
{
    cpz_guerra_view before[CPZ_GUERRA_SEATS];
    cpz_guerra_move moves[CPZ_GUERRA_SEATS];
    size_t length = strcspn(step, " ");
    size_t first = strcspn(step, ",");
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++)
        cpz_guerra_game_view(shown->game, &before[seat], seat);
    if (cpz_guerra_move_parse(&moves[0], step, first, NULL) != CPZ_OK ||
        cpz_guerra_move_parse(&moves[1], step + first + 1, length - first - 1, NULL) != CPZ_OK ||
        cpz_guerra_game_apply(shown->game, 0, &moves[0], NULL) != CPZ_OK ||
        cpz_guerra_game_apply(shown->game, 1, &moves[1], NULL) != CPZ_OK)
        return false;
    print_step(shown, before);
    return true;
}

static void print_ending(const replay *shown, const outcome *result)
{
    cpz_guerra_result score;
    cpz_guerra_game_result(shown->game, &score);
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++) {
        if (!result->faults[seat])
            continue;
        printf(tr("%s forfeits:\n"), shown->names[seat]);
        fputs(fault_word((char[FAULT_TEXT_SIZE]){0}, result->faults[seat], &guerra_bots), stdout);
    }
    int winner = result->winner;
    if (winner == CPZ_GUERRA_NOBODY)
        puts(outcome_is_forfeit(result) ? tr("Both lose.") : tr("The game is drawn."));
    else if (outcome_is_forfeit(result))
        printf(tr("%s wins by forfeit.\n"), shown->names[winner]);
    else
        printf(tr("%s wins, %d cards to %d.\n"), shown->names[winner], score.pile_sizes[winner],
               score.pile_sizes[1 - winner]);
}

static cli_exit print_game(const results_parser *recorded)
{
    replay shown;
    cpz_guerra_deck deal;
    char deal_text[CPZ_GUERRA_DECK_TEXT_SIZE];
    cpz_guerra_deck_deal(&deal, recorded->game.deal_seed);
    cpz_guerra_deck_format(deal_text, sizeof deal_text, &deal);
    cpz_status status = cpz_guerra_game_create(&shown.game, &deal, NULL, NULL);
    if (status != CPZ_OK)
        return cli_report(NULL, status, NULL);
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++)
        shown.names[seat] = recorded->entrants.players[recorded->game.players[seat]].name;

    printf(tr("Game %ju: %s against %s\n"), (uintmax_t)recorded->games, shown.names[0],
           shown.names[1]);
    printf(tr("Deal: %s\n\n"), deal_text);
    const char *rest = recorded->moves + strcspn(recorded->moves, " ");
    bool has_steps = *rest != '\0';
    if (has_steps)
        print_heading(&shown);
    while (*rest && replay_step(&shown, rest + 1))
        rest += 1 + strcspn(rest + 1, " ");
    if (has_steps)
        putchar('\n');
    print_ending(&shown, &recorded->result);
    cpz_guerra_game_destroy(shown.game);
    return CLI_DONE;
}

static cli_exit run_replay(const cli_arguments *arguments)
{
    uint64_t number = 0;
    if (arguments->operand_count != 2 || !cli_parse_number(arguments->operands[1], &number) ||
        number == 0)
        return cli_usage_error(arguments->command, "%s",
                               tr("give a results file and the number of a game, from 1"));
    results_reader reader;
    results_reader_open(&reader, arguments->operands[0]);
    while (reader.parser.games < number && results_reader_next_game(&reader))
        continue;
    cli_exit status = reader.status;
    if (status == CLI_DONE && reader.parser.games < number) {
        cli_message_at(reader.input.name, 0, 0, tr("there is no game %ju: the file holds %ju"),
                       (uintmax_t)number, (uintmax_t)reader.parser.games);
        status = CLI_FAILED;
    }
    if (status == CLI_DONE)
        status = print_game(&reader.parser);
    results_reader_close(&reader);
    return status;
}

const cli_command guerra_replay_command = {
    "replay",
    TR_LATER("FILE N"),
    TR_LATER("Shows game N of a tournament's results file, turn by turn."),
    NULL,
    TR_LATER("Games count from 1. Brackets mark the card that was played, or picked after a\n"
             "tie.\n"
             "\n"
             "Example:\n"
             "  guerra replay class.txt 17\n"),
    run_replay,
};
