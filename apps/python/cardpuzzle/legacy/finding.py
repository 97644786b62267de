"""Finds a file's Guerra player. One with play(hand, view) runs whole, if it can; for any other
the player is inferred. A plain bot starts twice as fast without `ast`, so that comes late."""

import builtins

from . import loading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any, Callable

MOST_QUESTIONS = 100


def is_plain(source: str) -> bool:
    parameters = f"\n{source}".rpartition("\ndef play(")[2].partition(")")[0].split(",")
    return ("\ndef play(" in f"\n{source}" and "input" not in source and len(parameters) == 2
            and all(each.partition(":")[0].strip().isidentifier() for each in parameters))


def run_watched(module: "ModuleType", path: str) -> None:
    if "input" not in loading.SOURCES[path]:
        return loading.run_whole(module, path)
    from .guards import watch_loops
    tree = loading.parse(path)
    watch_loops(tree, only_with_try=True)
    exec(compile(tree, path, "exec"), vars(module))


def load_whole(path: str) -> "Any":
    """There is no keyboard, so a file that asks until it gets an answer is stopped."""
    ask, questions = input, []

    def count_question(prompt: object = "") -> str:
        questions.append(prompt)
        if len(questions) == MOST_QUESTIONS:
            from .guards import allow
            allow(0)
        return ask(prompt)

    setattr(builtins, "input", count_question)
    try:
        return loading.load_play(path, run_watched)
    finally:
        setattr(builtins, "input", ask)


def may_run_whole(path: str) -> bool:
    if is_plain(loading.read_source(path)):
        return True
    from .outline import Outline
    outline = Outline(loading.parse(path))
    return outline.may_have_play() and not outline.surely_asks()


def find_player(path: str) -> "tuple[Callable[..., object], str]":
    """Also gives what was inferred, if anything."""
    failure = None
    if may_run_whole(path):
        try:
            return load_whole(path), ""
        except (Exception, SystemExit) as error:
            failure = error
        loading.leave_folder()
    from .inferring import infer
    try:
        return infer(path)
    except loading.NoPlayer as refusal:
        raise failure if failure and str(refusal) == "no-player" else refusal from None
