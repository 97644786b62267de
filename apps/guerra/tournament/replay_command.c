#include "tournament/commands.h"

#include "os/characters.h"
#include "tournament/columns.h"
#include "tournament/protocol.h"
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
    cpz_guerra_result score;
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

/* `text` starts with two moves with a comma between. False if one of them was never made. */
static bool apply_step(cpz_guerra_game *game, const char *text)
{
    cpz_guerra_move moves[CPZ_GUERRA_SEATS];
    size_t length = strcspn(text, " ");
    size_t first = strcspn(text, ",");
    return cpz_guerra_move_parse(&moves[0], text, first, NULL) == CPZ_OK &&
           cpz_guerra_move_parse(&moves[1], text + first + 1, length - first - 1, NULL) == CPZ_OK &&
           cpz_guerra_game_apply(game, 0, &moves[0], NULL) == CPZ_OK &&
           cpz_guerra_game_apply(game, 1, &moves[1], NULL) == CPZ_OK;
}

/* In a *step* both players show a card, or both pick after a tie. */
static void print_step(const replay *shown, const cpz_guerra_turn *turn,
                       const cpz_guerra_view before[CPZ_GUERRA_SEATS])
{
    bool is_pick = before[0].phase != CPZ_GUERRA_CHOOSE;
    if (is_pick)
        printf("%*s  ", NUMBER_WIDTH, "");
    else
        printf("%*d  ", NUMBER_WIDTH, turn->number);
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++) {
        if (is_pick) {
            const cpz_guerra_tiebreak *round = &turn->tiebreaks[turn->tiebreak_count - 1];
            print_cards(round->lots[seat], CPZ_GUERRA_LOT_SIZE, round->picked[seat] - 1);
        } else {
            const cpz_card *hand = before[seat].hand.cards;
            const cpz_card *played = memchr(hand, turn->shown[seat], CPZ_GUERRA_HAND_SIZE);
            print_cards(hand, CPZ_GUERRA_HAND_SIZE, (int)(played - hand));
        }
    }
    printf("%3d-%-*d", shown->score.pile_sizes[0], PILES_WIDTH - 3, shown->score.pile_sizes[1]);
    if (turn->winner != CPZ_GUERRA_NOBODY)
        printf(tr("%s takes %d"), shown->names[turn->winner], turn->stake);
    else if (shown->score.over)
        printf(tr("tie; nobody takes the %d"), turn->stake);
    else
        fputs(tr("tie; each lays four"), stdout);
    putchar('\n');
}

static cli_exit print_steps(replay *shown, const char *moves)
{
    cpz_guerra_game *game;
    cpz_status status = cpz_guerra_game_parse(&game, moves, strcspn(moves, " "), NULL, NULL);
    if (status != CPZ_OK)
        return cli_check(status);
    print_heading(shown);
    for (const char *rest = moves; (rest = strchr(rest, ' ')) != NULL;) {
        cpz_guerra_view before[CPZ_GUERRA_SEATS];
        cpz_guerra_turn turn;
        for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++)
            cpz_guerra_game_view(game, &before[seat], seat);
        if (!apply_step(game, ++rest))
            break;
        cpz_guerra_game_last_turn(game, &turn);
        cpz_guerra_game_result(game, &shown->score);
        print_step(shown, &turn, before);
    }
    putchar('\n');
    cpz_guerra_game_destroy(game);
    return CLI_DONE;
}

static void print_ending(const replay *shown, const played_game *played)
{
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++) {
        if (!played->faults[seat])
            continue;
        printf(tr("%s forfeits:\n"), shown->names[seat]);
        fputs(fault_word((char[FAULT_TEXT_SIZE]){0}, played->faults[seat], &guerra_bots), stdout);
    }
    int winner = cpz_contest_half_points(&played->game, 1) == 2;
    int half_points = cpz_contest_half_points(&played->game, winner);
    if (half_points < 2)
        puts(half_points == 0 ? tr("Both lose.") : tr("The game is drawn."));
    else if (played->faults[!winner])
        printf(tr("%s wins by forfeit.\n"), shown->names[winner]);
    else
        printf(tr("%s wins, %d cards to %d.\n"), shown->names[winner],
               shown->score.pile_sizes[winner], shown->score.pile_sizes[!winner]);
}

static cli_exit print_game(const results_parser *recorded)
{
    const int *players = recorded->latest.game.players;
    replay shown = {
        .names = {recorded->players[players[0]].name, recorded->players[players[1]].name}};
    char deal[CPZ_GUERRA_DECK_TEXT_SIZE];
    snprintf(deal, sizeof deal, "%.*s", 2 * CPZ_CARDS, recorded->moves);
    printf(tr("Game %ju: %s against %s\n"), (uintmax_t)recorded->games, shown.names[0],
           shown.names[1]);
    if (*deal)
        printf(tr("Deal: %s\n\n"), deal);
    cli_exit status =
        strchr(recorded->moves, ' ') ? print_steps(&shown, recorded->moves) : CLI_DONE;
    if (status == CLI_DONE)
        print_ending(&shown, &recorded->latest);
    return status;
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
