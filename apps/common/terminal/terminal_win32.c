/* The Windows console, through its own calls: they need no library and no escape codes. */
#include "terminal/terminal.h"

#include "os/page.h"
#include "os/windows/native.h"

#include <stdlib.h>

/* The console's sixteen colours. */
enum {
    BLACK,
    BLUE,
    GREEN,
    CYAN,
    RED,
    YELLOW = 6,
    SILVER,
    BRIGHT,
    GREY = BLACK | BRIGHT,
    WHITE = SILVER | BRIGHT,
    COLOURS,
    USUAL = COLOURS,
    REPLACEMENT_CHARACTER = 0xFFFD
};

static const struct look {
    int ink;
    int paper;
    bool stands_out; /* in reverse, where there is no colour */
} looks[CANVAS_STYLES] = {
    [CANVAS_PLAIN] = {USUAL, USUAL, false},
    [CANVAS_STRONG] = {USUAL | BRIGHT, USUAL, false},
    [CANVAS_FAINT] = {GREY, USUAL, false},
    [CANVAS_ACCENT] = {CYAN | BRIGHT, USUAL, false},
    [CANVAS_WARNING] = {RED | BRIGHT, USUAL, false},
    [CANVAS_RED] = {RED | BRIGHT, USUAL, false},
    [CANVAS_BAR] = {WHITE, BLUE, true},
    [CANVAS_CURSOR] = {BLACK, CYAN | BRIGHT, true},
    [CANVAS_CHOSEN] = {BLACK, GREEN, false},
    [CANVAS_FACE] = {BLACK, WHITE, false},
    [CANVAS_RED_FACE] = {RED, WHITE, false},
    [CANVAS_MARKED_FACE] = {BLACK, YELLOW | BRIGHT, false},
    [CANVAS_CARD_BACK] = {WHITE, BLUE, false},
};

static DWORD first_mode;
static int usual_ink;
static int usual_paper;
static bool coloured;
static SMALL_RECT drawn_window;

static SMALL_RECT window(void)
{
    CONSOLE_SCREEN_BUFFER_INFO page = {0};
    GetConsoleScreenBufferInfo(os_handle_of(stdout), &page);
    return page.srWindow;
}

cli_exit console_terminal_open(void)
{
    CONSOLE_SCREEN_BUFFER_INFO page = {.wAttributes = SILVER};
    const char *refusal = getenv("NO_COLOR");
    coloured = !(refusal && *refusal);
    GetConsoleScreenBufferInfo(os_handle_of(stdout), &page);
    usual_ink = page.wAttributes % COLOURS;
    usual_paper = page.wAttributes / COLOURS % COLOURS;
    GetConsoleMode(os_handle_of(stdin), &first_mode);
    /* The extended flags leave out Quick Edit, which would keep the mouse for selecting text. */
    SetConsoleMode(os_handle_of(stdin), ENABLE_PROCESSED_INPUT | ENABLE_MOUSE_INPUT |
                                            ENABLE_WINDOW_INPUT | ENABLE_EXTENDED_FLAGS);
    os_open_second_page();
    drawn_window = window();
    return CLI_DONE;
}

void console_terminal_close(void)
{
    os_close_second_page();
    SetConsoleMode(os_handle_of(stdin), first_mode);
}

static console_size size_of(SMALL_RECT area)
{
    return (console_size){area.Bottom - area.Top + 1, area.Right - area.Left + 1};
}

console_size console_terminal_size(void)
{
    return size_of(window());
}

static WORD attributes_of(canvas_style style)
{
    struct look look = looks[style];
    if (!coloured && look.stands_out)
        return (WORD)(usual_paper + usual_ink * COLOURS);
    if (!coloured)
        look = looks[CANVAS_PLAIN];
    bool on_light_paper = look.paper == USUAL && (usual_paper == WHITE || usual_paper == SILVER);
    if (on_light_paper && look.ink != GREY)
        look.ink &= ~BRIGHT;
    int ink = look.ink & USUAL ? usual_ink | (look.ink & BRIGHT) : look.ink;
    return (WORD)(ink + (look.paper == USUAL ? usual_paper : look.paper) * COLOURS);
}

/* A console's cell holds one unit of UTF-16, so a letter is joined with its accents if it can be.
 */
static WCHAR unit_of(const canvas_cell *cell)
{
    WCHAR parts[CANVAS_CELL_CHARACTERS];
    WCHAR joined[CANVAS_CELL_CHARACTERS];
    int count = 0;
    for (; count < CANVAS_CELL_CHARACTERS && cell->characters[count]; count++) {
        uint32_t character = cell->characters[count];
        parts[count] = (WCHAR)(character == (WCHAR)character ? character : REPLACEMENT_CHARACTER);
    }
    if (count > 1 && FoldStringW(MAP_PRECOMPOSED, parts, count, joined, ARRAYSIZE(joined)) > 0)
        return joined[0];
    if (count == 0)
        return ' ';
    /* The old console's fonts lack these two, and it does not borrow from others. */
    return parts[0] == L'▶' ? L'►' : parts[0] == L'✓' ? L'√' : parts[0];
}

