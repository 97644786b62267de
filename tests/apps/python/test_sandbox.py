"""Python bots are confined in every command, and what happens where that cannot be."""

import os
import pty
import shutil
import socket
import subprocess
import sys
import unittest
from pathlib import Path

from support.programs import BIN
from support.tournaments import (FIRST_CARD, PATIENT, TournamentTest, is_running, needs_sandbox,
                                 wait_until)

BUBBLEWRAP = shutil.which("bwrap")
# It plays in both games.
SCRIBBLER = """\
try:
    open({mark!r}, "w").write("overwritten")
except OSError:
    pass
print("it ran")
def play(first, second):
    return second[0] if isinstance(second, list) else first[:2]
"""
# It counts itself. The sandbox's own first process may count too.
FORKER = """
    SAID = 1
    try:
        while SAID < 40:
            if os.fork() == 0:
                time.sleep(20)
                os._exit(0)
            SAID += 1
    except BlockingIOError:
        pass"""


class SandboxTest(TournamentTest):
    consent = ()

    def setUp(self):
        super().setUp()
        self.mark = self.write("thesis.txt", "mine")
        (self.directory / "bots").mkdir()
        self.write("bots/bot.py", SCRIBBLER.format(mark=str(self.mark)))

    def commands(self, player):
        games = ("--games", 2, *PATIENT)
        return [("guerra", "tournament", player, "random", *games),
                ("guerra", "check", player, *games), ("flip", "check", player, *games),
                ("flip", "duel", player, "random", *games),
                ("guerra", "--opponent", player, "--name", "Ana", "--seed", 1),
                ("flip", "--opponent", player, "--name", "Ana", "--seed", 1)]

    def scribbles(self, *command, **options):
        self.mark.write_text("mine")
        self.result = self.run_program(*command, stdin="1\nf1\nf2\nf3\nf4\nf5\nf6\n", **options)
        self.assertNotRegex(self.result.stdout, "forfeited|FAILED|has failed|cannot play")
        return self.mark.read_text() != "mine"

    def printed_by(self, top, name="bots/bot.py"):
        """What a bot prints on its last turn, which is the value of SAID."""
        self.python_bot(name, "print('said', SAID)", top)
        output = self.guerra("check", name, "--games", 1, *PATIENT).stdout
        return output.rpartition("| said ")[2].strip()


