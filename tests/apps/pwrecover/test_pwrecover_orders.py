"""pwrecover's --pairs and --from. The readers' many cases are in unit/order/test_text.c."""

import itertools
import json
import math
import os
import random
import re
import shutil
import statistics
import subprocess
import unittest

from support.programs import BIN, ProgramTest, needs, saved_forms

BAKING = "mix bake\nheat bake\nwash wash\n"
ORDERS = [" ".join(order) for order in itertools.permutations(["bake", "heat", "mix", "wash"])
          if order.index("bake") > max(order.index("mix"), order.index("heat"))]
FORMATS = {"tsort": BAKING, "table": "mix,bake\nheat,bake\nwash,\n",
           "headed-table": "From;To\nmix;bake\nheat;bake\nwash;\n",
           "arrows": "mix -> bake\nheat→bake\nwash\n", "needs": "bake: mix heat\nwash:\n"}


def chains(count, length):
    return "".join(f"c{chain}-{link:04} c{chain}-{link + 1:04}\n"
                   for chain in range(count) for link in range(length - 1))


def grid(side):
    return "".join(f"{row}.{column} {row + 1}.{column} {column}.{row} {column}.{row + 1}\n"
                   for row in range(side - 1) for column in range(side))


def count_tree(parents, is_after_parent):
    """`ways[item][k]`: the orders of an item's subtree in which k items come before it."""
    ways = [[1] for _ in parents]
    for child in range(len(parents) - 1, 0, -1):
        own, other = ways[parents[child]], ways[child]
        merged = [0] * (len(own) + len(other))
        for earlier in range(len(other) + 1):
            fitting = sum(other[earlier:] if is_after_parent[child] else other[:earlier])
            for place, count in enumerate(own):
                merged[place + earlier] += (
                    count * fitting * math.comb(place + earlier, place) *
                    math.comb(len(merged) - 1 - place - earlier, len(other) - earlier))
        ways[parents[child]] = merged
    return sum(ways[0])


class Orders(ProgramTest):
    def ask(self, text, *arguments, **options):
        return self.run_program("pwrecover", "--pairs", *arguments, "-", stdin=text, **options)

    def lines(self, text, *arguments):
        return self.ask(text, *arguments).stdout.splitlines()


class Reading(Orders):
    def test_each_format_named_or_not_and_however_it_is_saved(self):
        for name, text in FORMATS.items():
            named = self.run_program("pwrecover", "--from", name, "-", stdin=text)
            self.assertEqual((named.stdout.splitlines(), named.stderr), (ORDERS, ""))
            for form, content in saved_forms(text.replace("→", "<")).items():
                with self.subTest(f"{name}: {form}"):
                    self.assertEqual(self.lines(content), ORDERS)
        self.assertEqual(self.lines("0 0 0\n1 0 1\n0 0 0\n", "--from", "matrix"),
                         ["2 1 3", "2 3 1"])
        self.assertEqual(self.lines("9\n10 9\f23", "--from", "tsort"), ["9 10 23", "9 23 10"])

    def test_names_with_spaces_are_split_by_tabs(self):
        text = "mix dough\tbake bread\nheat oven\tbake bread\n"
        orders = ["heat oven\tmix dough\tbake bread", "mix dough\theat oven\tbake bread"]
        self.assertEqual(self.lines(text), orders)
        self.assertEqual(self.lines(text, "--rank", orders[1]), ["1"])

    def test_a_refusal_has_the_line_and_the_way_to_choose(self):
        for text, language, message in (
                ("a b\nb c d\ne\n", "en", ":2: .*--from tsort, --from needs\n"),
                ("a b\nb c d\ne\n", "es", ":2: .*elígelo con --from tsort, --from needs\n"),
                ("vector<int> main\n", "en", ":1: .*arrow.*\n.*--from tsort"),
                ("0 1\n0 0\n", "en", ":1: .*--from matrix"), (b"a b\nc\0 d\n", "en", ":2: ")):
            result = self.ask(text, "--lang", language, status=2)
            self.assertEqual(result.stdout, "")
            self.assertRegex(result.stderr, message)
        self.assertIn("headed-table", self.ask("", "--from", "csv", status=2).stderr)

    @unittest.skipUnless(shutil.which("gvpr"), "Graphviz is not installed")
    def test_the_command_for_dot_gives_the_same_orders(self):
        path = self.write("g.dot", "digraph { {mix heat} -> bake [color=red]; wash }")
        command = re.search("(gvpr .*) FILE", self.ask(path.read_text(), status=2).stderr)[1]
        self.assertEqual(self.lines(subprocess.check_output(f"{command} {path}", shell=True)),
                         ORDERS)


