"""The zip that `./run package windows` left in dist/, under wine, beside the Linux programs.

WINDOWS_PYTHON is a folder with python.exe in it, and WINEPREFIX is one that wine may fill.
"""

import os
import re
import shutil
import socket
import subprocess
import time
import unittest
import zipfile
from pathlib import Path

from support.programs import BIN, CASES, ROOT, ProgramTest
from support.terminal import ENTER, Terminal

WINE = shutil.which("wine")
PYTHON = os.environ["WINDOWS_PYTHON"]
SAMPLES = CASES / "pwrecover" / "example-5.input"
EXAMPLES = ROOT / "docs" / "examples"

# Wine passes on no clicks from a terminal, so this puts one in the console's input.
CLICK = """
import ctypes, msvcrt, os, struct, subprocess, sys, time
game = subprocess.Popen([sys.argv[1]])
while not os.path.exists("row"):
    time.sleep(0.05)
press = struct.pack("HxxhhIII", 2, 35, int(open("row").read()), 1, 0, 0)
ctypes.windll.kernel32.WriteConsoleInputW(
    msvcrt.get_osfhandle(0), press, 1, ctypes.byref(ctypes.c_ulong()))
game.wait()
"""


class Windows(ProgramTest):
    def setUp(self):
        super().setUp()
        archive = max((ROOT / "dist").glob("*-windows-*.zip"), key=os.path.getmtime)
        shutil.unpack_archive(archive, self.directory / "Mis añicos")
        (self.top,) = (self.directory / "Mis añicos").iterdir()
        self.environment.update(WINEPATH=PYTHON, WINEDEBUG="-all")
        (data,) = Path(os.environ["WINEPREFIX"]).glob("drive_c/users/*/AppData/Roaming")
        self.stored = data / "cardpuzzle"
        shutil.rmtree(self.stored, ignore_errors=True)

    def exe(self, name, *arguments):
        return [WINE, self.top / f"{name}.exe", *arguments]

    def run_exe(self, name, *arguments, **options):
        return self.run_program(*self.exe(name, *arguments), **options)

    def assert_alike(self, *command, **options):
        output = self.run_exe(*command, **options).stdout
        self.assertEqual(output, self.run_program(*command, **options).stdout)
        self.assertTrue(output)

    def tool(self, name, *arguments):
        return self.run_program(shutil.which(name), *arguments).stdout

    def test_it_needs_only_the_system_and_has_its_documents(self):
        for binary in [*self.top.glob("*.exe"), self.top / "bin" / "libcardpuzzle.dll"]:
            table = self.tool("x86_64-w64-mingw32-objdump", "-p", binary)
            needed = set(re.findall(r"DLL Name: (\w+)", table.replace(".dll", "")))
            self.assertLessEqual({name.lower() for name in needed}, {
                "advapi32", "bcrypt", "iphlpapi", "kernel32", "msvcrt", "ntdll", "user32",
                "ws2_32"})
        for name in ["cardpuzzle.html", "guerra-class.html",
                     "README.md", "LICENSE", "docs/es/empezar.md",
                     "docs/examples/bots/starter.py", "licences/libsodium.txt",
                     "licences/libjansson.txt", "licences/mingw-w64.txt"]:
            self.assertGreater((self.top / name).stat().st_size, 0)

    def test_the_library_exports_what_it_does_on_linux_and_links_both_ways(self):
        dll = shutil.copy(self.top / "bin" / "libcardpuzzle.dll", self.directory)
        table = self.tool("x86_64-w64-mingw32-objdump", "-p", dll).split("Name Pointer] Table")[-1]
        public = self.tool("nm", "-D", "--defined-only", "-j",
                           BIN.parent / "libcardpuzzle" / "libcardpuzzle.so")
        self.assertEqual(set(re.findall(r"^\t\[ *\d+\] (\w+)$", table, re.M)), set(public.split()))
        for library in ["libcardpuzzle.dll.a", "libcardpuzzle.a"]:
            self.tool("x86_64-w64-mingw32-gcc", ROOT / "tests" / "consumer" / "consumer.c",
                      "-I", self.top / "include", self.top / "lib" / library)
            self.assertEqual(self.run_program(WINE, "a.exe").stdout.split(),
                             ["MaNzAnO", "MaNzAOn", "MaNzOAn"])

    def test_the_contest_way_twice(self):
        for program, puzzle, answer in [
            ("pwrecover", SAMPLES, SAMPLES.with_suffix(".output")),
            ("lil-solver", CASES / "lil" / "no_route.in", CASES / "lil" / "no_route.out"),
        ]:
            shutil.copy(puzzle, self.top / "input.txt")
            self.run_exe(program)
            self.assertEqual((self.top / "output.txt").read_bytes(), answer.read_bytes())
        (self.top / "input.txt").write_text("nonsense\n")
        self.assertIn("not replaced", self.run_exe("lil-solver", status=2).stderr)
        self.assertEqual((self.top / "output.txt").read_bytes(), answer.read_bytes())
        self.assertEqual(list(self.top.glob(".cardpuzzle*")), [])

    def test_files_and_streams(self):
        self.write("año 1.txt", "319\r\n180\r\n390\r\n")
        self.run_exe("pwrecover", "año 1.txt", "-o", "contraseñas.txt")
        self.assertEqual((self.directory / "contraseñas.txt").read_bytes(), b"31890\n31980\n")
        self.assertIn("this is the input",
                      self.run_exe("pwrecover", "año 1.txt", "-o", "AÑO 1.TXT", status=2).stderr)
        self.assertIn("is a directory", self.run_exe("pwrecover", "Mis añicos", status=2).stderr)
        self.assertIn("no input", self.run_exe("pwrecover", status=2).stderr)
        self.assert_alike("pwrecover", stdin="319\n\x1a\n180\n")

    def test_a_seed_gives_what_it_does_on_linux(self):
        for command in ["lil-solver --generate --seed 3", "flip analyze 12'456/33'/156 --json",
                        "flip duel level3 greedy --games 40 --seed 1", "flip solve --dice 3",
                        "guerra tournament champion highest random --games 200 --seed 1 --json",
                        "guerra deck shuffle --seed 5", "guerra --lang es --help"]:
            with self.subTest(command):
                self.assert_alike(*command.split())
        self.assert_alike("lil-solver", "--explain", EXAMPLES / "game.log")
        self.assert_alike("pwrecover", "--count", CASES / "pwrecover" / "count-r040-1.input")

    def test_bots_in_python_and_a_results_file(self):
        (self.directory / "clase 1").mkdir()
        shutil.copy(EXAMPLES / "bots" / "starter.py", self.directory / "clase 1" / "Iñaki.py")
        self.write("clase 1/roto.py", "def play(*_):\n    raise ValueError('añicos')\n")
        command = ["guerra", "tournament", "clase 1", "random", "--seed", 1, "--csv",
                   "--move-time", 10000]
        self.assertIn("nothing was run", self.run_exe(*command, status=2).stderr)
        command.append("--unconfined")
        first = self.run_exe(*command, "--games", 2, "--results", "r.txt")
        self.assertIn("ValueError: añicos\n", first.stderr)
        self.run_program(*command, "--games", 4, "--results", "r.txt")
        last = self.run_exe(*command, "--games", 6, "--results", "r.txt")
        self.assertIn("12 of 18 games are already played", last.stderr)
        self.assertEqual(last.stdout, self.run_program(*command, "--games", 6).stdout)

    def test_a_store_stub_hides_no_python(self):
        stubs = self.directory / "WindowsApps"
        stubs.mkdir()
        for name in ("py", "python", "python3"):
            shutil.copy(self.top / "lil-solver.exe", stubs / f"{name}.exe")
        check = ("guerra", "check", EXAMPLES / "bots" / "starter.py", "--move-time", 10000)
        self.environment["WINEPATH"] = f"{stubs};{PYTHON}"
        self.assertIn("starter: OK.", self.run_exe(*check).stdout)
        self.environment["WINEPATH"] = str(stubs)
        self.assertIn("get it from python.org", self.run_exe(*check, status=2).stderr)

    def test_a_class_from_a_zip(self):
        with zipfile.ZipFile(self.directory / "tarea ñ.zip", "w") as download:
            for number in [1, 2, 13]:
                (homework,) = (CASES / "class").glob(f"tarea_1_{number}_*")
                download.write(homework, homework.name)
        command = ["guerra", "class", "tarea ñ.zip", "--games", 2, "--seed", 1, "--csv",
                   "--move-time", 20000, "--unconfined", "--out"]
        result = self.run_exe(*command, "informe ñ")
        self.assertIn("ran unconfined", result.stderr)
        self.assertEqual(result.stdout, self.run_program(*command, "report").stdout)
        self.assertIn("José", (self.directory / "informe ñ" / "index.html").read_text())
        self.assertEqual(len(list(self.directory.glob("informe ñ/students/*.html"))), 3)

    def test_a_bot_is_ended_with_its_children(self):
        self.write("slow.py", "import subprocess, sys, time\n"
                   "child = subprocess.Popen([sys.executable, '-u', 'child.py'], stdout=-1)\n"
                   "child.stdout.readline()\ndef play(hand, view):\n    time.sleep(600)\n")
        self.write("child.py", "import time\nfor beat in range(1200):\n"
                   "    open('pulse', 'a').write('.')\n    beat or print()\n    time.sleep(0.05)\n")
        result = self.run_exe("guerra", "check", "slow.py", "--move-time", 2000, status=1)
        self.assertIn("2000 ms", result.stdout + result.stderr)
        pulse = (self.directory / "pulse").read_text()
        time.sleep(0.5)
        self.assertEqual((self.directory / "pulse").read_text(), pulse)

    def test_a_match_against_linux_each_way(self):
        sides = [self.exe("flip"), [BIN / "flip"]]
        for hosting, joining in [sides, sides[::-1]]:
            with subprocess.Popen(
                [*hosting, "host", "--listen", "127.0.0.1", "--port", "0", "--auto", "greedy"],
                env=self.environment, text=True, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
            ) as host:
                try:
                    place = next(filter(None, (re.search(r"join (127\S+) (\S+)", line)
                                               for line in host.stdout))).groups()
                    with subprocess.Popen([*joining, "join", *place, "--auto", "greedy"], text=True,
                                          env=self.environment, stdin=subprocess.DEVNULL,
                                          stdout=subprocess.PIPE) as guest:
                        endings = [side.stdout.readlines()[-1] for side in (guest, host)]
                    self.assertEqual((host.wait(60), guest.returncode), (0, 0))
                    self.assertEqual(*endings)
                finally:
                    host.kill()

    def test_a_refused_call_and_a_closed_pipe(self):
        with socket.socket() as deaf:
            deaf.bind(("127.0.0.1", 0))
            result = self.run_exe("flip", "join", f"127.0.0.1:{deaf.getsockname()[1]}",
                                  "7GQ2M4XD09TKBW5E", "--auto", "greedy", status=2)
        self.assertIn("connection refused", result.stderr)
        endless = self.exe("pwrecover", self.write("many", "abc,def,ghi,jkl,mno,pqr"))
        with subprocess.Popen(endless, env=self.environment, stdout=subprocess.PIPE,
                              stderr=subprocess.PIPE) as lister:
            self.assertTrue(lister.stdout.readline())
            lister.stdout.close()
            self.assertEqual((lister.stderr.read(), lister.wait()), (b"", 141))

    def test_the_games_fill_the_screen_and_linux_reads_what_they_save(self):
        self.environment.update(XDG_DATA_HOME=str(self.stored.parent))
        for game, drawing in [("flip", "●"), ("guerra", "♥")]:
            terminal = Terminal(self, *self.exe(game, "--name", "Iñaki", "--lang", "es"))
            terminal.wait_for("Estadísticas", drawing)
            terminal.send("1")
            terminal.wait_for("Iñaki", drawing, "pista")
            terminal.send(ENTER)
            profile = self.stored / f"{game}.profile"
            terminal.until(lambda: profile.exists() and b"\ngame " in profile.read_bytes(),
                           "the saved match")
            terminal.send("\x03")
            terminal.wait_exit()
            on_linux = Terminal(self, game)
            on_linux.send(re.search(r"(\d)  Continue", on_linux.wait_for("Continue (1 saved)"))[1])
            on_linux.wait_for("Iñaki")

    def test_a_click(self):
        terminal = Terminal(self, WINE, Path(PYTHON) / "python.exe", self.write("click.py", CLICK),
                            self.top / "flip.exe")
        rows = terminal.wait_for("Rules: how to play").splitlines()
        self.write("draft", str(next(i for i, row in enumerate(rows) if "second person" in row)))
        (self.directory / "draft").rename(self.directory / "row")
        terminal.wait_for("first player's name")

    def test_the_dialogue_takes_accents_and_hides_a_hand(self):
        terminal = Terminal(self, *self.exe("guerra", "--plain", "--two-players"))
        # Wine takes over the terminal only at the first read, which comes after the question.
        terminal.until(lambda: "-icanon" in self.tool("stty", "-aF", terminal.state("pane_tty")),
                       "wine's console")
        for question, answer in [("first player's", "Begoña"), ("second player's", "Luis"),
                                 ("Begoña, press Enter", ""), ("Begoña, choose a card", "1")]:
            terminal.wait_for(question)
            terminal.send(answer + ENTER)
        self.assertNotRegex(terminal.wait_for("Luis, press Enter"), "Clubs|Spades|Hearts|Diamonds")

    def test_a_window_of_its_own_waits_to_be_read(self):
        terminal = Terminal(self, *self.exe("pwrecover", "falta ñ.txt"))
        terminal.wait_for("falta ñ.txt: no such file", "Press Enter to close")
        terminal.send(ENTER)
        self.assertEqual(terminal.wait_exit(), 2)
        shutil.copy(self.top / "pwrecover.exe", self.directory)
        self.assertEqual(Terminal(self, WINE, "cmd", "/c", "pwrecover x").wait_exit(), 2)


if __name__ == "__main__":
    unittest.main()