@needs_sandbox
class Confined(SandboxTest):
    def test_no_command_lets_a_bot_write_to_our_files_unless_it_is_asked_to(self):
        for command in self.commands("bots/bot.py"):
            with self.subTest(command):
                self.assertFalse(self.scribbles(*command))
                self.assertNotIn("sandbox", self.result.stderr)
                self.assertTrue(self.scribbles(*command, "--unconfined"))

    def test_a_command_runs_as_it_was_typed(self):
        self.guerra("check", f"cmd:echo typed >{self.mark}", status=1)
        self.assertEqual(self.mark.read_text(), "typed\n")

    def test_it_sees_no_variable_process_or_server_of_ours(self):
        self.environment["SECRET"] = "1"
        with socket.create_server(("127.0.0.1", 0)) as server:
            self.assertEqual(self.printed_by(f"""
                import socket
                reaches = socket.socket().connect_ex({server.getsockname()!r}) == 0
                SAID = ["SECRET" in os.environ, os.getpid() > 5, reaches]
                """), "[False, False, False]")

    def test_it_has_a_home_and_a_folder_that_do_not_last(self):
        for _ in range(2):
            self.assertEqual(self.printed_by("""
                from pathlib import Path
                notes = [Path.home() / "note", Path("note")]
                SAID = [note.exists() or note.write_text("abc") for note in notes]"""), "[3, 3]")
        self.assertEqual(list(self.directory.glob("**/note")), [])

    def test_its_processes_are_limited(self):
        self.assertIn(self.printed_by(FORKER), ("15", "16"))

    @unittest.skipUnless(os.geteuid() == 0 and shutil.which("setpriv"), "it needs root and setpriv")
    def test_so_they_are_for_the_lesser_root_of_a_container(self):
        bot = self.python_bot("bots/bot.py", "print('said', SAID)", FORKER)
        result = self.run_program(shutil.which("setpriv"), "--bounding-set=-sys_admin",
                                  BIN / "guerra", "check", bot, "--games", 1, *PATIENT)
        self.assertRegex(result.stdout, r"\| said 1[56]\n")

    def test_its_files_are_limited_wherever_it_can_write(self):
        """Should the sandbox fail, it writes nothing: it fills only disks that we do not have."""
        ours = {os.stat(folder).st_dev for folder in ("/", "/tmp", "/dev/shm")
                if os.path.exists(folder)}
        self.assertEqual(self.printed_by(f"""
            import tempfile
            def mebibytes_in(folder):
                if os.statvfs(folder).f_flag & os.ST_RDONLY:
                    return 0
                assert os.stat(folder).st_dev not in {ours}
                files = []
                for count in range(100):
                    try:
                        files.append(tempfile.TemporaryFile(dir=folder))
                        files[-1].write(bytes(1 << 20))
                        files[-1].flush()
                    except OSError:
                        return count
            SAID = [mebibytes_in(folder) for folder in ("/tmp", "/dev/shm", "/dev", "/", "/own")]
            """), "[63, 64, 0, 0, 0]")

    def test_its_memory_is_limited(self):
        self.assertEqual(self.printed_by("""
            import mmap
            def fits(gibibytes):
                try:
                    return mmap.mmap(-1, gibibytes << 30).close() is None
                except OSError:
                    return False
            SAID = [fits(1), fits(3)]"""), "[True, False]")

    def test_a_virtual_environment_made_through_links(self):
        (self.directory / "links").mkdir()
        (self.directory / "links" / "python3").symlink_to(self.directory / "tools" / "python3")
        subprocess.run([self.directory / "links" / "python3", "-m", "venv", "--without-pip", "env"],
                       cwd=self.directory, check=True)
        (packages,) = self.directory.glob("env/lib/*/site-packages")
        (packages / "installed.py").write_text("VALUE = 7")
        self.environment["PATH"] = f"{self.directory}/env/bin:{self.environment['PATH']}"
        self.assertFalse(self.scribbles("guerra", "check", "bots", *PATIENT))
        self.assertEqual(self.printed_by("from installed import VALUE as SAID"), "7")

    def test_a_bubblewrap_that_cannot_limit_a_folder_still_confines(self):
        self.write("tools/bwrap", f"""#!/bin/sh
            case "$*" in *--size*) echo 'bwrap: Unknown option --size' >&2; exit 1;; esac
            exec {BUBBLEWRAP} "$@" """).chmod(0o755)
        self.assertFalse(self.scribbles("guerra", "check", "bots", *PATIENT))

    def test_nothing_is_left_behind_even_by_a_kill(self):
        scratch = self.directory / "scratch"
        scratch.mkdir()
        self.environment["TMPDIR"] = str(scratch)
        self.tournament("bots", "random", "--games", 2)
        self.assertEqual(list(scratch.iterdir()), [])
        bot = self.python_bot(f"sleeper{os.getpid()}.py", "time.sleep(600)")

        def sleepers():
            found = subprocess.run(["pgrep", "-f", f"bot {bot}"], capture_output=True, text=True)
            return list(filter(is_running, found.stdout.split()))

        process = self.start_tournament(bot, "random", "--jobs", 1)
        wait_until(lambda: len(sleepers()) >= 3)
        process.kill()
        wait_until(lambda: not sleepers() and not list(scratch.iterdir()))


