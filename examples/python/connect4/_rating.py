"""Rates an agent by its games against the skills."""

import csv
import functools
import math
import operator
import random
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, SupportsIndex, cast

from ._library import Error, call
from .replies import Player, State

Agent = Callable[[list[list[int]]], SupportsIndex]
"""Takes rows, top first, of 0 for empty, 1 for the first player and 2 for the second. Returns a column from 0."""

_SIDES: tuple[Player, Player] = ("red", "yellow")
_FIRST_OPPONENT = 7  # It is a little above Easy. This was chosen, not fitted.
_WIN, _DRAW, _LOSS = 1.0, 0.5, 0.0

# On Elo's scale, a lead of 400 points gives odds of ten to one.
_LOG_ODDS_PER_POINT = math.log(10) / 400

# The search for a rating starts from these bounds, which lie far outside the ratings of the skills.
_LOWEST_RATING, _HIGHEST_RATING = -3000, 5000


class Rating(NamedTuple):
    """`rating` is Elo, with skill 1 at 0. `error` is its 95% margin. `skill` is the one whose rating is nearest."""

    rating: int
    error: int
    skill: int


class Result(NamedTuple):
    """The skill that the agent met in one game, and the agent's share of the point: 1, 0.5 or 0."""

    skill: int
    share: float


@functools.cache
def skill_ratings() -> dict[int, int]:
    """Returns the rating of each skill, from the copy that build.sh makes of internal/skill/ratings.csv."""
    with Path(__file__).with_name("ratings.csv").open(newline="") as file:
        return {int(row["skill"]): int(row["rating"]) for row in csv.DictReader(file)}


def _column_from(agent: Agent, state: State) -> int:
    """Asks the agent for its move, and checks that it is legal."""
    game, legal = state["game"], state["legal"]
    board = [[".RY".index(cell) for cell in row] for row in state["board"].split("/")]
    try:
        answer = agent(board)
    except Exception as error:
        raise Error(f"the agent raised {error!r} in the game {game!r}", "agent", game=game) from error

    try:
        column = operator.index(answer)
    except TypeError:
        column = None
    if column is None or column not in legal:
        message = f"the agent played {answer!r} in the game {game!r}, where the legal columns are {legal}"
        raise Error(message, "agent", game=game)
    return column


def _play(agent: Agent, side: Player, skill: int, seed: int) -> float:
    """Plays one game, and returns the agent's share of the point."""
    state = cast(State, call("state", game=""))
    while not state["over"]:
        if state["turn"] == side:
            state = cast(State, call("drop", game=state["game"], column=_column_from(agent, state)))
        else:
            state = cast(State, call("move", game=state["game"], level=f"skill{skill}", seed=seed))
    if state["winner"] == "none":
        return _DRAW
    return _WIN if state["winner"] == side else _LOSS


def _expected_shares(rating: int, results: list[Result]) -> list[float]:
    """Returns the share that a player of that rating would take from each opponent, on average."""
    leads = [rating - skill_ratings()[result.skill] for result in results]
    return [1 / (1 + math.exp(-_LOG_ODDS_PER_POINT * lead)) for lead in leads]


def estimate_rating(results: list[Result]) -> Rating:
    """Returns the rating at which the expected total of the shares equals the one that the agent took."""
    # An agent that won every game would have no finite rating, so one draw against the last opponent is added.
    results = [*results, Result(results[-1].skill, _DRAW)]
    total = sum(result.share for result in results)

    low, high = _LOWEST_RATING, _HIGHEST_RATING
    while high - low > 1:
        middle = (low + high) // 2
        if sum(_expected_shares(middle, results)) <= total:
            low = middle
        else:
            high = middle
    rating = low

    variance_of_total = sum(share * (1 - share) for share in _expected_shares(rating, results))
    standard_error = 1 / (_LOG_ODDS_PER_POINT * math.sqrt(variance_of_total))
    nearest = min(skill_ratings(), key=lambda skill: abs(skill_ratings()[skill] - rating))
    return Rating(rating, round(2 * standard_error), nearest)


def rate(
    agent: Agent, *, games: int = 200, seed: int | None = None, progress: Callable[[int], object] | None = None
) -> Rating:
    """Rates an agent by its games against the skills, on the standard board.

    The agent plays pairs of games, one as each side. The next opponent is one skill higher for each win, and one
    lower for each loss. If the agent raises or plays an illegal column, the `Error` has the code "agent".
    """
    if not isinstance(games, int) or games < 2:
        raise Error('"games" must be a whole number from 2', "bad-option")
    seeds = random.Random(seed)
    skill = _FIRST_OPPONENT
    results: list[Result] = []
    while len(results) < games:
        # The opponent changes only after a pair. Red wins more often, so otherwise Yellow would meet stronger ones.
        sides = _SIDES[: games - len(results)]
        shares = [_play(agent, side, skill, seeds.getrandbits(63)) for side in sides]
        results += [Result(skill, share) for share in shares]
        skill += shares.count(_WIN) - shares.count(_LOSS)
        skill = max(1, min(skill, len(skill_ratings())))
        if progress:
            progress(len(results))
    return estimate_rating(results)
