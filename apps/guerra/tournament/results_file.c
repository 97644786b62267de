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
    int count = recorded->terms.players;
    int same = 0;
    while (same < count && same < event->entrants.count &&
           strcmp(recorded->players[same].source, event->entrants.players[same].source) == 0)
        same++;
    if (recorded->terms.same_deals)
        snprintf(text, DIFFERENCE_SIZE, tr("it comes from %s"), "guerra class");
    else if (count != event->entrants.count)
        snprintf(text, DIFFERENCE_SIZE, tr("it has %d players"), count);
    else if (same < count)
        snprintf(text, DIFFERENCE_SIZE, tr("its player %d is '%.500s'"), same + 1,
                 recorded->players[same].source);
    else if (recorded->terms.seed != event->terms.seed)
        snprintf(text, DIFFERENCE_SIZE, tr("it has --seed %ju"), (uintmax_t)recorded->terms.seed);
    else if (recorded->move_time != event->entrants.move_time)
        snprintf(text, DIFFERENCE_SIZE, tr("it has --move-time %d"), recorded->move_time);
    else
        return false;
    return true;
}

/* Two versions of a bot never share a score. Files of 1.x have no fingerprint of its modules. */
static cli_exit adopt_players(tournament *event, const competitor *recorded)
{
    for (int i = 0; i < event->entrants.count; i++) {
        competitor *entrant = &event->entrants.players[i];
        memcpy(entrant->name, recorded[i].name, sizeof entrant->name);
        uint64_t difference = recorded[i].fingerprint ^ entrant->fingerprint;
        if (difference == 0 || difference == entrant->modules_fingerprint)
            continue;
        if (event->games < tournament_length(event))
            return cli_fail(entrant->source,
                            tr("changed since the tournament began: put the "
                               "earlier version back, or name a new results file"));
        cli_message_at(entrant->source, 0, 0, "%s",
                       tr("changed since the tournament began; these are the games of its earlier "
                          "version"));
    }
    return CLI_DONE;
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
        reader->status = tournament_add(event, &recorded->latest);
    if (reader->status != CLI_DONE)
        return reader->status;
    if (recorded->games > tournament_length(event)) {
        uint64_t round = cpz_contest_round_size(&event->terms);
        cli_message_at(reader->input.name, 0, 0,
                       tr("this holds more games than were asked for: give --games %ju or more"),
                       (uintmax_t)(2 * ((recorded->games + round - 1) / round)));
        return CLI_FAILED;
    }
    return adopt_players(event, recorded->players);
}

/* Another tournament may also replace the file, as write_afresh does, just before we lock it. */
static cli_exit open_locked(results_file *file)
{
    if (!(file->stream = fopen(file->path, "a+b")))
        return cli_report_errno(file->path);
    if (!os_try_lock(file->stream) ||
        !os_is_same_regular_file(os_file_of(file->stream), os_file_at(file->path)))
        return cli_fail(file->path, tr("another tournament is writing to this file"));
    return CLI_DONE;
}

static cli_exit copy_lines(FILE *copy, const char *path, uint64_t count)
{
    cli_input input;
    cli_exit status = cli_input_open(&input, path, RESULTS_LINE_LIMIT);
    if (status != CLI_DONE)
        return status;
    for (cpz_line line; count > 0 && cli_input_read(&input, &line) == CLI_READ_LINE; count--)
        fprintf(copy, "%s\n", line.text);
    cli_input_close(&input);
    return input.failure;
}

/* Keeps so many lines, in our own encoding, so that more can follow them. */
static cli_exit write_afresh(results_file *file, uint64_t lines)
{
    os_replacement draft;
    if (!os_replacement_begin(&draft, file->path))
        return cli_report_errno(draft.target);
    cli_exit status = copy_lines(draft.stream, file->path, lines);
    fclose(file->stream);
    file->stream = NULL;
    if (status == CLI_DONE && !os_replacement_commit(&draft))
        status = cli_report_errno(file->path);
    os_replacement_abandon(&draft);
    return status == CLI_DONE ? open_locked(file) : status;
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
        event->terms.seed = reader.parser.terms.seed;
    if (file->has_header)
        status = load_games(&reader, event);
    results_reader_close(&reader);
    /* Any other size means a torn line, or that an editor has saved it in its own way. */
    bool is_as_written =
        file->has_header && !reader.torn && reader.bytes == os_file_of(file->stream).size;
    if (status == CLI_DONE && !is_as_written && event->games < tournament_length(event))
        status = write_afresh(file, file->has_header ? reader.lines : 0);
    if (status == CLI_DONE && file->has_header)
        cli_message_at(file->path, 0, 0, tr("%ju of %ju games are already played"),
                       (uintmax_t)event->games, (uintmax_t)tournament_length(event));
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

cli_exit results_file_flush(const results_file *file)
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
