"""Replaces a file only when its new content is complete."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterable
from pathlib import Path


def replace_file(path: Path, pieces: Iterable[bytes]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(".guerra-draft")
    try:
        with draft.open("wb") as file:
            file.writelines(pieces)
        os.replace(draft, path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)


def fingerprint(*parts: object) -> int:
    """64 bits that are the same for the same parts, on any machine."""
    return int.from_bytes(hashlib.sha256(ascii(parts).encode()).digest()[:8], "big")
