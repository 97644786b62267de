"""The programs reach the system only through apps/common/os and the terminal's back ends."""

import re
import unittest

from support.programs import ROOT

# C11's own headers, but for those that reach the system: signal.h, time.h, locale.h, threads.h.
PORTABLE = set("assert ctype errno float inttypes limits math stdalign stdarg stdatomic stdbool "
               "stddef stdint stdio stdlib string".split())
PORTABLE.add("jansson")  # a build without it has a stand-in
WRAPPED = {"sodium": "common/net/crypto.c"}
SEAM = re.compile(r"common/os/|common/terminal/terminal_\w+\.c$")


class Seam(unittest.TestCase):
    def test_no_other_file_includes_a_system_header(self):
        apps = ROOT / "apps"
        reaching = {
            (name, header) for path in apps.rglob("*.[ch]")
            for name in [path.relative_to(apps).as_posix()]
            for header in re.findall(r"(?m)^\s*#\s*include\s*<(.*)\.h>", path.read_text("utf-8"))
            if header not in PORTABLE and not header.startswith("cardpuzzle/")
            and WRAPPED.get(header) != name}
        self.assertIn(("common/terminal/terminal_ncurses.c", "curses"), reaching)
        self.assertEqual([each for each in sorted(reaching) if not SEAM.match(each[0])], [])


if __name__ == "__main__":
    unittest.main()
