"""The calls that a student's worker serves. Their files are in /own."""

from __future__ import annotations

import json
import os
from typing import Any

from cardpuzzle import bot
from cardpuzzle.bot import protocols, tracebacks
from cardpuzzle.watching import examine as watching

OWN = "/own"

ending: tracebacks.Ending
play: Any


def examine(request: str) -> str:
    os.chdir(OWN)
    return json.dumps(watching.examine(*json.loads(request)))


def load(file: str) -> str:
    global ending, play
    os.chdir(OWN)
    ending = tracebacks.Ending(file)
    try:
        play = bot.load(file)
    except BaseException as error:
        ending.by(error)
    return ""


def turn(question: str) -> str:
    words = question.split()
    try:
        return protocols.guerra_turn(play, words[:-1], words[-1].strip("-")).decode()[:-1]
    except BaseException as error:
        ending.by(error)
