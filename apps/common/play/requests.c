#include "play/requests.h"

/* A request's key is the first letter of its English word. */
static const char *const words[] = {[PLAY_HINT] = TR_LATER("hint"),
                                    [PLAY_UNDO] = TR_LATER("undo"),
                                    [PLAY_RULES] = TR_LATER("rules")};

static void draw_key(console *ui, play_request request)
{
    console_draw_key(ui, words[request][0], (const char[]){words[request][0], '\0'},
                     tr(words[request]));
}

void play_draw_keys(const play_table *table, int key, const char *meaning)
{
    if (key)
        console_draw_key(table->ui, key, (const char[]){(char)key, '\0'}, meaning);
    else if (play_state(table).offers_hints)
        draw_key(table->ui, PLAY_HINT);
    if (play_state(table).offers_undo)
        draw_key(table->ui, PLAY_UNDO);
    draw_key(table->ui, PLAY_RULES);
}

bool play_key_requests(play_answer *answer, int key)
{
    const char letter[] = {(char)(key == '?' ? 'r' : key < 0x80 ? key : '\0'), '\0'};
    return play_word_requests(answer, letter);
}

bool play_word_requests(play_answer *answer, const char *typed)
{
    answer->request = PLAY_MOVE;
    for (size_t request = PLAY_HINT; request < sizeof words / sizeof *words; request++)
        if (console_is_word(typed, words[request]))
            answer->request = (play_request)request;
    return answer->request != PLAY_MOVE;
}
