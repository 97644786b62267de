#include "tournament/results_format.h"

#include "tournament/fields.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define SIGNATURE "guerra-results"

enum {
    PLAIN_FORMAT = 1,
    SAME_DEALS_FORMAT = 2,
    ANY_ORDER_FORMAT = 3,
    MOST_PLAYERS_IN_ANY_ORDER = 4096
};

enum header_line {
    SIGNATURE_LINE,
    SEED_LINE,
    MOVE_TIME_LINE,
    PLAYER_COUNT_LINE,
    FIRST_PLAYER_LINE
};

/* The first three are by half points. */
typedef enum verdict {
    LOSS,
    DRAW,
    WIN,
    FORFEIT,
    VERDICTS
} verdict;

static const char *const verdict_names[VERDICTS] = {"loss", "draw", "win", "forfeit"};

static verdict verdict_on(const played_game *played, int seat)
{
    return played->faults[seat] ? FORFEIT : (verdict)cpz_contest_half_points(&played->game, seat);
}

void results_write_header(FILE *stream, const roster *entrants, const cpz_contest_terms *terms)
{
    fprintf(stream, SIGNATURE " %d\nseed %" PRIu64 "\nmove-time %d\nplayers %d\n",
            terms->same_deals ? SAME_DEALS_FORMAT : PLAIN_FORMAT, terms->seed, entrants->move_time,
            entrants->count);
    for (int i = 0; i < entrants->count; i++) {
        const competitor *entrant = &entrants->players[i];
        fprintf(stream, "player %d", i + 1);
        fields_write_text(stream, entrant->name);
        fprintf(stream, " %" PRIu64, entrant->fingerprint ^ entrant->modules_fingerprint);
        fields_write_text(stream, entrant->source);
        fputc('\n', stream);
    }
}

void results_write_game(FILE *stream, const played_game *played, const char *moves)
{
    const cpz_contest_game *game = &played->game;
    fprintf(stream, "game %" PRIu64 " %d %s %d %s \"%s\"", game->number + 1, game->players[0] + 1,
            verdict_names[verdict_on(played, 0)], game->players[1] + 1,
            verdict_names[verdict_on(played, 1)], moves);
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++) {
        const fault *cause = played->faults[seat];
        if (!cause)
            continue;
        fprintf(stream, " %s %d", fault_kind_name(cause->kind), cause->number);
        fields_write_text(stream, cause->asked);
        fields_write_text(stream, cause->reply);
        fields_write_text(stream, cause->errors);
    }
    fputc('\n', stream);
}

static cpz_status refuse(cpz_error *error, const char *pattern, uint64_t number)
{
    *error = (cpz_error){.number = {(int64_t)number}, .pattern = pattern};
    return CPZ_BAD_INPUT;
}

static cpz_status read_signature(results_parser *parser, fields *line, cpz_error *error)
{
    uint64_t version;
    if (!fields_take_word(line, SIGNATURE) || !fields_take_number(line, &version, INT_MAX))
        return refuse(error, TR_LATER("this is not a results file of guerra tournament"), 0);
    parser->format = (int)version;
    parser->terms.same_deals = version != PLAIN_FORMAT;
    if (version < PLAIN_FORMAT || version > ANY_ORDER_FORMAT)
        return refuse(error, TR_LATER("results in format {number0} need a newer guerra"), version);
    return CPZ_OK;
}

static bool take_setting(fields *line, const char *name, uint64_t *value, uint64_t least,
                         uint64_t most)
{
    return fields_take_word(line, name) && fields_take_number(line, value, most) &&
           *value >= least && fields_are_done(line);
}

static cpz_status read_player(results_parser *parser, fields *line)
{
    char name[PLAYER_NAME_SIZE];
    char source[PLAYER_SOURCE_SIZE];
    uint64_t number;
    if (!parser->players &&
        !(parser->players = calloc((size_t)parser->terms.players, sizeof *parser->players)))
        return CPZ_NO_MEMORY;
    competitor *player = &parser->players[parser->players_read];
    if (!fields_take_word(line, "player") || !fields_take_number(line, &number, INT_MAX) ||
        number != (uint64_t)parser->players_read + 1 ||
        !fields_take_text(line, name, sizeof name) ||
        !fields_take_number(line, &player->fingerprint, UINT64_MAX) ||
        !fields_take_text(line, source, sizeof source) || !fields_are_done(line))
        return CPZ_BAD_INPUT;
    cpz_printable_format(player->name, sizeof player->name, name, strlen(name));
    if (!(player->source = strdup(source)))
        return CPZ_NO_MEMORY;
    parser->players_read++;
    return CPZ_OK;
}

static cpz_status read_header_line(results_parser *parser, fields *line, cpz_error *error)
{
    uint64_t value = 0;
    cpz_status status = CPZ_OK;
    bool well_formed = true;
    switch (parser->header_lines) {
    case SIGNATURE_LINE:
        status = read_signature(parser, line, error);
        break;
    case SEED_LINE:
        well_formed = take_setting(line, "seed", &parser->terms.seed, 0, UINT64_MAX);
        break;
    case MOVE_TIME_LINE:
        well_formed = take_setting(line, "move-time", &value, 1, MAX_MOVE_TIME);
        parser->move_time = (int)value;
        break;
    case PLAYER_COUNT_LINE:
        well_formed = take_setting(line, "players", &value, 1,
                                   parser->format == ANY_ORDER_FORMAT ? MOST_PLAYERS_IN_ANY_ORDER
                                                                      : MAX_PLAYERS) &&
                      (value > 1 || parser->format == ANY_ORDER_FORMAT);
        parser->terms.players = well_formed ? (int)value : 0;
        break;
    default:
        status = read_player(parser, line);
        well_formed = status != CPZ_BAD_INPUT;
    }
    if (!well_formed)
        return refuse(error, TR_LATER("the header is damaged"), 0);
    parser->header_lines += status == CPZ_OK;
    return status;
}

