"""What was found about a student, in words that serve both them and their teacher."""

from __future__ import annotations

from ..watching.findings import Fact
from .examining import LONGEST_TEXT, Work
from .language import printable, tr, tr_later, without_folders

LONGEST_VALUE = 200

CHECKS = {
    "file_name": tr_later("File name"),
    "finishes": tr_later("Runs to its end"),
    "deck_is_string": tr_later("The deck is a string"),
    "shuffles": tr_later("Random shuffle"),
    "no_lists": tr_later("No lists"),
}

HAND_IN_AGAIN = tr_later("Hand in the .py file itself.")
END_THE_LOOP = tr_later("Check that each while loop ends.")
RETURN_A_CARD = tr_later("Return one card of the hand, such as hand[0:2].")
GIVE_KEYS = tr_later("The teacher can put the keys that start a game against the computer in "
                     "roster.csv. Or add a function play(hand, view) that returns a card.")
ADD_PLAY = tr_later("This may be our limit, and no mistake of the student's. Add a function "
                    "play(hand, view) that returns a card, and put the game under: "
                    "if __name__ == \"__main__\":")
PRINT_LESS = tr_later("Print less, and look for a loop that never ends.")

# By a fact's code and last value, or else by its code: what is so, and what to do about it.
SENTENCES = {
    "no-python-file": (tr_later("It holds no Python file of up to 4 MiB. Of archives, only zips "
                                "are opened."), HAND_IN_AGAIN),
    "link": (tr_later("It is a link, and links are not followed."), HAND_IN_AGAIN),
    "zip-too-big": (tr_later("The zip holds more than 200 MiB or 10,000 files."), HAND_IN_AGAIN),
    "too-deep": (tr_later("It has more than 4 zips or 20 folders one inside another."),
                 HAND_IN_AGAIN),
    "zip-points-outside": (tr_later("The zip has a path that points outside its folder."),
                           HAND_IN_AGAIN),
    "unreadable": (tr_later("It cannot be read: it is damaged, locked, or neither a folder nor an "
                            "ordinary zip."), HAND_IN_AGAIN),
    "not-entered": (tr_later("The teacher has not entered this player."), ""),

    "encoding": (tr_later("Python cannot read the file's letters."),
                 tr_later("Save the file as UTF-8.")),
    "bad-notebook": (tr_later("The notebook is damaged."), HAND_IN_AGAIN),
    "python-2": (tr_later("It is written in Python 2."),
                 tr_later("Use Python 3: write print(...) with brackets, and input and range for "
                          "raw_input and xrange.")),
    "newer-python": (tr_later("It needs Python {0}, which is newer than the one that ran it."),
                     tr_later("Run guerra with that Python, or write the line in an older way.")),
    "syntax-error": (tr_later("Python cannot understand it: {0}"),
                     tr_later("Look at that line and the one before for a missing colon, bracket "
                              "or quote, or for uneven indentation.")),
    "missing-module": (tr_later("It imports {0}, which is not here."),
                       tr_later("Hand in that module with the file, or do without it.")),
    "crashes": (tr_later("It stops with {0}"), tr_later("Run the game, and look at that line.")),
    "endless": (tr_later("It has a loop that never ends."), END_THE_LOOP),
    "too-slow": (tr_later("It ran out of time, or printed too much, while we watched it."),
                 END_THE_LOOP),
    "stopped": (tr_later("Its process ended while we watched it."),
                tr_later("Look for code that ends Python by force, or uses very much memory.")),

    "random": (tr_later("It chooses at random: with the hand {0} and all else the same, it played "
                        "{1} once and {2} another time."),
               tr_later("Choose the card by a rule. The teacher can still enter this player in "
                        "roster.csv.")),
    "peeks": (tr_later("It looks at hidden cards: with the hand {0} it played {1}, but {2} when "
                       "only {3} differed."),
              tr_later("Choose from the computer's own hand and the cards already shown.")),
    "no-player": (tr_later("It has no computer player."),
                  tr_later("Let the computer choose its own card, for example in a function "
                           "computer_player(hand) that returns it.")),
    "not-followed no-start": (tr_later("We could not follow the game: we found no keys that start "
                                       "it."), GIVE_KEYS),
    "not-followed only-people": (tr_later("We could not follow the game: we reached only a game "
                                          "between two people."), GIVE_KEYS),
    "not-followed differs": (tr_later("We could not follow the game: our copy of its player did "
                                      "not repeat its choices."), ADD_PLAY),
    "not-followed": (tr_later("We could not follow the game: we did not recognise its hands and "
                              "turns."), ADD_PLAY),
    "two-players": (tr_later("Both {0} and {1} may be the player, and they choose differently."),
                    tr_later("Give the name computer_player to the one that should play.")),
    "needs-more": (tr_later("{0} needs '{1}' besides the hand, and no game shows what that is."),
                   tr_later("Hand in the whole game, or write play(hand, view).")),
    "needs-more -": (tr_later("{0} takes no hand, and no game shows where it gets one."),
                     tr_later("Hand in the whole game, or write play(hand, view).")),
    "returns-nothing": (tr_later("{0} returns nothing."),
                        tr_later("End the function with return and the chosen card. Printing it "
                                 "is not enough.")),
    "returns-no-card": (tr_later("{0} returns {1}, which names no card of the hand."),
                        RETURN_A_CARD),
    "unclear-answer": (tr_later("What {0} returns can be read in two ways, which give different "
                                "cards."), RETURN_A_CARD),

    "exits": (tr_later("It exits the program when it should choose a card."),
              tr_later("Take exit() out of the player. It must choose on the last turn too.")),
    "exited": (tr_later("Its process ended in the middle of a game."),
               tr_later("Look for code that ends Python by force, or uses very much memory.")),
    "asks-for-input": (tr_later("It calls input(), and nobody is there to answer."),
                       tr_later("The player must choose by itself.")),
    "timeout": (tr_later("It gave no answer in {0} ms."), END_THE_LOOP),
    "slow-moves": (tr_later("It is too slow: its moves must average under {0} ms."),
                   tr_later("Make it search less. The teacher can also raise --move-time.")),
    "illegal-move": (tr_later("It answered '{0}', which is no legal move."), RETURN_A_CARD),
    "flooded-stdout": (tr_later("It printed too much."), PRINT_LESS),
    "flooded-stderr": (tr_later("It printed too much."), PRINT_LESS),

    "play-function": (tr_later("play(hand, view) runs as it stands."), ""),
    "repeats-game": (tr_later("Taken from the game itself, whose choices it repeated in all {0} "
                              "moves compared."), ""),
    "function": (tr_later("{0}({1}) returns {2}. No game confirms this."), ""),

    "unknown": (tr_later("We could not tell."), ""),
    "name": (tr_later("It is called {0}"), ""),
    "finished": (tr_later("Games that it played to the end: {0}."), ""),
    "deck-string": (tr_later("{0} is one string: {1}"), ""),
    "deck-other": (tr_later("{0} is of the type {1}."), ""),
    "deals-differ": (tr_later("One game began with the hand {0}, and another with {1}."), ""),
    "same-deal": (tr_later("Every game began with the hand {0}."), ""),
    "no-lists": (tr_later("None was found."), ""),
    "list-in-passing": (tr_later("A call here returns a list, which the teacher may allow: {0}"),
                        ""),
    "list": (tr_later("This makes a list: {0}"), ""),
}
OTHER_FAULT = (tr_later("It stopped answering in the middle of a game."),
               tr_later("The player must return a card, and leave the standard streams alone."))

