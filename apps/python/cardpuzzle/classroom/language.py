"""Sentences in the user's language, and users' own text made safe to show."""

from __future__ import annotations

import ast
import functools
import pkgutil
import re

current = "en"


class Refusal(Exception):
    """The work cannot go on. The text says why, in the user's language."""

    def __init__(self, text: str, is_limit: bool = False) -> None:
        super().__init__(text)
        self.is_limit = is_limit


def choose(language: str) -> None:
    global current
    current = language


def resource(name: str) -> str:
    return (pkgutil.get_data(__package__, name) or b"").decode().replace("\r\n", "\n")


@functools.cache
def catalogue(language: str) -> dict[str, str]:
    """gettext reads only compiled catalogues. A .po file's strings are also Python's."""
    if language == "en":
        return {}
    strings = r'((?:\s*".*")+)'
    entries = re.findall(f"^msgid{strings}\\s*msgstr{strings}", resource(f"{language}.po"), re.M)
    return dict(ast.literal_eval(f"({english},{own})") for english, own in entries)


def tr(english: str, *values: object) -> str:
    return (catalogue(current).get(english) or english).format(*values)


def tr_later(english: str) -> str:
    """Marks a sentence for the catalogue."""
    return english


def printable(text: str) -> str:
    """Leaves nothing that could steer a terminal, start a line or fail to be written."""
    return "".join(each if each.isprintable() else " " if each.isspace() else "?" for each in text)


def without_folders(text: str) -> str:
    """Cuts each whole path down to its last name, since it would describe the teacher's machine."""
    start = r"(?:[A-Za-z]:[\\/]|\\\\|/)"
    text = re.sub(rf"""(?<=["']){start}[^"'\n]*[\\/](?=[^"'\n]*["'])""", "", text)
    return re.sub(rf"(?<![\w.:<)\]/\\]){start}(?:[^\s\\/]+[\\/]+)+", "", text)
