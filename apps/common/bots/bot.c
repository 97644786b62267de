#include "bots/bot.h"

#include "os/interrupt.h"

#include <errno.h>
#include <string.h>

/* For a dying bot to finish its traceback. */
#define LAST_WORDS_SECONDS 1.0

enum {
    START_TIME_BASE = 5000,
    START_TIME_MOVES = 5,
    /* A time bank starts full, with so many move times, and each move earns a share of one. */
    MOVE_TIMES_IN_A_BANK = 3,
    MOVES_TO_EARN_A_MOVE_TIME = 200,
    LONGEST_WAIT = 50, /* milliseconds between looks for an interruption */
    PIPE_CAPACITY = 1 << 16
};

cli_exit bot_start(bot *self, const roster *entrants, int player)
{
    const competitor *entrant = &entrants->players[player];
    *self = (bot){.entrant = entrant, .entrants = entrants};
    self->process = entrant->kind == PLAYER_PYTHON
                        ? os_process_start((const char *const *)entrant->command)
                        : os_process_start_shell(entrant->source + strlen(COMMAND_PREFIX));
    if (self->process)
        return CLI_DONE;
    cli_message(tr("the system cannot run another bot: %s"), cli_system_cause(errno));
    return CLI_LIMIT;
}

static void copy_as_text(char *text, const char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++)
        text[i] = (char)(bytes[i] ? bytes[i] : '?');
    text[length] = '\0';
}

/* Keeps the tail. Returns as os_process_read does. */
static ptrdiff_t read_errors(bot *self)
{
    char piece[PIPE_CAPACITY];
    ptrdiff_t count = os_process_read(self->process, OS_ERRORS, piece, sizeof piece);
    if (count <= 0)
        return count;
    const size_t room = FAULT_ERRORS_SIZE - 1;
    size_t added = (size_t)count < room ? (size_t)count : room;
    size_t kept = self->errors_length < room - added ? self->errors_length : room - added;
    char *tail = self->failure.errors;
    memmove(tail, tail + self->errors_length - kept, kept);
    copy_as_text(tail + kept, piece + (size_t)count - added, added);
    self->errors_length = kept + added;
    return count;
}

static int wait_before(double deadline)
{
    double left = (deadline - os_now()) * 1000;
    return left <= 0 ? 0 : left < (double)LONGEST_WAIT ? (int)left + 1 : LONGEST_WAIT;
}

/* True if the bot and its children were all gone by the deadline. */
static bool read_last_words(bot *self, double deadline)
{
    for (int wait = 1; wait > 0 && !os_interrupted();) {
        wait = wait_before(deadline);
        if (os_process_wait(self->process, OS_ERRORS, wait) && read_errors(self) == 0)
            return true;
    }
    return false;
}

static os_ending end(bot *self)
{
    os_ending ending = os_process_end(self->process);
    self->process = NULL;
    return ending;
}

static bot_reply fail(bot *self, fault_kind kind, int number)
{
    read_errors(self);
    end(self);
    self->failure.kind = kind;
    self->failure.number = number;
    return BOT_FAILED;
}

static bot_reply fail_for_reply(bot *self, fault_kind kind, const cpz_line *reply)
{
    size_t length = reply->length < FAULT_REPLY_SIZE ? reply->length : FAULT_REPLY_SIZE - 1;
    copy_as_text(self->failure.reply, reply->text, length);
    return fail(self, kind, 0);
}

static bot_reply fail_for_ending(bot *self)
{
    bool gone = read_last_words(self, os_now() + LAST_WORDS_SECONDS);
    os_ending ending = end(self);
    bool we_killed_it = !gone && ending.kind == OS_KILLED;
    /* Bubblewrap reports a signal as a shell does. Our runner says so when it is an exit. */
    bool may_be_signal =
        self->entrant->kind == PLAYER_PYTHON && !strstr(self->failure.errors, "\nSystemExit: ");
    int bases = ending.kind != OS_EXITED                              ? 1
                : ending.number > FAULT_SIGNAL_BASE && !may_be_signal ? 2
                                                                      : 0;
    self->failure.kind = we_killed_it ? FAULT_CLOSED_OUTPUT : FAULT_EXITED;
    self->failure.number = we_killed_it ? 0 : ending.number + bases * FAULT_SIGNAL_BASE;
    return os_interrupted() ? BOT_INTERRUPTED : BOT_FAILED;
}

static bot_reply fail_for_time(bot *self, int limit)
{
    bool stopped_reading = self->greeted && os_process_has_unread_input(self->process);
    /* The runner answers a nudge with a traceback, which shows where the time went. */
    if (self->entrant->kind == PLAYER_PYTHON && os_process_nudge(self->process))
        read_last_words(self, os_now() + LAST_WORDS_SECONDS);
    return fail(self, stopped_reading ? FAULT_STOPPED_READING : FAULT_TIMEOUT, limit);
}

void bot_tell(bot *self, const char *command)
{
    size_t length = strlen(command);
    memcpy(self->unsent + self->unsent_length, command, length + 1);
    self->unsent[self->unsent_length + length] = '\n';
    self->unsent_length += length + 1;
}

