"""Rates an agent by its games against the skills."""

import math
import operator
import random
from collections.abc import Callable
from typing import NamedTuple, SupportsIndex, cast

from ._library import Error, call
from .replies import State

Agent = Callable[[list[list[int]]], SupportsIndex]
"""Takes rows, top first, of 0 for empty, 1 for the first player and 2 for the second. Returns a column from 0."""

# Those of skills 1 to 20, in docs/performance.md.
RATINGS = (0, 121, 209, 289, 421, 510, 635, 721, 808, 890, 986, 1073, 1153, 1222, 1293, 1366, 1441, 1521, 1605, 1683)

_PER_POINT = math.log(10) / 400


class Rating(NamedTuple):
    """Elo points over skill 1, with two standard errors, and the skill that is nearest."""

    rating: int
    error: int
    skill: int


def _ask(agent: Agent, state: State) -> int:
    board = [[".RY".index(cell) for cell in row] for row in state["board"].split("/")]
    try:
        answer = agent(board)
    except Exception as error:
        raise Error(f"the agent raised {error!r} in the game {state['game']!r}", "agent", game=state["game"]) from error
    try:
        if (column := operator.index(answer)) in state["legal"]:
            return column
    except TypeError:
        pass
    message = f"the agent played {answer!r} in the game {state['game']!r}, where the legal columns are {state['legal']}"
    raise Error(message, "agent", game=state["game"])


def _play(agent: Agent, side: str, skill: int, seed: int) -> float:
    """Returns the agent's share of the point."""
    state = cast(State, call("state", game=""))
    while not state["over"]:
        if state["turn"] == side:
            state = cast(State, call("drop", game=state["game"], column=_ask(agent, state)))
        else:
            state = cast(State, call("move", game=state["game"], level=f"skill{skill}", seed=seed))
    return {side: 1, "none": 0.5}.get(state["winner"], 0)


def likeliest(results: list[tuple[int, float]]) -> Rating:
    """Returns the rating that best explains shares of points against skills."""
    # One draw against the last opponent keeps a clean sweep finite.
    results = [*results, (results[-1][0], 0.5)]
    points = sum(share for _, share in results)

    def chances(rating: int) -> list[float]:
        return [1 / (1 + math.exp(_PER_POINT * (RATINGS[skill - 1] - rating))) for skill, _ in results]

    low, high = -3000, 5000
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if sum(chances(middle)) <= points else (low, middle)
    error = 2 / _PER_POINT / math.sqrt(sum(chance * (1 - chance) for chance in chances(low)))
    return Rating(low, round(error), 1 + min(range(len(RATINGS)), key=lambda n: abs(RATINGS[n] - low)))


def rate(
    agent: Agent, *, games: int = 200, seed: int | None = None, progress: Callable[[int], object] | None = None
) -> Rating:
    """Plays agent against the skills on the standard board, a step up after a win and down after a loss.

    The sides alternate. If the agent raises or plays an illegal column, the `Error` has the code "agent".
    """
    if not isinstance(games, int) or games < 2:
        raise Error('"games" must be a whole number from 2', "bad-option")
    seeds, skill, results = random.Random(seed), 7, list[tuple[int, float]]()
    while len(results) < games:
        # Both sides meet each skill, or Red's lead would choose who the agent plays as Yellow.
        shares = [
            _play(agent, side, skill, seeds.getrandbits(63)) for side in ["red", "yellow"][: games - len(results)]
        ]
        results += [(skill, share) for share in shares]
        skill = max(1, min(skill + round(2 * sum(shares) - len(shares)), len(RATINGS)))
        if progress:
            progress(len(results))
    return likeliest(results)
