#include "profile/fact.h"

#include "session/seating.h"

#include <limits.h>
#include <string.h>

/* So that a line that is cut short is never taken for a whole one. */
#define ENDING " ."
#define COUNT(array) (int)(sizeof(array) / sizeof *(array))
#define TAKE_ONE_OF(in, words) take_one_of(in, words, COUNT(words))

static const char *const kinds[] = {"game",      "puzzle",    "setting",
                                    "old-total", "old-rungs", "old-grade"};
static const char *const states[] = {"open", "left", "over"};
static const char *const results[] = {"won", "lost", "drawn", "playing", "old"};
static const char *const settings[] = {"name", "level", "dice", "target", "coach"};
static const char *const figures[] = {"games", "helped_games", "matches", "helped_matches"};

/* Sums of the largest totals, and times in seconds, then still fit their types. */
static const uint64_t most_total = 999999999;
static const uint64_t most_time = INT64_MAX / 2;

uint64_t cpz_fact_hash(uint64_t start, cpz_span text)
{
    uint64_t hash = start ^ 0xcbf29ce484222325; /* FNV-1a */
    for (size_t i = 0; i < text.length; i++)
        hash = (hash ^ (unsigned char)text.text[i]) * 0x100000001b3;
    return (hash ^ hash >> 32) * 0x9e3779b97f4a7c15;
}

static uint64_t key_of(cpz_fact_kind kind, int detail)
{
    return cpz_fact_hash((uint64_t)detail << 8, cpz_span_of(kinds[kind]));
}

uint64_t cpz_fact_key_of_setting(cpz_fact_setting setting)
{
    return key_of(CPZ_FACT_SETTING, (int)setting);
}

/* Takes a line's words, and remembers the first that is wrong. */
typedef struct reader {
    cpz_span rest;
    cpz_span word; /* the last one taken, or the wrong one */
    bool failed;
} reader;

/* Plain spaces only: cpz_span_take_word would double the time that a large profile takes. */
static cpz_span take(reader *in)
{
    if (in->failed)
        return (cpz_span){in->rest.text, 0};
    const char *start = in->rest.text;
    const char *end = start + in->rest.length;
    while (start < end && *start == ' ')
        start++;
    const char *space = memchr(start, ' ', (size_t)(end - start));
    const char *stop = space ? space : end;
    in->rest = (cpz_span){stop, (size_t)(end - stop)};
    in->failed = stop == start;
    return in->word = (cpz_span){start, (size_t)(stop - start)};
}

static void require(reader *in, bool condition)
{
    in->failed = in->failed || !condition;
}

static bool is(cpz_span word, const char *text)
{
    return word.length > 0 && word.text[0] == text[0] && strlen(text) == word.length &&
           memcmp(word.text, text, word.length) == 0;
}

static uint8_t take_one_of(reader *in, const char *const *words, int count)
{
    cpz_span word = take(in);
    while (count > 1 && !is(word, words[count - 1]))
        count--;
    require(in, is(word, words[count - 1]));
    return (uint8_t)(count - 1);
}

static uint64_t take_number(reader *in, uint64_t least, uint64_t most)
{
    uint64_t number = least;
    require(in, cpz_span_read_digits(take(in), &number) && number >= least && number <= most);
    return in->failed ? least : number;
}

static int value_of_hex_digit(char digit)
{
    return digit >= '0' && digit <= '9'   ? digit - '0'
           : digit >= 'A' && digit <= 'F' ? digit - 'A' + 10
                                          : -1;
}

