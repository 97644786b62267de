#include "terminal/keys.h"

#include <cardpuzzle/text.h>

#include <string.h>

enum {
    ESC = 27,
    UNKNOWN_CHARACTER = 0xFFFD,
    /* How long a slow line may stall within a sequence, and within a paste. */
    SEQUENCE_MILLISECONDS = 500,
    PASTE_MILLISECONDS = 3000,
    PASTE_BEGINS = 200,
    PASTE_ENDS = 201,
    MOST_NUMBERS = 3,
    LARGEST_NUMBER = 9999,
    /* A mouse report's first number is 0 for the left button, but for these: Shift, Alt, Ctrl. */
    MOUSE_MODIFIERS = 4 | 8 | 16
};

static const console_event nothing = {.key = CONSOLE_KEY_IGNORED};

static int take_byte(console_keyboard *keyboard, int milliseconds)
{
    int byte = keyboard->unread ? keyboard->unread : keyboard->read_byte(milliseconds);
    keyboard->unread = 0;
    return byte;
}

static int patience(const console_keyboard *keyboard)
{
    int usual = keyboard->pasting ? PASTE_MILLISECONDS : SEQUENCE_MILLISECONDS;
    return keyboard->escape_milliseconds > usual ? keyboard->escape_milliseconds : usual;
}

/* Within an event. An ESC always begins another, so it cuts this one short as silence does. */
static int next_byte(console_keyboard *keyboard)
{
    int byte = take_byte(keyboard, patience(keyboard));
    keyboard->unread = byte == ESC ? ESC : 0;
    return byte == ESC ? -1 : byte;
}

static int read_character(console_keyboard *keyboard, int first)
{
    if (first == '\0')
        return CONSOLE_KEY_IGNORED;
    if (first < 0x80)
        return first == '\r' ? CONSOLE_KEY_ENTER : first == '\b' ? CONSOLE_KEY_BACKSPACE : first;
    char bytes[CPZ_UTF8_MAX] = {(char)first};
    for (size_t length = 1; length < CPZ_UTF8_MAX;) {
        uint32_t character;
        int byte = next_byte(keyboard);
        if (byte < 0x80)
            break;
        bytes[length++] = (char)byte;
        if (cpz_utf8_decode(&character, bytes, length) == length)
            return (int)character;
    }
    return UNKNOWN_CHARACTER;
}

static console_event click(int button, int column, int row)
{
    if ((button & ~MOUSE_MODIFIERS) != 0)
        return nothing;
    return (console_event){.key = CONSOLE_KEY_CLICK, .row = row - 1, .column = column - 1};
}

/* What follows ESC [ or ESC O: signs and numbers, up to a final letter. */
static console_event read_sequence(console_keyboard *keyboard, int opener)
{
    int numbers[MOST_NUMBERS] = {0};
    int byte = next_byte(keyboard);
    int first = byte;
    int length = 0;
    /* Only rxvt ends a key with $, and nothing that we ask for has one inside. */
    for (int place = 0; byte >= ' ' && byte < '@' && byte != '$'; byte = next_byte(keyboard)) {
        length += length < LARGEST_NUMBER;
        if (byte == ';' && place < MOST_NUMBERS - 1)
            place++;
        else if (byte >= '0' && byte <= '9' && numbers[place] <= LARGEST_NUMBER)
            numbers[place] = 10 * numbers[place] + byte - '0';
    }
    if (byte == '~' && length == 3 && (numbers[0] == PASTE_BEGINS || numbers[0] == PASTE_ENDS))
        keyboard->pasting = numbers[0] == PASTE_BEGINS;
    if (first == '<' && byte == 'M')
        return click(numbers[0], numbers[1], numbers[2]);
    if (byte != first)
        return nothing;
    if (byte >= 'A' && byte <= 'D')
        return (console_event){.key = (int[]){CONSOLE_KEY_UP, CONSOLE_KEY_DOWN, CONSOLE_KEY_RIGHT,
                                              CONSOLE_KEY_LEFT}[byte - 'A']};
    if (opener == 'O') /* the keypad: Enter, then * + , - . / and the digits, each 64 places on */
        return byte == 'M' || (byte >= 'j' && byte <= 'y')
                   ? (console_event){.key = read_character(keyboard, byte - 64)}
                   : nothing;
    if (byte == '[') /* F1 to F5 on the Linux console */
        next_byte(keyboard);
    if (byte != 'M')
        return nothing;
    for (int i = 0; i < MOST_NUMBERS; i++) /* the older form of a mouse report */
        numbers[i] = next_byte(keyboard) - ' ';
    return click(numbers[0], numbers[1], numbers[2]);
}

static console_event read_escape(console_keyboard *keyboard)
{
    int byte = ESC;
    int escapes = 0;
    for (; byte == ESC; escapes++)
        byte = take_byte(keyboard,
                         keyboard->pasting ? patience(keyboard) : keyboard->escape_milliseconds);
    if (byte < 0)
        return (console_event){.key = CONSOLE_KEY_ESCAPE};
    /* Alt puts an ESC before whatever the key sends. */
    if (byte == '[' || (byte == 'O' && !keyboard->pasting)) {
        console_event event = read_sequence(keyboard, byte);
        return escapes == 1 ? event : nothing;
    }
    /* These open a terminal's answer to a question, which BEL or ESC \ ends. */
    bool opens_answer = byte != '\0' && strchr("]P_^X", byte);
    while (opens_answer && next_byte(keyboard) >= ' ')
        continue;
    read_character(keyboard, byte);
    return nothing;
}

console_event console_decode_event(console_keyboard *keyboard, int milliseconds)
{
    int byte = take_byte(keyboard, keyboard->pasting ? patience(keyboard) : milliseconds);
    if (byte < 0) {
        keyboard->pasting = false;
        return (console_event){.key = CONSOLE_NO_KEY};
    }
    bool pasted = keyboard->pasting;
    console_event event = byte == ESC ? read_escape(keyboard)
                                      : (console_event){.key = read_character(keyboard, byte)};
    event.pasted = pasted || keyboard->pasting;
    return event;
}
