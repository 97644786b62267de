"""./run on a machine that lacks things, played by stand-ins on a private PATH."""

import shutil
import unittest

from support.programs import ROOT, ProgramTest


class RunScript(ProgramTest):
    def setUp(self):
        super().setUp()
        self.script = shutil.copy(ROOT / "run", self.directory)
        self.tools = self.directory / "tools"
        self.tools.mkdir()
        for tool in ["dirname", "env", "mkdir", "cat", "grep"]:
            (self.tools / tool).symlink_to(shutil.which(tool))
        self.stand_in("id", "echo 0")
        self.environment["PATH"] = str(self.tools)
        self.environment.pop("CC", None)

    def stand_in(self, name, body):
        path = self.tools / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"#!/bin/sh\n{body}\n")
        path.chmod(0o755)

    def test_without_apt_it_names_the_packages(self):
        result = self.run_program(self.script, "flip", status=2)
        self.assertRegex(result.stderr, "please install.* gcc .*cmake .*libncurses-dev")

    def test_it_says_what_it_installs_and_leaves_both_streams_to_the_program(self):
        for tool in ["cc", "make", "cmake"]:
            self.stand_in(tool, "echo chatter")
        self.stand_in("pkg-config", '[ "$2" != jansson ]')
        self.stand_in("apt-get", 'cat; echo "apt-get $*"')
        self.stand_in("../build/release/bin/flip", 'echo "$2"; cat; exit 3')
        result = self.run_program(self.script, "flip", "--name", "A B", stdin="typed\n", status=3)
        self.assertEqual(result.stdout, "A B\ntyped\n")
        self.assertRegex(result.stderr,
                         "(?s)^run: installing with apt-get: libjansson-dev\n.*apt-get install")


if __name__ == "__main__":
    unittest.main()
