"""Reads Flip's dice from the dialogue and from the screen, and plays matches in the dialogue."""

import random
import re

from support.games import Dialogue

SPOKEN_DICE = re.compile(r"^.*: (.*)\n(?:Centre|Centro): (.*)\n.*: (.*)\n", re.M)
DRAWN_DIE = re.compile(r"[╰╚+#][─═=-]? (\d)([ '])[─═=-]?[╯╝+#]")


def spoken_position(text):
    """The last position in the text, as (mover, other, centre) in the notation."""
    other, centre, mover = (
        "".join(re.sub(r"\D", "", die) + "'" * ("mar" in die)
                for die in re.sub(r" \(.*", "", part).split(", ")) or "-"
        for part in SPOKEN_DICE.findall(text)[-1])
    return mover, other, centre


def drawn_position(screen):
    """(near, far, centre), each die read by counting its pips; None if a label disagrees."""
    rows, parts = [row[:57].ljust(57) for row in screen.splitlines()], []
    for bottom in 18, 6, 12:
        dice = ""
        for die in DRAWN_DIE.finditer(rows[bottom]):
            face = "".join(row[die.start():die.end()] for row in rows[bottom - 3:bottom])
            pips, doubled = len(re.findall("[●O]", face)), face[0] in "║#"
            if (str(pips), doubled) != (die[1], die[2] == "'"):
                return None
            dice += str(pips) + "'" * doubled
        parts.append(dice or "-")
    return tuple(parts)


def play_match(test, *arguments, seed=0):
    """Makes random legal moves. Returns the dialogue, and a list of (position, move) in which the
    end of a game is (None, its announcement)."""
    chooser, steps = random.Random(seed), []
    game = Dialogue(test, "flip", "--name", "Ana", *arguments)
    while True:
        steps += [(None, end) for end in re.findall(r"^.* (?:wins game|gana la partida) .*",
                                                    game.heard, re.M)]
        if not game.asking:
            return game, steps
        if offer := re.search(r"^(?:Moves|Jugadas): (.*)\n.*\Z", game.heard, re.M):
            steps.append((spoken_position(game.heard), chooser.choice(offer[1].split())))
        game.say(steps[-1][1] if offer else "")
