"""All that is found about one student: the checks, and the player or the reason for none."""

from __future__ import annotations

import ast
import inspect
import re
from collections.abc import Sequence
from pathlib import Path

from . import bots, checks
from .confirming import FAILURES, confirm
from .findings import Check, Fact, Findings, Player, Refusal, fact, unknown
from .following import Followed, follow
from .functions import MACHINE, PLAYING, Definitions, functions_of, named_as_players, words_of
from .modes import Option, explore, first_game, mode_of, own_fault, play_out
from .robot import Game, Robot, folded
from .source import Program
from .trying import luck_witness, settle_one

HARDEST = re.compile(r"dificil|hard|expert|avanzad|imposible|maestr|inteligent")
MOST_FOLLOWED = 6


def examine(script: str, keys: Sequence[str] = ()) -> Findings:
    """`keys` start a game against the computer; with none, they are searched for. This runs the
    student's code, so the caller must confine the process, and end it if it hangs."""
    path = Path(script).absolute()
    findings = no_findings(path.name, None)
    try:
        program = Program(path)
    except Refusal as refusal:
        findings["checks"]["finishes"] = {"passed": False, "fact": refusal.reason}
        findings["reason"] = refusal.reason
    else:
        findings["checks"]["no_lists"] = checks.no_lists(program)
        Examination(program, findings).run(list(keys))
    return findings


def no_findings(name: str, reason: Fact | None) -> Findings:
    return {"checks": {**{each: unknown() for each in checks.NAMES},
                       "file_name": checks.file_name(name)},
            "keys": [], "choice": "", "player": None, "reason": reason}


def questions_per_turn(option: Option) -> int:
    return round(len(option.game.asked[len(option.mode.keys):])
                 / len(option.game.turns[option.mode.loop.start]) - 0.3)


