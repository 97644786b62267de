"""Shows that code in the sandbox can still read this package and Python's own modules."""


def main(_: "list[str]") -> int:
    __import__("colorsys")
    return 0