/* True once all is sent. What a bot that has stopped reading has no room for is lost. */
static bool send_commands(bot *self)
{
    if (self->unsent_length > 0) {
        size_t sent = os_process_write(self->process, self->unsent, self->unsent_length);
        self->unsent_length = sent == 0 && !self->greeted ? self->unsent_length : 0;
    }
    return self->unsent_length == 0;
}

/* False at the end of its output. */
static bool read_replies(bot *self)
{
    reply_buffer *buffer = &self->replies;
    ptrdiff_t count = os_process_read(self->process, OS_OUTPUT, buffer->bytes + buffer->length,
                                      sizeof buffer->bytes - buffer->length);
    buffer->length += count > 0 ? (size_t)count : 0;
    return count != 0;
}

/* A reply that is there when we look counts, however late we look: a program that was suspended
 * costs nobody a game. */
static bot_reply ask(bot *self, const char *question, int limit, cpz_line *reply)
{
    memcpy(self->failure.asked, question, strlen(question) + 1);
    bot_tell(self, question);
    bool is_sent = send_commands(self);
    double deadline = os_now() + limit / 1000.0;
    ptrdiff_t errors_count = 0;
    for (int wait = 1; !bot_next_reply(&self->replies, reply); is_sent = send_commands(self)) {
        if (self->replies.length == BOT_REPLY_LIMIT)
            return fail(self, FAULT_FLOODED_OUTPUT, BOT_REPLY_LIMIT);
        if (os_interrupted() || (self->keeps_waiting && !self->keeps_waiting(self->context)))
            return BOT_INTERRUPTED;
        if (wait == 0)
            return fail_for_time(self, limit);

        wait = wait_before(deadline);
        int ready = os_process_wait(self->process, OS_OUTPUT | OS_ERRORS, is_sent ? wait : 1);
        ptrdiff_t count = ready & OS_ERRORS ? read_errors(self) : 0;
        errors_count += count > 0 ? count : 0;
        if (errors_count > BOT_ERRORS_LIMIT)
            return fail(self, FAULT_FLOODED_ERRORS, BOT_ERRORS_LIMIT);
        if ((ready & OS_OUTPUT) && !read_replies(self))
            return fail_for_ending(self);
    }
    return BOT_ANSWERED;
}

bot_reply bot_greet(bot *self)
{
    if (self->greeted)
        return BOT_ANSWERED;
    cpz_line reply;
    cpz_line rest;
    int limit = START_TIME_BASE + START_TIME_MOVES * self->entrants->move_time;
    bot_reply result = ask(self, self->entrants->game->greeting, limit, &reply);
    if (result != BOT_ANSWERED)
        return result;
    if (self->entrant->kind == PLAYER_PYTHON &&
        bot_reply_starts(&reply, fault_kind_name(FAULT_NO_PLAY_FUNCTION), &rest))
        return fail_for_reply(self, FAULT_NO_PLAY_FUNCTION, &rest);
    if (!bot_reply_starts(&reply, "ready", &rest))
        return fail_for_reply(self, FAULT_BAD_GREETING, &reply);
    cpz_printable_format(self->own_name, sizeof self->own_name, rest.text, rest.length);
    self->greeted = true;
    return BOT_ANSWERED;
}

void bot_begin_game(bot *self)
{
    if (self->has_played) {
        self->errors_length = 0;
        self->failure.errors[0] = '\0';
    }
    self->has_played = true;
    self->moves_told = 0;
    bot_tell(self, "game");
}

/* In milliseconds. */
static int time_for_move(const bot *self)
{
    int move_time = self->entrants->move_time;
    double in_bank = MOVE_TIMES_IN_A_BANK * move_time - 1000 * self->time_overdrawn;
    return self->entrant->has_time_bank && in_bank < move_time ? (int)in_bank : move_time;
}

bot_reply bot_ask(bot *self, const char *question, cpz_line *reply)
{
    int limit = time_for_move(self);
    double started = os_now();
    bot_reply result = ask(self, question, limit, reply);
    double seconds = os_now() - started;
    if (seconds > self->slowest_move)
        self->slowest_move = seconds;

    double move_time = self->entrants->move_time / 1000.0;
    double earned = move_time / (double)MOVES_TO_EARN_A_MOVE_TIME;
    double overdrawn = self->time_overdrawn + (seconds < move_time ? seconds : move_time) - earned;
    self->time_overdrawn = overdrawn > 0 ? overdrawn : 0;
    if (result == BOT_FAILED && fault_was_on_time(&self->failure) &&
        limit < self->entrants->move_time) {
        self->failure.kind = FAULT_TOO_SLOW;
        self->failure.number = self->entrants->move_time * (1000 / MOVES_TO_EARN_A_MOVE_TIME);
    }
    return result;
}

void bot_refuse_move(bot *self, const cpz_line *reply)
{
    fail_for_reply(self, FAULT_ILLEGAL_MOVE, reply);
}

void bot_dismiss(bot *self)
{
    if (!self->process)
        return;
    bot_tell(self, "quit");
    send_commands(self);
    os_process_close_input(self->process);
}

void bot_stop(bot *self, double deadline)
{
    if (!self->process)
        return;
    read_last_words(self, deadline);
    end(self);
}