class Examination:
    def __init__(self, program: Program, findings: Findings) -> None:
        self.program, self.findings = program, findings
        self.robot = Robot(program)
        self.endings: list[Check] = []
        self.followed: Followed | None = None
        self.refusals: list[Fact] = []

    def run(self, keys: list[str]) -> None:
        first, seed = first_game(self.robot, [])
        options = self.ranked(explore(self.robot, first, seed))
        wanted = options
        if keys:
            first, _ = first_game(self.robot, keys)
            mode = mode_of(self.robot, first)
            wanted = [option for option in options if option.mode.keys == keys] or (
                [Option(mode, first, {}, True)] if mode else [])
        is_bot = self.take_ordinary_bot()
        chosen = None if is_bot else self.take_from_game(wanted, options)
        self.check_game(first, chosen, options or wanted)
        if not self.findings["player"] and not self.findings["reason"]:
            self.take_function(first, bool(keys))

    def menu_lines(self, option: Option, others: list[Option]) -> list[str]:
        """The lines of the menus at which it parts from the other options."""
        lines = []
        for question, key in option.menu.items():
            if any(other.menu.get(question, key) != key for other in others):
                entry = rf"(?i)(?<!\w){re.escape(key)}\W{{1,4}}[^\W\d].*?(?=\s+\W?\d|[/\n]|$)"
                found = re.findall(entry, self.robot.texts[question]) if len(key) == 1 else []
                lines.append((found or [key])[-1].strip(" ,:"))
        return lines

    def ranked(self, options: list[Option]) -> list[Option]:
        """The fewer questions a turn has, the likelier a computer. Its hardest level is taken to
        be the one that the student would enter, and a menu's last to be the hardest."""
        return sorted(reversed(options), key=lambda option: (
            questions_per_turn(option), not option.is_offered,
            not HARDEST.search(folded(" ".join(self.menu_lines(option, options))))))

    def take_ordinary_bot(self) -> bool:
        play = functions_of(self.program).get("play")
        is_imported = any(isinstance(node, ast.alias) and node.name == "play"
                          or isinstance(node, ast.Name) and node.id == "play"
                          and isinstance(node.ctx, ast.Store) for node in self.program.nodes)
        if not play and not is_imported:
            return False
        stage = bots.whole_stage(self.program)
        try:
            inspect.signature(bots.play_of(stage)).bind("hand", "view")
        except FAILURES:
            return False
        self.findings["reason"] = luck_witness(stage, lambda: bots.play_of(stage))
        self.enter("play", bots.bot_source(bots.whole, self.program.script),
                   fact("play-function", at=self.program.place(play.lineno if play else 0)))
        return True

    def enter(self, found: str, bot: str, how: Fact) -> None:
        self.findings["player"] = Player(found=found, bot=bot, fact=how)

    def take_from_game(self, wanted: list[Option], options: list[Option]) -> Option | None:
        """The first mode with an honest player. Failing that, the first with a witness."""
        verdicts: list[tuple[Option, Followed, Fact | None, bool]] = []
        for option in wanted[:MOST_FOLLOWED]:
            if verdicts and questions_per_turn(option) > questions_per_turn(verdicts[0][0]):
                break
            mode, ending = play_out(self.robot, option.mode)
            self.endings += [ending] * option.is_offered or [ending] * (not self.endings)
            followed = None
            try:
                followed = self.followed = follow(self.robot, mode)
                verdicts.append((option, followed, confirm(self.program, followed), True))
                if not verdicts[-1][2]:
                    break
            except Refusal as refusal:
                self.refusals.append(refusal.reason)
                if followed and refusal.reason["code"] != "not-followed":
                    verdicts.append((option, followed, refusal.reason, False))
        if not verdicts:
            return None
        option, followed, reason, can_play = min(verdicts, key=lambda each: bool(each[2]))
        self.findings["reason"], self.findings["keys"] = reason, option.mode.keys
        levels = [each for each in options if each.is_offered
                  and questions_per_turn(each) == questions_per_turn(option)]
        self.findings["choice"] = fact("", ", ".join(self.menu_lines(option, levels)))["values"][0]
        if can_play:
            bot = bots.bot_source(bots.game, self.program.script, *followed[:2], bool(reason))
            self.enter("confirmed", bot, fact("repeats-game", sum(map(len, followed.games)),
                                              at=self.program.place(followed.mode.loop.start)))
        return option

    def check_game(self, first: Game, chosen: Option | None, options: list[Option]) -> None:
        results = self.findings["checks"]
        if not options:
            fault = own_fault(first, ())
            results["finishes"] = {"passed": False, "fact": fault} if fault else unknown()
            results["deck_is_string"] = checks.deck_is_string(self.program, first, None)
            return
        # The game for two people is the assignment itself, so it must end too.
        for_two = max(options, key=lambda each: (each.is_offered, questions_per_turn(each)))
        if chosen and for_two is not chosen or not self.endings:
            self.endings.append(play_out(self.robot, for_two.mode)[1])
        results["finishes"] = min(self.endings,
                                  key=lambda each: [False, True, None].index(each["passed"]))
        option = chosen or for_two
        deck = self.followed.layout.sides[0].deck if self.followed else None
        results["deck_is_string"] = checks.deck_is_string(self.program, option.game, deck)
        results["shuffles"] = checks.shuffles(self.robot, option.mode)

    def take_function(self, first: Game, had_keys: bool) -> None:
        functions = named_as_players(self.program)
        why = self.why_none(first, had_keys)
        try:
            if not functions:
                raise Refusal(why)
            stage = Definitions(self.program)
            call = settle_one(stage, functions)
            play = stage.player(call)
            reason = luck_witness(stage, lambda: stage.player(call))
            if self.followed and not reason and any(
                    play(move.hand, move.view) != move.card
                    for moves in self.followed.games for move in moves):
                raise Refusal(why)
        except Refusal as refusal:
            # A name such as `elegir_carta` may be the person's turn. And where there is a game,
            # what is wrong with it says more than what its function needs.
            is_sure = functions and (functions[0].name == "play" or not words_of(
                functions[0].name) <= PLAYING - MACHINE or "player" in functions[0].name)
            has_game = len(first.seen) > 3 or first.decks or first.fault
            is_told = is_sure and not (has_game and why["code"] != "no-player")
            self.findings["reason"] = refusal.reason if is_told else why
        except FAILURES:
            self.findings["reason"] = why
        else:
            self.findings["reason"] = reason
            line = functions_of(self.program)[call.name].lineno
            self.enter("unconfirmed", bots.bot_source(bots.function, self.program.script, call),
                       fact("function", call.name, call.form, call.reader,
                            at=self.program.place(line)))

    def why_none(self, first: Game, had_keys: bool) -> Fact:
        """What the game alone says, where it gave no player."""
        names = [getattr(node, field, "") for node in self.program.nodes
                 for field in ("id", "name", "attr", "arg")]
        speaks_of_machine = any(words_of(name) & MACHINE for name in names if name)
        others = [each for each in self.refusals if each["values"] != ["only-people"]]
        ending = self.findings["checks"]["finishes"]
        if self.refusals and not others:
            return self.refusals[0] if speaks_of_machine or had_keys else fact("no-player")
        if ending["passed"] is False and not self.followed:
            return ending["fact"]
        if others:
            return others[0]
        has_game = len(first.seen) > 3 or first.decks or first.asked and self.robot.luck.draws
        return fact("not-followed", "no-start") if has_game or speaks_of_machine and first.asked \
            else fact("no-player")
