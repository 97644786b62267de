"""What is found about one student, as plain JSON. The class's report puts it into words."""

from __future__ import annotations

from typing import TypedDict


class Fact(TypedDict):
    code: str
    file: str
    line: int
    values: list[str]


class Check(TypedDict):
    passed: bool | None
    fact: Fact


class Player(TypedDict):
    found: str  # play, confirmed or unconfirmed
    bot: str  # an ordinary bot's source, to be put beside the script
    fact: Fact


class Findings(TypedDict):
    """Only a random player comes with both a player and a reason: the teacher may admit it."""

    checks: dict[str, Check]
    keys: list[str]  # that start the game against the computer
    choice: str  # the line of the menu that was taken, if it offers several players
    player: Player | None
    reason: Fact | None


class Refusal(Exception):
    """There is no player to be had this way."""

    def __init__(self, reason: Fact) -> None:
        super().__init__(reason["code"], *reason["values"])
        self.reason = reason


def plain(value: object) -> str:
    """A student's text may be huge, or hold half of a surrogate pair, which no file could take."""
    return str(value)[:200].encode(errors="replace").decode()


def fact(code: str, *values: object, at: tuple[str, int] = ("", 0)) -> Fact:
    return {"code": code, "file": at[0], "line": at[1], "values": list(map(plain, values))}


def unknown() -> Check:
    return {"passed": None, "fact": fact("unknown")}
