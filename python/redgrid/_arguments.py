"""Checks arguments, and puts them in the forms that the native module takes."""

import operator
import os
import sys
from typing import Any, TypeAlias

from ._types import Array, InputError

Limits: TypeAlias = tuple[int, float | None]

NO_DIGIT = 255


def whole(name: str, value: int, least: int = 0, most: int = 2**64 - 1) -> int:
    number = operator.index(value)
    if not least <= number <= most:
        raise InputError(f"{name} must be from {least} to {most}, not {number}")
    return number


def limits(threads: int | None, timeout: float | None) -> Limits:
    if timeout is not None and not timeout > 0:
        raise InputError(f"timeout must be above 0, not {timeout}")
    return 0 if threads is None else whole("threads", threads, 1, 1024), timeout


def batch(puzzles: Any) -> "str | tuple[str, ...] | Array":
    """A tuple, since a list could change while the engine reads it."""
    if isinstance(puzzles, str):
        return puzzles
    if isinstance(puzzles, bytes):
        raise InputError("expected a str, but found bytes")
    numpy = sys.modules.get("numpy")  # Whoever has an array has imported it.
    if numpy and isinstance(puzzles, numpy.ndarray) and puzzles.dtype.kind in "iuf":
        return _digits(puzzles)
    if isinstance(puzzles, os.PathLike):
        raise InputError("expected puzzles, but found a path: pass the lines of its file")
    rows = tuple(puzzles)
    if rows and isinstance(rows[0], list):
        raise InputError("expected a str, but found list: for a grid of lists, pass str(grid)", 0)
    return rows


def is_lone(puzzles: "str | tuple[str, ...] | Array") -> bool:
    return isinstance(puzzles, str) or not isinstance(puzzles, tuple) and puzzles.ndim == 2


def _digits(grids: Array) -> Array:
    import numpy

    if grids.ndim not in (2, 3) or grids.shape[-1] != grids.shape[-2]:
        raise InputError(
            f"an array must have the shape (n, size, size) or (size, size), not {grids.shape}"
        )
    with numpy.errstate(invalid="ignore"):
        digits: Array = numpy.ascontiguousarray(grids, numpy.uint8)
    if grids.dtype != numpy.uint8:
        digits[digits != grids] = NO_DIGIT  # The engine then names the row and the cell.
    return digits
