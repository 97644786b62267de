#include "class/summary.h"

#include "class/wording.h"
#include "os/characters.h"
#include "tournament/report.h"

#include <string.h>

enum {
    PAGE_WIDTH = 80
};

static void print_wrapped(FILE *stream, int indent, const char *text)
{
    for (char line[CONSOLE_TEXT_SIZE]; *text;) {
        console_next_line(line, sizeof line, &text, PAGE_WIDTH - indent);
        fprintf(stream, "%*s%s\n", indent, "", line);
    }
}

void summary_print_standings(const classroom *room)
{
    puts(wording_of_terms(room).text);
    if (room->league.entrants.count < 2)
        return;
    putchar('\n');
    report_standings(&room->league, room->standings);
    if (room->play_off.entrants.count > 0) {
        printf("\n%s\n", tr("Play-off:"));
        report_standings(&room->play_off, room->play_off_standings);
    }
}

/* Each reading once, with all whose files have it. */
static void print_readings(FILE *stream, const classroom *room)
{
    bool is_shown[MAX_STUDENTS] = {false};
    char text[READING_TEXT_SIZE];
    for (int i = 0, shown = 0; i < room->count; i++) {
        char names[MAX_STUDENTS * (PLAYER_NAME_SIZE + 2)] = "";
        if (is_shown[i] || !*reading_word(text, room->students[i].reading))
            continue;
        for (int other = i; other < room->count; other++) {
            if (strcmp(room->students[i].reading, room->students[other].reading) != 0)
                continue;
            is_shown[other] = true;
            console_append(names, sizeof names, "%s%s", *names ? ", " : "",
                           room->everyone.players[other].name);
        }
        if (shown++ == 0)
            fprintf(stream, "\n%s\n", tr("Inferred:"));
        print_wrapped(stream, 2, text);
        print_wrapped(stream, 6, names);
    }
}

void summary_print_notes(FILE *stream, const classroom *room)
{
    os_load_characters();
    print_readings(stream, room);
    if (room->league.entrants.count < room->count)
        fprintf(stream, "\n%s\n", tr("Left out:"));
    for (int i = 0; i < room->count; i++) {
        if (!student_is_left_out(&room->students[i]))
            continue;
        diagnosis found = wording_of_left_out(&room->students[i]);
        print_wrapped(stream, 2, room->everyone.players[i].name);
        print_wrapped(stream, 6, wording_with_line(&found).text);
    }
    fputc('\n', stream);
    if (room->play_off.entrants.count > 0)
        print_wrapped(stream, 0, wording_of_play_off(room).text);
    print_wrapped(stream, 0, wording_of_winner(room).text);
    fprintf(stream, tr("The report is %s/index.html\n"), room->folder);
}

static json_t *left_out_json(const classroom *room)
{
    json_t *list = json_pack("[]");
    for (int i = 0; i < room->count; i++) {
        if (!student_is_left_out(&room->students[i]))
            continue;
        diagnosis found = wording_of_left_out(&room->students[i]);
        list =
            answer_with(list, NULL,
                        json_pack("{ss ss ss si}", "name", room->everyone.players[i].name, "reason",
                                  found.code, "detail", found.cause.text, "line", found.line));
    }
    return list;
}

cli_exit summary_print_json(const classroom *room)
{
    char text[READING_TEXT_SIZE];
    cli_language_choose("en");
    json_t *whole = report_json(&room->league, room->standings);
    for (int i = 0; i < room->league.entrants.count; i++) {
        const student *pupil = &room->students[room->student_of[room->standings[i].player]];
        if (json_object_set_new(json_array_get(json_object_get(whole, "standings"), (size_t)i),
                                "inferred", json_pack("s", reading_word(text, pupil->reading)))) {
            json_decref(whole);
            return cli_check(CPZ_NO_MEMORY);
        }
    }
    whole = answer_with(whole, "left_out", left_out_json(room));
    whole = answer_with(whole, "confined", json_pack("b", room->tools.sandbox_length > 0));
    if (room->play_off.entrants.count > 0)
        whole = answer_with(whole, "play_off",
                            answer_with(report_json(&room->play_off, room->play_off_standings),
                                        "settled", json_pack("b", room->is_settled)));
    return cli_json_print(stdout, whole);
}
