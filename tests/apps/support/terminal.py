"""Runs a program on a real pseudo-terminal, which a private tmux server renders."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

from support.programs import BIN

ENTER, ESCAPE, BACKSPACE, CONTROL_C, CONTROL_Z = "\r", "\x1b", "\x7f", "\x03", "\x1a"
UP, DOWN, RIGHT, LEFT = "\x1bOA", "\x1bOB", "\x1bOC", "\x1bOD"
IDLE_KEY = "."  # means nothing at a game's table, so all it can do is cut a pause short
PATIENCE = 120
LEAK_OPTIONS = f"print_suppressions=0:suppressions='{Path(__file__).with_name('known_leaks.txt')}'"

# A shell with job control, as a user has. It notes the terminal's settings each time that it gets
# the terminal back, and resumes a stopped program when a line is typed.
SHELL = """
set -m; trap : INT QUIT; notes=$1; shift
stty -g > "$notes/before"
sh -c 'echo $$ > "$0/pid"; exec "$@"' "$notes" "$@"
status=$?
while stty -g > "$notes/after"; echo $status > "$notes/status"; [ $status = 148 ]; do
    read -r line; fg > /dev/null; status=$?
done
read -r line
"""


class Terminal:
    """`program` is the name of a built program, or a path. `test` is a ProgramTest."""

    def __init__(self, test, program, *arguments, env=None, size=(80, 24)):
        if not shutil.which("tmux"):
            test.skipTest("tmux is not installed")
        self.test = test
        self.notes = Path(tempfile.mkdtemp(prefix="terminal-"))
        environment = {**test.environment, "TERM": "xterm-256color", "LSAN_OPTIONS": LEAK_OPTIONS,
                       "LINES": None, "COLUMNS": None, **(env or {})}
        settings = [f"{name}={value}" for name, value in environment.items() if value is not None]
        command = ["sh", "-c", SHELL, "sh", self.notes, "env", "-i", *settings, BIN / program,
                   *arguments]
        script = self.notes / "run"
        script.write_bytes(os.fsencode("exec " + shlex.join(map(str, command))))
        self.tmux = subprocess.Popen(
            ["tmux", "-u", "-S", self.notes / "socket", "-f", "/dev/null", "-C", "new-session",
             "-x", str(size[0]), "-y", str(size[1]), "sh", script],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=test.directory,
            env={"PATH": os.environ["PATH"], "LC_ALL": "C.UTF-8"})
        test.addCleanup(self.close)
        self._read_reply()

    def _read_reply(self):
        lines = None
        for line in self.tmux.stdout:
            if line.startswith((b"%end", b"%error")):
                self.test.assertTrue(line.startswith(b"%end"), lines)
                return b"".join(lines).decode()
            if lines is not None:
                lines.append(line)
            elif line.startswith(b"%begin"):
                lines = []
        self.test.fail("tmux ended")

    def _ask(self, command):
        self.tmux.stdin.write(command.encode() + b"\n")
        self.tmux.stdin.flush()
        return self._read_reply()

    def _note(self, name):
        path = self.notes / name
        text = path.read_text() if path.exists() else ""
        return text if text.endswith("\n") else None

    def close(self):
        """Closes the window, as a user might: the program is hung up on."""
        if self.tmux.poll() is None:
            self.tmux.communicate(b"kill-server\n")
            if self._note("pid"):
                self.until(lambda: not self.is_running(), "the program to end", show=False)
        shutil.rmtree(self.notes, ignore_errors=True)

    def is_running(self):
        try:
            stat = Path(f"/proc/{self.pid}/stat").read_text()
        except (FileNotFoundError, ProcessLookupError):
            return False
        return stat.rpartition(")")[2].split()[0] != "Z"

    @property
    def pid(self):
        return int(self.until(lambda: self._note("pid"), "the program to start"))

    def screen(self, styled=False, history=False):
        """What is on the terminal, with its colours as escape sequences if `styled`."""
        return self._ask("capture-pane -p" + " -e" * styled + " -S -" * history)

    def state(self, name):
        """One of tmux's facts about the terminal, such as alternate_on."""
        return self._ask(f"display-message -p '#{{{name}}}'").strip()

    def send(self, keys):
        self._ask("send-keys -H " + keys.encode().hex(" "))

    def paste(self, text):
        """As a terminal does: marked as a paste only if the program has asked for that."""
        (self.notes / "paste").write_text(text)
        self._ask(f"load-buffer {self.notes / 'paste'}")
        self._ask("paste-buffer -p")

    def click(self, row, column):
        self.send(f"\x1b[<0;{column + 1};{row + 1}M\x1b[<0;{column + 1};{row + 1}m")

    def click_on(self, text):
        rows = self.wait_for(text).splitlines()
        row = max(index for index, line in enumerate(rows) if text in line)
        self.click(row, rows[row].index(text))

    def resize(self, columns, rows):
        self._ask(f"resize-window -x {columns} -y {rows}")

    def kill(self, number=signal.SIGKILL):
        os.kill(self.pid, number)

    def until(self, probe, wanted, hurry=False, show=True):
        """Returns the first true result of `probe`. With `hurry` it cuts pauses short."""
        deadline, delay = time.monotonic() + PATIENCE, 0.002
        while not (result := probe()):
            if time.monotonic() > deadline:
                self.test.fail(f"waited in vain for {wanted}\n{self.screen() if show else ''}")
            if hurry:
                self.send(IDLE_KEY)
            time.sleep(delay)
            delay = min(delay * 1.5, 0.1)
        return result

    def wait_for(self, *texts, hurry=False):
        """Returns the screen once it shows every one of these strings or compiled patterns."""
        patterns = [re.compile(re.escape(text)) if isinstance(text, str) else text
                    for text in texts]

        def probe():
            screen = self.screen()
            return all(pattern.search(screen) for pattern in patterns) and screen
        return self.until(probe, texts, hurry)

    def wait_exit(self):
        """The status that a shell sees: 128 plus the signal, if one ended or stopped it."""
        return int(self.until(lambda: self._note("status"), "the program to exit"))

    def resume(self):
        (self.notes / "status").unlink()
        self.send(ENTER)

    def assert_restored(self):
        self.wait_exit()
        self.test.assertEqual(self._note("after"), self._note("before"))
        modes = ["alternate_on", "mouse_any_flag", "keypad_cursor_flag", "cursor_flag"]
        self.until(lambda: [self.state(mode) for mode in modes] == ["0", "0", "0", "1"],
                   "the terminal's usual modes")
