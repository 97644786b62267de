#include "tournament/bot.h"

#include "tournament/interruption.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

/* For a dying bot to finish its traceback. */
#define LAST_WORDS_SECONDS 1.0

enum {
    START_TIME_BASE = 5000,
    START_TIME_MOVES = 5,
    LONGEST_WAIT = 100, /* milliseconds between looks for an interruption */
    PIPE_CAPACITY = 1 << 16
};

bool bot_start(bot *self, const launcher *tools, const competitor *entrant, int move_time)
{
    *self = (bot){.entrant = entrant, .move_time = move_time};
    return launcher_start(tools, &self->program, entrant);
}

bool bot_is_running(const bot *self)
{
    return self->program.keeper != 0;
}

static void copy_as_text(char *text, const char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++)
        text[i] = (char)(bytes[i] ? bytes[i] : '?');
    text[length] = '\0';
}

/* Keeps the tail. Returns as read does. */
static ssize_t read_errors(bot *self)
{
    char piece[PIPE_CAPACITY];
    ssize_t count = read(self->program.errors, piece, sizeof piece);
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
    double left = (deadline - cli_now()) * 1000;
    return left <= 0 ? 0 : left < LONGEST_WAIT ? (int)left + 1 : LONGEST_WAIT;
}

/* True if the bot and its children were all gone by the deadline. */
static bool read_last_words(bot *self, double deadline)
{
    for (int wait = 1; wait > 0 && !interruption_came();) {
        wait = wait_before(deadline);
        struct pollfd errors = {.fd = self->program.errors, .events = POLLIN};
        if (poll(&errors, 1, wait) > 0 && read_errors(self) == 0)
            return true;
    }
    return false;
}

static bot_reply fail(bot *self, fault_kind kind, int number)
{
    read_errors(self);
    kept_end(&self->program);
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
    bool gone = read_last_words(self, cli_now() + LAST_WORDS_SECONDS);
    int status = kept_end(&self->program);
    bool we_killed_it = !gone && status == KEPT_SIGNAL_BASE + SIGKILL;
    self->failure.kind = we_killed_it ? FAULT_CLOSED_OUTPUT : FAULT_EXITED;
    self->failure.number = we_killed_it ? 0 : status;
    return interruption_came() ? BOT_INTERRUPTED : BOT_FAILED;
}

static bot_reply fail_for_time(bot *self, int limit)
{
    int unread = 0;
    ioctl(self->program.input, FIONREAD, &unread);
    if (self->entrant->kind == PLAYER_PYTHON) {
        /* The runner answers with a traceback, which shows where the time went. */
        kept_interrupt(&self->program);
        read_last_words(self, cli_now() + LAST_WORDS_SECONDS);
    }
    bool stopped_reading = self->greeted && (self->deaf || unread > 0);
    return fail(self, stopped_reading ? FAULT_STOPPED_READING : FAULT_TIMEOUT, limit);
}

void bot_tell(bot *self, const char *command)
{
    char *end = stpcpy(self->unsent + self->unsent_length, command);
    *end++ = '\n';
    self->unsent_length = (size_t)(end - self->unsent);
}

/* A pipe takes a write of this size whole, or not at all. */
static void send_commands(bot *self)
{
    self->deaf |= write(self->program.input, self->unsent, self->unsent_length) < 0;
    self->unsent_length = 0;
}

/* False at the end of its output. */
static bool read_replies(bot *self)
{
    reply_buffer *buffer = &self->replies;
    ssize_t count = read(self->program.output, buffer->bytes + buffer->length,
                         sizeof buffer->bytes - buffer->length);
    buffer->length += count > 0 ? (size_t)count : 0;
    return count > 0 || (count < 0 && (errno == EAGAIN || errno == EINTR));
}

/* Sends the command in `failure.asked`. A reply that is there when we look counts, however late
 * we look: a tournament that was suspended costs nobody a game. */
static bot_reply ask(bot *self, int limit, cpz_line *reply)
{
    bot_tell(self, self->failure.asked);
    send_commands(self);
    double deadline = cli_now() + limit / 1000.0;
    struct pollfd streams[] = {{.fd = self->program.output, .events = POLLIN},
                               {.fd = self->program.errors, .events = POLLIN}};
    ssize_t errors_count = 0;
    for (int wait = 1; !protocol_next_reply(&self->replies, reply);) {
        if (self->replies.length == PROTOCOL_REPLY_LIMIT)
            return fail(self, FAULT_FLOODED_OUTPUT, PROTOCOL_REPLY_LIMIT);
        if (interruption_came())
            return BOT_INTERRUPTED;
        if (wait == 0)
            return fail_for_time(self, limit);
        wait = wait_before(deadline);
        if (poll(streams, 2, wait) <= 0)
            continue;
        ssize_t count = streams[1].revents ? read_errors(self) : 0;
        errors_count += count > 0 ? count : 0;
        if (errors_count > BOT_ERRORS_LIMIT)
            return fail(self, FAULT_FLOODED_ERRORS, BOT_ERRORS_LIMIT);
        if (streams[0].revents && !read_replies(self))
            return fail_for_ending(self);
    }
    return BOT_ANSWERED;
}

static bool runner_found_no_play(const bot *self, const cpz_line *reply)
{
    return self->entrant->kind == PLAYER_PYTHON && reply->length == strlen(RUNNER_FOUND_NO_PLAY) &&
           memcmp(reply->text, RUNNER_FOUND_NO_PLAY, reply->length) == 0;
}

bot_reply bot_greet(bot *self)
{
    if (self->greeted)
        return BOT_ANSWERED;
    cpz_line reply;
    cpz_line name;
    memcpy(self->failure.asked, PROTOCOL_GREETING, sizeof PROTOCOL_GREETING);
    bot_reply result = ask(self, START_TIME_BASE + START_TIME_MOVES * self->move_time, &reply);
    if (result != BOT_ANSWERED)
        return result;
    if (runner_found_no_play(self, &reply))
        return fail(self, FAULT_NO_PLAY_FUNCTION, 0);
    if (!protocol_read_greeting(&reply, &name))
        return fail_for_reply(self, FAULT_BAD_GREETING, &reply);
    cpz_printable_format(self->own_name, sizeof self->own_name, name.text, name.length);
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
    bot_tell(self, PROTOCOL_NEW_GAME);
}

bot_reply bot_ask_move(bot *self, const cpz_guerra_view *view, cpz_guerra_move *move)
{
    cpz_line reply;
    protocol_question(self->failure.asked, view);
    double started = cli_now();
    bot_reply result = ask(self, self->move_time, &reply);
    double seconds = cli_now() - started;
    if (seconds > self->slowest_move)
        self->slowest_move = seconds;
    if (result == BOT_ANSWERED && !protocol_read_move(&reply, view, move))
        return fail_for_reply(self, FAULT_ILLEGAL_MOVE, &reply);
    return result;
}

void bot_dismiss(bot *self)
{
    if (!bot_is_running(self))
        return;
    bot_tell(self, PROTOCOL_QUIT);
    send_commands(self);
    kept_close_input(&self->program);
}

void bot_stop(bot *self, double deadline)
{
    if (!bot_is_running(self))
        return;
    read_last_words(self, deadline);
    kept_end(&self->program);
}
