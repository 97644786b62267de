"""Tells a section from one student's folder, where no platform has named them.

`tarea_1_ana_guerra.py` and `luis.py` name their owners, while `guerra_final.py` and `modulo.py`
name nobody. So a folder whose files name several owners is a section, and any other is a student's.
"""

from __future__ import annotations

import posixpath
import re
from dataclasses import dataclass

from .platforms import COPY, recognise
from .scripts import SUFFIX, has_player, is_game, is_script, used_by
from .unpacking import Entry

ASSIGNMENT = re.compile(r"tarea_?1_(.+)_guerra", re.I)
VERSION = re.compile(r"versi[oó]n (\d+)", re.I)  # a folder, as Teams makes
MEANT_AS_HOMEWORK = re.compile(r".*\.(rar|7z|gz|tgz|tar|pyc|pyw?|ipynb)$", re.I)
SECTION = re.compile(r"(sec|secci[oó]n|section|grupo|group|curso|clase?|class|paralelo|lab)"
                     r"(\d.*|[a-z]|[ _.-].+)|tareas|entregas|homework|submissions|late|atrasad\w+",
                     re.I)
COMMON_WORDS = re.compile(
    r".|tareas?|homework|hw|guerra|war|juego|game|main|principal|programa?|proyecto|project|src"
    r"|c[oó]digo|code|final|nuev[oa]|new|viej[oa]|old|copia|copy|borrador|draft|pruebas?|tests?"
    r"|versi[oó]n|intento|entrega|corregid[oa]|respaldo|backup|untitled|m[oó]dulo|module|bonus"
    r"|funciones|functions|utils?|jugador|player|computador\w*|computer|pc|ia|ai|bot|cartas|cards"
    r"|de|del|la|el|mi|my|of|py|python|definitiv[oa]|ultim[oa]", re.I)
MATERIALS = re.compile(r"enunciado|instruc|pauta|r[uú]bric|material|ejemplo|example|plantilla"
                       r"|template|starter|notas|notes|marks|grades|^docs?$|^dat[ao]s?$", re.I)
MOST_DRAFTS = 3  # with a word in common and another that differs
MOST_TRIES = 9  # by any names
LEAD_TO_JOIN = 3  # of students' folders over sections; a wrong join would lose a student


def is_rival(entry: Entry) -> bool:
    """Whether it could be the homework itself."""
    return is_script(entry) and bool(ASSIGNMENT.search(entry.name) or is_game(entry))


def stem_of(entry: Entry) -> str:
    name = COPY.sub("", entry.name)
    if entry.is_folder and not entry.is_zip:
        return name
    stem, count = SUFFIX.subn("", name)
    return stem if count else posixpath.splitext(name)[0]


def given_name(entry: Entry) -> str:
    match = ASSIGNMENT.search(entry.name)
    return match[1] if match else ""


def inner_name(entry: Entry) -> str:
    return next(filter(None, map(given_name, entry.walk())), "")


def words_in(name: str) -> frozenset[str]:
    """Those that may be a person's name or number."""
    words = re.findall(r"(?:alumn[oa]|estudiante|student)[ _-]?\d+|[^\W\d_]+", name.casefold())
    return frozenset([word for word in words if not COMMON_WORDS.fullmatch(word)]
                     or re.findall(r"^(?!20\d\d(?:[01]\d[0-3]\d)?$)\d{3,}$", name))


def owner_words(entry: Entry) -> frozenset[str]:
    return words_in(given_name(entry) or stem_of(entry))


def files_in(folder: Entry) -> dict[str, Entry]:
    start = len(folder.path) + bool(folder.path)
    return {each.path[start:]: each for each in folder.walk()[1:] if each.read}


def helpers_in(folder: Entry) -> dict[Entry, list[tuple[str, Entry]]]:
    """For each loose script, what it uses. Nobody gets a classmate's homework by importing it."""
    files = {path: entry for path, entry in files_in(folder).items()
             if not any(ASSIGNMENT.search(part) for part in path.split("/"))
             and not (is_game(entry) and owner_words(entry))}
    uses = {}
    for script in filter(is_script, folder.listed()):
        paths = used_by(script.name, {**files, script.name: script})
        uses[script] = [(path, files[path]) for path in paths]
    return {script: [(path, entry) for path, entry in used
                     if script not in dict(uses.get(entry, [])).values()]
            for script, used in uses.items()}


def is_homework(entry: Entry) -> bool:
    return any(is_script(each) or each.trouble or given_name(each)
               or MEANT_AS_HOMEWORK.match(each.name) for each in entry.walk())


def without_helpers(folder: Entry, entries: list[Entry]) -> list[Entry]:
    """Those that may be someone's: homework, and beside it any folder that has a person's name."""
    uses = helpers_in(folder)
    helpers = {entry for script in entries for _, entry in uses.get(script, [])}
    return [each for each in entries if each not in helpers
            and (is_homework(each) or each.is_folder and owner_words(each)
                 and not MATERIALS.search(stem_of(each)))
            and (helpers.isdisjoint(each.walk()) or any(map(is_rival, each.walk())))
            ] if is_homework(folder) else []


@dataclass(frozen=True)
class Reading:
    """Of one folder, by itself."""

    is_section: bool
    is_sure: bool = True


def read_folder(folder: Entry) -> Reading:
    named, entries = recognise(folder.listed())
    if any(words_in(each.name) or each.id.isdigit() for each in named):
        return Reading(True)
    if given_name(folder) or any(VERSION.fullmatch(each.name) for each in entries):
        return Reading(False)
    entries = list(filter(is_homework, without_helpers(folder, entries)))
    if SECTION.fullmatch(stem_of(folder)):
        return Reading(len(entries) > 1
                       or any(owner_words(each) or inner_name(each) for each in entries))
    # Beside a whole game, a lone player is a module.
    has_game = any(map(is_game, folder.walk()))
    works = [each for each in entries
             if any(is_rival(inner) or not has_game and has_player(inner) for inner in each.walk())]
    owners = {words for words in map(owner_words, works) if words}
    # As in Ruiz/tarea_1_aruiz_guerra.py.
    are_its_own = [any(word in other for word in words_in(stem_of(folder)) for other in words)
                   for words in owners]
    given = {inner_name(each).casefold() for each in works} - {""}
    if any(are_its_own) and (len(given) < 2 or all(are_its_own)):
        return Reading(False)
    inner = [read_folder(each) for each in works if each.is_folder]
    if (len(given) > 1 or len(owners) > MOST_DRAFTS or len(works) > MOST_TRIES
            or Reading(True) in inner):
        return Reading(True)
    are_strangers = len(owners) > 1 and not frozenset.intersection(*owners)
    is_section = are_strangers or any(each.is_section for each in inner)
    # As in Sol/mejorado.py beside Sol/antiguo.py, or martes/juan_soto.py beside juan_ruiz.py.
    return Reading(is_section, is_sure=not is_section and len(owners) < 2)


def sections_among(entries: list[Entry]) -> list[Entry]:
    """A folder that leaves doubt is taken for what most of those beside it are."""
    readings = {each: read_folder(each) for each in entries if each.is_folder and is_homework(each)}
    lead = sum(1 if each.is_section else -1 for each in readings.values())

    def is_section(reading: Reading) -> bool:
        if reading.is_sure:
            return reading.is_section
        return lead > (-LEAD_TO_JOIN if reading.is_section else 0)

    return [folder for folder, reading in readings.items() if is_section(reading)]
