/* `flip puzzle`: find the only winning move. */
#include "console/commands.h"
#include "console/exhibit.h"
#include "console/lessons.h"
#include "console/words.h"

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
    return self->grade ? self->grade
                       : cpz_flip_auto_grade(&(int){self->store->profile.puzzle_form}, 0);
}

static cpz_status set_puzzle(setter *self, cpz_flip_position *puzzle)
{
    return cpz_flip_solver_puzzle(self->solver, puzzle, next_grade(self), CPZ_FLIP_DICE,
                                  cpz_random_next(&self->random));
}

/* Asks until a move is given, and explains it. The setter's solver has done the work already. */
static console_reply take_answer(const setter *self, play_table *table, cpz_flip_reason *reason,
                                 bool *had_hint)
{
    char text[CPZ_SESSION_MOVE_SIZE] = "";
    cpz_flip_move move;
    cpz_flip_step puzzle = flip_now(table);
    console_reply reply = CONSOLE_OK;
    console_notice(table->ui, "%s", tr("Just one move wins. Which is it?"));
    while (reply == CONSOLE_OK && !text[0]) {
        reply = play_ask(table, text);
        *had_hint = *had_hint || table->hint[0];
    }
    table->hint[0] = '\0';
    if (reply != CONSOLE_OK)
        return reply;
    cpz_status status = cpz_flip_move_parse(&move, text, strlen(text), NULL);
    if (status == CPZ_OK)
        status = cpz_flip_solver_explain(self->solver, reason, &puzzle.position, 0, &move, NULL);
    return console_check(table->ui, cli_check(status));
}

static console_reply judge(const play_table *table, const cpz_flip_reason *reason, int *key)
{
    bool wins = reason->review.value > 0;
    console_phrase answer =
        console_phrase_of(tr("Your choice: %s."), flip_words_for_move(&reason->steps[0].move).text);
    flip_exhibit verdict = {
        .step = reason->steps,
        .reason = reason,
        .lines = {answer.text,
                  wins ? tr("Right: that is the winning move.") : tr("No: that move loses.")},
        .is_known = true,
        .offers = {{CONSOLE_KEY_ENTER, wins ? tr("next puzzle") : tr("try again")},
                   {FLIP_LINE_KEY, tr("see the line")},
                   wins ? (flip_offer){'p', tr("play it out")}
                        : (flip_offer){'n', tr("next puzzle")}}};
    return flip_show_exhibit(table, &verdict, key);
}

static console_reply play_out(play_table *table, const cpz_flip_move *move)
{
    char text[CPZ_FLIP_MOVE_TEXT_SIZE];
    size_t length = cpz_flip_move_format(text, sizeof text, move);
    console_reply reply =
        console_check(table->ui, cli_check(cpz_session_move(table->session, text, length, NULL)));
    if (reply == CONSOLE_OK)
        reply = play_match(table);
    return reply == CONSOLE_BACK ? CONSOLE_OK : reply;
}

/* Only the first answer counts, and it is a miss after a hint. */
static console_reply pose(const setter *self, play_table *table)
{
    bool had_hint = false;
    for (bool counts = !self->grade;; counts = false) {
        cpz_flip_reason reason = {0};
        int key;
        console_reply reply = take_answer(self, table, &reason, &had_hint);
        if (reply != CONSOLE_OK)
            return reply;
        bool wins = reason.review.value > 0;
        if (counts) {
            cpz_flip_auto_grade(&self->store->profile.puzzle_form, wins && !had_hint ? 1 : -1);
            play_store_profile(self->store);
        }
        if ((reply = judge(table, &reason, &key)) != CONSOLE_OK || wins || key == 'n')
            return reply == CONSOLE_OK && key == 'p' ? play_out(table, &reason.steps[0].move)
                                                     : reply;
    }
}

static console_reply pose_many(setter *self, console *ui, const char *name, uint64_t seed)
{
    console_reply reply = console_check(ui, cli_check(start_setter(self, seed)));
    while (reply == CONSOLE_OK) {
        play_table table = {0};
        cpz_flip_position puzzle;
        console_phrase title =
            console_phrase_of(tr("Puzzle, grade %d of %d"), next_grade(self), CPZ_FLIP_GRADES);
        reply = console_check(ui, cli_check(set_puzzle(self, &puzzle)));
        if (reply == CONSOLE_OK)
            reply = flip_open_practice(&table, ui, title.text, name, &puzzle);
        if (reply == CONSOLE_OK && !console_is_full_screen(ui))
            console_say(ui, "\n%s", title.text);
        if (reply == CONSOLE_OK)
            reply = pose(self, &table);
        cpz_session_destroy(table.session);
    }
    cpz_flip_solver_destroy(self->solver);
    return reply;
}

console_reply flip_puzzles_from_menu(play_table *table, const char *name)
{
    return pose_many(&(setter){.store = table->store}, table->ui, name, os_fresh_seed());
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
    if (!cli_json_require() || (!self->grade && play_store_read(self->store) != CLI_DONE))
        return CLI_FAILED;
    position_text *printed = calloc((size_t)count, sizeof *printed);
    cli_exit status = cli_check(printed ? start_setter(self, seed) : CPZ_NO_MEMORY);
    for (int i = 0; printed && i < count && status == CLI_DONE && cli_flush(); i++)
        status = print_puzzle(self, printed, i);
    cpz_flip_solver_destroy(self->solver);
    free(printed);
    return status;
}

static cli_exit run(const cli_arguments *arguments)
{
    play_store store = {.game = &flip_game};
    setter self = {.store = &store};
    int count = 1;
    uint64_t seed;
    if (!cli_integer(arguments, "grade", 1, CPZ_FLIP_GRADES, &self.grade) ||
        !cli_integer(arguments, "count", 1, MOST_PRINTED, &count) || !cli_seed(arguments, &seed))
        return CLI_FAILED;
    if (cli_given(arguments, "json"))
        return print_puzzles(&self, count, seed);
    if (cli_given(arguments, "count"))
        return cli_usage_error(arguments->command, tr("--count goes with --json"));
    cli_exit status = console_open(&store.ui, console_manner_of(arguments));
    if (status != CLI_DONE)
        return status;
    play_store_refresh(&store);
    console_phrase name = console_phrase_of("%s", store.archive.name);
    pose_many(&self, store.ui, name.text, seed);
    return console_close(store.ui);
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
