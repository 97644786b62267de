/* People answer in the words that they read: "flip a 3 to a 4", "toma 1+2", or only the change. The
 * first word says what kind of move it is, and the digits say the rest. */
#include "console/words.h"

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

/* The letter of the notation that the text starts by naming, or 0. */
static char kind_of_move(const char *text, bool change_is_owed)
{
    for (size_t i = 0; i < sizeof verbs / sizeof *verbs; i++)
        if (starts_with(text, verbs[i].stem))
            return verbs[i].letter;
    if (isalpha((unsigned char)text[0]) && !isalpha((unsigned char)text[1]))
        return (char)flip_key_in_notation(tolower((unsigned char)text[0]));
    bool is_change = isdigit((unsigned char)*text) || strcmp(text, "-") == 0 ||
                     starts_with(text, "no ") || starts_with(text, "sin ");
    return change_is_owed && is_change ? 'c' : 0;
}

/* What it cannot make sense of is left as it is, for the library to refuse. */
static console_phrase in_notation(const char *typed, bool change_is_owed)
{
    char faces[CONSOLE_TEXT_SIZE] = "";
    char letter = kind_of_move(typed, change_is_owed);
    console_phrase words = console_phrase_of("%.*s", (int)strcspn(typed, "("), typed);
    for (char *each = words.text; *each; each++) {
        *each = (char)tolower((unsigned char)*each);
        if (isdigit((unsigned char)*each))
            console_append(faces, sizeof faces, "%c", *each);
    }
    bool is_marked = strstr(words.text, "mar") || strchr(words.text, '\'') || strstr(words.text, "’");
    bool is_none = strstr(words.text, "no ") || strstr(words.text, "sin ") ||
                   strstr(words.text, "nada") || strchr(words.text, '-');
    if (letter == 'f' && strlen(faces) == 2 && faces[0] + faces[1] == '1' + '6')
        faces[1] = '\0';
    if (letter == 'c' && (*faces ? strcmp(faces, "0") == 0 : is_none))
        return console_phrase_of("c-");
    if (!letter || !*faces || !strchr("ftc", letter) || (letter == 'c' && is_none))
        return console_phrase_of("%s", typed);
    return console_phrase_of("%c%s%s", letter, faces, is_marked ? "'" : "");
}

bool flip_read_typed_move(const play_table *table, cpz_flip_move *move, const char *typed)
{
    cpz_flip_step now = flip_now(table);
    console_phrase name = console_phrase_of("%s ", play_name(table, now.seat));
    const char *rest = typed + (starts_with(typed, name.text) ? strlen(name.text) : 0);
    if (!isalpha((unsigned char)rest[0]) || !isalpha((unsigned char)rest[1]))
        rest = typed;
    console_phrase text = in_notation(rest, now.position.trashed);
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