# Values that are themselves codes: by the fact's code and the value's place.
TERMS = {
    ("peeks", 3): {"their-hand": tr_later("the other's hand"), "decks": tr_later("the decks")},
    ("function", 1): {
        "joined": tr_later("hand"), "list": tr_later("hand as a list"),
        "spaces": tr_later("hand with spaces"), "commas": tr_later("hand with commas"),
        "three": tr_later("card 1, card 2, card 3")},
    ("function", 2): {
        "card": tr_later("the card"), "name": tr_later("a text that names the card"),
        "place-from-1": tr_later("the card's place, from 1"),
        "place-from-0": tr_later("the card's place, from 0"),
        "offset": tr_later("where the card starts in the string"),
        "rank": tr_later("the card's rank"),
        "value-from-1": tr_later("the card's value, from 1 to 13"),
        "value-from-0": tr_later("the card's value, from 0 to 12"),
        "rest": tr_later("the two cards that it keeps")},
}

HINTS_FOR_ERRORS = {
    "NameError": tr_later("Check the spelling, and that the name is defined before it is used."),
    "UnboundLocalError": tr_later("Give the variable a value before the if or the loop, so that it "
                                  "always has one."),
    "IndexError": tr_later("A hand has six characters, at places 0 to 5, and a deck or a pile may "
                           "be empty."),
    "ValueError": tr_later("The ranks are 123456789DJQK, where D is ten. int() cannot read the "
                           "letters."),
    "TypeError": tr_later("Check that the line does not mix text, numbers and None."),
}

