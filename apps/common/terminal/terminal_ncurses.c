#include "terminal/terminal.h"

#include "cli/language.h"
#include "cli/system.h"
#include "terminal/text.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    USUAL_COLOUR = -1,
    ESCAPE_MILLISECONDS = 100,
    CONTROL_L = 12
};

static const struct look {
    short ink;
    short paper;
    attr_t in_colour;
    attr_t without_colour;
} looks[CANVAS_STYLES] = {
    [CANVAS_PLAIN] = {USUAL_COLOUR, USUAL_COLOUR, A_NORMAL, A_NORMAL},
    [CANVAS_STRONG] = {USUAL_COLOUR, USUAL_COLOUR, A_BOLD, A_BOLD},
    [CANVAS_FAINT] = {USUAL_COLOUR, USUAL_COLOUR, A_DIM, A_NORMAL},
    [CANVAS_ACCENT] = {COLOR_CYAN, USUAL_COLOUR, A_BOLD, A_BOLD},
    [CANVAS_WARNING] = {COLOR_RED, USUAL_COLOUR, A_BOLD, A_BOLD},
    [CANVAS_RED] = {COLOR_RED, USUAL_COLOUR, A_NORMAL, A_NORMAL},
    [CANVAS_BAR] = {COLOR_WHITE, COLOR_BLUE, A_BOLD, A_REVERSE},
    [CANVAS_CURSOR] = {COLOR_BLACK, COLOR_CYAN, A_NORMAL, A_REVERSE},
    [CANVAS_CHOSEN] = {COLOR_BLACK, COLOR_GREEN, A_NORMAL, A_BOLD},
    [CANVAS_FACE] = {COLOR_BLACK, COLOR_WHITE, A_NORMAL, A_NORMAL},
    [CANVAS_RED_FACE] = {COLOR_RED, COLOR_WHITE, A_NORMAL, A_NORMAL},
    [CANVAS_MARKED_FACE] = {COLOR_BLACK, COLOR_YELLOW, A_NORMAL, A_NORMAL},
    [CANVAS_CARD_BACK] = {COLOR_WHITE, COLOR_BLUE, A_NORMAL, A_NORMAL},
};

static SCREEN *terminal;
static bool coloured;
static const canvas *showing;
static struct sigaction usual_stop;
static volatile sig_atomic_t stop_asked;

static void ask_to_stop(int number)
{
    (void)number;
    stop_asked = true;
}

