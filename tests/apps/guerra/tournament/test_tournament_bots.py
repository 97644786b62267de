"""What a class hands in: the protocol, each way to fail, and guerra check."""

import json
import os
import re
import shutil
import signal
import unittest

from support.programs import BIN, needs
from support.tournaments import (EXAMPLES, FIRST_CARD, PATIENT, STARTER_IN_C, TournamentTest,
                                 is_running, recorded_games, wait_until)

RANKS = "123456789DJQK"
GREET = "cmd:read line; echo ready; "


def transcript_of(moves, seat):
    """The protocol's lines for one seat, from the rules as the manual gives them."""
    deal, *steps = moves.split()
    cards = [deal[i:i + 2] for i in range(0, 104, 2)]
    decks, hands, piles, lots = [cards[:26], cards[26:]], [[], []], [[], []], []
    lines = ["game"]
    for step in (step.split(",") for step in steps):
        if len(step[0]) == 2:
            for side in (0, 1):
                while len(hands[side]) < 3:
                    hands[side].append(decks[side].pop(0))
            known = ("".join(part) or "-" for part in (hands[seat], piles[seat], piles[1 - seat]))
            lines += [f"turn {len(decks[0])} {' '.join(known)}",
                      f"shown {step[seat]} {step[1 - seat]}"]
            hands = [[card for card in hand if card not in step] for hand in hands]
            lots, rivals = [[[card] for card in step]], step
        else:
            lines.append("pick")
            lots.append([[deck.pop(0) for _ in range(4)] for deck in decks])
            rivals = [lots[-1][side][int(step[1 - side]) - 1] for side in (0, 1)]
        lead = RANKS.index(rivals[0][0]) - RANKS.index(rivals[1][0])
        for lot in lots if lead else []:
            piles[lead < 0] += lot[lead < 0] + lot[lead > 0]
    return lines + [f"end {len(piles[seat])} {len(piles[1 - seat])}"]


class Protocol(TournamentTest):
    def test_a_bot_hears_exactly_what_the_rules_let_it_know(self):
        self.tournament(f"cmd:tee heard.$$ | {STARTER_IN_C[4:]}", "random", "--games", 40,
                        "--jobs", 1, "--seed", 3, "--results", "r")
        games = recorded_games(self.directory / "r")
        expected = [["guerra 1", *(line for game in games[seat::2]
                                   for line in transcript_of(game[5], seat)), "quit"]
                    for seat in (0, 1)]
        self.assertIn("pick", expected[0])
        self.assertCountEqual(
            [path.read_text().splitlines() for path in self.directory.glob("heard.*")], expected)

    def test_a_python_bot_gets_the_same_as_its_view(self):
        bot = self.python_bot("bot.py", """
            with open("log", "a") as log:
                print(repr((view.deck_size, hand, view.my_pile, view.their_pile, view.their_plays)),
                      file=log)""")
        self.tournament(bot, "random", "--games", 6, "--jobs", 1, "--seed", 3, "--results", "r",
                        "--unconfined")
        expected = []
        for index, game in enumerate(recorded_games(self.directory / "r")):
            theirs = ""
            for command, *words in map(str.split, transcript_of(game[5], index % 2)):
                if command == "turn":
                    cards = (word.strip("-") for word in words[1:])
                    expected.append(repr((int(words[0]), *cards, theirs)))
                theirs += words[1] if command == "shown" else ""
        self.assertEqual((self.directory / "log").read_text().splitlines(), expected)

    def test_replies_may_have_crlf_blank_lines_and_either_case(self):
        self.write("bot.sh", r"""while read -r command size hand rest; do case $command in
            guerra) printf '\357\273\277ready  Ana María \r\n';;
            turn) printf '\r\n %.2s\r\n' "$hand" | sed y/cdptJQK/CDPTjqk/;;
            pick) printf '4\r\n';; esac; done""")
        self.assertEqual(self.standings("cmd:sh bot.sh", "random", "--games", 2)["Ana María"]
                         ["forfeits"], "0")

    def test_the_starters_play_alike_from_a_moved_program(self):
        shutil.copy(BIN / "guerra", self.directory)
        result = self.run_program(self.directory / "guerra", "tournament", *PATIENT, "--csv",
                                  EXAMPLES / "starter.py", STARTER_IN_C, "--games", 100)
        self.assertRegex(result.stdout, r"1,starter,100,.*,0.500000,[0-9.]+,1500.0,0\n1,starter-c")


