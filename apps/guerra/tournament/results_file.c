#include "tournament/results_file.h"

#include "cli/replacement.h"
#include "tournament/results_reader.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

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
    if (entrants->count != event->entrants.count)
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
        if (!ledger_add(&event->book, recorded->game.players, &recorded->result))
            return cli_report(NULL, CPZ_NO_MEMORY, NULL);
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

/* A file system with no locks is trusted. */
static bool take_lock(int descriptor)
{
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

/* As save_as_utf8 may do, in another tournament, between our opening a file and locking it. */
static bool was_replaced(const char *path, const struct stat *opened)
{
    struct stat named;
    return stat(path, &named) == 0 && named.st_ino != opened->st_ino;
}

static bool is_utf16(int descriptor)
{
    unsigned char mark[2];
    return pread(descriptor, mark, sizeof mark, 0) == sizeof mark && mark[0] >= 0xfe;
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

/* Goes on with a copy in UTF-8, which is locked before it takes the file's place. */
static cli_exit save_as_utf8(results_file *file)
{
    cli_replacement draft;
    if (!cli_replacement_begin(&draft, file->path))
        return cli_report_errno(file->path);
    FILE *copy = fopen(draft.draft, "a+");
    cli_exit status = copy && take_lock(fileno(copy)) ? copy_lines(draft.stream, file->path)
                                                      : cli_report_errno(file->path);
    if (status == CLI_DONE && !cli_replacement_commit(&draft))
        status = cli_report_errno(file->path);
    cli_replacement_abandon(&draft);
    if (status != CLI_DONE) {
        if (copy)
            fclose(copy);
        return status;
    }
    fclose(file->stream);
    file->stream = copy;
    return CLI_DONE;
}

/* Where the file's last line starts, if that line has no ending; otherwise the file's size. */
static off_t end_of_whole_lines(int descriptor, off_t size)
{
    char byte;
    while (size > 0 && pread(descriptor, &byte, 1, size - 1) == 1 && byte != '\n' && byte != '\r')
        size--;
    return size;
}

static cli_exit prepare_to_append(results_file *file, bool torn)
{
    if (is_utf16(fileno(file->stream))) {
        cli_exit status = save_as_utf8(file);
        if (status != CLI_DONE)
            return status;
    }
    int descriptor = fileno(file->stream);
    off_t size = lseek(descriptor, 0, SEEK_END);
    off_t whole = file->has_header ? end_of_whole_lines(descriptor, size) : 0;
    if (whole == size)
        return CLI_DONE;
    if (file->has_header && !torn) {
        fputc('\n', file->stream);
        return results_file_flush(file);
    }
    return ftruncate(descriptor, whole) == 0 ? CLI_DONE : cli_report_errno(file->path);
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
    if (status == CLI_DONE && event->book.games < tournament_games(event))
        status = prepare_to_append(file, reader.torn);
    if (status == CLI_DONE && file->has_header)
        cli_message_at(file->path, 0, 0, tr("%ju of %ju games are already played"),
                       (uintmax_t)event->book.games, (uintmax_t)tournament_games(event));
    results_reader_close(&reader);
    return status;
}

cli_exit results_file_open(results_file *file, const char *path, tournament *event,
                           bool seed_is_given)
{
    *file = (results_file){.path = path, .stream = fopen(path, "a+")};
    if (!file->stream)
        return cli_report_errno(path);
    struct stat facts;
    int descriptor = fileno(file->stream);
    if (fstat(descriptor, &facts) != 0 || !S_ISREG(facts.st_mode))
        return CLI_DONE;
    if (!take_lock(descriptor) || was_replaced(path, &facts)) {
        cli_message_at(path, 0, 0, "%s", tr("another tournament is writing to this file"));
        return CLI_FAILED;
    }
    return lseek(descriptor, 0, SEEK_END) > 0 ? resume(file, event, seed_is_given) : CLI_DONE;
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
    /* A device or a pipe cannot be synchronised. */
    bool synchronised = fsync(fileno(file->stream)) == 0 || errno == EINVAL;
    bool kept = fclose(file->stream) == 0 && synchronised;
    file->stream = NULL;
    return kept || status != CLI_DONE ? status : cli_report_errno(file->path);
}
