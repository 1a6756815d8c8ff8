"""Rating an agent by its games against the skills."""

import random
import re
import typing
import unittest

import connect4
from connect4._rating import Agent, Result, _play, estimate_rating, skill_ratings
from support import DOCS


def agent_of(level: str) -> Agent:
    seeds = random.Random(1)
    return lambda board: connect4.move(board, level, seed=seeds.getrandbits(32))


def published_rating(level: str) -> int:
    row = re.search(rf"^\| \**{level}\** \| (\d+)", (DOCS / "performance.md").read_text(), re.MULTILINE)
    assert row, level
    return int(row[1])


class Ratings(unittest.TestCase):
    def test_every_skill_is_rated_above_the_one_before(self) -> None:
        self.assertEqual(list(skill_ratings()), list(range(1, 21)))
        ratings = list(skill_ratings().values())
        self.assertEqual(ratings, sorted(set(ratings)))

    def test_our_own_levels_come_out_within_their_error(self) -> None:
        for level in ["Easy", "Medium"]:
            got = connect4.rate(agent_of(level), seed=1)
            self.assertLess(abs(got.rating - published_rating(level)), got.error, level)
            self.assertLess(got.error, 60)

    def test_three_points_in_four_are_191_over(self) -> None:
        got = estimate_rating([Result(1, 1), Result(1, 0.5)] * 5000)
        self.assertEqual(got, connect4.Rating(rating=190, error=8, skill=3))

    def test_the_share_of_each_result(self) -> None:
        def perfect_after(opening: int) -> Agent:
            return lambda board: connect4.move(board, "perfect") if any(board[-1]) else opening

        # With perfect play, Red wins from column d, draws from c, and loses from a.
        shares = [_play(perfect_after(opening), "red", skill=20, seed=1) for opening in [3, 2, 0]]
        self.assertEqual(shares, [1, 0.5, 0])

    def test_an_odd_number_of_games(self) -> None:
        done: list[int] = []
        connect4.rate(agent_of("skill1"), games=3, progress=done.append)
        self.assertEqual(done, [2, 3])

    def test_a_faulty_agent(self) -> None:
        agents: list[tuple[Agent, str]] = [
            (lambda _: 1 // 0, "raised ZeroDivisionError"),
            (lambda _: 7, r"played 7 in the game '', where the legal columns are \[0, "),
            (lambda _: typing.cast(int, 3.0), "played 3.0"),
        ]
        for agent, says in agents:
            with self.assertRaisesRegex(connect4.Error, says):
                connect4.rate(agent)
