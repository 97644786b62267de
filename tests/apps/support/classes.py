"""Made-up classes, and their reports."""

import csv
import html.parser
import io
import json
import sys
import zipfile

from support.programs import ROOT
from support.tournaments import TournamentTest

sys.path.append(str(ROOT / "apps" / "python"))

CARDS = "(mano[0:2], mano[2:4], mano[4:6]), key=lambda c: '123456789DJQK'.index(c[0])"
HIGHEST = f"def play(mano, view):\n    return max({CARDS})\n"
LOWEST = HIGHEST.replace("max", "min")
GAME = (ROOT / "docs" / "examples" / "class" / "tarea_1_1_ana_guerra.py").read_text()


def doing(first, top="import os, random, socket, time\n"):
    """A player that runs one line before it plays its highest card."""
    return top + HIGHEST.replace(":\n", f":\n    {first}\n", 1)


def zipped(files):
    """From a dictionary, or from pairs, in which a name may come twice."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, text in files.items() if isinstance(files, dict) else files:
            archive.writestr(name, text)
    return content.getvalue()


def snapshot(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes()
            for path in folder.rglob("*") if path.is_file()}


def rows_of(path, separator=","):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, delimiter=separator))


class Page(html.parser.HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name in ("href", "src")]

    def handle_data(self, text):
        self.text += text


class ClassTest(TournamentTest):
    def setUp(self):
        super().setUp()
        self.source, self.out = self.directory / "class", self.directory / "out"

    def hand_in(self, files, source="class"):
        for name, content in files.items():
            (self.directory / source / name).parent.mkdir(parents=True, exist_ok=True)
            self.write(f"{source}/{name}", content)

    def read(self, report):
        self.report = json.loads(report)
        self.rows = {row["name"]: row for row in self.report["standings"]}
        self.left_out = {row["name"]: row["reason"] for row in self.report["left_out"]}

    def hold(self, *options, source="class", **more):
        self.result = self.guerra("class", source, "--out", "out", "--games", 2, "--seed", 1,
                                  "--json", *options, **more)
        self.read(self.result.stdout)

    def ranks(self):
        return {name: row["rank"] for name, row in self.rows.items()}

    def page_of(self, name):
        path, = self.out.glob(f"students/*-{name}.html")
        return Page(path)