@needs_sandbox
class OwnFiles(SandboxTest):
    LISTING = "SAID = sorted(os.path.join(at, name)[2:] for at, _, names in os.walk(os.curdir) " \
              "for name in names)"

    def lay_out(self, folder):
        for name, content in {
                "cards.py": "from kit import deep", "kit/deep.py": "'ranks.txt'", "ranks.txt": "",
                "tables/one.txt": "", "tables/.token": "", "luis.py": FIRST_CARD, "marks.csv": "",
                "letters/one.txt": "", ".netrc": "", "games.txt": "guerra-results 1\n"}.items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text(content)
        (folder / "linked.txt").symlink_to(Path(sys.executable))
        return ("import cards\nNAMES = 'tables/', '.netrc', 'games.txt', 'linked.txt', '.', "
                f"'../tools'\n{self.LISTING}")

    def test_a_bot_gets_what_its_code_names_and_nothing_else_beside_it(self):
        self.assertEqual(self.printed_by(self.lay_out(self.directory / "bots")),
                         str(["bot.py", "cards.py", "kit/deep.py", "ranks.txt", "tables/one.txt"]))

    def test_in_the_home_folder_it_gets_no_subfolders_data(self):
        self.assertEqual(self.printed_by(self.lay_out(self.directory), "bot.py"),
                         str(["bot.py", "cards.py", "kit/deep.py", "ranks.txt"]))

    def test_a_file_that_it_did_not_name_is_explained(self):
        self.write("bots/table1.txt", "")
        bot = self.python_bot("bots/bot.py", "open(f'table{1}.txt')")
        self.assertIn("that its code names", self.guerra("check", bot, status=1).stdout)

    def test_too_much_is_refused(self):
        os.truncate(self.write("bots/table.bin", ""), 33 << 20)
        bot = self.python_bot("bots/bot.py", "", "'table.bin'")
        self.assertIn("over 32 MiB", self.guerra("check", bot, status=3).stderr)
        self.guerra("check", bot, "--unconfined", *PATIENT)


class NoSandbox(SandboxTest):
    def setUp(self):
        super().setUp()
        self.environment["PATH"] = str(self.directory / "tools")

    def test_a_named_file_runs_and_a_folder_does_not(self):
        for named, folder in zip(self.commands("bots/bot.py"), self.commands("bots")):
            with self.subTest(named):
                self.assertTrue(self.scribbles(*named))
                self.assertIn("apt install bubblewrap", self.result.stderr)
                self.assertFalse(self.scribbles(*folder, status=2))
                self.assertIn("nothing was run", self.result.stderr)
                self.assertTrue(self.scribbles(*folder, "--unconfined"))
                self.assertNotIn("sandbox", self.result.stderr)

    def test_a_zip_or_a_class_does_not_run_and_a_pipe_cannot_agree(self):
        shutil.make_archive(self.directory / "work", "zip", self.directory / "bots")
        for command in (["check", "work.zip"], ["class", "work.zip"], ["class", "bots"]):
            self.assertIn("nothing was run", self.guerra(*command, stdin="y\n", status=2).stderr)
        self.assertEqual(self.mark.read_text(), "mine")

    def test_a_teacher_is_told_of_the_page(self):
        for language, words in (("en", "in a browser"), ("es", "en un navegador")):
            said = self.guerra("class", "bots", "--lang", language, status=2).stderr
            self.assertRegex(said, f"guerra-class.html.*{words}")
        said = self.guerra("class", "bots", status=2, env={"PATH": "/nowhere"}).stderr
        self.assertRegex(said, "needs python3.*\n.*guerra-class.html")

    def test_only_a_yes_at_the_terminal_runs_a_folder(self):
        for typed, agrees in [("\n", False), ("no\n", False), ("\x04", False), ("y\n", True),
                              ("Sí\n", True)]:
            self.mark.write_text("mine")
            keyboard, terminal = pty.openpty()
            os.write(keyboard, typed.encode())
            status = subprocess.run([BIN / "guerra", "check", "bots", "--games=1"], stdin=terminal,
                                    stderr=terminal, stdout=subprocess.DEVNULL, cwd=self.directory,
                                    env=self.environment).returncode
            os.close(terminal)
            os.close(keyboard)
            self.assertEqual((status, self.mark.read_text() != "mine"),
                             (0 if agrees else 2, agrees), typed)

    def test_bubblewraps_own_error_is_shown_with_its_cure(self):
        for error, cure in [("setting up uid map: Permission denied", "bwrap-userns-restrict"),
                            ("loopback: Failed RTM_NEWADDR: Operation not permitted", "AppArmor"),
                            ("Unknown option --clearenv", "version 0.5 or later")]:
            self.write("tools/bwrap", f"#!/bin/sh\necho 'bwrap: {error}' >&2; exit 1").chmod(0o755)
            said = self.guerra("check", "bots", status=2).stderr
            self.assertIn(f"| bwrap: {error}\n", said)
            self.assertIn(cure, said)


if __name__ == "__main__":
    unittest.main()
