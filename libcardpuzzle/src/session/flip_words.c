/* What is said of a match of Flip. */
#include "flip/rules.h"
#include "flip/words.h"
#include "session/words.h"

static cpz_flip_step step_after(const cpz_teller *teller, size_t moves)
{
    cpz_flip_step step = {0};
    cpz_session_flip_step(teller->session, &step, moves);
    return step;
}

/* From 1: the game in play, or the one that has just ended. */
static int game_number(const cpz_flip_match *match)
{
    return match->wins[0] + match->wins[1] + (cpz_flip_match_phase(match) == CPZ_FLIP_MOVE_DUE);
}

static void say_rules(cpz_speaker *speaker, const cpz_flip_match *terms, size_t section,
                      bool only_title)
{
    static const char *const sections[][2] = {
        {CPZ_PATTERN("Flip: the aim"),
         CPZ_PATTERN(
             "Flip is a dice game for two, by James Ernest (Cheapass Games).\n\n"
             "Each player rolls {number0} {text0}, and the lower total starts. Nobody rolls "
             "again in that game: from there on it is all skill.\n\n"
             "You win by leaving your opponent with no dice, and you score the pips on the "
             "dice that you keep. The first to {text1} wins the match.\n\n"
             "On your turn you must do one of two things: flip or trash.")},
        {CPZ_PATTERN("Flip one of your dice"),
         CPZ_PATTERN(
             "Turn one of your own dice over. Opposite faces add up to 7, so 1 and 6, 2 and "
             "5, and 3 and 4 change places.\n\n"
             "The die is now marked, and a marked die cannot be flipped. All your marks "
             "are cleared when you next trash.\n\n"
             "High dice are good to have: they score more, and they get more change.")},
        {CPZ_PATTERN("Or trash one of theirs"),
         CPZ_PATTERN("Choose one of your opponent's dice and send it to the centre.\n\n"
                     "Your opponent then takes change: any dice from the centre whose total is "
                     "less than the trashed die. It may be less than the most on offer, or "
                     "nothing. Change arrives unmarked, and whoever took it moves next.\n\n"
                     "The last die gets change like any other. A player who has no dice after "
                     "taking change has lost. (A Spanish version in circulation says that they "
                     "win: that is a mistranslation.)")}};
    cpz_flip_phrase target = cpz_flip_word_points(terms->target, speaker->language);
    const char *dice = terms->dice == 1 ? CPZ_PATTERN("die") : CPZ_PATTERN("dice");
    if (section < sizeof sections / sizeof *sections)
        CPZ_SAY(speaker, sections[section][!only_title], .number = {terms->dice},
                .text = {cpz_translate(dice, speaker->language), target.text});
}

static void say_start(cpz_teller *teller, const cpz_flip_position *now)
{
    const char *pattern =
        CPZ_PATTERN("{text0} rolls the lower total, {number0} to {number1}, and starts.");
    if (teller->state.moves > 0)
        pattern = teller->state.practice
                      ? CPZ_PATTERN("Now play it out, against the perfect player.")
                      : CPZ_PATTERN("The game goes on where it was left.");
    else if (teller->state.practice == CPZ_SESSION_PUZZLE)
        pattern = CPZ_PATTERN("Just one move wins. Which is it?");
    else if (teller->session->history.text.game_helped) /* perhaps by a chosen position */
        pattern = CPZ_PATTERN("{text0} starts.");
    CPZ_SAY(&teller->speaker, pattern, .text = {teller->subjects[teller->state.seat]},
            .number = {cpz_flip_hand_pips(&now->mover), cpz_flip_hand_pips(&now->other)});
}

static void say_prompt(cpz_teller *teller, int trashed)
{
    CPZ_SAY(&teller->speaker,
            trashed
                ? CPZ_PATTERN("{text0}: choose change from the centre, worth less than {number0}.")
                : CPZ_PATTERN("{text0}: flip one of your dice, or trash one of theirs."),
            .text = {teller->names[teller->state.seat]}, .number = {trashed});
}

static void say_step(cpz_teller *teller, const cpz_flip_step *step)
{
    char sentence[CPZ_SESSION_WORDS_SIZE];
    cpz_flip_step_format(sentence, sizeof sentence, step,
                         (const char *[]){teller->subjects[0], teller->subjects[1]},
                         teller->speaker.language);
    cpz_say_text(&teller->speaker, sentence);
}

static void say_brief(cpz_speaker *speaker, const cpz_flip_move *move)
{
    cpz_flip_phrase change = cpz_flip_word_sum(&move->change);
    const char *pattern = *change.text ? CPZ_PATTERN("take {text0}") : CPZ_PATTERN("no change");
    if (move->action != CPZ_FLIP_CHANGE)
        pattern = move->action == CPZ_FLIP_FLIP ? CPZ_PATTERN("flip {number0}→{number1}")
                                                : CPZ_PATTERN("trash {number0}{text1}");
    CPZ_SAY(speaker, pattern, .text = {change.text, move->marked ? "'" : ""},
            .number = {move->face, cpz_flip_opposite(move->face)});
}