/* Anyone's text is one word: in quotes, with `%20` for a space and the like. */
static void take_text(reader *in, char *text, size_t size)
{
    cpz_span word = take(in);
    size_t length = 0;
    require(in, word.length >= 2 && word.text[0] == '"' && word.text[word.length - 1] == '"');
    for (size_t i = 1; !in->failed && i + 1 < word.length; i++) {
        int byte = (unsigned char)word.text[i];
        if (byte == '%') {
            int high = i + 3 < word.length ? value_of_hex_digit(word.text[++i]) : -1;
            int low = high >= 0 ? value_of_hex_digit(word.text[++i]) : -1;
            byte = low >= 0 ? high * 16 + low : 0;
        }
        require(in, byte != 0 && length + 1 < size);
        if (!in->failed)
            text[length++] = (char)byte;
    }
    text[length] = '\0';
}

static void write_word(cpz_writer *line, const char *word)
{
    cpz_write_string(line, line->length > 0 ? " " : "");
    cpz_write_string(line, word);
}

static void write_number(cpz_writer *line, uint64_t number)
{
    cpz_write_char(line, ' ');
    cpz_write_digits(line, number);
}

static void write_text(cpz_writer *line, const char *text)
{
    write_word(line, "\"");
    for (; *text; text++) {
        unsigned char byte = (unsigned char)*text;
        const char escaped[] = {'%', "0123456789ABCDEF"[byte / 16], "0123456789ABCDEF"[byte % 16],
                                0};
        if (byte <= ' ' || byte == '%' || byte == 0x7f)
            cpz_write_string(line, escaped);
        else
            cpz_write_char(line, *text);
    }
    cpz_write_char(line, '"');
}

static void take_seating(reader *in, cpz_session_seating *seating)
{
    take_text(in, seating->player, sizeof seating->player);
    for (int seat = 0; seat < CPZ_SESSION_SEATS; seat++)
        take_text(in, seating->names[seat], CPZ_SESSION_NAME_SIZE);
}

static uint8_t take_level(reader *in, const char *game)
{
    int level = (int)take_number(in, 0, CPZ_SESSION_OTHER);
    require(in, cpz_session_is_level(game, level));
    return (uint8_t)level;
}

static uint16_t place_in(cpz_span line, const char *place)
{
    return (uint16_t)(place - line.text);
}

static void take_game(reader *in, cpz_fact *fact, const char *game, cpz_span line)
{
    cpz_session_seating seating;
    fact->time = take_number(in, 0, most_time);
    fact->value = take_number(in, 1, UINT64_MAX);
    fact->key = take_number(in, 0, UINT64_MAX);
    fact->state = TAKE_ONE_OF(in, states);
    fact->result = TAKE_ONE_OF(in, results);
    fact->level = take_level(in, game);
    fact->text_at = place_in(line, in->rest.text);
    take_seating(in, &seating);
    if (fact->level == CPZ_SESSION_AUTO)
        fact->rung = (uint8_t)cpz_session_rung_of(cpz_span_of(seating.player));
    require(in, fact->level == CPZ_SESSION_AUTO
                    ? fact->rung > 0
                    : (fact->level == CPZ_SESSION_OTHER) == (seating.player[0] != '\0'));
    take_one_of(in, &game, 1);
    take_number(in, 0, UINT64_MAX);
    int help = cpz_session_read_help(take(in));
    require(in, help >= 0 && is(take(in), "|"));
    const char *end = in->rest.text + in->rest.length;
    const char *moves = memchr(in->rest.text, '|', in->rest.length);
    require(in, moves != NULL);
    if (!moves || in->failed)
        return;
    do
        moves++;
    while (moves < end && *moves == ' ');
    fact->help = (uint8_t)help;
    fact->moves_at = place_in(line, moves);
    fact->moves_length = (uint16_t)(end - moves);
    in->rest.length = 0;
}

