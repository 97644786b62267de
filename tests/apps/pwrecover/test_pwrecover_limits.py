"""pwrecover keeps within its memory and output limits, and shows long work on a terminal."""

import os
import re
import subprocess
import unittest

from support.programs import BIN, CASES, ProgramTest


def case(name):
    return CASES / f"pwrecover/{name}.input"


class Limits(ProgramTest):
    def refused(self, *arguments):
        earlier = self.write("out.txt", "earlier\n")
        messages = self.run_program("pwrecover", "-o", "out.txt", *arguments, status=3).stderr
        self.assertEqual(earlier.read_text(), "earlier\n")
        self.assertEqual(os.listdir(self.directory), ["out.txt"])
        return messages

    def redirected(self, *arguments, status):
        with open(self.directory / "list.txt", "w+") as output:
            result = subprocess.run([BIN / "pwrecover", *map(str, arguments)], stdout=output,
                                    stderr=subprocess.PIPE, text=True, env=self.environment)
            self.assertEqual(result.returncode, status, result.stderr)
            output.seek(0)
            return output.read(), result.stderr

    def test_work_past_the_memory_limit_says_what_to_try(self):
        for task in ["--count"], ["--stats"], ["--shard", "1/2", "--limit", 1]:
            self.assertRegex(self.refused(*task, "--max-memory", "2M", case("count-layers100")),
                             r"--max-memory \(2 MiB\)\n.*try")
        self.assertRegex(self.refused("--max-memory", "1K", "--limit", 1, case("example-5")),
                         r"try a larger --max-memory\n")

    def test_draws_need_no_count(self):
        drawn = self.run_program("pwrecover", "--sample", 1, "--max-memory", "2M",
                                 case("count-layers100")).stdout.strip()
        samples = case("count-layers100").read_text().split()
        self.assertEqual(sorted(drawn), sorted(set("".join(samples))))
        for sample in samples:
            self.assertRegex(drawn, ".*".join(sample))

    def test_a_huge_list_is_refused_with_its_size_and_the_ways_out(self):
        for flag in "--all", "--contest", "--shard=2/3":
            self.assertRegex(self.refused(flag, case("count-layers040")),
                             r"at least \d{30,} passwords.*\n.*--limit.*pipe")
        self.assertIn("17772180 passwords, in 322 MiB: that is past --max-output (1 MiB)",
                      self.refused("--max-output", "1M", case("enum-pairs18")))
        self.assertIn("free space", self.refused("--max-output", "8000P", case("count-r020-1")))
        self.assertEqual(self.redirected(case("count-layers040"), status=3)[0], "")

    def test_the_limit_is_on_what_is_asked_for(self):
        for task in (["--limit", 10], ["--skip", 17772170], ["--sample", 10],
                     ["--shard", "3/1777218"]):
            arguments = *task, case("enum-pairs18"), "--max-output"
            self.assertEqual(len(self.redirected(*arguments, 190, status=0)[0]), 190)
            self.assertEqual(self.redirected(*arguments, 189, status=3)[0], "")

    def test_a_list_of_unknown_length_stops_at_the_limit(self):
        arguments = "--contest", case("example-5"), "--max-output", 16 * 13 - 1
        output, messages = self.redirected(*arguments, status=3)
        answer = (CASES / "pwrecover/example-5.output").read_text()
        self.assertEqual(output, answer[:15 * 13])
        self.assertIn("stopped before line 16", messages)

    def test_a_pipe_just_streams(self):
        result = self.run_program("pwrecover", "--all", "--max-output", 1, case("example-5"))
        self.assertEqual((len(result.stdout.split()), result.stderr), (21, ""))

    def test_long_work_shows_its_rate_and_time_left_on_a_terminal(self):
        ours, theirs = os.openpty()
        self.addCleanup(os.close, ours)
        with subprocess.Popen([BIN / "pwrecover", "--all", case("trap-twochains26")], stderr=theirs,
                              stdout=subprocess.DEVNULL, env=self.environment) as process:
            os.close(theirs)
            shown = ""
            while not re.search("left|\n", shown):
                shown += os.read(ours, 1000).decode()
            process.kill()
        self.assertRegex(shown, r"passwords written: \d+\w?, \d+\w?/s, 0%, \d+ h left")


if __name__ == "__main__":
    unittest.main()