static void say_move(cpz_teller *teller, size_t index, bool is_brief)
{
    cpz_flip_step step = step_after(teller, index);
    if (is_brief)
        say_brief(&teller->speaker, &step.move);
    else
        say_step(teller, &step);
}

/* Change makes sense only beside its trash, and is soon followed by a move: they are told in twos.
 */
static void say_news(cpz_teller *teller, size_t last)
{
    cpz_flip_step step = step_after(teller, last);
    cpz_flip_step before = step_after(teller, last - (last > 0));
    if (last > 0 && (step.move.action == CPZ_FLIP_CHANGE ||
                     (before.move.action == CPZ_FLIP_CHANGE && !before.forced)))
        say_step(teller, &before);
    say_step(teller, &step);
}

static void say_game_end(cpz_teller *teller, const cpz_flip_match *match)
{
    const int winner = teller->state.winner;
    cpz_flip_phrase points =
        cpz_flip_word_points(cpz_flip_hand_pips(&match->position.other), teller->speaker.language);
    CPZ_SAY(&teller->speaker,
            teller->state.resigned ? CPZ_PATTERN("{text2} resigns.")
            : teller->state.practice
                ? CPZ_PATTERN("{text0} wins the game.")
                : CPZ_PATTERN("{text0} wins game {number0} and scores {text1}."),
            .text = {teller->subjects[winner], points.text, teller->subjects[!winner]},
            .number = {game_number(match)});
}

static void say_match_end(cpz_teller *teller, const cpz_flip_match *match)
{
    const int winner = teller->state.winner;
    CPZ_SAY(&teller->speaker,
            teller->state.resigned ? CPZ_PATTERN("{text0} wins the match.")
                                   : CPZ_PATTERN("{text0} wins the match, {number0} to {number1}."),
            .text = {teller->subjects[winner]},
            .number = {match->score[winner], match->score[!winner]});
}

static void say_score(cpz_teller *teller, const cpz_flip_match *match)
{
    CPZ_SAY(&teller->speaker, "Score: {text0} {number0}, {text1} {number1}.",
            .text = {teller->names[0], teller->names[1]},
            .number = {match->score[0], match->score[1]});
    CPZ_SAY(&teller->speaker, "Games won: {number0} to {number1}.",
            .number = {match->wins[0], match->wins[1]});
}

static void say_of_guided_game(cpz_speaker *speaker, bool is_over)
{
    CPZ_SAY(speaker,
            is_over
                ? CPZ_PATTERN("Those are all the rules. A full game has five dice each, and its "
                              "winner scores the pips on the dice that they keep.\n\n"
                              "Next, choose level auto in the menu, for an opponent that follows "
                              "you. The coach warns you before you throw a win away.")
                : CPZ_PATTERN("You and the computer have two dice each. You win by leaving it with "
                              "none.\n\n"
                              "On each turn you either flip one of your dice or trash one of the "
                              "computer's. Each move is suggested and explained as it comes. You "
                              "may try another: you are warned if it would lose."),
            0);
}

void cpz_say_of_flip(cpz_teller *teller, cpz_session_topic topic, size_t index)
{
    const cpz_flip_match *match = &teller->session->history.board.flip;
    const cpz_session_state *state = &teller->state;
    if (topic == CPZ_SAY_STANDING)
        CPZ_SAY(&teller->speaker, "Game {number0}, {number1} to {number2}",
                .number = {game_number(match), match->score[0], match->score[1]});
    else if (topic == CPZ_SAY_RULES_TITLE || topic == CPZ_SAY_RULES)
        say_rules(&teller->speaker, match, index, topic == CPZ_SAY_RULES_TITLE);
    else if (topic == CPZ_SAY_START && state->due < CPZ_SESSION_DEAL)
        say_start(teller, &match->position);
    else if (topic == CPZ_SAY_PROMPT && state->due == CPZ_SESSION_PERSON && !state->forced)
        say_prompt(teller, match->position.trashed);
    else if ((topic == CPZ_SAY_MOVE || topic == CPZ_SAY_BRIEF) && index < state->moves)
        say_move(teller, index, topic == CPZ_SAY_BRIEF);
    else if (topic == CPZ_SAY_NEWS && index > 0 && index <= state->moves)
        say_news(teller, index - 1);
    else if (topic == CPZ_SAY_GAME_END && state->winner != CPZ_SESSION_NOBODY)
        say_game_end(teller, match);
    else if (topic == CPZ_SAY_MATCH_END && state->due == CPZ_SESSION_OVER && !state->practice)
        say_match_end(teller, match);
    else if (topic == CPZ_SAY_SCORE && !state->practice)
        say_score(teller, match);
    else if ((topic == CPZ_SAY_WELCOME || topic == CPZ_SAY_FAREWELL) &&
             state->practice == CPZ_SESSION_GUIDED)
        say_of_guided_game(&teller->speaker, topic == CPZ_SAY_FAREWELL);
}
