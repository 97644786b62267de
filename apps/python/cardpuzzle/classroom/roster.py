"""roster.csv, in which the teacher has the last word.

We fill it with our guesses, and remember them. A cell that differs from our guess is the teacher's
*order*, and is obeyed. The rest are guessed afresh, so a student's later work is still taken.
"""

from __future__ import annotations

import codecs
import csv
import io
import re
import unicodedata
from dataclasses import dataclass, field
from itertools import zip_longest

from .examining import Work
from .intake import Student, give, make_names_distinct
from .language import Refusal, catalogue, printable, tr, tr_later
from .scripts import is_script
from .sheets import sheet
from .unpacking import Entry
from .wording import yes_or_no

COLUMNS = (tr_later("name"), tr_later("id"), tr_later("file"), tr_later("keys"), tr_later("enter"))
YES = {"yes", "y", "si", "s", "true", "verdadero", "1", "x"}
NO = {"no", "n", "false", "falso", "0"}
KEY = re.compile(r'"([^"]*)"|([^\s,;|]+)')

Cells = dict[str, str]


@dataclass(eq=False)
class Row:
    line: int
    cells: Cells
    notes: Cells  # in columns of the teacher's own


def plain(text: str) -> str:
    """Without case, accents or stray spaces."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return " ".join("".join(each for each in letters if not unicodedata.combining(each)).split())


def decode(content: bytes) -> str:
    """The three ways in which a spreadsheet saves text."""
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16", "replace")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        return content.decode("cp1252", "replace")


def clean(cell: str) -> str:
    return re.sub(r"^'(?=[=+@-])", "", unicodedata.normalize("NFC", printable(cell)).strip())


def row_of(line: int, cells: list[str], header: list[str], columns: list[str]) -> Row:
    row = Row(line, {}, {})
    table = zip_longest(cells, header, columns, fillvalue="")
    for place, (cell, title, column) in enumerate(table):
        if column:
            row.cells[column] = cell
        elif title or cell:
            row.notes[title or f"#{place + 1}"] = cell
    return row


def read_rows(content: bytes, where: str) -> list[Row]:
    """The header is the first line that, with some separator, has a name and a file."""
    titles = {plain(title): column for column in COLUMNS
              for title in (column, catalogue("es")[column])}
    for separator in ",;\t|":
        reader = csv.reader(io.StringIO(decode(content), newline=""), delimiter=separator,
                            skipinitialspace=True)
        try:
            lines = [(reader.line_num, list(map(clean, cells))) for cells in reader]
        except csv.Error as error:
            raise Refusal(f"{where}:{reader.line_num}: {error}") from None
        for start, (_, header) in enumerate(lines):
            columns = [titles.get(plain(title), "") for title in header]
            if "name" in columns and "file" in columns:
                return [row_of(line, cells, header, columns) for line, cells in lines[start + 1:]
                        if any(cells) and cells != header]
    raise Refusal(tr("{0}: no line names the columns '{1}' and '{2}'; mend it, or move it away",
                     where, tr("name"), tr("file")))


def is_same(column: str, cell: str, guess: str) -> bool:
    """A spreadsheet drops a number's leading zeros, and rounds a long one. Saving in a Windows code
    page turns other letters into question marks."""
    if guess.isdecimal() and re.fullmatch(r"\d+([.,]\d+)?(E\+\d+)?", cell, re.I):
        error = abs(float(cell.replace(",", ".")) - float(guess))
        return error <= ("E" in cell.upper()) * float(guess) / 100
    if column == "enter" and guess:
        return plain(cell) in (YES if plain(guess) in YES else NO)
    guess = clean(guess)
    return len(cell) == len(guess) and all(
        one == other or one in "?\ufffd" and not other.isascii() for one, other in zip(cell, guess))


def guess_of(student: Student) -> Cells:
    return {"name": student.name, "id": student.id, "file": student.path(), "keys": "", "enter": ""}


@dataclass
class Roster:
    where: str  # for messages
    rows: list[Row]
    guesses: dict[str, Cells]  # by student's key, as they were last written
    orders: dict[str, Row] = field(default_factory=dict)  # likewise; only the cells that differ
    fresh: dict[str, Cells] = field(default_factory=dict)  # this run's guesses

    def refuse(self, row: Row, cause: str) -> Refusal:
        return Refusal(f"{self.where}:{row.line}: {cause}")

    def match(self, students: list[Student]) -> dict[Row, str]:
        """Each row goes to the student with whom it shares most, so any cell may be changed."""
        known = {**self.fresh, **self.guesses}
        owners = {entry.path: each.key for each in students for _, entry in each.handed_in}
        scores = []
        for place, row in enumerate(self.rows):
            for key, guess in known.items():
                score = (owners.get(row.cells.get("file", "")) == key) + sum(
                    weight for column, weight in (("id", 3), ("file", 2), ("name", 2))
                    if guess[column] and is_same(column, row.cells.get(column, ""), guess[column]))
                # The row of a student who has gone is dropped, unless it fits another.
                scores += [(-score * (key in self.fresh), place, key)] if score else []
        matched: dict[Row, str] = {}
        for _, place, key in sorted(scores):
            if self.rows[place] not in matched and key not in matched.values():
                matched[self.rows[place]] = key
        return matched

    def file_named(self, row: Row, root: Entry, student: Student) -> Entry:
        """The end of a path will do, where only one file has it."""
        wanted = "/" + row.cells["file"].replace("\\", "/").strip("/").casefold()
        scripts = [each for each in root.walk() if is_script(each)
                   and f"/{printable(each.path)}".casefold().endswith(wanted)]
        scripts = ([each for each in scripts if f"/{each.path}".casefold() == wanted]
                   or [entry for _, entry in student.handed_in if entry in scripts] or scripts)
        if len(scripts) == 1:
            return scripts[0]
        raise self.refuse(row, tr(
            tr_later("several files are called '{0}'; give its folder too") if scripts
            else tr_later("the homework has no Python file '{0}'"), row.cells["file"]))

    def obey(self, row: Row, student: Student, students: list[Student], root: Entry) -> None:
        student.name = row.cells.get("name", student.name)
        student.id = row.cells.get("id", student.id)
        if "keys" in row.cells:
            student.keys = tuple(map("".join, KEY.findall(row.cells["keys"])))
        if "enter" in row.cells:
            if plain(row.cells["enter"]) not in YES | NO:
                raise self.refuse(row, tr("write yes or no under '{0}', not '{1}'", tr("enter"),
                                          row.cells["enter"]))
            student.enter = plain(row.cells["enter"]) in YES
        if "file" in row.cells:
            give(self.file_named(row, root, student), student, students)

    def apply(self, students: list[Student], root: Entry) -> list[Student]:
        """Gives the class as the teacher wants it. A row that is nobody's adds a student."""
        self.fresh = {each.key: guess_of(each) for each in students}
        matched = self.match(students)
        by_key = {each.key: each for each in students}
        for row in self.rows:
            key = matched.get(row) or f"row {row.cells.get('file', '')}"
            if row not in matched:
                if key in by_key or not row.cells.get("file"):
                    raise self.refuse(row, tr("this row is no student's; give it a file of its "
                                              "own, or delete it"))
                by_key[key] = Student(key, row.cells["file"])
            if key in by_key:
                guess = self.guesses.get(key) or self.fresh.get(key)
                self.orders[key] = Row(row.line, {
                    column: cell for column, cell in row.cells.items()
                    if cell and not (guess and is_same(column, cell, guess[column]))}, row.notes)
                self.obey(self.orders[key], by_key[key], list(by_key.values()), root)
        students = sorted(by_key.values(), key=lambda each: each.key)
        make_names_distinct(students)
        return students

    def rewrite(self, works: list[Work]) -> tuple[bytes, dict[str, Cells]]:
        """Gives the next roster, and the guesses to remember with it."""
        titles = list(dict.fromkeys(title for row in self.rows for title in row.notes))
        lines, guesses = [[*map(tr, COLUMNS), *titles]], {}
        for work in works:
            student = work.student
            order = self.orders.get(student.key, Row(0, {}, {}))
            keys = (key if re.fullmatch(r'[^\s,;|"]+', key) else f'"{key}"' for key in work.keys())
            is_random = work.reason and work.reason["code"] == "random"
            cells = {**guess_of(student), "keys": " ".join(keys),
                     "enter": yes_or_no(not is_random), **order.cells}
            lines.append([*cells.values(), *(order.notes.get(title, "") for title in titles)])
            if student.key in self.fresh:
                before = self.guesses.get(student.key, self.fresh[student.key])
                guesses[student.key] = cells | {column: before[column] for column in order.cells}
        return sheet(lines), guesses

    def says_the_same(self, content: bytes) -> bool:
        """Whether the teacher's file can stay as it was saved."""
        rows = read_rows(content, self.where)
        return len(rows) == len(self.rows) and all(
            any(all(is_same(column, cell, new.cells[column]) for column, cell in old.cells.items())
                for old in self.rows) for new in rows)
