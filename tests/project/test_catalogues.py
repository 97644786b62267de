"""Each es.po translates exactly the text that its sources mark, with the same placeholders."""

import re
import shutil
import subprocess
import unittest

from support.programs import ROOT, ProgramTest

KEYWORDS = ["-k", "-ktr", "-ktr_plural:1,2", "-kTR_LATER", "-kCPZ_PATTERN", "-kCPZ_SAY:2",
            "-ktr_later"]
PLACEHOLDER = re.compile(r"\{(?:text|number)?\d(?::[^}]*)?\}")


def sources_of(directory):
    """The files in and below a directory, but for those that have a catalogue of their own."""
    for path in sorted(directory.iterdir()):
        if path.suffix in (".c", ".h", ".py", ".html"):
            yield path
        elif path.is_dir() and not (path / "es.po").exists():
            yield from sources_of(path)


def catalogues():
    """Each catalogue, with the directory whose text it translates."""
    for catalogue in sorted(ROOT.glob("apps/**/es.po")):
        if "web" not in catalogue.relative_to(ROOT).parts:
            yield catalogue, catalogue.parent
    for catalogue in sorted(ROOT.glob("libcardpuzzle/po/es/*.po")):
        yield catalogue, ROOT / "libcardpuzzle" / "src" / catalogue.stem


@unittest.skipUnless(shutil.which("xgettext"), "gettext is not installed")
class Catalogues(ProgramTest):
    def tool(self, *command):
        result = subprocess.run(command, capture_output=True, text=True, env=self.environment)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def as_code(self, path):
        """A page's template marks its sentences with double braces."""
        if path.suffix != ".html":
            return path
        sentences = re.findall(r"\{\{(.*?)\}\}", path.read_text(), re.S)
        return self.write(f"{path.stem}.py",
                          "".join(f"tr({' '.join(each.split())!r})\n" for each in sentences))

    def test_catalogues_match_the_sources(self):
        template, merged = self.directory / "messages.pot", self.directory / "merged.po"
        for catalogue, directory in catalogues():
            with self.subTest(str(catalogue.relative_to(ROOT))):
                sources = list(map(self.as_code, sources_of(directory)))
                self.tool("xgettext", "--from-code=UTF-8", *KEYWORDS, "-o", template, *sources)
                self.tool("msgcmp", catalogue, template)
                self.tool("msgmerge", "--no-wrap", "-o", merged, catalogue, template)
                self.tool("msgfmt", "--check-format", "-o", "/dev/null", merged)
                text = merged.read_text()
                self.assertEqual(re.findall("^#~ msgid.*", text, re.M), [], "no longer used")
                for english, spanish in re.findall(r"^msgid(.*?)^msgstr(.*?)^$", text, re.M | re.S):
                    self.assertEqual(set(PLACEHOLDER.findall(english)),
                                     set(PLACEHOLDER.findall(spanish)), english)


class Compiler(ProgramTest):
    """The build reads a catalogue as msgfmt would."""

    def compile(self, text, status=0):
        result = self.run_program(
            shutil.which("cmake"), f"-DCATALOGUES={self.write('es.po', text)}", "-DOUTPUT=rows",
            "-P", ROOT / "cmake" / "CompileCatalogue.cmake", status=status)
        return result.stderr if status else (self.directory / "rows").read_text().split()

    def test_any_layout_gives_the_same_rows(self):
        text = ('msgid ""\nmsgstr "Language: es\\n"\n\n#, c-format\nmsgid "a;b"\nmsgstr ""\n"c"\n'
                '"\\"d"\n\nmsgid "die"\nmsgid_plural "dice"\nmsgstr[0] "dado"\nmsgstr[1] "dados"\n')
        indented = text.replace('\n"', '\n        "').replace(' "', '   "')
        for layout in [text, indented, text.replace("\n", " \t\r\n"), text.rstrip()]:
            self.assertEqual(self.compile(layout), ['{"a;b",', '"c\\"d"},', '{"die",', '"dado"},',
                                                    '{"dice",', '"dados"},'])

    def test_fuzzy_empty_and_obsolete_entries_are_left_out(self):
        rows = self.compile('#, fuzzy, c-format\n#| msgid "z"\nmsgid "a"\nmsgstr "b"\n\nmsgid "c"\n'
                            'msgstr ""\n\nmsgid "d"\nmsgstr "e"\n\n#~ msgid "f"\n#~ msgstr "g"\n')
        self.assertEqual(rows, ['{"d",', '"e"},'])

    def test_a_fault_is_named(self):
        self.assertIn("es.po:4:", self.compile('msgid "a"\nmsgstr "b"\n\nmsgid "c\n', status=1))
        self.assertRegex(self.compile('msgid "a"\n', status=1), r'"a"\s+lacks\s+a\s+msgstr')


if __name__ == "__main__":
    unittest.main()
