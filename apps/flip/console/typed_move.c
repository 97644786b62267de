/* People answer in the words that they read: "flip a 3 to a 4", "toma 1+2", or only the change. The
 * first word says what kind of move it is, and the digits say the rest. */
#include "console/typed_move.h"

#include "os/system.h"

#include <ctype.h>
#include <string.h>

/* "Play" is the name that the game's older rules give to a trash. */
static const struct {
    const char *stem;
    char letter;
} verbs[] = {{"flip", 'f'}, {"volte", 'f'}, {"trash", 't'}, {"descart", 't'}, {"play", 't'},
             {"jug", 't'},  {"jueg", 't'},  {"take", 'c'},  {"tom", 'c'}};

int flip_key_in_notation(int key)
{
    return key == tr("flip")[0] ? 'f' : key == tr("trash")[0] ? 't' : key;
}

static bool starts_with(const char *text, const char *start)
{
    return strncasecmp(text, start, strlen(start)) == 0;
}

static bool has_word(const char *text, const char *start)
{
    for (const char *each = text; *each; each++)
        if ((each == text || !isalpha((unsigned char)each[-1])) && starts_with(each, start))
            return true;
    return false;
}

/* The letter of the notation that the text starts by naming, or 0. */
static char kind_of_move(const char *text, bool change_is_owed)
{
    for (size_t i = 0; i < sizeof verbs / sizeof *verbs; i++)
        if (starts_with(text, verbs[i].stem))
            return verbs[i].letter;
    if (isalpha((unsigned char)text[0]) && !isalpha((unsigned char)text[1]))
        return (char)flip_key_in_notation(tolower((unsigned char)text[0]));
    bool is_change = isdigit((unsigned char)*text) || strcmp(text, "-") == 0 ||
                     has_word(text, "change") || has_word(text, "cambio");
    return change_is_owed && is_change ? 'c' : 0;
}

static bool are_opposite_faces(char first, char second)
{
    return (first - '0') + (second - '0') == CPZ_FLIP_FACES + 1;
}

/* What it cannot make sense of is left as it is, for the library to refuse. */
static console_phrase in_notation(const char *typed, bool change_is_owed)
{
    char faces[CONSOLE_TEXT_SIZE] = "";
    const console_phrase before_remark = console_phrase_of("%.*s", (int)strcspn(typed, "("), typed);
    const char *words = before_remark.text;
    char letter = kind_of_move(words, change_is_owed);
    for (const char *each = words; *each; each++)
        if (isdigit((unsigned char)*each))
            console_append(faces, sizeof faces, "%c", *each);
    bool is_denied = has_word(words, "no") || has_word(words, "sin ") || has_word(words, "nada");
    bool is_none = is_denied || strchr(words, '-');
    bool is_marked =
        (has_word(words, "mar") && !is_denied) || strchr(words, '\'') || strstr(words, "’");
    if (letter == 'f' && strlen(faces) == 2 && are_opposite_faces(faces[0], faces[1]))
        faces[1] = '\0';
    if (letter == 'c' && (*faces ? strcmp(faces, "0") == 0 : is_none))
        return console_phrase_of("c-");
    if (!letter || !*faces || !strchr("ftc", letter) || (letter == 'c' && is_none))
        return console_phrase_of("%s", typed);
    return console_phrase_of("%c%s%s", letter, faces, is_marked ? "'" : "");
}

/* A sentence such as "Ana flips a 3 to a 4." is matched whole, since a name may hold anything. */
static bool is_announced_as(const play_table *table, cpz_flip_move *move, const char *typed)
{
    cpz_flip_step step = flip_now(table);
    cpz_flip_move moves[CPZ_FLIP_MAX_MOVES];
    for (size_t i = cpz_flip_position_moves(&step.position, moves); i-- > 0;) {
        *move = step.move = moves[i];
        console_phrase sentence = flip_words_for_step(table, &step);
        if (starts_with(sentence.text, typed) &&
            strlen(typed) + strlen(".") >= strlen(sentence.text))
            return true;
    }
    return false;
}

bool flip_read_typed_move(const play_table *table, cpz_flip_move *move, const char *typed)
{
    if (is_announced_as(table, move, typed))
        return true;
    cpz_flip_step now = flip_now(table);
    console_phrase text = in_notation(typed, now.position.trashed);
    cpz_error error;
    if (cpz_flip_move_parse(move, text.text, strlen(text.text), &error) != CPZ_OK) {
        console_refuse_for(table->ui, &error);
        return false;
    }
    /* A trash needs no mark where only a marked die shows that face. */
    if (move->action == CPZ_FLIP_TRASH && now.position.other.unmarked.count[move->face - 1] == 0)
        move->marked = true;
    return flip_allows(table, move);
}
