"""Outside programs build against an install that has been moved, and against a git URL."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from support.programs import BUILD, ROOT

CONSUMER = ROOT / "tests" / "consumer"
PROGRAMS = ["lil-solver", "pwrecover", "guerra", "flip"]
ANSWER = "MaNzAnO\nMaNzAOn\nMaNzOAn\n"


def output_of(*command, **variables):
    result = subprocess.run([str(word) for word in command], text=True, capture_output=True,
                            env={**os.environ, "LC_ALL": "C", "LANGUAGE": "en", **variables})
    assert result.returncode == 0, f"{command}\n{result.stdout}{result.stderr}"
    return result.stdout


class Installed(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        directory = tempfile.TemporaryDirectory()
        cls.addClassCleanup(directory.cleanup)
        cls.directory = Path(directory.name)
        output_of("cmake", "--install", BUILD, "--prefix", cls.directory / "first")
        cls.prefix = (cls.directory / "first").rename(cls.directory / "moved")
        cls.shared = next(cls.prefix.glob("**/libcardpuzzle.so"))
        cls.headers = sorted((cls.prefix / "include" / "cardpuzzle").iterdir())

    def build_project(self, name, *options):
        build = self.directory / name
        output_of("cmake", "-S", CONSUMER, "-B", build, *options)
        output_of("cmake", "--build", build)
        for program in ["c_cardpuzzle", "c_static", "cpp_cardpuzzle", "cpp_static"]:
            self.assertEqual(output_of(build / program), ANSWER)
            self.assertEqual("libcardpuzzle.so.1" in output_of("readelf", "-d", build / program),
                             program.endswith("cardpuzzle"))
        return build

    def test_find_package(self):
        self.build_project("found", f"-DCMAKE_PREFIX_PATH={self.prefix}")

    def test_fetch_content_builds_the_library_alone(self):
        origin = self.directory / "origin"
        shutil.copytree(ROOT, origin, ignore=shutil.ignore_patterns(".git", "build", "dist"))
        git = ["git", "-C", origin, "-c", "user.name=test", "-c", "user.email=test@example.org"]
        output_of(*git, "init", "--initial-branch=main")
        output_of(*git, "add", ".")
        output_of(*git, "commit", "--no-gpg-sign", "--message=Snapshot")
        build = self.build_project("fetched", f"-DGIT_URL={origin.as_uri()}")
        self.assertNotIn("PKG_CONFIG", (build / "CMakeCache.txt").read_text())
        built = {path.name for path in (build / "_deps" / "cardpuzzle-build").iterdir()}
        self.assertEqual(built & {"libcardpuzzle", "apps", "bin", "tests"}, {"libcardpuzzle"})

    def test_pkg_config(self):
        program = self.directory / "program"
        for compiler, language in [("cc", "c"), ("c++", "c++")]:
            for static in [[], ["--static"]]:
                flags = output_of("pkg-config", *static, "--cflags", "--libs", "cardpuzzle",
                                  PKG_CONFIG_PATH=str(self.shared.parent / "pkgconfig")).split()
                output_of(compiler, *static, "-x", language, CONSUMER / "consumer.c", *flags,
                          "-o", program)
                path = "" if static else str(self.shared.parent)
                self.assertEqual(output_of(program, LD_LIBRARY_PATH=path), ANSWER)

    def test_each_header_compiles_alone_and_is_in_the_umbrella(self):
        strict = ["-Wall", "-Wextra", "-Wpedantic", "-Werror", "-fsyntax-only"]
        for compiler in [["cc", "-std=c11", "-x", "c"], ["c++", "-std=c++11", "-x", "c++"]]:
            output_of(*compiler, *strict, "-I", self.prefix / "include",
                      *[header for header in self.headers if header.name != "export.h"])
        included = output_of("cc", "-M", "-I", self.prefix / "include",
                             self.prefix / "include" / "cardpuzzle" / "cardpuzzle.h")
        for header in self.headers:
            self.assertIn(str(header), included)

    def symbols(self, *options):
        lines = output_of("nm", "--format=posix", *options).splitlines()
        return {tuple(line.split()[:2]) for line in lines if not line.endswith(":")}

    def test_exactly_the_declared_functions_are_exported(self):
        text = "".join(header.read_text() for header in self.headers)
        declared = set(re.findall(r"^CPZ_API[^;(]*?(\w+)\(", text, re.M))
        exported = self.symbols("--dynamic", "--defined-only", self.shared)
        self.assertEqual({name for name, _ in exported}, declared)
        linked = self.symbols("--extern-only", "--defined-only", self.shared.with_suffix(".a"))
        self.assertEqual([name for name, _ in linked if not name.startswith("cpz_")], [])

    def test_the_library_is_pure(self):
        harmless = r"_*(mem|str|qsort|calloc|free|log|sqrt|stack_chk|cxa_fin|gmon|ITM_)"
        imported = self.symbols("--dynamic", "--undefined-only", self.shared)
        self.assertEqual([name for name, _ in imported if not re.match(harmless, name)], [])
        sections = output_of("size", "-A", self.shared.with_suffix(".a"))
        self.assertEqual(re.findall(r"^\.t?(?:data|bss)(?!\.rel\.ro)\S* +[1-9].*", sections, re.M),
                         [])

    def complete(self, *words):
        script = self.prefix / "share" / "bash-completion" / "completions" / words[0]
        return output_of(
            "bash", "-c", 'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1));'
            '_cardpuzzle "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}"', script, *words,
            PATH=f"{self.prefix}/bin:{os.environ['PATH']}").split()

    def test_man_pages_and_completion_agree_with_help(self):
        for program in PROGRAMS:
            with self.subTest(program):
                page = next(self.prefix.glob(f"share/man/man?/{program}.?")).read_text()
                page = page.replace("\\-", "-")
                overview = output_of(self.prefix / "bin" / program, "--help")
                listing = re.search(r"^Commands.*?^$|\Z", overview, re.M | re.S).group()
                commands = re.findall(r"^  (\w+)", listing, re.M)
                self.assertEqual(self.complete(program, ""), commands)
                every_option = set()
                for command in [[]] + [[name] for name in commands]:
                    text = output_of(self.prefix / "bin" / program, *command, "--help")
                    options = re.findall(r"^  (?:-., |    )(--[a-z-]+)", text, re.M)
                    self.assertIn("--lang", options)
                    self.assertIn(f"  {' '.join([program, *command])}", text.split("Example")[1])
                    self.assertEqual(self.complete(program, *command, "--"), options)
                    self.assertIn(" ".join([program, *command]), page)
                    every_option.update(options)
                self.assertEqual(set(re.findall(r"--[a-z][a-z-]+", page)), every_option)


if __name__ == "__main__":
    unittest.main()
