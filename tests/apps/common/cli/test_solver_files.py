"""Both solvers find, read and replace files in the same careful way."""

import os
import resource
import select
import shutil
import signal
import subprocess
import unittest

from support.processes import is_asleep, wait_until
from support.programs import BIN, CASES, ProgramTest

EARLIER = "an earlier answer\n"


class SolverFiles:
    def setUp(self):
        super().setUp()
        self.puzzle = (CASES / self.puzzle_file).read_text()
        self.answer = (CASES / self.answer_file).read_text()
        self.output = self.directory / "output.txt"

    def solve(self, *arguments, **options):
        return self.run_program(self.program, *arguments, **options)

    def assert_earlier_output_is_whole(self, message):
        self.assertEqual(self.output.read_text(), EARLIER)
        self.assertIn("output.txt: not replaced: this file is from an earlier run", message)
        self.assertEqual(list(self.directory.glob(".cardpuzzle*")), [])

    def test_the_input_beside_the_program_comes_first(self):
        (self.directory / "beside").mkdir()
        copy = shutil.copy(BIN / self.program, self.directory / "beside")
        self.write("beside/input.txt", self.puzzle)
        self.write("input.txt", "passed over")
        result = self.run_program(copy)
        self.assertEqual((self.directory / "beside" / "output.txt").read_text(), self.answer)
        self.assertFalse(self.output.exists())
        self.assertRegex(result.stderr, "(?s)passing over.*beside/input.txt.*beside/output.txt")

    def test_piped_data_stands_in_for_input_txt(self):
        self.assertEqual(self.solve(stdin=self.puzzle).stdout, self.answer)

    def test_a_pipe_that_is_closed_and_empty_is_no_input(self):
        self.assertRegex(self.solve(status=2).stderr, "no input: .*\nUsage:")
        self.write("output.txt", EARLIER)
        self.assert_earlier_output_is_whole(self.solve("-o", "output.txt", status=2).stderr)

    def test_the_input_is_never_overwritten(self):
        puzzle = self.write("puzzle", self.puzzle)
        os.link(puzzle, self.directory / "alias")
        self.assertIn("this is the input", self.solve("puzzle", "-o", "alias", status=2).stderr)
        self.assertEqual(puzzle.read_text(), self.puzzle)

    def test_links_modes_and_devices_are_kept(self):
        self.write("output.txt", EARLIER).chmod(0o640)
        (self.directory / "link").symlink_to("output.txt")
        self.solve("-", "-o", "link", stdin=self.puzzle)
        self.assertEqual(self.output.read_text(), self.answer)
        self.assertEqual(self.output.stat().st_mode & 0o777, 0o640)
        self.assertEqual(self.solve("-", "-o", "/dev/stdout", stdin=self.puzzle).stdout,
                         self.answer)

    def test_a_stream_that_is_named_as_the_output_is_added_to(self):
        self.write("puzzle", self.puzzle)
        for name, descriptor in [("/dev/stdout", 1), ("/dev/stderr", 2), ("/dev/fd/3", 3)]:
            log = self.write("log", EARLIER)
            script = (f'{{ echo head >&{descriptor}; "$0" puzzle -o {name}; '
                      f"echo tail >&{descriptor}; }} {descriptor}>> log")
            self.run_program("/bin/sh", "-ec", script, BIN / self.program)
            self.assertEqual(log.read_text(), f"{EARLIER}head\n{self.answer}tail\n")

    def test_a_dangling_link_stays_a_link(self):
        (self.directory / "folder").mkdir()
        (link := self.directory / "folder" / "link").symlink_to("../output.txt")
        self.solve("-", "-o", link, stdin=self.puzzle)
        self.assertEqual((link.is_symlink(), self.output.read_text()), (True, self.answer))

    def test_hard_links_stay_one_file(self):
        for earlier in EARLIER, "", EARLIER * 100:
            alias = self.directory / f"alias{len(earlier)}"
            os.link(self.write("output.txt", earlier), alias)
            self.solve("-", "-o", alias, stdin=self.puzzle)
            self.assertEqual((alias.samefile(self.output), alias.read_text()), (True, self.answer))

    @unittest.skipIf(os.geteuid() != 0, "only root can write another's file so")
    def test_the_owner_is_kept(self):
        os.chown(self.write("output.txt", EARLIER), 65534, 65533)
        self.solve("-", "-o", "output.txt", stdin=self.puzzle)
        self.assertEqual((self.output.stat().st_uid, self.output.stat().st_gid), (65534, 65533))

    def test_standard_input_that_does_not_block_is_waited_for(self):
        reader, writer = os.pipe()
        self.addCleanup(os.close, reader)
        os.set_blocking(reader, False)
        with subprocess.Popen([BIN / self.program, "-"], stdin=reader, stdout=subprocess.PIPE,
                              text=True) as process:
            with open(writer, "w") as pipe:
                os.write(writer, self.puzzle[:3].encode())
                wait_until(lambda: not select.select([reader], [], [], 0)[0], "the first read")
                wait_until(lambda: process.poll() is not None or is_asleep(process.pid),
                           "the read that finds nothing")
                pipe.write(self.puzzle[3:])
            self.assertEqual((process.stdout.read(), process.wait()), (self.answer, 0))

    def test_a_full_standard_output_is_named(self):
        for options in self.ways_to_print:
            with open("/dev/full", "w") as full:
                result = subprocess.run([BIN / self.program, *options, CASES / self.puzzle_file],
                                        stdout=full, stderr=subprocess.PIPE, text=True,
                                        env=self.environment)
            self.assertEqual((result.returncode, result.stderr.splitlines()[-1]), (
                2, f"{self.program}: standard output: no space left on the disk"), options)

    def test_bad_input_keeps_the_earlier_output(self):
        self.write("output.txt", EARLIER)
        self.write("input.txt", b"\n\x7fELF\x02\x01\0")
        message = self.solve(status=2).stderr
        self.assertIn("input.txt:2: control character 2", message)
        self.assert_earlier_output_is_whole(message)

    def test_a_full_disk_keeps_the_earlier_output(self):
        self.write("output.txt", EARLIER)
        self.write("input.txt", self.puzzle)
        result = self.solve(
            status=2, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (5, 5)))
        self.assert_earlier_output_is_whole(result.stderr)
        self.assertIn("no space", self.solve("-o", "/dev/full", status=2).stderr)

    def test_a_read_only_directory_keeps_the_earlier_output(self):
        self.write("output.txt", EARLIER).chmod(0o666)
        self.write("input.txt", self.puzzle)
        copy = shutil.copy(BIN / self.program, self.directory)
        self.directory.chmod(0o555)
        self.addCleanup(self.directory.chmod, 0o700)
        result = self.run_program(copy, status=2, user=65534 if os.geteuid() == 0 else None)
        self.assertIn(f"{self.directory.name}/: permission denied", result.stderr)
        self.assert_earlier_output_is_whole(result.stderr)

    def interrupt(self, number):
        self.write("output.txt", EARLIER)
        with subprocess.Popen(
                [BIN / self.program, "-", "-o", "output.txt"], cwd=self.directory, text=True,
                env=self.environment, stdin=subprocess.PIPE, stderr=subprocess.PIPE,
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as process:
            # More than a pipe holds, so the program is past its start when this returns.
            process.stdin.write("#\n" * 100000)
            process.stdin.flush()
            process.send_signal(number)
            self.assertEqual(process.wait(60), -number)
            return process.stderr.read()

    def test_ctrl_c_keeps_the_earlier_output(self):
        self.assert_earlier_output_is_whole(self.interrupt(signal.SIGINT))

    def test_kill_9_keeps_the_earlier_output_and_a_later_run_clears_its_draft(self):
        self.interrupt(signal.SIGKILL)
        self.assertEqual(self.output.read_text(), EARLIER)
        self.assertEqual(len(list(self.directory.glob(".cardpuzzle*"))), 1)
        self.solve("-", "-o", "another.txt", stdin=self.puzzle)
        self.assertEqual(list(self.directory.glob(".cardpuzzle*")), [])

    def test_a_closed_pipe_is_quiet(self):
        reader, writer = os.pipe()
        os.close(reader)
        result = subprocess.run([BIN / self.program, CASES / self.puzzle_file], stdout=writer,
                                stderr=subprocess.PIPE)
        os.close(writer)
        self.assertEqual((result.returncode, result.stderr), (-signal.SIGPIPE, b""))

    def test_a_file_name_stays_text(self):
        self.assertIn("a?[2Jb: no such file", self.solve("a\x1b[2Jb", status=2).stderr)
        self.assertEqual(self.solve("a\nb", status=2).stderr,
                         f"{self.program}: a?b: no such file or directory\n")

    def test_the_start_of_several_options_is_called_ambiguous(self):
        self.assertIn(f"'{self.shared_start}' is ambiguous",
                      self.solve(self.shared_start, status=2).stderr)
        self.assertIn("unknown option '--zz'", self.solve("--zz", status=2).stderr)

    def test_the_language_follows_the_environment(self):
        for variables, arguments, word in [
            ({"LANG": "es_AR.UTF-8"}, [], "Uso:"),
            ({"LANG": "es_ES", "LC_MESSAGES": "fr_FR"}, [], "Usage:"),
            ({"LC_MESSAGES": "en_GB", "LC_ALL": "es_MX"}, [], "Uso:"),
            ({"LC_ALL": "en_GB", "LANGUAGE": "fr:es:en"}, [], "Uso:"),
            ({"LC_ALL": "C", "LANGUAGE": "es"}, [], "Usage:"),
            ({"LANG": "POSIX", "LANGUAGE": "es"}, [], "Usage:"),
            ({"LANGUAGE": "es"}, ["--lang", "en"], "Usage:"),
            ({}, ["--lang=es"], "Uso:"),
        ]:
            self.assertIn(word, self.solve("--wrong", *arguments, env=variables, status=2).stderr)


class LilSolver(SolverFiles, ProgramTest):
    program, puzzle_file, answer_file = "lil-solver", "lil/no_route.in", "lil/no_route.out"
    shared_start, ways_to_print = "--f", [[], ["--follow"], ["--explain"], ["--help"]]


class Pwrecover(SolverFiles, ProgramTest):
    program = "pwrecover"
    puzzle_file, answer_file = "pwrecover/example-2.input", "pwrecover/example-2.output"
    shared_start, ways_to_print = "--c", [[], ["--count"], ["--stats"]]


if __name__ == "__main__":
    unittest.main()
