#include "tournament/results_file.h"

#include "os/replacement.h"
#include "tournament/results_reader.h"

#include <string.h>

enum {
    DIFFERENCE_SIZE = 1024
};

/* False if the file is of this tournament. */
static bool word_difference(char text[DIFFERENCE_SIZE], const results_parser *recorded,
                            const tournament *event)
{
    const roster *entrants = &recorded->entrants;
    int same = 0;
    while (same < entrants->count && same < event->entrants.count &&
           strcmp(entrants->players[same].source, event->entrants.players[same].source) == 0)
        same++;
    if (recorded->same_deals != event->plan.same_deals)
        snprintf(text, DIFFERENCE_SIZE, tr("it comes from %s"),
                 recorded->same_deals ? "guerra class" : "guerra tournament");
    else if (entrants->count != event->entrants.count)
        snprintf(text, DIFFERENCE_SIZE, tr("it has %d players"), entrants->count);
    else if (same < entrants->count)
        snprintf(text, DIFFERENCE_SIZE, tr("its player %d is '%.500s'"), same + 1,
                 entrants->players[same].source);
    else if (recorded->seed != event->plan.seed)
        snprintf(text, DIFFERENCE_SIZE, tr("it has --seed %ju"), (uintmax_t)recorded->seed);
    else if (recorded->move_time != event->move_time)
        snprintf(text, DIFFERENCE_SIZE, tr("it has --move-time %d"), recorded->move_time);
    else
        return false;
    return true;
}

bool results_file_is_outdated(const char *path, const tournament *event, bool seed_is_given)
{
    if (os_file_at(path).kind != OS_REGULAR)
        return false;
    cli_held unwanted;
    results_reader reader;
    results_parser *recorded = &reader.parser;
    cli_hold_messages(&unwanted);
    results_reader_open(&reader, path);
    while (results_reader_next_game(&reader))
        continue;
    cli_release_messages(&unwanted);

    bool is_outdated = false;
    if (results_header_is_whole(recorded)) {
        recorded->seed = seed_is_given ? recorded->seed : event->plan.seed;
        is_outdated = word_difference((char[DIFFERENCE_SIZE]){0}, recorded, event) ||
                      recorded->games > tournament_games(event);
        for (int i = 0; !is_outdated && i < event->entrants.count; i++)
            is_outdated =
                recorded->entrants.players[i].fingerprint != event->entrants.players[i].fingerprint;
    }
    results_reader_close(&reader);
    return is_outdated;
}

static void adopt_players(roster *entrants, const roster *recorded)
{
    for (int i = 0; i < entrants->count; i++) {
        competitor *entrant = &entrants->players[i];
        memcpy(entrant->name, recorded->players[i].name, sizeof entrant->name);
        if (entrant->fingerprint != recorded->players[i].fingerprint)
            cli_message_at(entrant->source, 0, 0, "%s",
                           tr("changed since the tournament began; its recorded games stand"));
    }
}

static cli_exit load_games(results_reader *reader, tournament *event)
{
    const results_parser *recorded = &reader->parser;
    char difference[DIFFERENCE_SIZE];
    if (word_difference(difference, recorded, event)) {
        cli_message_at(reader->input.name, 0, 0,
                       tr("this is another tournament (%s): repeat its command, or name a new "
                          "results file"),
                       difference);
        return CLI_FAILED;
    }
    while (results_reader_next_game(reader))
        reader->status = ledger_add(&event->book, recorded->game.players, &recorded->result);
    if (reader->status != CLI_DONE)
        return reader->status;
    if (recorded->games > tournament_games(event)) {
        uint64_t round = 2 * (uint64_t)event->plan.pairing_count;
        cli_message_at(reader->input.name, 0, 0,
                       tr("this holds more games than were asked for: give --games %ju or more"),
                       (uintmax_t)(2 * ((recorded->games + round - 1) / round)));
        return CLI_FAILED;
    }
    adopt_players(&event->entrants, &recorded->entrants);
    return CLI_DONE;
}

/* Another tournament may also replace the file, as save_as_utf8 does, just before we lock it. */
static cli_exit open_locked(results_file *file)
{
    if (!(file->stream = fopen(file->path, "a+b")))
        return cli_report_errno(file->path);
    if (!os_try_lock(file->stream) ||
        !os_is_same_regular_file(os_file_of(file->stream), os_file_at(file->path)))
        return cli_fail(file->path, tr("another tournament is writing to this file"));
    return CLI_DONE;
}

