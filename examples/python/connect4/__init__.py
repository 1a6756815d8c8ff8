"""Connect Four: the rules, a computer player, an exact solver and a coach.

A game is text, such as "4453", or "8x7:4453" on another board. Where the order of the drops does not
matter, a board serves as well: see `Position`. Columns as numbers count from 0.
A level is "easy", "medium", "hard", "perfect", or "skill1" to "skill20".
Bad input raises `Error`.
"""

from collections.abc import Iterable, Mapping
from typing import cast

from ._library import Error, call
from ._positions import Position, Progress, as_field, points_of_each
from ._rating import Rating, rate
from .replies import Analysis, Explanation, Player, Posed, Puzzle, Report, Reviewed, State

__all__ = [
    "Error",
    "Position",
    "Rating",
    "agent",
    "analyze",
    "call",
    "drop",
    "explain",
    "hints",
    "move",
    "puzzle",
    "puzzles",
    "rate",
    "report",
    "review",
    "scores",
    "solve",
    "state",
    "undo",
]


def state(game: Position, *, rules: str | None = None) -> State:
    """Reads a game, in any spelling."""
    return cast(State, call("state", **as_field(game, rules)))


def drop(game: Position, column: int, *, rules: str | None = None) -> State:
    """Returns the state after a drop."""
    return cast(State, call("drop", **as_field(game, rules), column=column))


def undo(game: str, *, player: Player | None = None, rules: str | None = None) -> State:
    """Returns the state before the last drop, or before that player's last drop."""
    return cast(State, call("undo", game=game, player=player, rules=rules))


def move(
    game: Position,
    level: str = "hard",
    *,
    rules: str | None = None,
    seed: int | None = None,
    timeout_ms: float | None = None,
) -> int:
    """Returns the column that the level plays."""
    reply = call("move", **as_field(game, rules), level=level, seed=seed, timeoutMs=timeout_ms)
    return cast(dict[str, int], reply)["column"]


def analyze(
    game: Position,
    level: str = "hard",
    *,
    rules: str | None = None,
    seed: int | None = None,
    timeout_ms: float | None = None,
) -> Analysis:
    """Scores every move as the level sees it."""
    return cast(Analysis, call("analyze", **as_field(game, rules), level=level, seed=seed, timeoutMs=timeout_ms))


def hints(game: Position, *, rules: str | None = None, timeout_ms: float | None = None) -> Analysis:
    """Scores every move with the solver, and explains the best."""
    return cast(Analysis, call("hints", **as_field(game, rules), timeoutMs=timeout_ms))


def review(
    game: str, *, rules: str | None = None, timeout_ms: float | None = None, partial: bool = False
) -> list[Reviewed]:
    """Judges and explains each drop. With `partial`, running out of time gives the last drops that were done."""
    return cast(list[Reviewed], call("review", game=game, rules=rules, timeoutMs=timeout_ms, partial=partial))


def explain(
    game: Position, column: int, *, rules: str | None = None, timeout_ms: float | None = None, partial: bool = False
) -> Explanation:
    """Judges and explains a drop that could come next. With `partial`, what cannot be proved in time is estimated."""
    return cast(
        Explanation, call("explain", **as_field(game, rules), column=column, timeoutMs=timeout_ms, partial=partial)
    )


def puzzle(moves: int, *, rules: str | None = None, seed: int | None = None, timeout_ms: float | None = None) -> Puzzle:
    """Returns a "win in so many moves", from 1 to 10. The same seed gives the same puzzle."""
    return cast(Puzzle, call("puzzle", moves=moves, rules=rules, seed=seed, timeoutMs=timeout_ms))


def puzzles(
    moves: int, count: int = 1, *, rules: str | None = None, seed: int | None = None, timeout_ms: float | None = None
) -> list[Posed]:
    """Returns up to 100 good puzzles of so many moves, from 2 to 7."""
    reply = call("puzzles", moves=moves, count=count, rules=rules, seed=seed, timeoutMs=timeout_ms)
    return cast(dict[str, list[Posed]], reply)["puzzles"]


def report(game: str, *, rules: str | None = None, timeout_ms: float | None = None) -> Report:
    """Explains every drop, on any board, with each side's accuracy and the turning point."""
    return cast(Report, call("report", game=game, rules=rules, timeoutMs=timeout_ms))


def solve(
    positions: Iterable[Position],
    *,
    rules: str | None = None,
    timeout_ms: float | None = None,
    progress: Progress | None = None,
) -> list[int]:
    """Returns the exact points of each position for the player to move, on all cores, however long it takes."""
    return cast(list[int], points_of_each("solve", positions, rules, timeout_ms, progress))


def scores(
    positions: Iterable[Position],
    *,
    rules: str | None = None,
    timeout_ms: float | None = None,
    progress: Progress | None = None,
) -> list[list[int]]:
    """Is `solve` for each column of each position, with -1000 for a full one."""
    return cast(list[list[int]], points_of_each("scores", positions, rules, timeout_ms, progress))


def agent(observation: Mapping[str, object], configuration: Mapping[str, object] | None = None) -> int:
    """Plays Kaggle's ConnectX as well as its time limit allows."""
    return cast(dict[str, int], call("connectx", observation=observation, configuration=configuration))["action"]
