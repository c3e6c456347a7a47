"""What a player's journal shows, and what they should play next.

A journal is the path of an exported file, its text, or its games as dicts. A damaged line is listed
under "problems", and the rest is used. With `on`, skills fade until that date. `weights` is
the parsed file of `redgrid coach fit`.
"""

import json
import os
from collections.abc import Iterable, Mapping
from datetime import date
from pathlib import Path
from typing import Any, TypeAlias

from ._operations import call

__all__ = ["Journal", "assess", "next", "rate"]

Journal: TypeAlias = os.PathLike[str] | str | Iterable[Mapping[str, Any]]


def assess(
    journal: Journal,
    *,
    on: date | None = None,
    language: str = "en",
    weights: Mapping[str, Any] | None = None,
) -> dict[str, Any]:
    """Under "skills", the "mastery" of each "technique", from 0 to 1, and its "priority"."""
    return call("coach-assess", language=language, **_player(journal, on, weights))


def next(
    journal: Journal = "",
    *,
    technique: str | None = None,
    seed: int | None = None,
    on: date | None = None,
    language: str = "en",
    weights: Mapping[str, Any] | None = None,
) -> dict[str, Any]:
    """A "puzzle", the "technique" that it turns on, and the "reason" for choosing it."""
    player = _player(journal, on, weights)
    return call("coach-next", technique=technique, seed=seed, language=language, **player)


def rate(
    journal: Journal,
    puzzle: str,
    *,
    on: date | None = None,
    weights: Mapping[str, Any] | None = None,
) -> dict[str, Any]:
    """As `redgrid.rate`, with this player's "minutes", and the "stalls" that they may meet."""
    return call("rate", puzzle=puzzle, **_player(journal, on, weights))


def _player(journal: Journal, on: date | None, weights: Mapping[str, Any] | None) -> dict[str, Any]:
    day = None if on is None else f"{on:%Y-%m-%d}"
    return {"journal": _text(journal), "on": day, "weights": weights}


def _text(journal: Journal) -> str:
    if isinstance(journal, str) and not os.path.isfile(journal):
        if journal.strip() and "{" not in journal:
            raise FileNotFoundError(f"{journal!r} is neither a file nor a journal's text")
        return journal
    if isinstance(journal, (str, os.PathLike)):
        data = Path(journal).read_bytes()
        is_utf16 = data.startswith((b"\xff\xfe", b"\xfe\xff"))
        return data.decode("utf-16" if is_utf16 else "utf-8-sig", errors="replace")
    return "".join(json.dumps(dict(game)) + "\n" for game in journal)