# Where the reason that programs get is not the fact's code.
REASONS = {"crashes": "exception", "endless": "timeout", "exits": "exited", "stopped": "exited",
           "slow-moves": "too-slow", "needs-more": "unclear-parameter",
           "needs-more -": "takes-no-hand"}


def safe(text: str) -> str:
    """For whatever comes from a student's process."""
    return printable(without_folders(text[:LONGEST_TEXT]))[:LONGEST_VALUE]


def key_of(fact: Fact) -> str:
    exact = " ".join([fact["code"], *fact["values"][-1:]])
    return exact if exact in SENTENCES else fact["code"]


def sentences_of(fact: Fact) -> tuple[str, str]:
    return SENTENCES.get(key_of(fact), OTHER_FAULT)


def sentence(fact: Fact) -> str:
    terms = [TERMS.get((fact["code"], place), {}) for place in range(len(fact["values"]))]
    values = [tr(known[value]) if value in known else safe(value)
              for known, value in zip(terms, fact["values"])]
    # A student's process may have given too few.
    return tr(sentences_of(fact)[0], *values, *"????")


def sentence_with_place(fact: Fact) -> str:
    if fact["line"] <= 0:
        return sentence(fact)
    return tr("{0} ({1}, line {2})", sentence(fact), safe(fact["file"]), fact["line"])


def hint(fact: Fact) -> str:
    error = "".join(fact["values"][:1]).partition(":")[0] if fact["code"] == "crashes" else ""
    return tr(HINTS_FOR_ERRORS.get(error) or sentences_of(fact)[1])


def reason_code(fact: Fact) -> str:
    return REASONS.get(key_of(fact)) or safe(fact["code"])


def checks_of(work: Work) -> dict[str, bool | None]:
    return {check: work.findings["checks"][check]["passed"] if work.findings else None
            for check in CHECKS}


def evidence(work: Work, check: str) -> str:
    if not work.findings:
        return tr("We could not tell.")
    found = work.findings["checks"][check]
    text = sentence_with_place(found["fact"])
    if check == "file_name" and not found["passed"]:
        return tr("{0}, and not tarea_1_NUMBER_USER_guerra.py", text)
    if found["fact"]["code"] == "list" and found["passed"] is None:
        in_passing = found["fact"].copy()
        in_passing["code"] = "list-in-passing"
        return sentence_with_place(in_passing)
    return text


def guess(work: Work) -> str:
    """What the intake decided, where it had a choice."""
    student = work.student
    if "superseded" in student.fates().values():
        return tr("Of several tries, we took {0}", printable(student.path()))
    if student.is_second_of_its_name():
        return tr("We took {0} as a second student, not as a second try.",
                  printable(student.path()))
    return ""


def how_found(work: Work) -> str:
    if not work.findings or not work.findings["player"]:
        return ""
    text = sentence_with_place(work.findings["player"]["fact"])
    choice = safe(work.findings["choice"])
    return tr("{0} From its menu we took: {1}", text, choice) if choice else text


def bonus(work: Work) -> bool | None:
    """Whether it has a computer player that keeps the assignment's rules."""
    if not work.findings:
        return None
    reason = work.findings["reason"]
    if reason:
        return False if reason["code"] in ("random", "peeks", "no-player") else None
    return None if work.fault else True


def yes_or_no(answer: bool | None) -> str:
    return tr("unknown") if answer is None else tr("yes") if answer else tr("no")
