"""Turns the boards of other programs into those of the calls, and scores many at once."""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Protocol, TypedDict, cast

from ._library import Error, call, encode


class Array(Protocol):
    """An array of NumPy, JAX or PyTorch."""

    def tolist(self) -> object: ...


Position = str | Sequence[object] | Array | Mapping[str, object]
"""A game or a board as text, 42 numbers, rows of numbers, two planes, or PettingZoo's observation."""

Progress = Callable[[int], object]
"""Hears how many positions are done."""

_MOST_POSITIONS, _MOST_BYTES = 500, 100_000  # in one request
_LONGEST_MS = 86_400_000


def _lists(value: object) -> object:
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, list | tuple) and value and not isinstance(value[0], int | float):
        return [_lists(item) for item in value]
    return value


def _shape(value: object) -> list[int]:
    return [len(value), *_shape(value[0])] if isinstance(value, list | tuple) and value else []


def _rows_of_planes(cells: list[list[Sequence[float]]], first: int, observer_moves: bool) -> list[list[int]]:
    """The first plane is the observer's. The counts of discs tell which side that is."""
    pairs = [tuple(pair) for row in cells for pair in row]
    if not set(pairs) <= {(0, 0), (1, 0), (0, 1)}:
        raise ValueError("a cell must be 1 in at most one plane, and otherwise 0")
    lead = pairs.count((1, 0)) - pairs.count((0, 1))
    own = first if lead > 0 or (lead == 0 and observer_moves) else 3 - first
    return [[own if mine else 3 - own if theirs else 0 for mine, theirs in row] for row in cells]


def as_json(position: Position, rules: str | None) -> object:
    """Returns text or rows of numbers, which the calls read."""
    observer_moves, board = True, cast(object, position)
    if isinstance(position, Mapping) and "observation" in position:
        board, mask = position["observation"], _lists(position.get("action_mask", [1]))
        observer_moves = isinstance(mask, list) and any(mask)
    board = _lists(board)
    shape = _shape(board)
    if len(shape) < 3:
        return board
    cells = cast(list[list[Sequence[float]]], board)
    try:
        if len(shape) == 3 and shape[0] == 2:  # No board has only two rows or columns.
            cells = [list(zip(*rows, strict=True)) for rows in zip(*cells, strict=True)]
        elif len(shape) > 3 or shape[2] != 2:
            raise ValueError("give two planes, first the player to move, or rows of 0, 1 and 2, top row first")
        return _rows_of_planes(cells, 2 if str(rules).strip().lower().endswith("y") else 1, observer_moves)
    except (TypeError, ValueError) as error:
        raise Error(f"cannot read an array of shape {tuple(shape)}: {error}", "bad-option") from error


def as_field(position: Position, rules: str | None) -> dict[str, object]:
    """Returns the fields of a call about one position."""
    value = as_json(position, rules)
    return {"board" if isinstance(value, list | tuple) else "game": value, "rules": rules}


def _at(index: int, error: Error) -> Error:
    return Error(f"position {index}: {error}", error.code, error.move, error.game, index)


def _batches(positions: Iterable[Position], rules: str | None) -> Iterator[list[object]]:
    batch: list[object] = []
    size = 0
    for index, position in enumerate(positions):
        try:
            value = as_json(position, rules)
            length = len(encode(value))
            if length > _MOST_BYTES:
                raise Error("it is too long to be a game or a board", "too-large")
        except Error as error:
            raise _at(index, error) from error
        if len(batch) == _MOST_POSITIONS or size + length > _MOST_BYTES:
            yield batch
            batch, size = [], 0
        batch.append(value)
        size += length
    yield batch


class _Item(TypedDict, total=False):
    points: object
    error: str
    code: str
    move: int
    game: str


def points_of_each(
    name: str, positions: Iterable[Position], rules: str | None, timeout_ms: float | None, progress: Progress | None
) -> list[object]:
    """Makes as many calls as the positions need, and returns the points in each reply."""
    if isinstance(positions, str | bytes | Mapping) or not isinstance(positions, Iterable):
        raise Error("give many positions, or one in a list", "bad-option")
    start, points = time.monotonic(), list[object]()
    for batch in _batches(positions, rules):
        left = _LONGEST_MS if timeout_ms is None else timeout_ms
        if points and timeout_ms is not None:
            left = max(0, timeout_ms - 1000 * (time.monotonic() - start))
        for item in cast(list[_Item], call(name, positions=batch, rules=rules, timeoutMs=left)):
            if "error" in item:
                raise _at(len(points), Error(item["error"], item["code"], item.get("move"), item.get("game")))
            points.append(item["points"])
        if progress:
            progress(len(points))
    return points
