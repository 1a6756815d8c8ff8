"""Connect Four: the rules, a computer player, an exact solver and a coach.

A game is text, such as "4453", or "8x7:4453" on another board. Columns as numbers
count from 0. A level is "easy", "medium", "hard", "perfect", or "skill1" to "skill20".
Bad input raises `Error`.
"""

from collections.abc import Mapping
from typing import cast

from ._library import Error, call
from .replies import Analysis, Explanation, Player, Puzzle, Reviewed, State

__all__ = [
    "Error",
    "agent",
    "analyze",
    "call",
    "drop",
    "explain",
    "hints",
    "move",
    "puzzle",
    "review",
    "state",
    "undo",
]


def state(game: str, *, rules: str | None = None) -> State:
    """Reads a game, in any spelling."""
    return cast(State, call("state", game=game, rules=rules))


def drop(game: str, column: int, *, rules: str | None = None) -> State:
    """Returns the state after a drop."""
    return cast(State, call("drop", game=game, column=column, rules=rules))


def undo(game: str, *, player: Player | None = None, rules: str | None = None) -> State:
    """Returns the state before the last drop, or before that player's last drop."""
    return cast(State, call("undo", game=game, player=player, rules=rules))


def move(
    game: str,
    level: str = "hard",
    *,
    rules: str | None = None,
    seed: int | None = None,
    timeout_ms: float | None = None,
) -> int:
    """Returns the column that the level plays."""
    reply = call("move", game=game, level=level, rules=rules, seed=seed, timeoutMs=timeout_ms)
    return cast(dict[str, int], reply)["column"]


def analyze(
    game: str,
    level: str = "hard",
    *,
    rules: str | None = None,
    seed: int | None = None,
    timeout_ms: float | None = None,
) -> Analysis:
    """Scores every move as the level sees it."""
    return cast(Analysis, call("analyze", game=game, level=level, rules=rules, seed=seed, timeoutMs=timeout_ms))


def hints(game: str, *, rules: str | None = None, timeout_ms: float | None = None) -> Analysis:
    """Scores every move with the solver, and explains the best."""
    return cast(Analysis, call("hints", game=game, rules=rules, timeoutMs=timeout_ms))


def review(
    game: str, *, rules: str | None = None, timeout_ms: float | None = None, partial: bool = False
) -> list[Reviewed]:
    """Judges and explains each drop. With `partial`, running out of time gives the last drops that were done."""
    return cast(list[Reviewed], call("review", game=game, rules=rules, timeoutMs=timeout_ms, partial=partial))


def explain(game: str, column: int, *, rules: str | None = None, timeout_ms: float | None = None) -> Explanation:
    """Judges and explains a drop that could come next."""
    return cast(Explanation, call("explain", game=game, column=column, rules=rules, timeoutMs=timeout_ms))


def puzzle(moves: int, *, rules: str | None = None, seed: int | None = None, timeout_ms: float | None = None) -> Puzzle:
    """Returns a "win in so many moves", from 1 to 10. The same seed gives the same puzzle."""
    return cast(Puzzle, call("puzzle", moves=moves, rules=rules, seed=seed, timeoutMs=timeout_ms))


def agent(observation: Mapping[str, object], configuration: Mapping[str, object] | None = None) -> int:
    """Plays Kaggle's ConnectX as well as its time limit allows."""
    return cast(dict[str, int], call("connectx", observation=observation, configuration=configuration))["action"]