/* A last line with no ending stays so, since it may be torn. */
static cli_exit copy_lines(FILE *copy, const char *path)
{
    cli_input input;
    cli_exit status = cli_input_open(&input, path, RESULTS_LINE_LIMIT);
    if (status != CLI_DONE)
        return status;
    for (cpz_line line; cli_input_read(&input, &line) == CLI_READ_LINE;)
        fprintf(copy, "%s%s", line.text, input.ended ? "" : "\n");
    cli_input_close(&input);
    return input.failure;
}

static cli_exit save_as_utf8(results_file *file)
{
    os_replacement draft;
    if (!os_replacement_begin(&draft, file->path))
        return cli_report_errno(draft.target);
    cli_exit status = copy_lines(draft.stream, file->path);
    fclose(file->stream);
    file->stream = NULL;
    if (status == CLI_DONE && !os_replacement_commit(&draft))
        status = cli_report_errno(file->path);
    os_replacement_abandon(&draft);
    return status == CLI_DONE ? open_locked(file) : status;
}

static cli_exit prepare_to_append(results_file *file, bool torn)
{
    cli_exit status = results_are_utf16(file->stream) ? save_as_utf8(file) : CLI_DONE;
    if (status != CLI_DONE)
        return status;
    uint64_t written = file->has_header ? results_length(file->stream, false) : 0;
    uint64_t whole = file->has_header ? results_length(file->stream, true) : 0;
    if (fseek(file->stream, 0, SEEK_END) != 0 || !os_cut_file(file->stream, torn ? whole : written))
        return cli_report_errno(file->path);
    if (!torn && whole < written)
        fputc('\n', file->stream);
    return results_file_flush(file);
}

static cli_exit resume(results_file *file, tournament *event, bool seed_is_given)
{
    results_reader reader;
    cli_exit status = results_reader_open(&reader, file->path);
    file->has_header = results_header_is_whole(&reader.parser);
    if (status == CLI_DONE && reader.parser.header_lines == 0 && !reader.torn) {
        cli_message_at(file->path, 0, 0, "%s",
                       tr("this is not a results file of guerra tournament"));
        status = CLI_FAILED;
    }
    if (file->has_header && !seed_is_given)
        event->plan.seed = reader.parser.seed;
    if (file->has_header)
        status = load_games(&reader, event);
    bool torn = reader.torn;
    results_reader_close(&reader);
    if (status == CLI_DONE && event->book.games < tournament_games(event))
        status = prepare_to_append(file, torn);
    if (status == CLI_DONE && file->has_header)
        cli_message_at(file->path, 0, 0, tr("%ju of %ju games are already played"),
                       (uintmax_t)event->book.games, (uintmax_t)tournament_games(event));
    return status;
}

cli_exit results_file_open(results_file *file, const char *path, tournament *event,
                           bool seed_is_given)
{
    os_file found = os_file_at(path);
    *file = (results_file){.path = path};
    if (os_is_same_regular_file(found, os_file_of(stdout)) ||
        os_is_same_regular_file(found, os_file_of(stderr)))
        return cli_fail(path, tr("the report goes to this file too; name another for the results"));
    /* A pipe that we could also read from would never tell us that its reader has gone. */
    if (found.kind != OS_REGULAR && found.kind != OS_MISSING)
        return (file->stream = fopen(path, "wb")) ? CLI_DONE : cli_report_errno(path);
    cli_exit status = open_locked(file);
    return status == CLI_DONE && os_file_of(file->stream).size > 0
               ? resume(file, event, seed_is_given)
               : status;
}

cli_exit results_file_flush(results_file *file)
{
    if (fflush(file->stream) == 0 && !ferror(file->stream))
        return CLI_DONE;
    return cli_report_errno(file->path);
}

cli_exit results_file_close(results_file *file, cli_exit status)
{
    if (!file->stream)
        return status;
    bool synchronised = os_sync_file(file->stream);
    bool kept = fclose(file->stream) == 0 && synchronised;
    file->stream = NULL;
    return kept || status != CLI_DONE ? status : cli_report_errno(file->path);
}
