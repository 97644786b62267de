"""Fills the templates in pages/.

A file holds *parts*, each after a line `<!-- part: NAME -->`. In a part, `{{a sentence}}` is
translated, and `$name` is a value. A value is escaped, unless it is itself a filled part.
"""

from __future__ import annotations

import functools
import html
import re
from string import Template

from . import language

SENTENCE = re.compile(r"\{\{(.*?)\}\}", re.S)


class Html(str):
    """Text that is already safe."""


def translate(match: re.Match[str]) -> str:
    sentence = " ".join(match[1].split())
    return html.escape(language.tr(sentence))


@functools.cache
def parts(file: str, in_language: str) -> dict[str, Template]:
    text = SENTENCE.sub(translate, language.resource(f"pages/{file}.html"))
    _, *pieces = re.split(r"^<!-- part: (\S+) -->\n", text, flags=re.M)
    return dict(zip(pieces[::2], map(Template, pieces[1::2])))


def escape(value: object) -> str:
    if isinstance(value, list):
        return "".join(map(escape, value))
    if isinstance(value, Html):
        return value
    return html.escape("\n".join(map(language.printable, str(value).split("\n"))))


def fill(part: str, /, **values: object) -> Html:
    """`part` is such as index.row."""
    file, name = part.split(".")
    return Html(parts(file, language.current)[name].substitute(
        {key: escape(value) for key, value in values.items()}))


def page(title: str, body: Html) -> bytes:
    return fill("common.page", language=language.current, title=title, body=body,
                style=Html(language.resource("pages/style.css"))).encode()
