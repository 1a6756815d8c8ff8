"""Turns the boards of other programs into the text or rows that the calls read."""

from collections.abc import Mapping, Sequence
from typing import Protocol, cast

from ._library import Error, call
from .replies import State


class Array(Protocol):
    """An array of NumPy, JAX or PyTorch."""

    def tolist(self) -> object: ...


Position = str | Sequence[object] | Array | Mapping[str, object]
"""A game or a board as text, 42 numbers, rows of cells, two planes, or PettingZoo's observation."""

# Each cell of two planes is a pair. The first plane has the discs of the observer, who is one of the players.
_Pairs = list[list[tuple[float, ...]]]
_NO_DISC, _OWN_DISC, _OTHER_DISC = (0, 0), (1, 0), (0, 1)

_Rows = list[list[int]]
_EMPTY, _RED, _YELLOW = 0, 1, 2
_OPPONENT = {_RED: _YELLOW, _YELLOW: _RED}


def _as_lists(value: object) -> object:
    """Returns value with lists in place of arrays, at any depth."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if not isinstance(value, list | tuple) or not value:
        return value
    if isinstance(value[0], int | float):  # This is a row of numbers, with no arrays in it.
        return value
    return [_as_lists(item) for item in value]


def _shape(value: object) -> tuple[int, ...]:
    if isinstance(value, list | tuple) and value:
        return (len(value), *_shape(value[0]))
    return ()


def _as_pairs(planes: object) -> _Pairs:
    """Reads two planes of the shape (2, rows, columns) or (rows, columns, 2)."""
    shape = _shape(planes)
    lists = cast(list[list[list[float]]], planes)
    try:
        if len(shape) == 3 and shape[0] == 2:  # No board has only two rows, so these are the planes.
            own, other = lists
            pairs: _Pairs = [list(zip(*rows, strict=True)) for rows in zip(own, other, strict=True)]
        elif len(shape) == 3 and shape[2] == 2:
            pairs = [[tuple(cell) for cell in row] for row in lists]
        else:
            raise ValueError("give two planes, first the player to move, or rows of 0, 1 and 2, top row first")
        if any(pair not in (_NO_DISC, _OWN_DISC, _OTHER_DISC) for row in pairs for pair in row):
            raise ValueError("a cell must be 1 in at most one plane, and otherwise 0")
    except (TypeError, ValueError) as error:
        raise Error(f"cannot read an array of shape {shape}: {error}", "bad-option") from error
    return pairs


def could_be_planes(positions: object) -> bool:
    """Reports whether an array of two boards could as well be the two planes of one."""
    shape: Sequence[int] = getattr(positions, "shape", [])
    if len(shape) != 3 or shape[0] != 2:
        return False
    try:
        _as_pairs(_as_lists(positions))
    except Error:
        return False
    return True


def _colored(pairs: _Pairs, observer: int) -> _Rows:
    """Returns the board if the observer has that color."""
    colors: dict[tuple[float, ...], int] = {_NO_DISC: _EMPTY, _OWN_DISC: observer, _OTHER_DISC: _OPPONENT[observer]}
    return [[colors[pair] for pair in row] for row in pairs]


def _state_if_possible(rows: _Rows, rules: str | None) -> State | None:
    try:
        return cast(State, call("state", board=rows, rules=rules))
    except Error as error:
        if error.code == "invalid-board":
            return None
        raise


def _first_player(rules: str | None) -> int:
    if rules is None:
        return _RED
    empty = cast(State, call("state", game="", rules=rules))
    return _RED if empty["turn"] == "red" else _YELLOW


def _rows_of_planes(pairs: _Pairs, action_mask: object, rules: str | None) -> _Rows:
    """Works out which color the observer has, and returns the board."""
    first = _first_player(rules)
    second = _OPPONENT[first]
    lead = sum(row.count(_OWN_DISC) - row.count(_OTHER_DISC) for row in pairs)
    if lead != 0:
        return _colored(pairs, first if lead > 0 else second)

    # With equal counts, it is the first player's turn. PettingZoo gives the player who waits a mask of zeros.
    observer_waits = isinstance(action_mask, list | tuple) and not any(action_mask)
    observer = second if observer_waits else first
    rows = _colored(pairs, observer)
    state = _state_if_possible(rows, rules)
    if state and not state["over"]:
        return rows

    # Once the game is over, the mask no longer tells whose turn it would be. Only the discs can tell the colors.
    swapped_rows = _colored(pairs, _OPPONENT[observer])
    swapped_state = _state_if_possible(swapped_rows, rules)
    if not swapped_state or not swapped_state["over"]:
        return rows
    if not state:
        return swapped_rows
    if action_mask is not None:
        raise Error(
            "the board is full, so this observation could be that of either player;"
            ' give observation["observation"] of the player who moved first, without the mask',
            "bad-option",
        )
    return rows


def as_json(position: Position, rules: str | None) -> object:
    """Returns the position as text or as lists."""
    board: object = position
    action_mask = None
    if isinstance(position, Mapping) and "observation" in position:
        board = position["observation"]
        action_mask = _as_lists(position.get("action_mask"))
    board = _as_lists(board)
    if len(_shape(board)) < 3:
        return board
    return _rows_of_planes(_as_pairs(board), action_mask, rules)


def as_fields(position: Position, rules: str | None) -> dict[str, object]:
    """Returns the fields of a call about one position."""
    value = as_json(position, rules)
    name = "board" if isinstance(value, list | tuple) else "game"
    return {name: value, "rules": rules}
