"""The manual's commands give what it shows, its C compiles and runs, and its links lead somewhere.

In a `console` block, `$ ` starts a command, and a line `...` stands for any run of lines.
"""

import os
import re
import shutil
import subprocess
import sys
import unittest

from support.programs import BIN, ROOT, ProgramTest, needs

PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").glob("**/*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", page.read_text(), re.M | re.S)


def pattern_of(shown):
    return "".join(r"(?:.*\n)*" if line == "..." else re.escape(line) + r" *\n"
                   for line in shown.splitlines())


class Manual(ProgramTest):
    def enter_a_fresh_checkout(self, name):
        checkout = self.directory / name
        shutil.copytree(ROOT / "docs", checkout / "docs")
        (checkout / "tests").mkdir()
        (checkout / "tests" / "cases").symlink_to(ROOT / "tests" / "cases")
        (checkout / "run").write_text('#!/bin/sh\nexec "$@"\n')
        (checkout / "run").chmod(0o755)
        self.environment.update(HOME=str(checkout), PATH=f"{BIN}:{os.environ['PATH']}")
        return checkout

    @needs("JANSSON", "SODIUM")
    def test_commands(self):
        for number, page in enumerate(PAGES):
            checkout = self.enter_a_fresh_checkout(str(number))
            for block in blocks(page, "console"):
                for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.M):
                    with self.subTest(f"{page.name}: {command}"):
                        output = subprocess.run(
                            command, shell=True, cwd=checkout, env=self.environment, text=True,
                            stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                            stderr=subprocess.STDOUT, timeout=300).stdout
                        self.assertTrue(re.fullmatch(pattern_of(shown), output),
                                        f"the manual shows\n{shown}but it prints\n{output}")

    def test_code_is_quoted_from_examples_that_run(self):
        def words(text):
            return " ".join(text.split())

        for language, suffix in [("c", "c"), ("python", "py")]:
            examples = [words(path.read_text())
                        for path in (ROOT / "docs" / "examples").glob(f"**/*.{suffix}")]
            for page in PAGES:
                for block in blocks(page, language) if page.name != "api.md" else []:
                    with self.subTest(page.name):
                        self.assertTrue(any(words(block) in text for text in examples), block)

    def test_the_api_reference_is_that_of_the_headers(self):
        self.run_program(sys.executable, ROOT / "cmake" / "api_reference.py", "--check")

    def test_links(self):
        for page in PAGES:
            for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)",
                                             page.read_text()):
                with self.subTest(f"{page.name}: {target}#{anchor}"):
                    path = page.parent / target if target else page
                    self.assertTrue(path.exists())
                    if anchor:
                        titles = re.findall(r"^#+ (.*)", path.read_text().lower(), re.M)
                        self.assertIn(anchor, [re.sub(r"[^\w -]", "", title).replace(" ", "-")
                                               for title in titles])


if __name__ == "__main__":
    unittest.main()
