/* `flip puzzle`: find the only winning move. */
#include "cli/json.h"
#include "console/commands.h"
#include "console/exhibit.h"
#include "console/game.h"
#include "console/lessons.h"
#include "play/loop.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_PRINTED = 10000
};

typedef struct setter {
    cpz_flip_solver *solver;
    cpz_random random;
    int grade; /* or 0 to follow the player */
    play_store *store;
} setter;

static cpz_status start_setter(setter *self, uint64_t seed)
{
    cpz_random_seed(&self->random, seed, 0);
    return cpz_flip_solver_create(&self->solver, NULL);
}

static int next_grade(const setter *self)
{
    return self->grade ? self->grade : self->store->progress.grade;
}

static cpz_status set_puzzle(setter *self, cpz_flip_position *puzzle)
{
    return cpz_flip_solver_puzzle(self->solver, puzzle, next_grade(self), CPZ_FLIP_DICE,
                                  cpz_random_next(&self->random));
}

/* Asks until a move is given, and has it judged. */
static console_reply take_answer(play_table *table, cpz_remark *verdict)
{
    char move[CPZ_SESSION_MOVE_SIZE] = "";
    console_reply reply = CONSOLE_OK;
    console_notice(table->ui, "%s", play_say(table, CPZ_SAY_START, 0).text);
    while (reply == CONSOLE_OK && !move[0])
        reply = play_ask(table, move);
    table->hint.kind = CPZ_REMARK_NONE;
    return reply == CONSOLE_OK ? play_judge(table, verdict, move) : reply;
}

static console_reply show_verdict(const play_table *table, const cpz_remark *verdict, int *key)
{
    bool wins = verdict->kind == CPZ_REMARK_RIGHT;
    flip_exhibit exhibit = {
        .step = verdict->line.steps,
        .remark = verdict,
        .lines = {verdict->heading, verdict->verdict},
        .is_known = true,
        .offers = {{CONSOLE_KEY_ENTER, wins ? tr("next puzzle") : tr("try again")},
                   {FLIP_LINE_KEY, tr("see the line")},
                   wins ? (flip_offer){'p', tr("play it out")}
                        : (flip_offer){'n', tr("next puzzle")}}};
    return flip_show_exhibit(table, &exhibit, key);
}

static console_reply play_out(play_table *table, const char *move)
{
    console_reply reply = console_check(
        table->ui, cli_check(cpz_session_move(table->session, move, strlen(move), NULL)));
    if (reply == CONSOLE_OK)
        reply = play_match(table);
    return reply == CONSOLE_BACK ? CONSOLE_OK : reply;
}

static console_reply pose(play_table *table)
{
    for (;;) {
        cpz_remark verdict;
        int key;
        console_reply reply = take_answer(table, &verdict);
        if (reply != CONSOLE_OK || (reply = show_verdict(table, &verdict, &key)) != CONSOLE_OK)
            return reply;
        if (verdict.kind == CPZ_REMARK_RIGHT || key == 'n')
            return key == 'p' ? play_out(table, verdict.move) : CONSOLE_OK;
    }
}

static console_reply pose_many(setter *self, const play_table *menu, const char *name,
                               uint64_t seed)
{
    console_reply reply = console_check(menu->ui, cli_check(start_setter(self, seed)));
    while (reply == CONSOLE_OK) {
        play_table table = {0};
        cpz_flip_position puzzle;
        play_store_refresh(self->store);
        reply = console_check(menu->ui, cli_check(set_puzzle(self, &puzzle)));
        if (reply == CONSOLE_OK)
            reply = flip_open_practice(&table, menu, name, CPZ_SESSION_PUZZLE, &puzzle,
                                       next_grade(self));
        table.store = self->grade ? NULL : self->store;
        if (reply == CONSOLE_OK && !console_is_full_screen(menu->ui))
            console_say(menu->ui, "\n%s", play_say(&table, CPZ_SAY_TITLE, 0).text);
        if (reply == CONSOLE_OK)
            reply = pose(&table);
        cpz_session_destroy(table.session);
    }
    cpz_flip_solver_destroy(self->solver);
    return reply;
}