class HandedIn(TournamentTest):
    def test_ordinary_files_all_play_the_same_games(self):
        commented = "# año\n" + FIRST_CARD
        (self.directory / "class" / "lib").mkdir(parents=True)
        (self.directory / "class" / "__pycache__").mkdir()
        self.write("class/lib/tools.py", "def first(hand): return hand[:2]")
        self.write("random.py", "raise SystemExit('the current directory is not on the path')")
        files = {
            "crlf.py": commented.replace("\n", "\r\n").encode("utf-8-sig"),
            "wide.PY": commented.replace("\n", "\r"),
            "Peña, José (1).py": ("# coding: cp1252\n" + commented).encode("cp1252"),
            "-c.py": "from lib.tools import first\ndef play(hand, view): return first(hand)",
            "random.py": "import random\nrandom.seed(1)\n" + FIRST_CARD,
            "main.py": FIRST_CARD + "if __name__ == '__main__':\n    print(play(input(), None))",
            "typed.py": "from __future__ import annotations\nfrom dataclasses import dataclass\n"
                        "@dataclass\nclass Card:\n    text: str\n" + FIRST_CARD,
            "keys.py": "def play(hand, view):\n    view.mine = hand[view['deck_size'] // 99:]\n"
                       "    return view.mine[:2].upper() + '\\n'",
            "._crlf.py": b"\0\5\26\7",
            "late.py.txt": FIRST_CARD,
            "packed.RAR": "",
            "notes.txt": "",
        }
        for name, content in files.items():
            self.write(f"class/{name}", content)
        self.python_bot("class/chatty.py", "print('Kc' * 40000); os.write(1, b'1c\\n')", "print(1)")
        self.python_bot("class/forks.py", "view.deck_size == 23 and os.fork()")
        rows = self.standings("class/", "--games", 2, "--seed", 1)
        self.assertCountEqual(rows, ["crlf", "wide", "Peña, José (1)", "'-c", "random", "main",
                                     "typed", "keys", "late", "chatty", "forks"])
        self.assertEqual({(row["score"], row["forfeits"]) for row in rows.values()},
                         {("0.500000", "0")})
        self.assertEqual(re.findall(r"class/(.*): left out", self.result.stderr),
                         ["packed.RAR"])
        self.assertEqual(list(self.directory.glob("**/*.pyc")), [])

    def test_players_that_share_a_name_are_told_apart(self):
        bots = [self.python_bot(name, "") for name in ("a/bot.py", "b/bot.py", "highest.py")]
        rows = self.standings(*bots, bots[0], "highest", "cmd:echo ready highest", "--games", 2)
        self.assertCountEqual(rows, [*bots, "a/bot.py #2", "highest", "cmd:echo ready highest"])

    @needs("JANSSON")
    def test_names_and_errors_stay_text(self):
        name = os.fsdecode(b'=1+1\x1b[2J\n"\xff.py')
        self.python_bot(name, r"os.write(2, b'\x1b]0;title\x07\0\xff\tend\r\n'); return '\x1b'")
        arguments = (name, "random", "--games", 2, "--results", "r")
        outputs = [self.tournament(*arguments).stdout, self.guerra("replay", "r", 1).stdout,
                   self.guerra("check", *PATIENT, name, status=1).stdout]
        for output in outputs:
            self.assertIn("| ?]0;title??? end\n", output)
            self.assertNotRegex(output, "[\0-\t\v-\x1f]")
        self.assertIn("'=1+1?[2J?\"?", self.standings(*arguments))
        row = json.loads(self.tournament(*arguments, "--json").stdout)["standings"][1]
        self.assertEqual((row["name"], row["faults"][0]["stderr"]),
                         ('=1+1?[2J?"?', "?]0;title??? end\n"))


