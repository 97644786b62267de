/* ncursesw draws, and keys.c reads: ncurses would take a sequence that the terminal's description
 * lacks for Escape and then some letters. */
#include "terminal/terminal.h"

#include "os/file.h"
#include "os/interrupt.h"
#include "terminal/keys.h"
#include "terminal/text.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
    USUAL_COLOUR = -1,
    /* Of 256 colours. Its contrast is over 4 to 1 on white and on black, as bold cyan's is not. */
    TEAL = 30,
    ESCAPE_MILLISECONDS = 100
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
    [CANVAS_ACCENT] = {TEAL, USUAL_COLOUR, A_BOLD, A_BOLD},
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
static bool hung_up;

static int read_byte(int milliseconds)
{
    unsigned char byte;
    ptrdiff_t length = os_read(stdin, &byte, 1, milliseconds);
    hung_up = length == 0 || (length < 0 && errno != EAGAIN);
    return length > 0 ? byte : -1;
}

static console_keyboard keyboard = {.read_byte = read_byte};

/* An empty entry in the list stands for the system's own directories. */
static void add_bundled_descriptions(void)
{
    char bundled[OS_PATH_SIZE];
    char list[2 * OS_PATH_SIZE] = "";
    const char *given = getenv("TERMINFO_DIRS");
    if (!os_beside_executable(bundled, "../share/cardpuzzle/terminfo"))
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
        init_pair((short)style,
                  (short)(looks[style].ink < COLORS ? looks[style].ink : USUAL_COLOUR),
                  looks[style].paper);
}

static void take_terminal(void)
{
    refresh();
    fputs(CONSOLE_START_REPORTS, stdout);
    fflush(stdout);
}

cli_exit console_terminal_open(void)
{
    const char *types[] = {getenv("TERM"), "xterm", "vt100"};
    add_bundled_descriptions();
    /* Ctrl-Z waits for a moment between drawings. ncurses would handle it, or discard it during a
     * drawing, unless it finds it ignored at the start. */
    os_hold_suspension(true);
    struct sigaction usual_stop;
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_IGN}, &usual_stop);
    for (size_t i = 0; i < sizeof types / sizeof *types && !terminal; i++)
        if (types[i] && *types[i])
            terminal = newterm(types[i], stdout, stdin);
    sigaction(SIGTSTP, &usual_stop, NULL);
    if (!terminal) {
        os_hold_suspension(false);
        return cli_fail(NULL,
                        tr("no description of this terminal was found, so here is the dialogue"));
    }
    cbreak();
    noecho();
    curs_set(0);
    typeahead(-1);
    keyboard.escape_milliseconds = getenv("ESCDELAY") ? get_escdelay() : ESCAPE_MILLISECONDS;
    start_colours();
    take_terminal();
    return CLI_DONE;
}

/* Without the erasing, a terminal with only one page would be left showing a player's hand. */
static void give_back(void)
{
    if (isendwin())
        return;
    erase();
    refresh();
    fputs(CONSOLE_STOP_REPORTS, stdout);
    fflush(stdout);
    endwin();
}

void console_terminal_close(void)
{
    give_back();
    delscreen(terminal);
    terminal = NULL;
    os_hold_suspension(false);
}

/* The window's own size counts before LINES and COLUMNS, which do not follow it. */
console_size console_terminal_size(void)
{
    struct winsize real;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &real) == 0 && real.ws_row > 0 && real.ws_col > 0)
        return (console_size){real.ws_row, real.ws_col};
    return (console_size){LINES, COLS};
}

static bool follow_size(void)
{
    console_size size = console_terminal_size();
    return is_term_resized(size.rows, size.columns) && resize_term(size.rows, size.columns) == OK;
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
        mvadd_wch(row, column, &drawn);
}

void console_terminal_draw(const canvas *picture, console_size margin)
{
    if (follow_size() || !picture)
        clearok(curscr, TRUE);
    if (!picture || isendwin())
        return;
    erase();
    for (int row = 0; row < CANVAS_ROWS; row++)
        for (int column = 0; column < CANVAS_COLUMNS; column++)
            draw_cell(margin.rows + row, margin.columns + column, &picture->cells[row][column]);
    refresh();
}

/* Woken in the background, as by `kill %1`, it leaves the terminal alone and stops again later. */
static void suspend(void)
{
    give_back();
    raise(SIGTSTP);
    os_hold_suspension(false);
    os_hold_suspension(true);
    pid_t foreground = tcgetpgrp(STDIN_FILENO);
    if (foreground <= 0 || foreground == getpgrp())
        take_terminal();
}

console_event console_terminal_event(int milliseconds)
{
    bool stopping = os_suspension_waits() || isendwin();
    if (stopping)
        suspend();
    if (stopping || follow_size())
        return (console_event){.key = CONSOLE_KEY_REDRAW};
    console_event event = console_decode_event(&keyboard, milliseconds);
    return hung_up ? (console_event){.key = CONSOLE_KEY_HANG_UP} : event;
}
