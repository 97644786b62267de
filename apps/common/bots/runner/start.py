"""What the programs run, as `python3 -c THIS FILE`. It imports the rest of the runner.

A command line is too short for the rest, so that comes first on standard input: eight digits, which
are 10,000,000 plus its length, and then each module's name and source with a form feed after each.
"""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any

PACKAGE = "_cardpuzzle"


def read_exactly(count: int) -> bytes:
    content = b""
    while len(content) < count:
        content += os.read(0, count - len(content)) or sys.exit(1)
    return content


class Modules:
    """Both the finder and the loader of Python's import system."""

    def __init__(self, parts: "list[str]") -> None:
        self.sources = {f"{PACKAGE}.{name}": text for name, text in zip(parts[::2], parts[1::2])}
        self.sources[PACKAGE] = ""

    def find_spec(self, name: str, *_: object) -> object:
        if name not in self.sources:
            return None
        specification: "Any" = type(sys.__spec__)
        return specification(name, self, is_package=name == PACKAGE)

    def create_module(self, _: object) -> None:
        return None

    def exec_module(self, module: "ModuleType") -> None:
        exec(compile(self.sources[module.__name__], "<runner>", "exec"), vars(module))


if __name__ == "__main__":
    # The current folder is not on a script's path, and its files must not replace Python's own.
    sys.path[:] = filter(None, sys.path)
    os.environ.pop("PYTHONSAFEPATH", None)
    bundle = read_exactly(int(read_exactly(8)) - 10_000_000).decode().split("\f")
    sys.meta_path.append(Modules(bundle))  # type: ignore[arg-type]
    __import__(f"{PACKAGE}.main").main.main()
