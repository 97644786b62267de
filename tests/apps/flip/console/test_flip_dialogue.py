"""Flip as a line dialogue."""

import re
import unittest

from support.flip import play_match, spoken_position
from support.games import Dialogue, GameTest
from support.programs import needs, saved_forms

SHORT = ["--dice", 3, "--target", 12]


class FlipDialogue(GameTest):
    def continued(self, position, moves="", level=0):
        dice = len(re.findall(r"\d", position)) // 2
        self.store_match("flip", f"{position} turn=0 dice={dice} target=50 score=0,0 wins=0,0",
                         moves, level)
        game = Dialogue(self, "flip")
        game.say(3)
        return game

    def test_whole_matches_add_up(self):
        opponents = [["--level", level] for level in range(1, 6)]
        for opponent in [*opponents, ["--two-players", "--name", "Luis"]]:
            with self.subTest(opponent):
                game, steps = play_match(self, *opponent, *SHORT, "--seed", 5)
                points = {"Ana": 0, "Computer": 0, "Luis": 0}
                for name, scored in re.findall(r"(\w+) wins game \d+ and scores (\d+)",
                                               game.transcript):
                    self.assertLess(max(points.values()), 12)
                    points[name] += int(scored)
                (high, winner), (low, _), _ = sorted(zip(points.values(), points), reverse=True)
                self.assertGreaterEqual(high, 12)
                self.assertEqual(game.transcript.splitlines()[-1],
                                 f"{winner} wins the match, {high} to {low}.")
                self.assertEqual(game.close(), 0)

    def test_a_seed_repeats_a_match_in_either_language(self):
        def moves(*arguments):
            game, steps = play_match(self, "--level", 2, *SHORT, *arguments)
            return game.transcript, [step for step in steps if step[0]]
        spanish, repeated = moves("--seed", 8, "--lang", "es")
        self.assertEqual(moves("--seed", 8)[1], repeated)
        self.assertNotEqual(moves("--seed", 9)[1], repeated)
        self.assertRegex(spanish, r"gana el encuentro, \d+ a \d+\.\n\Z")

    def test_a_wrong_entry_is_explained_and_asked_again(self):
        game = Dialogue(self, "flip", "--two-players", "--name", "Ana", "--name", "Luis",
                        "--seed", 3)
        self.assertEqual(spoken_position(game.heard), ("11156", "45556", "-"))
        question = game.heard.splitlines()[-1]
        for entry, cause in [("f3", "You have no 3 to flip."), ("t1", "has no 1 to trash"),
                             ("f7", "the faces are 1 to 6"), ("c1", "No change is owed"),
                             ("hello", "is not a move"), ("u", "only against the computer"),
                             ("x" * 5000, "511"), ("\x1b[2J", "not plain text"),
                             ("?", "t5 trashes"), ("score", "Score: Ana 0, Luis 0.")]:
            heard = game.say(entry)
            self.assertIn(cause, heard)
            self.assertTrue(heard.endswith(question), heard)
        game.say(" F5 ")
        game.say("f4")
        self.assertIn("Your 2 is marked", game.say("f2"))
        self.assertIn("Luis trashes a marked 3.", game.say("t3"))

    @needs("JANSSON")
    def test_change_is_held_to_its_limit(self):
        game = self.continued("46/5/123", "t5")
        self.assertIn("Luis, take change totalling less than 5", game.heard)
        self.assertIn("totals 5, and must be less than 5", game.say("c23"))
        self.assertIn("First take your change", game.say("f1"))
        self.assertIn("Moves: c- c1 c2", game.say(""))
        self.assertEqual(spoken_position(game.say("3 1")), ("13", "46", "25"))

    @needs("JANSSON")
    def test_a_move_may_be_typed_as_the_dialogue_words_it(self):
        for language, moves, entries, stored in [
                ("en", "", ["f4", "flip 4", "Flip a 4"], "f4"), ("en", "", ["trash 5"], "t5"),
                ("en", "t5", ["12", "1+2", "c1, 2", "take 1+2"], "t5 c12"),
                ("en", "t5", ["-", "0", "c-"], "t5 c-"),
                ("es", "", ["voltea 4", "voltear un 4", "flip 4"], "f4"),
                ("es", "", ["descartar 5"], "t5"), ("es", "t5", ["toma 3"], "t5 c3")]:
            self.environment["LANGUAGE"] = language
            for entry in entries:
                self.continued("46/5/123", moves).say(entry)
                self.assertEqual(self.saved("flip")[0]["moves"], stored, entry)

    @needs("JANSSON")
    def test_each_printed_wording_reads_back_as_its_move(self):
        def played(position, moves, entry):
            heard = self.continued(position, moves).say(entry)
            return self.saved("flip")[0]["moves"].split()[len(moves.split()):], heard

        for language, wordings in [
                ("en", {"f3": ["flip a 3 to a 4", "flip 3→4"], "t6'": ["trash 6'", "t6’"],
                        "t6": ["trash an unmarked 6"], "c12": ["take 1+2 (c12), which wins 3"],
                        "c-": ["take no change", "no change", "take nothing"]}),
                ("es", {"f3": ["v3", "voltear un 3 a 4"], "t6'": ["descartar un 6 marcado"],
                        "t6": ["d6", "jugar 6", "descarta el 6 sin marcar"], "c12": ["tomar 1+2"],
                        "c-": ["no tomar cambio", "sin cambio"]})]:
            self.environment["LANGUAGE"] = language
            for move, entries in wordings.items():
                start = ("346/56/125", "t6") if move[0] == "c" else ("346/16/125", "f4 f1")
                announcement = played(*start, move)[1].strip().splitlines()[0]
                for entry in *entries, announcement:
                    self.assertEqual(played(*start, entry)[0], [move], entry)
        for entry in "no entiendo", "no", "take", "toma 1-2":
            self.assertEqual(played("346/56/125", "t6", entry)[0], [], entry)

    def test_a_match_can_be_played_by_typing_back_what_it_prints(self):
        for language in "en", "es":
            def start(language=language):
                return Dialogue(self, "flip", "--two-players", "--name", "Marta 2", "--name",
                                "no 5'", *SHORT, "--seed", 5, "--lang", language)

            game, again, moves = start(), start(), 0
            while game.asking:
                if not re.search("Moves:|Jugadas:", game.heard):
                    game.say(""), again.say("")
                    continue
                game.say("h"), again.say("h")
                wording = re.search(r".*: (.*) \([ftc][-\d']+\)", game.heard)[1]
                announcement = game.say(wording).strip().splitlines()[0]
                self.assertRegex(announcement, r"^(Marta 2|no 5') .*\.$")
                self.assertEqual(again.say(announcement), game.heard)
                moves += 1
            self.assertGreater(moves, 10)

    def test_ordinary_scripts_give_the_same_game(self):
        script = "Ana\nt1\nscore\nf5\nq\n"
        forms = saved_forms(script)
        arguments = ["flip", "--level", 1, "--seed", 3]
        self.environment["HOME"] = ""
        clean = self.run_program(*arguments, stdin=script).stdout
        self.assertIn("Ana flips a 5 to a 2.", clean)
        for name in forms.keys() - {"blank lines"}:
            with self.subTest(name):
                self.assertEqual(self.run_program(*arguments, stdin=forms[name]).stdout, clean)

    def test_the_end_of_input_leaves_cleanly_at_any_point(self):
        lines = ["6", "5", "4", "1", "1", "Ana", "h", "t1"]
        for count in range(len(lines) + 1):
            result = self.run_program("flip", "--seed", 3, "--dice", 2,
                                      stdin="".join(f"{line}\n" for line in lines[:count]),
                                      env={"HOME": str(self.directory / str(count))})
            self.assertTrue(result.stdout.endswith(" \n"), result.stdout)
            self.assertEqual("You win by leaving" in result.stdout, count > 0)

    def test_hints_win_what_they_promise_against_perfect_play(self):
        for seed in range(4):
            game = Dialogue(self, "flip", "--level", 5, "--name", "Ana", "--dice", 3, "--target", 1,
                            "--seed", seed)
            promises = set()
            while game.asking:
                move, *promise = re.search(r"\((\S+)\), which (\w+) (\d+)", game.say("h")).groups()
                promises.add(tuple(promise))
                game.say(move)
            winner, points = re.search(r"(\w+) wins game 1 and scores (\d+)", game.heard).groups()
            self.assertEqual(promises, {("wins" if winner == "Ana" else "loses", points)})
            self.assertIn("no move could have been better", game.heard)

    def test_undo_goes_back_a_choice_and_changes_nothing_else(self):
        arguments = ["--level", 1, *SHORT, "--seed", 2]
        plain, steps = play_match(self, *arguments)
        game = Dialogue(self, "flip", "--name", "Ana", *arguments)
        self.assertIn("no move to take back", game.say("undo"))
        for position, move in steps:
            if position:
                if "wins game" not in game.say(move):
                    self.assertEqual(spoken_position(game.say("u")), position)
                    game.say(move)
            elif game.asking:
                game.say("")
        self.assertEqual(game.heard.splitlines()[-1], plain.heard.splitlines()[-1])

    @needs("JANSSON")
    def test_games_with_help_are_recorded_apart(self):
        def play(request):
            game = Dialogue(self, "flip", "--level", 3, "--name", "Ana", "--target", 1, "--seed", 1)
            while game.asking:
                offer = re.findall(r"Moves: (\S+)", game.transcript)[-1]
                game.say(offer if "? for help" in game.heard else "")
                if request:
                    self.assertRegex(game.say(request), "Hint:|taken back")
                    request = None
            return [1, 0] if "Ana wins the match" in game.heard else [0, 1]
        unaided, hinted, undone = play(None), play("h"), play("u")
        row, nothing = unaided + [a + b for a, b in zip(hinted, undone)], [0, 0, 0, 0]
        self.assertEqual(self.stats("flip"), [nothing, nothing, row, nothing, nothing] * 2)

    @needs("JANSSON")
    def test_the_review_names_the_move_that_lost_the_win(self):
        game = self.continued("6/24/2222446", "t4")
        self.assertIn("Hint: take no change (c-), which wins", game.say("h"))
        game.say("c2")
        while "? for help" in game.heard:
            game.say(re.search(r"\((\S+)\), which", game.say("h"))[1])
        self.assertIn("1 lost the win.", game.heard)
        self.assertRegex(game.say("v"), r"Move 2, by Luis, lost the game\.\n(.*\n){3}"
                         r"Played: take 2 \(c2\), which loses .*\n.*\n"
                         r"Better: take no change \(c-\), which wins ")

    def test_wrong_options_are_refused(self):
        for arguments in [["--level", 6], ["--dice", 0], ["--target", 1001], ["--seed", "x"],
                          ["--level", 1, "--two-players"], ["--name", "a"] * 3]:
            self.assertIn(arguments[0], self.run_program("flip", *arguments, status=2).stderr)


if __name__ == "__main__":
    unittest.main()
