"""Generating, rating and explaining on a Dask cluster.

Each gives a bag, whose partitions are chunks. A chunk depends on nothing but its arguments, so any
worker may make it, again if need be, and the bag equals the result of one process.
"""

import json
import os
import uuid
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from typing import Any

try:
    from dask import bag, delayed
    from dask.base import tokenize
    from distributed import Client, as_completed
except ImportError as error:
    raise ImportError("redgrid.dask needs Dask: install redgrid[dask]") from error

from . import _engine, _generate
from ._arguments import limits, whole
from ._results import parsed
from ._types import InputError, Scale

__all__ = ["explain", "generate", "rate", "write"]

FOLDER_FORMAT = 1


@dataclass(frozen=True)
class _Origin:
    """How `rate` or `explain` made a bag.

    A run is known by its bag's name. But Dask names some bags at random, such as those of
    `read_text`, so results are also known by their settings and by the puzzles that they hold.
    """

    puzzles: bag.Bag
    settings: str


def generate(n: int, *, seed: int, chunk: int = 100_000, **recipe: Any) -> bag.Bag:
    """The puzzles of `redgrid.generate(n, seed=seed, **recipe)`, `chunk` to a partition."""
    if misplaced := {"start", "threads", "near"} & recipe.keys():
        raise TypeError(f"generate() takes no {misplaced.pop()} on a cluster")
    _generate.generate(0, seed=whole("seed", seed), **recipe)  # Refuses it before any worker does.
    n, chunk = whole("n", n), whole("chunk", chunk, 1)
    stretches = [(start, min(chunk, n - start)) for start in range(0, max(n, 1), chunk)]
    return bag.from_sequence(stretches, partition_size=1).map_partitions(
        _generate_chunk, seed, json.dumps(recipe, sort_keys=True)
    )


def rate(puzzles: bag.Bag, *, scale: Scale | None = None, timeout: float | None = None) -> bag.Bag:
    """`redgrid.rate` of each line of a bag, with the line as its "puzzle".

    A line that cannot be rated does not end the run: it gets the verdict "unreadable" and an
    "error".
    """
    return _answered(puzzles, _rate_chunk, scale, timeout)


def explain(
    puzzles: bag.Bag, *, language: str = "en", compact: bool = False, timeout: float | None = None
) -> bag.Bag:
    """`redgrid.explain` of each line of a bag, in the way of `rate`."""
    return _answered(puzzles, _explain_chunk, language, compact, timeout)


def _answered(puzzles: bag.Bag, answer_chunk: Callable[..., list[Any]], *options: Any) -> bag.Bag:
    answer_chunk([], *options)  # Refuses them before any worker does.
    results = puzzles.map_partitions(answer_chunk, *options)
    settings = json.dumps([_engine.version, *options, puzzles.npartitions])
    results._redgrid_origin = _Origin(puzzles, settings)
    return results


def write(
    results: bag.Bag,
    folder: str | os.PathLike[str],
    *,
    client: Client | None = None,
    retries: int = 3,
) -> list[Path]:
    """Writes a file for each chunk, a line for each result, and returns the files in order.

    The workers must share the folder. A file appears only once it is whole, and one that is there
    is not made again, so the same call resumes a run that was cut short.
    """
    client = client or Client.current()
    folder = Path(folder).resolve()
    files = [folder / f"part-{index:08}.txt" for index in range(results.npartitions)]
    _claim(folder, results, files, client)
    missing = [
        delayed(_write_chunk)(chunk, file)
        for chunk, file in zip(results.to_delayed(), files)
        if not file.exists()
    ]
    futures = client.compute(missing, retries=retries)
    try:
        for future in as_completed(futures):
            future.result()
    finally:
        client.cancel(futures)
    return files


# Dask runs a task on each of a worker's threads, so a task takes only one.


def _generate_chunk(stretches: Iterable[tuple[int, int]], seed: int, recipe: str) -> list[str]:
    [(start, count)] = stretches
    return _generate.generate(count, seed=seed, start=start, threads=1, **json.loads(recipe))


def _rate_chunk(lines: Iterable[str], scale: Scale | None, timeout: float | None) -> list[Any]:
    rows = _rows(lines)
    return _with_puzzles(rows, _engine.rate(rows, scale, True, limits(1, timeout)))


def _explain_chunk(
    lines: Iterable[str], language: str, compact: bool, timeout: float | None
) -> list[Any]:
    rows = _rows(lines)
    return _with_puzzles(rows, _engine.explain(rows, language, compact, True, limits(1, timeout)))


def _rows(lines: Iterable[str]) -> tuple[str, ...]:
    return tuple(line.rstrip("\r\n") for line in lines)


def _with_puzzles(rows: tuple[str, ...], results: list[bytes]) -> list[Any]:
    return [{"puzzle": row, **result} for row, result in zip(rows, parsed(results))]


def _write_chunk(results: Iterable[Any], file: Path) -> None:
    lines = (item if isinstance(item, str) else json.dumps(item) for item in results)
    _write_whole(file, "".join(line + "\n" for line in lines))


def _write_whole(file: Path, text: str) -> None:
    draft = file.with_name(f".{file.name}.{uuid.uuid4().hex}")
    try:
        with draft.open("w", encoding="utf-8") as stream:
            stream.write(text)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)


def _holds_results_of(lines: Iterable[str], file: Path) -> bool:
    with file.open(encoding="utf-8") as results:
        answered = (json.loads(result)["puzzle"] for result in results)
        return all(a == b for a, b in zip_longest(answered, _rows(lines)))


def _claim(folder: Path, results: bag.Bag, files: list[Path], client: Client) -> None:
    """Chunks of another run would pass for finished ones of this."""
    origin: _Origin | None = getattr(results, "_redgrid_origin", None)
    ours = {"version": FOLDER_FORMAT, "run": tokenize(_engine.version, results.name)}
    label = folder / "run.json"
    if not label.exists() and not any(folder.glob("part-*")):
        folder.mkdir(parents=True, exist_ok=True)
        _write_whole(label, json.dumps(ours | {"rating": origin and origin.settings}) + "\n")
        return

    try:
        theirs = dict(json.loads(label.read_text()))
    except (FileNotFoundError, TypeError, ValueError):
        theirs = {}
    is_same = ours.items() <= theirs.items()
    if origin and (is_same or theirs.get("rating") == origin.settings):
        # Files may have changed under the same name.
        done = [each for each in zip(origin.puzzles.to_delayed(), files) if each[1].exists()]
        checks = client.compute([delayed(_holds_results_of)(*each) for each in done])
        is_same = theirs.get("version") == FOLDER_FORMAT and all(client.gather(checks))
    if not is_same:
        raise InputError(f"{folder} holds the results of another run")
