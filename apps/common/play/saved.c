#include "play/saved.h"

#include "os/calendar.h"

enum {
    PAGE = CONSOLE_MOST_ENTRIES,
    EARLIER_KEY = 'e',
    DELETE_KEY = 'd'
};

typedef struct listing {
    cpz_profile_entry entries[PAGE];
    size_t count;
    console_phrase texts[PAGE];
    const char *labels[PAGE + 2];
    char keys[PAGE + 2];
    console_choices choices;
} listing;

static console_phrase word_entry(const cpz_profile_entry *entry)
{
    char date[OS_DATE_SIZE] = "";
    if (entry->time != 0)
        os_format_date(date, entry->time);
    return console_phrase_of("%s%s%s", date, *date ? "  " : "", entry->standing);
}

static void offer(listing *shown, char key, const char *label)
{
    shown->keys[shown->choices.count] = key;
    shown->labels[shown->choices.count++] = label;
}

static console_reply list_page(listing *shown, const play_table *table, bool finished, size_t skip)
{
    shown->count = PAGE;
    shown->choices =
        (console_choices){finished ? tr("Finished games") : tr("Continue"),
                          tr("The latest comes first."), shown->labels, 0, shown->keys};
    cpz_status status = cpz_profile_list(table->store->profile, shown->entries, &shown->count,
                                         finished, skip, play_language());
    for (size_t i = 0; status == CPZ_OK && i < shown->count; i++) {
        shown->texts[i] = word_entry(&shown->entries[i]);
        offer(shown, (char)('1' + i), shown->texts[i].text);
    }
    return console_check(table->ui, cli_check(status));
}

static console_reply delete_one(const play_table *table, listing *shown)
{
    const char *answers[] = {tr("Keep it"), tr("Delete it")};
    int choice = 0, answer = 0;
    console_reply reply =
        console_choose(table->ui, &choice,
                       &(console_choices){tr("Delete"), tr("Which match?"), shown->labels,
                                          (int)shown->count, NULL});
    if (reply == CONSOLE_OK)
        reply = console_choose(
            table->ui, &answer,
            &(console_choices){tr("Delete"), shown->labels[choice], answers, 2, NULL});
    if (reply == CONSOLE_OK && answer == 1 &&
        cpz_profile_drop(table->store->profile, shown->entries[choice].id) == CPZ_OK)
        play_store_save(table->store);
    return reply == CONSOLE_CLOSED ? reply : CONSOLE_BACK;
}

static console_reply open_entry(play_table *table, const cpz_profile_entry *entry)
{
    cpz_error error;
    cpz_session *session;
    cpz_options options = play_session_options();
    cpz_status status =
        cpz_profile_resume(table->store->profile, &session, entry->id, &options, &error);
    if (status == CPZ_BAD_INPUT || status == CPZ_INPUT_LIMIT) {
        console_reply reply = console_tell(table->ui, tr("This game is damaged"), entry->standing);
        return reply == CONSOLE_CLOSED ? reply : CONSOLE_BACK;
    }
    if (status == CPZ_OK)
        status = play_take_session(table, session, cpz_session_get_seating(session));
    return console_check(table->ui, cli_check(status));
}

console_reply play_choose_saved(play_table *table, bool finished)
{
    const cpz_profile_progress *progress = &table->store->progress;
    const size_t total = finished ? progress->finished : progress->unfinished;
    listing shown;
    for (size_t skip = 0;; skip += PAGE) {
        int choice = 0;
        console_reply reply = list_page(&shown, table, finished, skip);
        if (reply == CONSOLE_OK && shown.count == 0) {
            reply = console_tell(
                table->ui, shown.choices.title,
                finished ? tr("Each game that you finish waits here, with its result and review.")
                         : tr("There is nothing to continue. Play is saved after every move, and "
                              "what you leave unfinished waits here."));
            return reply == CONSOLE_OK ? CONSOLE_BACK : reply;
        }
        if (skip + shown.count < total)
            offer(&shown, EARLIER_KEY, tr("Earlier ones"));
        if (!finished)
            offer(&shown, DELETE_KEY, tr("Delete one"));
        if (reply == CONSOLE_OK && (finished || total > 1))
            reply = console_choose(table->ui, &choice, &shown.choices);
        if (reply != CONSOLE_OK)
            return reply;
        if (shown.keys[choice] == DELETE_KEY)
            return delete_one(table, &shown);
        if (shown.keys[choice] != EARLIER_KEY)
            return open_entry(table, &shown.entries[choice]);
    }
}
