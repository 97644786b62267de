"""Runs the built programs as a user would, each test in a home and directory of its own."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
CASES = ROOT / "tests" / "cases"
BUILD = Path(os.environ["CARDPUZZLE_BUILD"])
CONFIG = os.environ.get("CARDPUZZLE_CONFIG", "")  # where one build holds several
BIN = BUILD / "bin" / CONFIG
TEST_BUILD = BUILD / "tests" / CONFIG
FEATURES = os.environ.get("CARDPUZZLE_FEATURES", "").split()


def needs(*features):
    """Skips a test in a build without NCURSES, SODIUM or JANSSON."""
    missing = [feature for feature in features if feature not in FEATURES]
    return unittest.skipIf(missing, f"built without {' '.join(missing)}")


def saved_forms(text):
    """The ordinary ways to save a text file, as {name: bytes}."""
    lines = text.splitlines()
    crlf = text.replace("\n", "\r\n")
    return {
        "UTF-8 with a mark": text.encode("utf-8-sig"),
        "UTF-16 little-endian": ("\ufeff" + crlf).encode("utf-16-le"),
        "UTF-16 big-endian": ("\ufeff" + text).encode("utf-16-be"),
        "Windows-1252": ("# contraseña\r\n" + crlf.replace(" ", "\xa0")).encode("cp1252"),
        "CRLF": crlf.encode(),
        "CR": text.replace("\n", "\r").encode(),
        "blank lines": ("\n" + text.replace("\n", "\n \n\n")).encode(),
        "comments": "".join(f"# año {n}\n{line}\n" for n, line in enumerate(lines)).encode(),
        "tabs": text.replace(" ", "\t").replace("\n", "\t\n").encode(),
        "non-breaking spaces": text.replace(" ", "\xa0").replace("\n", "\xa0\n").encode(),
        "stray spaces": "".join(f"  {line.replace(' ', '   ')} \n" for line in lines).encode(),
        "no final newline": text.rstrip("\n").encode(),
    }


class ProgramTest(unittest.TestCase):
    def setUp(self):
        directory = tempfile.TemporaryDirectory()
        self.addCleanup(directory.cleanup)
        self.directory = Path(directory.name)
        self.environment = {
            name: value for name, value in os.environ.items()
            if not name.startswith(("LC_", "LANG", "XDG_", "NO_COLOR", "TMUX", "PYTHONPATH"))
        }
        self.environment.update(HOME=str(self.directory), LANG="C.UTF-8")

    def public_data(self, name):
        """A third party's file, which is kept beside the checkout and not in it."""
        path = ROOT.parent / "shared" / "data" / name
        if not path.exists():
            self.skipTest(f"the public file {name} is not beside the checkout")
        return path

    def write(self, name, content):
        path = self.directory / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def run_program(self, name, *arguments, stdin="", status=0, env=None, **options):
        """Checks the exit status, and returns the result with its output as text."""
        result = subprocess.run(
            [BIN / name, *map(str, arguments)], capture_output=True, timeout=300,
            input=stdin if isinstance(stdin, bytes) else stdin.encode(),
            cwd=self.directory, env={**self.environment, **(env or {})}, **options)
        result.stdout, result.stderr = result.stdout.decode(), result.stderr.decode()
        self.assertEqual(result.returncode, status, result.stderr)
        return result
