"""Runs Python bots, and reads and reports on a class. Every bot's start imports this file."""

import os
import sys

# The zip or folder that holds the package.
ROOT = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))


def run_module(name: str, arguments: "list[str]") -> int:
    """Calls that module's main, and gives its exit status."""
    del sys.argv[1:]
    status: int = __import__(f"{__name__}.{name}", fromlist=["main"]).main(arguments)
    return status
