"""Finds files that are the same but for names and comments.

A file's *shape* is its tokens, with each name of the author's own replaced by the order in which it
first appears: `a = b + a` and `x = y + x` both become `0 = 1 + 0`. The count starts again in each
function, since a name may have been changed in one alone.
"""

from __future__ import annotations

import builtins
import io
import keyword
import re
import tokenize

from .examining import Work
from .scripts import text_of
from .unpacking import Entry

LINE_STARTS = (tokenize.NEWLINE, tokenize.INDENT, tokenize.DEDENT)


def tokens_of(text: str) -> list[tuple[int, str]]:
    """Without comments, nor strings that stand as comments."""
    tokens: list[tuple[int, str]] = [(tokenize.NEWLINE, "")]
    for kind, word, *_ in tokenize.generate_tokens(io.StringIO(text, None).readline):
        if kind == tokenize.NEWLINE and tokens[-1][0] == tokenize.STRING \
                and tokens[-2][0] in LINE_STARTS:
            tokens.pop()
        elif kind == tokenize.STRING:
            word = re.sub(r"{[^{}]*}", "{}", word) if word[0] in "fF" else word
            tokens.append((kind, word.replace("'", '"')))
        elif kind not in (tokenize.COMMENT, tokenize.NL):
            tokens.append((kind, "" if kind in LINE_STARTS else word))
    return tokens


def shape_of(text: str) -> tuple[object, ...]:
    try:
        tokens = tokens_of(text)
    except (tokenize.TokenError, SyntaxError, ValueError, SystemError):
        return tuple(text.split())
    neighbours = [(one[1], other[1]) for one, other in zip(tokens, tokens[1:])]
    defined = {name: place for place, name in enumerate(
        name for before, name in neighbours if before in ("def", "class"))}
    assigned = {name for name, after in neighbours if after == "="}
    shape: list[object] = []
    names: dict[str, int] = {}
    depth, is_in_function = 0, False
    for (before, word), (kind, _) in zip(neighbours, tokens[1:]):
        is_pythons = keyword.iskeyword(word) or word not in assigned and (
            before == "." or hasattr(builtins, word))
        if kind in (tokenize.INDENT, tokenize.DEDENT):
            depth += 1 if kind == tokenize.INDENT else -1
        if word == "def" or kind == tokenize.DEDENT and depth == 0 and is_in_function:
            names, is_in_function = {}, word == "def"
        if kind == tokenize.NAME and word in defined:
            shape.append(("defined", defined[word]))
        elif kind == tokenize.NAME and not is_pythons:
            shape.append(("name", names.setdefault(word, len(names))))
        else:
            shape.append(word or kind)
    return tuple(shape)


def same_files(works: list[Work]) -> list[list[tuple[Work, Entry]]]:
    """Groups of the files that different students' games use."""
    by_shape: dict[tuple[object, ...], dict[Entry, Work]] = {}
    for work in works:
        for entry, fate in work.student.fates().items():
            if fate in ("played", "imported") and len(shape := shape_of(text_of(entry) or "")) > 1:
                by_shape.setdefault(shape, {}).setdefault(entry, work)
    return [[(work, entry) for entry, work in group.items()] for group in by_shape.values()
            if len(set(group.values())) > 1]
