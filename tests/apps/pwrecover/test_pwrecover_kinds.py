"""pwrecover's --symbols, --repeats and --estimate."""

import itertools
import json
import random
import unittest

from support.programs import CASES, ProgramTest, needs


def strings_that_hold(samples, length):
    def holds(string, sample):
        rest = iter(string)
        return all(character in rest for character in sample)

    strings = map("".join, itertools.product(set("".join(samples)), repeat=length))
    return sorted((string for string in strings if all(holds(string, one) for one in samples)),
                  key=lambda string: (string.encode().upper(), string))


class Kind(ProgramTest):
    def ask(self, text, *arguments, **options):
        return self.run_program("pwrecover", *arguments, "-", stdin=text, **options)

    def lines(self, text, *arguments):
        return self.ask(text, *arguments).stdout.splitlines()

    def check_questions(self, text, kind, expected):
        self.assertEqual(self.lines(text, *kind), expected)
        self.assertEqual(self.lines(text, *kind, "--count"), [str(len(expected))])
        self.assertEqual(self.lines(text, *kind, "--rank", expected[-1]), [str(len(expected) - 1)])
        self.assertEqual(self.lines(text, *kind, "--skip", 1, "--limit", 2), expected[1:3])
        self.assertEqual(self.lines(text, *kind, "--shard", "2/2"),
                         expected[(len(expected) + 1) // 2:])
        self.assertEqual(set(self.lines(text, *kind, "--sample", 3000, "--seed", 1)), set(expected))


class SymbolsAndRepeats(Kind):
    def test_symbols(self):
        self.check_questions("#a,\nAñ_\n", ["--symbols"], strings_that_hold(["#a,", "Añ_"], 6))
        self.assertIn("Certain:      añ??", self.lines("añ?\nañ€\n", "--symbols", "--stats"))
        self.assertIn(":1:2: ", self.ask("a b\n", "--symbols", status=2).stderr)
        many = "".join(f"{chr(0x400 + number)}\n" for number in range(63))
        self.assertIn(":63:1: ", self.ask(many, "--symbols", "--any-length", status=3).stderr)

    def test_repeats(self):
        for samples, length, options in ((["aba", "bab"], 4, []), (["cat", "taC"], 5, []),
                                         (["ana", "ban", "nna", "bna"], 5, []),
                                         (["añ.", ".ña"], 5, ["--symbols"])):
            text = "\n".join(samples)
            self.check_questions(text, ["--repeats", *options], strings_that_hold(samples, length))
            self.check_questions(text, ["--repeats", "--length", length + 1, *options],
                                 strings_that_hold(samples, length + 1))

    def test_messages_name_the_next_option(self):
        self.assertIn("--repeats", self.ask("aba\n").stderr)
        self.assertIn("--repeats", self.ask("cat\ntac\n").stderr)
        self.assertIn("--length 4", self.ask("aba\n", "--repeats").stderr)
        self.assertIn("--length", self.ask("aba\n", "--repeats", "--rank", "abab", status=1).stderr)
        result = self.ask("aba\nbab\n", "--repeats", "--length", 3, "--count")
        self.assertEqual(result.stdout, "0\n")
        self.assertIn("no password of length 3", result.stderr)
        self.assertIn("no samples", self.ask("", "--repeats").stderr)

    def test_a_search_stops_at_its_limits(self):
        generator = random.Random(1)
        unrelated = "\n".join("".join(generator.choices("abcdefghijklmnop", k=3))
                              for _ in range(200))
        self.assertIn("--max-memory",
                      self.ask(unrelated, "--repeats", "--max-memory", "8M", status=3).stderr)
        self.assertIn("62", self.ask("aba", "--repeats", "--length", 63, status=3).stderr)

    def test_a_senseless_combination_has_a_reason(self):
        for one, other in (("--symbols", "--pairs"), ("--repeats", "--pairs"),
                           ("--any-length", "--pairs"), ("--contest", "--pairs"),
                           ("--stats", "--repeats"), ("--dot", "--repeats"),
                           ("--estimate", "--repeats"), ("--count", "--estimate")):
            self.assertRegex(self.ask("", one, other, status=2).stderr, f"{one} .* {other}: .")
        self.assertIn("needs --repeats", self.ask("", "--length", 5, status=2).stderr)


class Estimate(Kind):
    @needs("JANSSON")
    def test_it_answers_where_a_count_meets_its_limit(self):
        samples = (CASES / "pwrecover/hard-pools55.input").read_text()
        options = "--any-length", "--max-memory", "1M"
        self.assertIn("--estimate", self.ask(samples, *options, "--count", status=3).stderr)
        found = json.loads(self.ask(samples, *options, "--estimate", "--json", "--seed", 1).stdout)
        count = 48711674361736391745571204523244620699682676317520043792000
        low, estimate, high = (int(found[name], 10) for name in ("low", "estimate", "high"))
        self.assertTrue(0.98 * count < low < estimate < high < 1.02 * count, found)

    def test_where_nothing_fits(self):
        self.assertEqual(self.lines("aba", "--estimate"), ["0 (exact)"])


if __name__ == "__main__":
    unittest.main()
