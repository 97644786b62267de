#include "tournament/commands.h"

#include "os/characters.h"
#include "tournament/columns.h"
#include "tournament/results_reader.h"
#include "tournament/steps.h"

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

static void print_step(void *context, const game_step *step)
{
    const replay *shown = context;
    if (step->is_pick)
        printf("%*s  ", NUMBER_WIDTH, "");
    else
        printf("%*d  ", NUMBER_WIDTH, step->turn.number);
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++)
        print_cards(step->cards[seat], step->card_count, step->chosen[seat]);
    printf("%3d-%-*d%s\n", step->score.pile_sizes[0], PILES_WIDTH - 3, step->score.pile_sizes[1],
           step_word(step, shown->names).text);
}

static void print_ending(const replay *shown, const outcome *result)
{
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
        printf(tr("%s wins, %d cards to %d.\n"), shown->names[winner],
               shown->score.pile_sizes[winner], shown->score.pile_sizes[1 - winner]);
}

static cli_exit print_game(const results_parser *recorded)
{
    replay shown;
    cpz_guerra_deck deal;
    char deal_text[CPZ_GUERRA_DECK_TEXT_SIZE];
    cpz_guerra_deck_deal(&deal, recorded->game.deal_seed);
    cpz_guerra_deck_format(deal_text, sizeof deal_text, &deal);
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++)
        shown.names[seat] = recorded->entrants.players[recorded->game.players[seat]].name;

    printf(tr("Game %ju: %s against %s\n"), (uintmax_t)recorded->games, shown.names[0],
           shown.names[1]);
    printf(tr("Deal: %s\n\n"), deal_text);
    bool has_steps = strchr(recorded->moves, ' ') != NULL;
    if (has_steps)
        print_heading(&shown);
    cli_exit status =
        steps_replay(&shown.score, recorded->game.deal_seed, recorded->moves, print_step, &shown);
    if (has_steps)
        putchar('\n');
    if (status == CLI_DONE)
        print_ending(&shown, &recorded->result);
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
