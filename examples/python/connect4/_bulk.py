"""Scores any number of positions exactly, in as many requests as they need."""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Literal, cast, overload

from ._library import Error, call, encode, error_in
from ._positions import Position, as_json, could_be_planes

Progress = Callable[[int], object]
"""Is called now and then with the number of positions that are done."""

# One request stays well within the library's limits of 1,000 positions and 128 KiB.
_MOST_POSITIONS = 500
_MOST_BYTES = 100_000

_LONGEST_TIMEOUT_MS = 86_400_000


def _check_many(positions: object) -> None:
    """Refuses what is one position, or could be."""
    is_one = isinstance(positions, str | bytes | Mapping) or not isinstance(positions, Iterable)
    if is_one:
        raise Error('give a list of positions; for a single one, put that one in a list: ["4453"]', "bad-option")
    if could_be_planes(positions):
        raise Error(
            "this array could be two boards, or the two planes of one; give list(array) for two, or [array] for one",
            "bad-option",
        )


def _prepared(position: Position, rules: str | None) -> tuple[object, int]:
    """Returns the position as it is sent and its size in bytes, or else the `Error` that it causes and 0."""
    try:
        value = as_json(position, rules)
        size = len(encode(value))
    except Error as error:
        return error, 0
    if size > _MOST_BYTES:
        return Error("it is too long to be a game or a board", "too-large"), 0
    return value, size


def _batches(positions: Iterable[Position], rules: str | None) -> Iterator[list[object]]:
    """Yields lists that each fit in one request. A position that cannot be sent is there as its `Error`."""
    batch: list[object] = []
    batch_size = 0
    for position in positions:
        value, size = _prepared(position, rules)
        if len(batch) == _MOST_POSITIONS or batch_size + size > _MOST_BYTES:
            yield batch
            batch = []
            batch_size = 0
        batch.append(value)
        batch_size += size
    yield batch


def _answers(name: str, batch: list[object], rules: str | None, timeout_ms: float) -> Iterator[object]:
    """Yields the points or the `Error` of each item of the batch."""
    sent = [item for item in batch if not isinstance(item, Error)]
    replies = iter(cast(list[dict[str, object]], call(name, positions=sent, rules=rules, timeoutMs=timeout_ms)))
    for item in batch:
        if isinstance(item, Error):
            yield item
        else:
            reply = next(replies)
            yield error_in(reply) or reply["points"]


def _with_index(error: Error, index: int) -> Error:
    return Error(f"position {index}: {error}", error.code, error.move, error.game, index)


def _points_of_each(
    name: str,
    positions: Iterable[Position],
    rules: str | None,
    timeout_ms: float | None,
    progress: Progress | None,
    return_errors: bool,
) -> list[object]:
    _check_many(positions)
    start = time.monotonic()
    left_ms = _LONGEST_TIMEOUT_MS if timeout_ms is None else timeout_ms
    results: list[object] = []
    for batch in _batches(positions, rules):
        # The first timeout is sent unchanged, since max would hide a negative one from the library's check.
        if results and timeout_ms is not None:
            spent_ms = 1000 * (time.monotonic() - start)
            left_ms = max(0, timeout_ms - spent_ms)
        for answer in _answers(name, batch, rules, left_ms):
            if isinstance(answer, Error):
                answer = _with_index(answer, len(results))
                if not return_errors:
                    raise answer
            results.append(answer)
        if progress:
            progress(len(results))
    return results


@overload
def solve(
    positions: Iterable[Position],
    *,
    rules: str | None = None,
    timeout_ms: float | None = None,
    progress: Progress | None = None,
    return_errors: Literal[False] = False,
) -> list[int]: ...


@overload
def solve(
    positions: Iterable[Position],
    *,
    rules: str | None = None,
    timeout_ms: float | None = None,
    progress: Progress | None = None,
    return_errors: Literal[True],
) -> list[int | Error]: ...


def solve(
    positions: Iterable[Position],
    *,
    rules: str | None = None,
    timeout_ms: float | None = None,
    progress: Progress | None = None,
    return_errors: bool = False,
) -> list[int] | list[int | Error]:
    """Returns the exact points of each position, for the player to move: over 0 for a win, and more for a faster one.

    It uses all cores. `timeout_ms` is for the whole call. Without it, each batch of up to 500 positions may take
    24 hours. The first position that is bad, finished or not solved in time raises an `Error` with its `index`.
    With `return_errors`, each such `Error` takes the place of that position's points instead.
    """
    results = _points_of_each("solve", positions, rules, timeout_ms, progress, return_errors)
    return cast(list[int | Error], results)


@overload
def scores(
    positions: Iterable[Position],
    *,
    rules: str | None = None,
    timeout_ms: float | None = None,
    progress: Progress | None = None,
    return_errors: Literal[False] = False,
) -> list[list[int]]: ...


@overload
def scores(
    positions: Iterable[Position],
    *,
    rules: str | None = None,
    timeout_ms: float | None = None,
    progress: Progress | None = None,
    return_errors: Literal[True],
) -> list[list[int] | Error]: ...


def scores(
    positions: Iterable[Position],
    *,
    rules: str | None = None,
    timeout_ms: float | None = None,
    progress: Progress | None = None,
    return_errors: bool = False,
) -> list[list[int]] | list[list[int] | Error]:
    """Works as `solve` does, but gives the points of each column of each position, with -1000 for a full column."""
    results = _points_of_each("scores", positions, rules, timeout_ms, progress, return_errors)
    return cast(list[list[int] | Error], results)
