"""Outside programs build against an install that has been moved, and against a git URL."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from support.programs import BUILD, CONFIG, ROOT

CONSUMER = ROOT / "tests" / "consumer"
PROGRAMS = ["lil-solver", "pwrecover", "guerra", "flip"]
ANSWER = "MaNzAnO\nMaNzAOn\nMaNzOAn\n"
MACROS_OF = {
    "Qt": "signals slots emit foreach forever",
    "windows.h": "min max near far small hyper interface pascal cdecl IN OUT ERROR DELETE",
    "Xlib.h": "None Status Bool True False Success Always Above Below",
    "complex.h": "complex imaginary I",
    "GNU C": "linux unix",
}


def output_of(*command, **variables):
    result = subprocess.run([str(word) for word in command], text=True, capture_output=True,
                            env={**os.environ, "LC_ALL": "C", "LANGUAGE": "en", **variables})
    assert result.returncode == 0, f"{command}\n{result.stdout}{result.stderr}"
    return result.stdout


def install(prefix, *options, **variables):
    output_of("cmake", "--install", BUILD, "--prefix", prefix, *options,
              *(["--config", CONFIG] if CONFIG else []), **variables)


class Installed(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        directory = tempfile.TemporaryDirectory()
        cls.addClassCleanup(directory.cleanup)
        cls.directory = Path(directory.name)
        install(cls.directory / "first")
        cls.prefix = (cls.directory / "first").rename(cls.directory / "moved")
        cls.shared = next(cls.prefix.glob("**/libcardpuzzle.so"))
        cls.headers = sorted((cls.prefix / "include" / "cardpuzzle").iterdir())

    def build_project(self, name, *options, shared=True):
        build = self.directory / name
        output_of("cmake", "-S", CONSUMER, "-B", build, *options)
        output_of("cmake", "--build", build, "--parallel", 2)
        for program in ["c_cardpuzzle", "c_static", "cpp_cardpuzzle", "cpp_static"]:
            self.assertEqual(output_of(build / program), ANSWER)
            self.assertEqual("libcardpuzzle.so.2" in output_of("readelf", "-d", build / program),
                             shared and program.endswith("cardpuzzle"))
        return build

    def test_find_package(self):
        self.build_project("found", f"-DCMAKE_PREFIX_PATH={self.prefix}")

    def test_find_package_finds_whichever_library_is_there(self):
        for deleted in ["a", "so"]:
            prefix, build = self.directory / f"no-{deleted}", self.directory / f"with-no-{deleted}"
            install(prefix)
            for library in prefix.glob(f"**/libcardpuzzle.{deleted}*"):
                library.unlink()
            output_of("cmake", "-S", CONSUMER, "-B", build, f"-DCMAKE_PREFIX_PATH={prefix}",
                      "-DLIBRARIES=cardpuzzle")
            output_of("cmake", "--build", build, "--target", "c_cardpuzzle")
            self.assertEqual(output_of(build / "c_cardpuzzle"), ANSWER)

    def test_a_parent_that_wants_no_shared_libraries_gets_none(self):
        build = self.build_project("vendored", f"-DVENDORED={ROOT}", "-DBUILD_SHARED_LIBS=OFF",
                                   "-DCMAKE_EXE_LINKER_FLAGS=-static", shared=False)
        self.assertEqual(list(build.glob("**/*.so")), [])

    def test_a_parent_can_export_a_target_that_links_ours(self):
        build = self.directory / "exporter"
        output_of("cmake", "-S", CONSUMER / "exporter", "-B", build, f"-DVENDORED={ROOT}")
        (installed,) = build.glob("CMakeFiles/Export/**/plug.cmake")
        for exported in build / "plug.cmake", installed:
            self.assertIn("LINK_ONLY:cardpuzzle::static", exported.read_text())

    def test_options_that_are_given_are_honoured(self):
        def configure(*options, **variables):
            return output_of("cmake", "-S", ROOT, "-B", tempfile.mkdtemp(dir=self.directory),
                             *options, **variables)

        no_packages = {"PKG_CONFIG_LIBDIR": str(self.directory), "PKG_CONFIG_PATH": ""}
        self.assertIn("Without the tests: install libcmocka-dev", configure(**no_packages))
        self.assertNotIn("the tests", configure("-DBUILD_TESTING=OFF", **no_packages))
        for option, package in [("WITH_SODIUM", "libsodium-dev"), ("TESTS", "libcmocka-dev")]:
            with self.assertRaisesRegex(AssertionError, f"{option} is on, but {package}"):
                configure(f"-DCARDPUZZLE_{option}=ON", **no_packages)

    def test_under_usr_pkg_config_gives_no_directories(self):
        install("/usr", "--component", "development", DESTDIR=str(self.directory / "staged"))
        (description,) = self.directory.glob("staged/usr/**/cardpuzzle.pc")
        flags = output_of("pkg-config", "--cflags", "--libs", description).split()
        self.assertEqual(flags, ["-lcardpuzzle"])

    def test_the_readme_s_steps_end_with_a_program_that_runs(self):
        readme, home = (ROOT / "README.md").read_text(), self.directory / "home"
        install(home / ".local")
        (home / "main.c").write_text(re.search(r"^```c\n(.*?)^```", readme, re.M | re.S)[1])
        steps = re.search(r"^```sh\n(export PKG_CONFIG_PATH.*?)^```", readme, re.M | re.S)[1]
        self.assertIn("play f1", output_of("sh", "-ec", f"cd\n{steps}", HOME=str(home)))

    @unittest.skipUnless(shutil.which("mandoc"), "mandoc is not installed")
    def test_the_man_pages_are_well_formed(self):
        output_of("mandoc", "-Tlint", "-Wwarning", *self.prefix.glob("share/man/man?/*"))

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

    def test_no_header_uses_a_name_that_is_a_macro_elsewhere(self):
        source = self.directory / "macros.c"
        source.write_text("#include <stdbool.h>\n#include <stddef.h>\n#include <stdint.h>\n"
                          f"#pragma GCC poison {' '.join(MACROS_OF.values())}\n"
                          + "".join(f'#include "{header}"\n' for header in self.headers))
        for compiler in [["cc", "-std=c11", "-x", "c"], ["c++", "-std=c++11", "-x", "c++"]]:
            output_of(*compiler, "-fsyntax-only", "-I", self.prefix / "include", source)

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
        harmless = (r"_*(mem|str|qsort|calloc|free|log|exp|ldexp|sqrt|fmin|fmax|floor|ceil|round"
                    r"|stack_chk|cxa_fin|gmon|ITM_)")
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
