#include "console/more.h"

#include <string.h>

console_reply flip_offer_to_resign(const play_table *table, char move[CPZ_SESSION_MOVE_SIZE])
{
    const char *entries[] = {tr("Play on"), tr("Resign")};
    int choice = 0;
    move[0] = '\0';
    if (!table->store || play_state(table).practice) {
        console_refuse(table->ui, tr("only a match on this computer can be resigned; q leaves"));
        return CONSOLE_OK;
    }
    console_reply reply =
        console_choose(table->ui, &choice,
                       &(console_choices){tr("Resign"), tr("The match ends, and counts as lost."),
                                          entries, 2, NULL});
    if (reply == CONSOLE_OK && choice == 1)
        memcpy(move, CPZ_SESSION_RESIGN, sizeof CPZ_SESSION_RESIGN);
    return reply == CONSOLE_BACK ? CONSOLE_OK : reply;
}

console_reply flip_tell_position(const play_table *table)
{
    char text[CPZ_FLIP_POSITION_TEXT_SIZE];
    cpz_flip_step now = flip_now(table);
    cpz_flip_position_format(text, sizeof text, &now.position);
    console_reply reply =
        console_tell(table->ui, tr("This position"),
                     console_phrase_of(tr("%s\n\nThese are the dice of %s, the other player's and "
                                          "the centre's. To study them, "
                                          "or to play from here another time:\n\n  flip analyze "
                                          "\"%s\"\n  flip --position \"%s\""),
                                       text, play_name(table, now.seat), text, text)
                         .text);
    return reply == CONSOLE_BACK ? CONSOLE_OK : reply;
}