class Failures(TournamentTest):
    def assert_check_fails(self, player, *phrases, options=PATIENT):
        with self.subTest(phrases[0]):
            output = self.guerra("check", player, *options, status=1).stdout
            for phrase in phrases:
                self.assertIn(phrase, output)

    def test_python_faults(self):
        for body, *phrases in [
                ("1 / 0", "ZeroDivisionError", 'File "bot.py", line 4, in play', "1 / 0"),
                ("sys.stdin.readline()[0]", "IndexError", "readline()"),
                ("sys.exit(7)", "with status 7", "sys.exit(7)"),
                ("sys.exit()", "with status 0"),
                ("os.kill(os.getpid(), 9)", "signal 9"),
                ("return", "illegal card: 'None'", "It was asked: turn 23 ", "hand[0:2]"),
                ("return hand[0]", "is not in its hand"),
                ("return hand[:2] + '\\n' + hand[:2]", "illegal card"),
                ("return ''", "illegal card: ''''"),
                ("return play(hand, view)", "RecursionError"),
                ("while True: print('x' * 999)", "flooded its standard error")]:
            self.assert_check_fails(self.python_bot("bot.py", body), *phrases)
        for source, *phrases in [("def play(hand, view)\n", "FAILED", "bot.py, line 1"),
                                 ("", "no computer player"),
                                 ("import absent\ndef play(h, v): return absent.card",
                                  "ModuleNotFoundError"),
                                 ("def play(hand, view): return input()", "FAILED"),
                                 ("def play(hand): pass", "play returns nothing")]:
            self.assert_check_fails(self.write("bot.py", source), *phrases)

    def test_protocol_faults(self):
        for command, *phrases in [
                ("cmd:./missing", "status 127", "./missing"),
                ("cmd:echo hello", "it said 'hello'"),
                (GREET + "yes ''", "flooded its standard output"),
                (GREET + "cat /dev/zero", "1024 bytes with no answer"),
                (GREET + "yes >&2", "flooded its standard error"),
                (GREET + "echo 1; cat", "illegal card: '1'"),
                (GREET + "exec sleep 600 >&-", "closed its standard output"),
                (f"{STARTER_IN_C} | sed -u s/^1$/5/", "illegal pick: '5'")]:
            self.assert_check_fails(command, *phrases)

    def test_hangs(self):
        hasty = ("--move-time", 100)
        self.assert_check_fails(GREET + "cat >/dev/null", "timed out", "flush", options=hasty)
        self.assert_check_fails(GREET + "sleep 600", "stopped reading", options=hasty)
        self.assert_check_fails("cmd:sleep 600", "did not start: it timed out after 5005 ms",
                                options=("--move-time", 1))
        # Imported at the start, since a slow machine might not manage it after the timeout.
        sleeper = self.python_bot("bot.py", "time.sleep(600)", "import ast, linecache, traceback")
        self.assert_check_fails(sleeper, "TimeoutError", "time.sleep(600)", options=())

    def test_check_passes_the_examples_and_shows_what_a_bot_printed(self):
        bot = self.python_bot("bot.py", "print('holding', len(hand))")
        output = self.guerra("check", *PATIENT, EXAMPLES, STARTER_IN_C, bot, "highest").stdout
        self.assertEqual(output.count(": OK."), 5)
        self.assertIn("| holding 6", output)
        self.assertIn("FALLÓ", self.guerra("check", "cmd:false", "--lang=es", status=1).stdout)

    def test_a_bot_is_restarted_after_a_forfeit(self):
        bot = self.python_bot("bot.py", "assert view.deck_size < 23 or hand[1] != 'c'")
        rows = self.standings(bot, "random", "--games", 24, "--seed", 1, "--results", "r")
        games = recorded_games(self.directory / "r")
        doomed = [game[5][1 + 52 * (index % 2)] == "c" for index, game in enumerate(games)]
        self.assertEqual(["forfeit" in game for game in games], doomed)
        self.assertEqual(int(rows["bot"]["forfeits"]), sum(doomed))
        self.assertIn("AssertionError", self.result.stderr)

    @needs("JANSSON")
    def test_a_bot_that_keeps_failing_forfeits_the_rest_unplayed(self):
        result = self.tournament(GREET + "echo >>starts; echo oops >&2; exit 3", "cmd:false",
                                 "random", "--games", 20000, "--jobs", 1, "--json")
        report = json.loads(result.stdout)
        self.assertEqual([(p["score"], p["forfeits_a"], p["forfeits_b"])
                          for p in report["pairings"][1:]], [(0, 20000, 0)] * 2)
        faults = report["standings"][1]["faults"]
        self.assertEqual([(fault["reason"], fault["stderr"]) for fault in faults],
                         [("exited", "oops\n"), ("disqualified", "")])
        self.assertLess(len((self.directory / "starts").read_text()), 15)
        self.assertEqual(result.stderr.count("keeps failing"), 2)

    def test_no_bot_or_child_of_one_outlives_the_tournament(self):
        family = """
            import signal
            for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
                signal.signal(number, signal.SIG_IGN)
            def sign():
                open(f"pid.{os.getpid()}", "w").close()
            sign()
            ready, signed = os.pipe()
            if os.fork() == 0:
                os.setsid()
                os.fork()
                sign()
                os.write(signed, b"x")
                time.sleep(600)
            os.read(ready, 1), os.read(ready, 1)"""

        def signed():
            return [path.suffix[1:] for path in self.directory.glob("pid.*")]

        for body in ("pass", "1 / 0"):
            self.tournament(self.python_bot("bot.py", body, family), "random", "--games", 2,
                            "--unconfined")
            self.assertEqual(list(filter(is_running, signed())), [])
        self.assertEqual(len(signed()), 12)
        for stop in (signal.SIGINT, signal.SIGKILL):
            self.python_bot("bot.py", "time.sleep(600)", family)
            process = self.start_tournament("bot.py", "random", "--jobs", 1, "--unconfined")
            wait_until(lambda: sum(map(is_running, signed())) == 3)
            process.send_signal(stop)
            process.wait()
            wait_until(lambda: not any(map(is_running, signed())))


if __name__ == "__main__":
    unittest.main()