console_reply flip_puzzles_from_menu(play_table *table, const char *name)
{
    return pose_many(&(setter){.store = table->store}, table, name, os_fresh_seed());
}

typedef char position_text[CPZ_FLIP_POSITION_TEXT_SIZE];

/* Prints a puzzle that is not among the first `count` of `printed`, and adds it there. */
static cli_exit print_puzzle(setter *self, position_text *printed, int count)
{
    cpz_flip_position puzzle;
    cpz_flip_reason reason;
    char solution[CPZ_FLIP_MOVE_TEXT_SIZE];
    for (int same = -1; same < count;) {
        cpz_status status = set_puzzle(self, &puzzle);
        if (status != CPZ_OK)
            return cli_check(status);
        cpz_flip_position_format(printed[count], sizeof *printed, &puzzle);
        for (same = 0; strcmp(printed[same], printed[count]) != 0;)
            same++;
    }
    cpz_status status = cpz_flip_solver_explain(self->solver, &reason, &puzzle, 0, NULL, NULL);
    if (status != CPZ_OK)
        return cli_check(status);
    cpz_flip_move_format(solution, sizeof solution, &reason.steps[0].move);
    return cli_json_print(stdout, json_pack("{s:s, s:i, s:s}", "position", printed[count], "grade",
                                            next_grade(self), "solution", solution));
}

static cli_exit print_puzzles(setter *self, int count, uint64_t seed)
{
    cli_exit reading = CLI_DONE;
    if (!cli_json_require() || (!self->grade && (play_store_open(self->store, flip_game.name, NULL,
                                                                 &reading) != CLI_DONE ||
                                                 self->store->is_failing)))
        return CLI_FAILED;
    position_text *printed = calloc((size_t)count, sizeof *printed);
    cli_exit status = cli_check(printed ? start_setter(self, seed) : CPZ_NO_MEMORY);
    for (int i = 0; printed && i < count && status == CLI_DONE && cli_flush(); i++)
        status = print_puzzle(self, printed, i);
    cpz_flip_solver_destroy(self->solver);
    free(printed);
    return status;
}

static cli_exit pose_alone(setter *self, const cli_arguments *arguments, uint64_t seed)
{
    play_table menu = {.game = &flip_game};
    cli_exit reading;
    cli_exit status = console_open(&menu.ui, console_manner_of(arguments));
    if (status != CLI_DONE)
        return status;
    if (console_check(menu.ui, play_store_open(self->store, flip_game.name, menu.ui, &reading)) ==
        CONSOLE_OK)
        pose_many(self, &menu, cpz_profile_get_settings(self->store->profile).name, seed);
    return console_close(menu.ui);
}

static cli_exit run(const cli_arguments *arguments)
{
    play_store store = {0};
    setter self = {.store = &store};
    int count = 1;
    uint64_t seed;
    if (!cli_integer(arguments, "grade", 1, CPZ_FLIP_GRADES, &self.grade) ||
        !cli_integer(arguments, "count", 1, MOST_PRINTED, &count) || !cli_seed(arguments, &seed))
        return CLI_FAILED;
    const bool prints = cli_given(arguments, "json");
    if (!prints && cli_given(arguments, "count"))
        return cli_usage_error(arguments->command, tr("--count goes with --json"));
    cli_exit status =
        prints ? print_puzzles(&self, count, seed) : pose_alone(&self, arguments, seed);
    play_store_close(&store);
    return status;
}

static const cli_option options[] = {
    {"grade", "N", TR_LATER("from 1 (easy) to 5; without it, the grade follows your results"), 0},
    {"seed", "N", TR_LATER("repeat the puzzles of this number"), 0},
    {"json", NULL, TR_LATER("print puzzles with their solutions, one object a line"), 0},
    {"count", "N", TR_LATER("how many to print, up to 10000 (default: 1)"), 0},
    CONSOLE_MANNER_OPTIONS,
    {0},
};

const cli_command flip_puzzle_command = {
    .name = "puzzle",
    .summary = TR_LATER("Sets you puzzles: find the only winning move."),
    .options = options,
    .details = TR_LATER("Examples:\n"
                        "  flip puzzle\n"
                        "  flip puzzle --grade 3 --seed 7 --json --count 10\n"),
    .run = run,
};
