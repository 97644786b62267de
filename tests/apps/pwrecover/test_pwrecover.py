"""pwrecover's lists and answers, as a user asks for them."""

import itertools
import json
import math
import shutil
import subprocess
import unittest

from support.programs import BIN, CASES, ProgramTest, needs, saved_forms

EXAMPLE_5 = CASES / "pwrecover/example-5.input"
SAMPLES = "a1B\nAb2\naA2\n"
CYCLE = "abc\n# so far so good\ncde\nxyz\nexa\n"


def brute_force(samples):
    lines = samples.split()
    fitting = ("".join(order) for order in itertools.permutations(set("".join(lines)))
               if all(sorted(line, key=order.index) == list(line) for line in lines))
    return sorted(fitting, key=lambda password: (password.upper(), password))


PASSWORDS = brute_force(SAMPLES)


class Pwrecover(ProgramTest):
    def ask(self, *arguments, samples=SAMPLES, **options):
        return self.run_program("pwrecover", *arguments, "-", stdin=samples, **options)

    def lines(self, *arguments, **options):
        return self.ask(*arguments, **options).stdout.splitlines()


class Lists(Pwrecover):
    def contest(self, samples, *arguments):
        self.write("input.txt", samples)
        result = self.run_program("pwrecover", *arguments)
        self.assertEqual(result.stdout, "")
        return (self.directory / "output.txt").read_bytes(), result.stderr

    def test_the_contest_examples_byte_for_byte(self):
        for number in range(1, 6):
            with self.subTest(number):
                case = CASES / f"pwrecover/example-{number}"
                output, messages = self.contest(case.with_suffix(".input").read_bytes())
                self.assertEqual(output, case.with_suffix(".output").read_bytes())
                everything = self.run_program("pwrecover", case.with_suffix(".input")).stdout
                self.assertEqual("--all" in messages, everything.encode() != output)

    def test_a_flag_chooses_the_list_and_not_where_it_goes(self):
        everything = self.run_program("pwrecover", EXAMPLE_5).stdout
        self.assertEqual(len(everything.split()), 21)
        self.assertIn("--contest", self.run_program("pwrecover", EXAMPLE_5).stderr)
        self.assertEqual(self.run_program("pwrecover", "--all", EXAMPLE_5).stderr, "")
        self.assertEqual(self.contest(EXAMPLE_5.read_text(), "--all")[0].decode(), everything)
        contest = self.run_program("pwrecover", "--contest", EXAMPLE_5).stdout.split()
        self.assertEqual(len(contest), 16)
        limited = self.contest(EXAMPLE_5.read_text(), "--limit", 9)[0]
        self.assertEqual(limited.decode().split(), contest[:9])

    def test_project_euler_79(self):
        result = self.run_program("pwrecover", self.public_data("pwrecover/euler79.input"))
        self.assertEqual(result.stdout, self.public_data("pwrecover/euler79.output").read_text())

    def test_every_saved_form_gives_the_same_list(self):
        spaced = "".join(" ".join(sample) + "\n" for sample in SAMPLES.split())
        for name, content in saved_forms(spaced).items():
            with self.subTest(name):
                self.assertEqual(self.lines(samples=content), PASSWORDS)

    def test_many_samples_fit_on_one_line(self):
        self.assertEqual(self.lines(samples=SAMPLES.replace("\n", ",") * 30000), PASSWORDS)

    @unittest.skipUnless(shutil.which("cksum"), "cksum is not installed")
    def test_a_long_list_has_its_known_checksum(self):
        row = next(line for line in (CASES / "pwrecover/COUNTS.tsv").read_text().splitlines()
                   if line.startswith("enum-pairs18"))
        with subprocess.Popen(["cksum"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as summer:
            subprocess.run([BIN / "pwrecover", CASES / "pwrecover/enum-pairs18.input", "--all"],
                           stdout=summer.stdin, check=True)
            self.assertEqual(summer.communicate()[0].decode().strip(), row.split("\t")[3])

    def test_a_cycle_is_an_answer(self):
        output, messages = self.contest(CYCLE)
        self.assertEqual(output, b"")
        self.assertIn("a < c < e < a\n"
                      "pwrecover: input.txt:1: abc puts 'a' before 'c'\n"
                      "pwrecover: input.txt:3: cde puts 'c' before 'e'\n"
                      "pwrecover: input.txt:5: exa puts 'e' before 'a'\n", messages)
        self.assertIn(":2: no password fits: the sample 1a1 has '1' twice",
                      self.contest("abc\n1a1\n")[1])

    def test_no_samples_give_a_warning(self):
        output, messages = self.contest("# nothing yet\n")
        self.assertEqual(output, b"")
        self.assertIn("warning", messages)

    def test_a_title_is_never_data(self):
        result = self.ask(samples="\nKeylog\n319\n", status=2)
        self.assertEqual(result.stdout, "")
        self.assertRegex(result.stderr, r"(?s):2:1: .*'Keylog' has 6.*--any-length")
        self.assertEqual(self.lines("--any-length", samples="Keylog\ng\nK,1,e\n"), ["K1eylog"])

    def test_samples_as_programs_and_people_write_them(self):
        for samples in ("cat ats cas\n", "cat\tats\tcas\n", '["cat", "ats"]\n',
                        "[\n ['c','a','t'],\n ['a','t','s']\n]\n", "4\ncat\ncas\ncts\nats\n",
                        "{'c','a','t'},\n{'a','t','s'}\n", "cat  # seen on Monday\nats\n",
                        json.dumps([list("cat"), list("ats")], indent=2)):
            result = self.ask(samples=samples)
            self.assertEqual((result.stdout, result.stderr), ("cats\n", ""))

    def test_a_file_with_two_readings_is_refused_with_the_way_to_choose(self):
        for samples, options, message in (
                ("120\n" + "cat\nats\n" * 60, ["--count"], ":1: '120' may be the count.*last line"),
                ("4\n319\n180\n390\n310\n", ["--any-length"], ":1: '4' may be the count"),
                ("abc,def\n", ["--any-length"], ":1: .* one sample, several"),
                ("9 10\n", ["--any-length", "--count"], ":1: .*--pairs"),
                ("0 1 0\n0 0 1\n0 0 0\n", ["--count"], ":1: .*--from matrix"),
                ("#ca\ncat\n", [], ":1:1: '#ca'.*--symbols"),
                ("3 10\n4 25\n", [], ":1:1: .*--pairs"),
                ("Key log\n319 180 390\n", [], ":1: 'Key log' may be a title"),
                ("Key log\n319\n", ["--lang", "es"], ":1: 'Key log' puede ser un título"),
                ("31\n319\n", [], ":1:1: '31'.*--any-length"),
                ("año\n", [], ":1:2: .*--symbols")):
            with self.subTest(samples):
                result = self.ask(*options, samples=samples, status=2)
                self.assertEqual(result.stdout, "")
                self.assertRegex(result.stderr, message)

    def test_slices(self):
        self.assertEqual(self.lines("--skip", 7, "--limit", 5), PASSWORDS[7:12])
        self.assertEqual(self.lines("--skip", len(PASSWORDS) - 1), PASSWORDS[-1:])
        self.assertEqual(self.lines("--limit", 10**200), PASSWORDS)
        for nothing in ("--skip", len(PASSWORDS)), ("--skip", 10**200), ("--limit", 0):
            self.assertEqual(self.lines(*nothing), [])

    def test_shards_join_into_the_list(self):
        for parts in 1, 4, len(PASSWORDS) + 1:
            shards = [self.lines("--shard", f"{part + 1}/{parts}") for part in range(parts)]
            self.assertEqual(sum(shards, []), PASSWORDS)
            self.assertLessEqual(max(map(len, shards)) - min(map(len, shards)), 1)
        self.assertEqual(self.lines("--shard", "2/2", "--skip", 1, "--limit", 2),
                         self.lines("--shard", "2/2")[1:3])

    def test_a_place_of_any_size(self):
        samples = (CASES / "pwrecover/count-r020-1.input").read_text()
        passwords = self.lines("--skip", 10**33, "--limit", 2, samples=samples)
        self.assertEqual(self.lines("--rank", passwords[1], samples=samples), [str(10**33 + 1)])


class Questions(Pwrecover):
    def test_count_and_rank(self):
        self.assertEqual(self.lines("--count"), [str(len(PASSWORDS))])
        self.assertEqual(self.lines("--rank", PASSWORDS[6]), ["6"])
        self.assertIn(":2: the password breaks the sample Ab2",
                      self.ask("--rank", "a1BA2b", status=1).stderr)
        self.assertNotIn("\x1b", self.ask("--rank", "a\x1b[2J", status=1).stderr)

    def test_with_no_argument_they_read_input_txt_and_print(self):
        self.write("input.txt", SAMPLES)
        for arguments in (["--count"], ["--skip", 0], ["--shard", "1/1"], ["--stats"], ["--dot"],
                          ["--rank", PASSWORDS[3]], ["--sample", 3, "--seed", 1]):
            self.assertEqual(self.run_program("pwrecover", *arguments).stdout.splitlines(),
                             self.lines(*arguments))
            self.assertIn("--contest", self.ask("--contest", *arguments, status=2).stderr)
        self.assertFalse((self.directory / "output.txt").exists())

    def test_a_seed_repeats_the_draws(self):
        draws = self.lines("--sample", 600, "--seed", 1)
        self.assertEqual((len(draws), set(draws)), (600, set(PASSWORDS)))
        self.assertEqual(self.lines("--sample", 600, "--seed", 1), draws)
        self.assertNotEqual(self.lines("--sample", 600), self.lines("--sample", 600))

    def test_where_nothing_fits(self):
        self.assertEqual(self.lines("--count", samples=CYCLE), ["0"])
        self.assertEqual(self.lines("--shard", "1/2", samples=CYCLE), [])
        for arguments in ["--sample", 1], ["--rank", "abc"], ["--stats"], ["--dot"]:
            result = self.ask(*arguments, samples=CYCLE, status=1)
            self.assertEqual(result.stdout, "")
            self.assertIn("a < c < e < a", result.stderr)

    @needs("JANSSON")
    def test_stats_as_data(self):
        text = self.ask("--stats", "--json").stdout
        self.assertEqual(self.ask("--json", "--lang", "es").stdout, text)
        stats = json.loads(text)
        self.assertEqual((stats["count"], stats["certain"]), (str(len(PASSWORDS)), "a?????"))
        self.assertAlmostEqual(stats["bits"], math.log2(len(PASSWORDS)))
        self.assertEqual([row["character"] for row in stats["characters"]], list("12AaBb"))
        for row in stats["characters"]:
            places = [password.index(row["character"]) for password in PASSWORDS]
            self.assertEqual((row["earliest"], row["latest"]), (min(places) + 1, max(places) + 1))
            for place in range(stats["length"]):
                self.assertAlmostEqual(row["probabilities"][place],
                                       places.count(place) / len(PASSWORDS))

    def test_the_chart_has_percentages(self):
        row = next(line for line in self.lines("--stats") if line.startswith("1 "))
        places = [password.index("1") for password in PASSWORDS]
        self.assertEqual(row.replace(".", "0").split()[1:],
                         [str(round(100 * places.count(i) / len(places))) for i in range(6)])

    def test_an_exact_half_percent_rounds_up(self):
        """j is ninth in one password in 40."""
        lines = self.lines("--stats", samples="JeH,Gch,icd,Jed,CHd,EBb,JjC,ceD,CAD,hda")
        self.assertEqual(next(line for line in lines if line.startswith("j ")).split()[9], "3")

    def test_the_widest_chart_fits_a_terminal_in_both_languages(self):
        samples = (CASES / "pwrecover/count-r200-1.input").read_text()
        for language, title in ("en", "Passwords:"), ("es", "Contraseñas:"):
            lines = self.lines("--stats", "--lang", language, samples=samples)
            self.assertEqual(lines[0].split(), [title, "181096180823608818544036580"])
            self.assertLessEqual(max(map(len, lines)), 80)
            self.ask("--rank", "".join(line[0] for line in lines[-62:]), samples=samples)

    @unittest.skipUnless(shutil.which("dot"), "Graphviz is not installed")
    def test_graphviz_reads_the_diagram(self):
        drawn = subprocess.check_output(["dot", "-Tplain"], input=self.ask("--dot").stdout,
                                        text=True)
        arrows = {"".join(line.split()[1:3]) for line in drawn.splitlines() if "edge" in line}
        self.assertEqual(arrows, {"a1", "1B", "aA", "Ab", "b2"})

    def test_wrong_usage_names_the_option(self):
        for arguments in (["--count", "--stats"], ["--all", "--contest"], ["--seed", 1],
                          ["--count", "--limit", 1], ["--count", "--json"], ["--skip", "-1"],
                          ["--limit", "1e3"], ["--shard", "0/2"], ["--shard", "3/2"],
                          ["--shard", "2"], ["--shard", "1/2/3"], ["--max-output", "big"]):
            with self.subTest(arguments):
                self.assertIn(arguments[0], self.ask(*arguments, status=2).stderr)


if __name__ == "__main__":
    unittest.main()