static void take_setting(reader *in, cpz_fact *fact, const char *game, cpz_span line)
{
    static const uint64_t most[CPZ_SETTINGS] = {[CPZ_SETTING_LEVEL] = CPZ_SESSION_AUTO,
                                                [CPZ_SETTING_DICE] = CPZ_FLIP_DICE,
                                                [CPZ_SETTING_TARGET] = CPZ_FLIP_MAX_TARGET,
                                                [CPZ_SETTING_COACH] = 1};
    fact->time = take_number(in, 0, most_time);
    cpz_fact_setting setting = TAKE_ONE_OF(in, settings);
    fact->key = cpz_fact_key_of_setting(setting);
    fact->text_at = place_in(line, in->rest.text);
    if (setting == CPZ_SETTING_NAME)
        take_text(in, (char[CPZ_SESSION_NAME_SIZE]){0}, CPZ_SESSION_NAME_SIZE);
    else
        fact->value = take_number(in, setting != CPZ_SETTING_COACH, most[setting]);
    require(in, setting != CPZ_SETTING_LEVEL || cpz_session_is_level(game, (int)fact->value));
}

static size_t take_rungs(reader *in, int rungs[CPZ_PROFILE_RUNGS])
{
    size_t count = 0;
    while (!in->failed && in->rest.length > 0 && count < CPZ_PROFILE_RUNGS)
        rungs[count++] = (int)take_number(in, 1, CPZ_FLIP_SKILLS);
    return count;
}

static void take_fact(reader *in, cpz_fact *fact, const char *game, cpz_span line)
{
    fact->kind = TAKE_ONE_OF(in, kinds);
    switch (fact->kind) {
    case CPZ_FACT_GAME:
        take_game(in, fact, game, line);
        break;
    case CPZ_FACT_PUZZLE:
        fact->time = take_number(in, 0, most_time);
        fact->key = cpz_fact_hash(0, take(in));
        fact->result = take_one_of(in, results, CPZ_FACT_LOST + 1);
        break;
    case CPZ_FACT_SETTING:
        take_setting(in, fact, game, line);
        break;
    case CPZ_FACT_OLD_TOTAL:
        fact->level = take_level(in, game);
        fact->help = TAKE_ONE_OF(in, figures);
        fact->result = take_one_of(in, results, CPZ_FACT_DRAWN + 1);
        fact->value = take_number(in, 0, most_total);
        fact->key = key_of(fact->kind, fact->level << 8 | fact->help << 4 | fact->result);
        break;
    default:
        fact->key = key_of(fact->kind, 0);
        fact->value = take_number(in, 0, INT_MAX);
        fact->text_at = place_in(line, in->rest.text);
        if (fact->kind == CPZ_FACT_OLD_RUNGS) {
            fact->rung = (uint8_t)cpz_flip_auto_skill(&(int){(int)fact->value}, 0);
            take_rungs(in, (int[CPZ_PROFILE_RUNGS]){0});
        }
    }
    if (in->rest.length > 0) {
        take(in);
        in->failed = true;
    }
}

static reader reader_from(const cpz_fact *fact)
{
    return (reader){
        .rest = {fact->line + fact->text_at, fact->length - strlen(ENDING) - fact->text_at}};
}

cpz_status cpz_fact_parse(cpz_fact **fact, cpz_budget *budget, const char *game, cpz_span line,
                          cpz_error *error)
{
    const size_t ending = strlen(ENDING);
    cpz_fact head = {.length = (uint16_t)line.length};
    reader in = {.word = line,
                 .failed = line.length < ending || line.length >= CPZ_FACT_LINE_SIZE ||
                           memcmp(line.text + line.length - ending, ENDING, ending) != 0 ||
                           memchr(line.text, '\0', line.length)};
    if (!in.failed) {
        in.rest = (cpz_span){line.text, line.length - ending};
        take_fact(&in, &head, game, line);
    }
    if (in.failed)
        return CPZ_REFUSE(error, CPZ_BAD_INPUT, .code = CPZ_ERROR_PROFILE_DAMAGED,
                          .text = {in.word.length > 0 ? in.word : line},
                          .pattern = CPZ_PATTERN("it is damaged: \"{text0}\" is missing or wrong"));
    if (!(*fact = cpz_allocate(budget, 1, sizeof head + line.length)))
        return budget->failure;
    **fact = head;
    memcpy((*fact)->line, line.text, line.length);
    return CPZ_OK;
}