/* Left to ncurses, a Ctrl-Z that came during a redraw would be lost. */
static void catch_stops(void)
{
    struct sigaction action = {.sa_handler = ask_to_stop, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    if (sigaction(SIGTSTP, NULL, &usual_stop) == 0 && usual_stop.sa_handler != SIG_IGN)
        sigaction(SIGTSTP, &action, NULL);
}

/* An empty entry in the list stands for the system's own directories. */
static void add_bundled_descriptions(void)
{
    char bundled[CLI_PATH_SIZE];
    char list[2 * CLI_PATH_SIZE] = "";
    const char *given = getenv("TERMINFO_DIRS");
    if (!cli_beside_executable(bundled, "../share/cardpuzzle/terminfo"))
        return;
    console_append(list, sizeof list, "%s::%s", given ? given : "", bundled);
    setenv("TERMINFO_DIRS", list, 1);
}

static void start_colours(void)
{
    const char *refusal = getenv("NO_COLOR");
    coloured =
        !(refusal && *refusal) && has_colors() && start_color() == OK && use_default_colors() == OK;
    for (int style = 1; coloured && style < CANVAS_STYLES; style++)
        init_pair((short)style, looks[style].ink, looks[style].paper);
}

const char *console_terminal_open(void)
{
    const char *types[] = {getenv("TERM"), "xterm", "vt100"};
    add_bundled_descriptions();
    catch_stops();
    for (size_t i = 0; i < sizeof types / sizeof *types && !terminal; i++)
        if (types[i] && *types[i])
            terminal = newterm(types[i], stdout, stdin);
    if (!terminal) {
        sigaction(SIGTSTP, &usual_stop, NULL);
        return tr("no description of this terminal was found, so here is the dialogue");
    }
    cbreak();
    noecho();
    keypad(stdscr, TRUE);
    curs_set(0);
    set_escdelay(ESCAPE_MILLISECONDS);
    /* After an event that it was not asked for, ncurses would wait for a key with no time limit. */
    mousemask(ALL_MOUSE_EVENTS | REPORT_MOUSE_POSITION, NULL);
    mouseinterval(0);
    start_colours();
    return NULL;
}

/* Without the erasing, a terminal with only one page would be left showing a player's hand. */
static void give_back(void)
{
    erase();
    refresh();
    endwin();
}

void console_terminal_close(void)
{
    if (!isendwin())
        give_back();
    sigaction(SIGTSTP, &usual_stop, NULL);
    delscreen(terminal);
    terminal = NULL;
    showing = NULL;
}

static bool is_too_small(void)
{
    return COLS < CANVAS_COLUMNS || LINES < CANVAS_ROWS;
}

static void ask_for_room(void)
{
    char text[256] = "";
    char safe[sizeof text];
    console_append(text, sizeof text,
                   tr("The terminal is too small: %dx%d. Make it at least %dx%d, or use --plain."),
                   COLS, LINES, CANVAS_COLUMNS, CANVAS_ROWS);
    console_make_safe(safe, sizeof safe, text, showing->ascii);
    const char *rest = safe;
    for (int row = 0; *rest; row++) {
        console_next_line(text, sizeof text, &rest, COLS);
        mvaddstr(row, 0, text);
    }
}

static void draw_cell(int row, int column, const canvas_cell *cell)
{
    const struct look *look = &looks[cell->style];
    wchar_t characters[CANVAS_CELL_CHARACTERS + 1] = {0};
    cchar_t drawn;
    for (int i = 0; i < CANVAS_CELL_CHARACTERS; i++)
        characters[i] = (wchar_t)cell->characters[i];
    if (characters[0] &&
        setcchar(&drawn, characters, coloured ? look->in_colour : look->without_colour,
                 (short)(coloured ? cell->style : 0), NULL) == OK)
        mvadd_wch(row + (LINES - CANVAS_ROWS) / 2, column + (COLS - CANVAS_COLUMNS) / 2, &drawn);
}

void console_terminal_show(const canvas *picture)
{
    showing = picture;
    if (isendwin())
        return;
    erase();
    if (is_too_small())
        ask_for_room();
    else
        for (int row = 0; row < CANVAS_ROWS; row++)
            for (int column = 0; column < CANVAS_COLUMNS; column++)
                draw_cell(row, column, &picture->cells[row][column]);
    refresh();
}

static int redraw(void)
{
    clearok(curscr, TRUE);
    if (showing)
        console_terminal_show(showing);
    return CONSOLE_NO_KEY;
}

/* Woken in the background, as by `kill %1`, it leaves the terminal alone and stops again later. */
static int stop(void)
{
    if (!isendwin())
        give_back();
    stop_asked = false;
    sigaction(SIGTSTP, &usual_stop, NULL);
    raise(SIGTSTP);
    catch_stops();
    pid_t foreground = tcgetpgrp(STDIN_FILENO);
    if (foreground > 0 && foreground != getpgrp())
        return CONSOLE_NO_KEY;
    refresh();
    return redraw();
}

/* Events that came together are given at once, and a press and its release as one click. */
static bool find_press(MEVENT *press)
{
    static const mmask_t presses =
        BUTTON1_PRESSED | BUTTON1_CLICKED | BUTTON1_DOUBLE_CLICKED | BUTTON1_TRIPLE_CLICKED;
    bool found = false;
    for (MEVENT event; getmouse(&event) == OK;)
        if (event.bstate & presses) {
            *press = event;
            found = true;
        }
    return found;
}

static int key_of_click(void)
{
    MEVENT click = {0};
    if (!find_press(&click) || !showing)
        return CONSOLE_NO_KEY;
    int row = click.y - (LINES - CANVAS_ROWS) / 2;
    int column = click.x - (COLS - CANVAS_COLUMNS) / 2;
    bool inside = row >= 0 && row < CANVAS_ROWS && column >= 0 && column < CANVAS_COLUMNS;
    return inside && showing->cells[row][column].key ? showing->cells[row][column].key
                                                     : CONSOLE_KEY_CLICK;
}

static int key_of_function(wint_t function)
{
    switch (function) {
    case KEY_UP:
        return CONSOLE_KEY_UP;
    case KEY_DOWN:
        return CONSOLE_KEY_DOWN;
    case KEY_LEFT:
        return CONSOLE_KEY_LEFT;
    case KEY_RIGHT:
        return CONSOLE_KEY_RIGHT;
    case KEY_ENTER:
        return CONSOLE_KEY_ENTER;
    case KEY_BACKSPACE:
        return CONSOLE_KEY_BACKSPACE;
    case KEY_MOUSE:
        return key_of_click();
    case KEY_RESIZE:
        return redraw();
    default:
        return CONSOLE_NO_KEY;
    }
}

static int key_of_character(wint_t character)
{
    if (character == CONTROL_L)
        return redraw();
    /* ncurses leaves a return as it is when it comes right behind a mouse event. */
    if (character == '\r')
        return CONSOLE_KEY_ENTER;
    if (character == '\b')
        return CONSOLE_KEY_BACKSPACE;
    return character < CONSOLE_KEY_UP ? (int)character : CONSOLE_NO_KEY;
}

static bool has_hung_up(void)
{
    struct pollfd input = {.fd = STDIN_FILENO};
    return poll(&input, 1, 0) > 0;
}

int console_terminal_key(int milliseconds)
{
    wint_t pressed;
    if (stop_asked || isendwin())
        return stop();
    timeout(milliseconds);
    int kind = get_wch(&pressed);
    if (kind == ERR)
        return has_hung_up() ? CONSOLE_KEY_HANG_UP : CONSOLE_NO_KEY;
    int key = kind == KEY_CODE_YES ? key_of_function(pressed) : key_of_character(pressed);
    /* No move is made blind. */
    return is_too_small() && key != 'q' && key != CONSOLE_KEY_ESCAPE ? CONSOLE_NO_KEY : key;
}
