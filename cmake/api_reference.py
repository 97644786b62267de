#!/usr/bin/env python3
"""Writes docs/api.md from the public headers or, with --check, says whether it is current."""

import re
import sys
from pathlib import Path
from typing import Iterator, List, NamedTuple

ROOT = Path(__file__).resolve().parents[1]
HEADERS = ROOT / "libcardpuzzle" / "include" / "cardpuzzle"
PAGE = ROOT / "docs" / "api.md"
SUBJECTS = ["status", "options", "text", "random", "card", "tracker", "order", "password",
            "guerra", "flip", "session", "profile", "rating", "contest", "version", "export"]
OPENING = """# API reference

Every public name, header by header. `#include <cardpuzzle/cardpuzzle.h>` brings in all of them.
The [library guide](library.md) has the conventions that they share, and examples.
`cmake/api_reference.py` writes this page from the headers' comments.
"""

COMMENT = r"/\*\*((?:(?!\*/).)*)\*/"
MACROS = r"(?:#define (?:[^\n]*\\\n)*[^\n]*\n)+"
BRACED = r"(?:typedef )?(?:enum|struct|union)[\w ]*\{.*?\n\}[\w ]*;"
ENTRY = re.compile(rf"^{COMMENT}\n({MACROS}|{BRACED}|[^;]*;)", re.M | re.S)
MEMBER = re.compile(r"\s*(?:/\*\*(?!<)((?:(?!\*/).)*)\*/)?\s*([^/\s](?:\([^;]*\)|[^(,;/])*)[,;]?"
                    r"[ ]*(?:/\*\*<((?:(?!\*/).)*)\*/)?", re.S)


class Entry(NamedTuple):
    name: str
    code: str
    text: str


def prose(comment: str) -> str:
    text = "\n".join(re.sub(r"^ *\*( |$)|^ +", "", line) for line in comment.strip().splitlines())
    return re.sub(r"`[^`]*`|\b((?:cpz|CPZ)_\w+(?:\.\w+)?)",
                  lambda found: f"`{found[1]}`" if found[1] else found[0], text.strip())


def one_line(text: str) -> str:
    return " ".join(text.split()).replace("|", "\\|")


def name_of(code: str) -> str:
    if code.startswith("enum"):
        return "Constants"
    for pattern in [r"^#define (\w+)", r"\} (\w+);", r"^typedef [^(]*\(\*(\w+)\)", r"(\w+)\(",
                    r"(\w+);"]:
        if found := re.search(pattern, code):
            return f"`{found[1]}`"
    sys.exit(f"no name in: {code}")


def member_table(code: str) -> str:
    body = code[code.index("{") + 1:code.rindex("}")].strip()
    heading = "Field" if code.startswith(("typedef struct", "typedef union")) else "Name"
    return f"| {heading} | Meaning |\n|---|---|\n" + "\n".join(
        f"| `{one_line(member)}` | {one_line(prose(before or after))} |"
        for before, member, after in MEMBER.findall(body))


def describe(entry: Entry) -> str:
    if re.match(BRACED, entry.code, re.S):
        return f"### {entry.name}\n\n{entry.text}\n\n{member_table(entry.code)}\n"
    marks = re.match(r"(CPZ_API |CPZ_CHECKED )*", entry.code)
    indent = len(marks[0]) if marks else 0
    code = re.sub(rf"\n {{{indent}}}(?= {{4}})", "\n", entry.code[indent:])
    return f"### {entry.name}\n\n```c\n{code}\n```\n\n{entry.text}\n"


def entries_of(source: str) -> Iterator[Entry]:
    for comment, code in ENTRY.findall(source):
        yield Entry(name_of(code), code.strip(), prose(comment))


def reference() -> str:
    contents: List[str] = [OPENING, "| Header | Subject |\n|---|---|"]
    sections: List[str] = []
    for subject in SUBJECTS:
        for header in sorted(HEADERS.glob(f"{subject}*.h")):
            comment, source = header.read_text().removeprefix("/** @file").split("*/", 1)
            summary = one_line(prose(comment).split("\n\n")[0])
            contents.append(f"| [{header.name}](#{header.stem}h) | {summary} |")
            sections.append(f"## {header.name}\n\n{prose(comment)}\n")
            sections.extend(map(describe, entries_of(source)))
    return "\n".join([*contents, "", *sections])


def undocumented(page: str) -> List[str]:
    declared = {name for header in HEADERS.iterdir()
                for name in re.findall(r"\b(?:cpz|CPZ)_\w+", header.read_text())
                if name != f"CPZ_{header.stem.upper()}_H"}
    places = re.findall(r"^### .*|^\| `.*?`|^#define \w+", page, re.M)
    mentioned = set(re.findall(r"\w+", " ".join(places)))
    return sorted(name for name in declared - mentioned if not name.endswith("_"))


def main() -> None:
    page = reference()
    if missing := undocumented(page):
        sys.exit(f"named in a header, but with no comment of their own: {' '.join(missing)}")
    if sys.argv[1:] != ["--check"]:
        PAGE.write_text(page)
    elif PAGE.read_text() != page:
        sys.exit("docs/api.md is out of date: run cmake/api_reference.py")


if __name__ == "__main__":
    main()