static bool take_seat(results_parser *parser, fields *line, int seat, verdict *said)
{
    uint64_t number;
    int *player = &parser->latest.game.players[seat];
    if (!fields_take_number(line, &number, (uint64_t)parser->terms.players) || number == 0 ||
        (parser->format != ANY_ORDER_FORMAT && number != (uint64_t)*player + 1))
        return false;
    *player = (int)number - 1;
    for (*said = LOSS; *said < VERDICTS; (*said)++)
        if (fields_take_word(line, verdict_names[*said]))
            return true;
    return false;
}

static bool take_fault(fields *line, fault *cause)
{
    cause->kind = FAULT_EXITED;
    while (cause->kind < FAULT_KINDS && !fields_take_word(line, fault_kind_name(cause->kind)))
        cause->kind++;
    uint64_t number;
    if (cause->kind == FAULT_KINDS || !fields_take_number(line, &number, INT_MAX))
        return false;
    cause->number = (int)number;
    return fields_take_text(line, cause->asked, sizeof cause->asked) &&
           fields_take_text(line, cause->reply, sizeof cause->reply) &&
           fields_take_text(line, cause->errors, sizeof cause->errors);
}

/* All that follows the game's number. */
static bool take_game(results_parser *parser, fields *line, verdict said[CPZ_GUERRA_SEATS])
{
    if (!take_seat(parser, line, 0, &said[0]) || !take_seat(parser, line, 1, &said[1]) ||
        !fields_take_text(line, parser->moves, sizeof parser->moves))
        return false;
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++) {
        if (said[seat] == FORFEIT && !take_fault(line, &parser->faults[seat]))
            return false;
        played_game_set_fault(&parser->latest, seat,
                              said[seat] == FORFEIT ? &parser->faults[seat] : NULL);
    }
    return fields_are_done(line);
}

static bool starts_with_deal(const char *moves, uint64_t deal_seed)
{
    cpz_guerra_deck deal;
    char text[CPZ_GUERRA_DECK_TEXT_SIZE];
    cpz_guerra_deck_deal(&deal, deal_seed);
    return strncmp(moves, text, cpz_guerra_deck_format(text, sizeof text, &deal)) == 0;
}

/* Finds the winner from the moves and the faults, and holds the line's verdicts against it. */
static cpz_status check_game(results_parser *parser, const verdict said[CPZ_GUERRA_SEATS])
{
    played_game *played = &parser->latest;
    cpz_guerra_result score = {0};
    if (parser->moves[0]) {
        cpz_guerra_game *game;
        if (parser->format != ANY_ORDER_FORMAT &&
            !starts_with_deal(parser->moves, played->game.seed))
            return CPZ_BAD_INPUT;
        cpz_status status =
            cpz_guerra_game_parse(&game, parser->moves, strlen(parser->moves), NULL, NULL);
        if (status != CPZ_OK)
            return status;
        cpz_guerra_game_result(game, &score);
        cpz_guerra_game_format(parser->moves, sizeof parser->moves, game);
        cpz_guerra_game_destroy(game);
    }
    played->game.winner = score.winner;
    bool agrees = score.over != (played->faults[0] || played->faults[1]) &&
                  said[0] == verdict_on(played, 0) && said[1] == verdict_on(played, 1);
    return agrees ? CPZ_OK : CPZ_BAD_INPUT;
}

static cpz_status read_game(results_parser *parser, fields *line, cpz_error *error)
{
    uint64_t expected = parser->games + 1;
    uint64_t number;
    verdict said[CPZ_GUERRA_SEATS];
    parser->latest.game = parser->format == ANY_ORDER_FORMAT
                              ? (cpz_contest_game){.number = parser->games}
                              : cpz_contest_schedule(&parser->terms, parser->games);
    if (!fields_take_word(line, "game") || !fields_take_number(line, &number, UINT64_MAX) ||
        number != expected)
        return refuse(error, TR_LATER("game {number0} should be on this line"), expected);
    if (!take_game(parser, line, said))
        return refuse(error, TR_LATER("the record of game {number0} is damaged"), expected);
    cpz_status status = check_game(parser, said);
    if (status == CPZ_BAD_INPUT)
        return refuse(error, TR_LATER("game {number0} does not follow from its deal and the rules"),
                      expected);
    parser->games += status == CPZ_OK;
    return status;
}

cpz_status results_parse_line(results_parser *parser, const cpz_line *line, cpz_error *error)
{
    fields rest = {line->text, line->text + line->length};
    if (fields_are_done(&rest))
        return CPZ_OK;
    cpz_status status = results_header_is_whole(parser) ? read_game(parser, &rest, error)
                                                        : read_header_line(parser, &rest, error);
    error->line = line->number;
    return status;
}

bool results_line_may_be_torn(const results_parser *parser, const cpz_line *line)
{
    static const char start[] = SIGNATURE " ";
    return parser->header_lines > SIGNATURE_LINE ||
           (line->number == 1 && line->length < sizeof start &&
            memcmp(line->text, start, line->length) == 0);
}

bool results_header_is_whole(const results_parser *parser)
{
    return parser->players_read > 0 && parser->players_read == parser->terms.players;
}

void results_parser_free(results_parser *parser)
{
    for (int i = 0; i < parser->players_read; i++)
        free(parser->players[i].source);
    free(parser->players);
}