static void copy_row(CHAR_INFO *shown, const canvas_cell *cells, int count)
{
    for (int i = 0; i < count; i++) {
        shown[i] = (CHAR_INFO){{unit_of(&cells[i])}, attributes_of(cells[i].style)};
        if (i > 0 && !cells[i].characters[0] && cells[i - 1].characters[0] <= UINT16_MAX) {
            shown[i] = shown[i - 1];
            shown[i - 1].Attributes |= COMMON_LVB_LEADING_BYTE;
            shown[i].Attributes |= COMMON_LVB_TRAILING_BYTE;
        }
    }
}

/* The whole window is written each time, and the console works out what has changed. */
void console_terminal_draw(const canvas *picture, console_size margin)
{
    SMALL_RECT area = drawn_window = window();
    console_size size = size_of(area);
    size_t count = (size_t)size.rows * (size_t)size.columns;
    CHAR_INFO *cells = picture ? malloc(count * sizeof *cells) : NULL;
    if (!cells)
        return;
    for (size_t i = 0; i < count; i++)
        cells[i] = (CHAR_INFO){{' '}, attributes_of(CANVAS_PLAIN)};
    for (int row = 0; row < CANVAS_ROWS && margin.rows + row < size.rows; row++)
        copy_row(&cells[(margin.rows + row) * size.columns + margin.columns], picture->cells[row],
                 min(CANVAS_COLUMNS, size.columns - margin.columns));
    /* A change of size can bring the cursor back. */
    SetConsoleCursorInfo(os_handle_of(stdout), &(CONSOLE_CURSOR_INFO){.dwSize = 1});
    WriteConsoleOutputW(os_handle_of(stdout), cells, (COORD){(SHORT)size.columns, (SHORT)size.rows},
                        (COORD){0, 0}, &area);
    free(cells);
}

static int key_of(const KEY_EVENT_RECORD *stroke)
{
    WCHAR unit = stroke->uChar.UnicodeChar;
    /* A character typed by its number comes as Alt is let go. */
    if (!stroke->bKeyDown)
        return stroke->wVirtualKeyCode == VK_MENU ? unit : CONSOLE_NO_KEY;
    switch (stroke->wVirtualKeyCode) {
    case VK_UP:
        return CONSOLE_KEY_UP;
    case VK_DOWN:
        return CONSOLE_KEY_DOWN;
    case VK_LEFT:
        return CONSOLE_KEY_LEFT;
    case VK_RIGHT:
        return CONSOLE_KEY_RIGHT;
    case VK_BACK:
        return CONSOLE_KEY_BACKSPACE;
    default:
        if (IS_HIGH_SURROGATE(unit) || IS_LOW_SURROGATE(unit))
            return CONSOLE_KEY_IGNORED;
        return unit == '\r' ? CONSOLE_KEY_ENTER : unit;
    }
}

static console_event click_of(const MOUSE_EVENT_RECORD *mouse)
{
    if (mouse->dwEventFlags & ~(DWORD)DOUBLE_CLICK ||
        !(mouse->dwButtonState & FROM_LEFT_1ST_BUTTON_PRESSED))
        return (console_event){.key = CONSOLE_NO_KEY};
    return (console_event){.key = CONSOLE_KEY_CLICK,
                           .row = mouse->dwMousePosition.Y - drawn_window.Top,
                           .column = mouse->dwMousePosition.X - drawn_window.Left};
}

/* A window that shrinks within its page sends no event. */
static bool has_new_size(void)
{
    console_size drawn = size_of(drawn_window);
    console_size size = console_terminal_size();
    return size.rows != drawn.rows || size.columns != drawn.columns;
}

console_event console_terminal_event(int milliseconds)
{
    HANDLE input = os_handle_of(stdin);
    console_event event = {.key = has_new_size() ? CONSOLE_KEY_REDRAW : CONSOLE_NO_KEY};
    /* Releases and moves of the mouse are passed over, but do not start the wait anew. */
    for (DWORD wait = (DWORD)milliseconds;
         event.key == CONSOLE_NO_KEY && WaitForSingleObject(input, wait) != WAIT_TIMEOUT;
         wait = 0) {
        INPUT_RECORD news;
        if (!ReadConsoleInputW(input, &news, 1, &(DWORD){0}))
            event.key = CONSOLE_KEY_HANG_UP;
        else if (news.EventType == KEY_EVENT)
            event.key = key_of(&news.Event.KeyEvent);
        else if (news.EventType == MOUSE_EVENT)
            event = click_of(&news.Event.MouseEvent);
        else if (news.EventType == WINDOW_BUFFER_SIZE_EVENT)
            event.key = CONSOLE_KEY_REDRAW;
    }
    return event;
}
