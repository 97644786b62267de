"""What `./run package` left in dist/: the zip, the Debian packages and the source archive."""

import os
import re
import shutil
import subprocess
import unittest

from support.programs import CASES, ROOT, ProgramTest
from support.terminal import ENTER, Terminal

PROGRAMS = ["lil-solver", "pwrecover", "guerra", "flip"]
DEBIAN_PACKAGES = ["cardpuzzle", "libcardpuzzle2", "libcardpuzzle-dev"]
SAMPLES = CASES / "pwrecover" / "example-5.input"


class PackageTest(ProgramTest):
    def package(self, pattern):
        return max((ROOT / "dist").glob(pattern), key=os.path.getmtime)

    def tool(self, name, *arguments, **options):
        return self.run_program(shutil.which(name), *arguments, **options).stdout


class Zip(PackageTest):
    def setUp(self):
        super().setUp()
        self.tool("unzip", "-q", self.package("*-linux-*.zip"), "-d", "jail")
        (self.top,) = (self.directory / "jail").iterdir()
        self.environment.update(HOME="/home", LANG="es_ES.UTF-8")
        chroot = shutil.which("chroot", path="/usr/sbin:/usr/bin:/sbin:/bin")
        self.chroot = [chroot, self.top.parent]
        if os.geteuid() != 0:
            self.chroot = [shutil.which("unshare"), "--map-root-user", *self.chroot]
        trial = subprocess.run(self.jailed("flip", "--version"), capture_output=True, env={})
        if b"Operation not permitted" in trial.stderr:
            self.skipTest("this system does not allow chroot")

    def jailed(self, program, *arguments):
        return [*self.chroot, f"/{self.top.name}/bin/{program}", *arguments]

    def test_it_has_the_manual_the_examples_and_the_licences(self):
        for name in ["README.md", "LICENSE", "docs/es/README.md", "docs/examples/game.log",
                     "docs/examples/bots/starter.py", "docs/examples/bots/starter.c",
                     "docs/examples/flip_bots/starter.py",
                     "licences/libc.txt", "licences/libncurses.txt", "licences/libsodium.txt",
                     "licences/libjansson.txt", "share/man/man6/flip.6", "cardpuzzle.html",
                     "guerra-class.html"]:
            self.assertGreater((self.top / name).stat().st_size, 0)

    def test_the_solvers_work_the_contest_way(self):
        for program, puzzle, answer in [
            ("pwrecover", SAMPLES, SAMPLES.with_suffix(".output")),
            ("lil-solver", CASES / "lil" / "no_route.in", CASES / "lil" / "no_route.out"),
        ]:
            shutil.copy(puzzle, self.top / "bin" / "input.txt")
            self.run_program(*self.jailed(program))
            self.assertEqual((self.top / "bin" / "output.txt").read_text(), answer.read_text())

    def test_the_games_fill_the_screen_in_spanish_on_any_terminal(self):
        for game, drawing in [("flip", "●"), ("guerra", "♥")]:
            for kind in ["xterm-256color", "no-such-terminal"]:
                with self.subTest(f"{game} on {kind}"):
                    terminal = Terminal(self, *self.jailed(game, "--name", "Iñaki"),
                                        env={"TERM": kind})
                    terminal.wait_for("Estadísticas", drawing)
                    self.assertEqual(terminal.state("alternate_on"), "1")
                    terminal.send("1")
                    terminal.wait_for("▶ Iñaki", drawing, "pista", hurry=True)
                    terminal.send(ENTER)
                    terminal.close()
            self.assertIn(f"{game}.profile",
                          os.listdir(self.top / "../home/.local/share/cardpuzzle"))

    def test_a_tournament_of_built_in_players(self):
        result = self.run_program(*self.jailed("guerra", "tournament", "highest", "random", "--csv",
                                               "--games", "10000", "--seed", "1"))
        self.assertIn("1,highest,10000,5487,994,3519", result.stdout)

    def test_a_match_over_the_network(self):
        hosting = self.jailed("flip", "host", "--listen", "127.0.0.1", "--port", "0", "--auto",
                              "greedy")
        with subprocess.Popen(hosting, env=self.environment, text=True, stdin=subprocess.DEVNULL,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as host:
            try:
                invitation = next(filter(None, (re.search(r"join (127\S+) (\S+)", line)
                                                for line in host.stdout)))
                with subprocess.Popen(self.jailed("flip", "join", *invitation.groups(), "--auto",
                                                  "greedy"),
                                      env=self.environment, text=True,
                                      stdout=subprocess.PIPE) as guest:
                    endings = [side.stdout.readlines()[-1] for side in (guest, host)]
                self.assertEqual((host.wait(60), guest.returncode), (0, 0))
                self.assertEqual(*endings)
            finally:
                host.kill()


class Debian(PackageTest):
    def test_the_three_packages_make_a_working_install(self):
        for name in DEBIAN_PACKAGES:
            self.tool("dpkg-deb", "--extract", self.package(f"{name}_*.deb"), "root")
        usr = self.directory / "root" / "usr"
        for program in PROGRAMS:
            self.assertIn(program, self.run_program(usr / "bin" / program, "--version").stdout)
            self.assertTrue((usr / "share" / "bash-completion" / "completions" / program).exists())
            self.assertEqual(len(list(usr.glob(f"share/man/man?/{program}.*"))), 1)
        library = next(usr.glob("lib/**/libcardpuzzle.so")).parent
        flags = self.tool("pkg-config", "--cflags", "--libs", "cardpuzzle",
                          f"--define-variable=prefix={usr}",
                          env={"PKG_CONFIG_PATH": str(library / "pkgconfig")}).split()
        self.tool("cc", ROOT / "tests" / "consumer" / "consumer.c", *flags)
        result = self.run_program(self.directory / "a.out", env={"LD_LIBRARY_PATH": str(library)})
        self.assertEqual(result.stdout, "MaNzAnO\nMaNzAOn\nMaNzOAn\n")

    def test_lintian_finds_nothing(self):
        self.tool("lintian", "--fail-on", "error,warning", *[
            self.package(f"{name}_*.deb") for name in DEBIAN_PACKAGES])

    def test_the_programs_depend_on_what_they_link(self):
        depends = self.tool("dpkg-deb", "--field", self.package("cardpuzzle_*.deb"), "Depends")
        for library in ["libc6", "libncursesw", "libsodium", "libjansson"]:
            self.assertIn(library, depends)


class Source(PackageTest):
    def test_it_builds_with_no_options(self):
        self.tool("tar", "-xf", self.package("*.tar.gz"))
        (source,) = self.directory.glob("libcardpuzzle-*")
        self.assertEqual({"build", "dist", ".git"} & set(os.listdir(source)), set())
        self.tool("cmake", "-S", source, "-B", "build")
        self.tool("cmake", "--build", "build", "--parallel", os.cpu_count(), "--target", *PROGRAMS,
                  "cardpuzzle")
        result = self.run_program(self.directory / "build/bin/pwrecover", SAMPLES, "--count")
        self.assertEqual(result.stdout, "21\n")


if __name__ == "__main__":
    unittest.main()