class Questions(Orders):
    def test_every_question(self):
        self.assertEqual(self.lines(BAKING, "--count"), ["8"])
        self.assertEqual(self.lines(BAKING, "--estimate"), ["8 (exact)"])
        self.assertEqual(self.lines(BAKING, "--rank", ORDERS[5]), ["5"])
        self.assertEqual(self.lines(BAKING, "--skip", 1, "--limit", 2), ORDERS[1:3])
        self.assertEqual(self.lines(BAKING, "--skip", 8), [])
        self.assertEqual(self.lines(BAKING, "--shard", "2/3", "--skip", 1), ORDERS[4:6])
        self.assertEqual(self.lines(BAKING, "--shard", "9/9"), [])
        self.assertEqual(set(self.lines(BAKING, "--sample", 300, "--seed", 1)), set(ORDERS))
        self.assertIn('"heat" -> "bake";', self.ask(BAKING, "--dot").stdout)
        for line in ("mix   38  38  25   .", "mix   50   .  63 100  B",
                     "mix      1.88     0.78      1-3"):
            self.assertIn(line, self.lines(BAKING, "--stats"))
        self.assertIn(":2: 'heat' must come before 'bake'",
                      self.ask(BAKING, "--rank", "mix bake heat wash", status=1).stderr)

    def test_a_seed_that_was_not_given_is_shown(self):
        result = self.ask(BAKING, "--sample", 50)
        seed = re.search(r"--seed \d+", result.stderr)[0].split()
        again = self.ask(BAKING, "--sample", 50, *seed)
        self.assertEqual((again.stdout, again.stderr), (result.stdout, ""))

    @needs("JANSSON")
    def test_stats_as_data_exact_and_from_draws(self):
        orders = [order.split() for order in ORDERS]
        for options, error in ([], 1e-9), (["--estimate", "--seed", 1], 0.06):
            stats = json.loads(self.ask(BAKING, "--stats", "--json", *options).stdout)
            self.assertEqual(("count" in stats, "draws" in stats), (not options, bool(options)))
            names = [row["character"] for row in stats["characters"]]
            for name, row in zip(names, stats["characters"]):
                places = [order.index(name) + 1 for order in orders]
                expected = [statistics.mean(places), statistics.pstdev(places)] + [
                    statistics.mean(order.index(name) < order.index(other) for order in orders)
                    for other in names]
                for found, figure in zip([row["mean"], row["deviation"], *row["before"]], expected):
                    self.assertAlmostEqual(found, figure, delta=error)
        stats = json.loads(self.ask('a" ? b ?', "--from", "tsort", "--json").stdout)
        self.assertEqual(stats["certain"], [None, None, "?"])
        self.assertEqual([(row["character"], row["precedes"]) for row in stats["characters"]],
                         [("?", []), ('a"', ["?"]), ("b", ["?"])])

    @needs("JANSSON")
    def test_large_stats_leave_out_the_tables(self):
        for size, members in (500, 8), (501, 5):
            last = json.loads(self.ask(chains(1, size), "--json").stdout)["characters"][-1]
            self.assertEqual(len(last), members)
            self.assertAlmostEqual(last["mean"], size)

    def test_counts_and_places_have_any_length(self):
        text, count = chains(2, 600), math.comb(1200, 600)
        self.assertEqual(self.lines(text, "--count"), [str(count)])
        last, = self.lines(text, "--skip", count - 1)
        self.assertEqual(self.lines(text, "--rank", last), [str(count - 1)])
        self.assertEqual(self.lines(text, "--shard", "2/2", "--skip", count // 2 - 1), [last])

    def test_large_trees_whose_pairs_point_both_ways(self):
        generator = random.Random(24)
        for size, reach in (431, 1), (450, 3), (501, 500):
            parents = [generator.randrange(max(0, child - reach), max(1, child))
                       for child in range(size)]
            is_after = [generator.random() < 0.5 for _ in parents]
            text = "".join(f"n{parent} n{child}\n" if is_after[child] else f"n{child} n{parent}\n"
                           for child, parent in enumerate(parents))
            self.assertEqual(self.lines(text, "--count"), [str(count_tree(parents, is_after))])

    @unittest.skipUnless(shutil.which("tsort"), "tsort is not installed")
    def test_the_order_that_tsort_prints_has_a_place(self):
        generator = random.Random(16)
        for size in range(2, 90, 9):
            names = [f"n{number}" for number in generator.sample(range(200), size)]
            pairs = "".join(f"{names[one]} {names[other]}\n" for one in range(size)
                            for other in range(one, size)
                            if one == other or generator.random() < 0.3)
            order = subprocess.check_output(["tsort"], input=pairs, text=True).split()
            place, = self.lines(pairs, "--rank", " ".join(order))
            self.assertEqual(self.lines(pairs, "--skip", place, "--limit", 1), [" ".join(order)])

    def test_real_orders_have_their_recorded_counts(self):
        rows = self.public_data("orders/COUNTS.tsv").read_text().splitlines()
        counts = {row.split("\t")[0]: row.split("\t")[-1] for row in rows}
        for name in "bn-hepar2", "git-pgmpy-3022", "ni-karate", "salbp-tonge70":
            text = self.public_data(f"orders/{name}.txt").read_text()
            self.assertEqual(self.lines(text, "--merge-cycles", "--count"), [counts[name]])


class Cycles(Orders):
    def test_a_list_fails_and_a_count_is_0(self):
        text = "up down\ndown up\ndown out\n"
        for options in [], ["--skip", 1], ["--sample", 1], ["--stats"], ["--dot"]:
            result = self.ask(text, *options, status=1)
            self.assertEqual(result.stdout, "")
            self.assertRegex(result.stderr, "down < up < down\n.*:2: 'down' comes before 'up'\n")
        self.assertEqual(self.lines(text, "--count"), ["0"])
        self.assertEqual(self.lines(text, "--merge-cycles"), ["down+up out"])

    def test_the_first_ten_tangles_are_shown(self):
        text = "".join(f"a{number} b{number} b{number} a{number}\n" for number in range(12))
        messages = self.ask(text, status=1).stderr
        self.assertEqual(messages.count("make a cycle"), 10)
        self.assertIn("10 of 12", messages)
        self.assertEqual(self.lines(text, "--merge-cycles", "--count"), [str(math.factorial(12))])


class Limits(Orders):
    def test_past_5000_items_only_the_list_is_given(self):
        text = chains(1, 5001)
        self.assertEqual(self.lines(text), [" ".join(sorted(set(text.split())))])
        for options in (["--count"], ["--estimate"], ["--sample", 1], ["--stats"], ["--dot"],
                        ["--skip", 1], ["--shard", "1/2"], ["--rank", "a"]):
            self.assertRegex(self.ask(text, *options, status=3).stderr, "5001 items.* 5000")

    def test_a_hard_count_names_the_estimate(self):
        self.assertIn("--estimate",
                      self.ask(grid(20), "--count", "--max-memory", "4M", status=3).stderr)

    def test_a_huge_list_is_kept_from_a_file(self):
        for text in chains(2, 600), grid(20):
            self.assertRegex(self.ask(text, "-o", "out.txt", status=3).stderr, r"\d orders, in")
            self.assertEqual(os.listdir(self.directory), [])

    def test_a_long_count_shows_an_estimate_on_a_terminal(self):
        ours, theirs = os.openpty()
        self.addCleanup(os.close, ours)
        with subprocess.Popen([BIN / "pwrecover", "--pairs", "--count", self.write("g", grid(16))],
                              stderr=theirs, stdout=theirs, env=self.environment) as process:
            os.close(theirs)
            shown = ""
            while not re.search(";|\n", shown):
                shown += os.read(ours, 1000).decode()
            process.kill()
        self.assertRegex(shown, r"the count is (about|at least) [\d.]+e\+\d+;")


if __name__ == "__main__":
    unittest.main()