void cpz_fact_free(cpz_budget *budget, cpz_fact *fact)
{
    cpz_release(budget, fact, 1, sizeof *fact + fact->length);
}

cpz_span cpz_fact_read_seating(const cpz_fact *game, cpz_session_seating *seating)
{
    reader in = reader_from(game);
    seating->level = game->level;
    take_seating(&in, seating);
    return cpz_span_trim(in.rest);
}

void cpz_fact_read_name(const cpz_fact *setting, char name[CPZ_SESSION_NAME_SIZE])
{
    reader in = reader_from(setting);
    take_text(&in, name, CPZ_SESSION_NAME_SIZE);
}

size_t cpz_fact_read_rungs(const cpz_fact *old_rungs, int rungs[CPZ_PROFILE_RUNGS])
{
    reader in = reader_from(old_rungs);
    return take_rungs(&in, rungs);
}

void cpz_fact_write_game(cpz_writer *line, const cpz_fact *head, const cpz_session_seating *seating,
                         cpz_span session)
{
    write_word(line, kinds[CPZ_FACT_GAME]);
    write_number(line, head->time);
    write_number(line, head->value);
    write_number(line, head->key);
    write_word(line, states[head->state]);
    write_word(line, results[head->result]);
    write_number(line, (uint64_t)seating->level);
    write_text(line, seating->player);
    write_text(line, seating->names[0]);
    write_text(line, seating->names[1]);
    cpz_write_char(line, ' ');
    for (size_t i = 0; i < session.length; i++)
        cpz_write_char(line, session.text[i]);
    cpz_write_string(line, ENDING);
}

void cpz_fact_write_puzzle(cpz_writer *line, uint64_t time, const char *position, bool solved)
{
    write_word(line, kinds[CPZ_FACT_PUZZLE]);
    write_number(line, time);
    write_word(line, position);
    write_word(line, results[solved ? CPZ_FACT_WON : CPZ_FACT_LOST]);
    cpz_write_string(line, ENDING);
}

void cpz_fact_write_setting(cpz_writer *line, uint64_t time, cpz_fact_setting setting, int number,
                            const char *name)
{
    write_word(line, kinds[CPZ_FACT_SETTING]);
    write_number(line, time);
    write_word(line, settings[setting]);
    if (setting == CPZ_SETTING_NAME)
        write_text(line, name);
    else
        write_number(line, (uint64_t)number);
    cpz_write_string(line, ENDING);
}

bool cpz_moves_continue(cpz_span moves, cpz_span earlier)
{
    return moves.length >= earlier.length &&
           memcmp(moves.text, earlier.text, earlier.length) == 0 &&
           (earlier.length == 0 || moves.length == earlier.length ||
            moves.text[earlier.length] == ' ');
}

/* Which of two facts with the same key and moves stands: the higher. */
static uint64_t precedence(const cpz_fact *fact)
{
    switch (fact->kind) {
    case CPZ_FACT_GAME:
        return (uint64_t)fact->state << 16 | (uint64_t)fact->help << 8 | fact->result;
    case CPZ_FACT_PUZZLE:
        return 0;
    case CPZ_FACT_SETTING:
        return fact->time;
    default:
        return (uint64_t)fact->rung << 32 | fact->value;
    }
}

bool cpz_fact_covers(const cpz_fact *fact, const cpz_fact *other)
{
    if (fact->key != other->key || fact->kind != other->kind ||
        !cpz_moves_continue(cpz_fact_moves(fact), cpz_fact_moves(other)))
        return false;
    if (fact->moves_length != other->moves_length)
        return true;
    if (precedence(fact) != precedence(other))
        return precedence(fact) > precedence(other);
    if (fact->time != other->time)
        return fact->time < other->time;
    return fact->length != other->length ? fact->length > other->length
                                         : memcmp(fact->line, other->line, fact->length) <= 0;
}
