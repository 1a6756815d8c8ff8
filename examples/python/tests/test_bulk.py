"""Exact scores of many positions at once."""

import pickle
import time
import unittest
from collections.abc import Iterator

import numpy as np

import connect4
from support import RED, YELLOW, planes_of, rows_of

BAD_POSITIONS: list[tuple[connect4.Position, str]] = [
    ("448", "syntax"),
    ("1122334", "game-over"),
    (planes_of("12121232", YELLOW), "game-over"),
    (np.zeros((3, 6, 7)), "bad-option"),
    ([float("nan")] * 42, "bad-option"),
    ("4" * 200_000, "too-large"),
]


class Points(unittest.TestCase):
    def test_any_collection_of_any_forms(self) -> None:
        self.assertEqual(connect4.solve(iter(["", "4455", rows_of("44553"), "6x4:"])), [1, 18, -18, -1])
        self.assertEqual(connect4.solve(np.array([planes_of("4455", RED), planes_of("44553", YELLOW)])), [18, -18])
        self.assertEqual(connect4.solve(np.array(["4455"])), [18])
        self.assertEqual(connect4.solve([]), [])
        self.assertEqual(connect4.scores(["", "4x4:4444"]), [[-2, -1, 0, 1, 0, -1, -2], [0, 0, 0, -1000]])

    def test_many_keep_their_order_and_report_progress(self) -> None:
        done: list[int] = []
        padded = "4455" + " " * 1000  # These fill a request with bytes before it has its share of positions.
        self.assertEqual(connect4.solve([padded, "44553", ""] * 900, progress=done.append), [18, -18, 1] * 900)
        self.assertGreater(len(done), 1)
        self.assertEqual(done, sorted(set(done)))
        self.assertEqual(done[-1], 2700)

    def test_a_small_table_gives_the_same_points(self) -> None:
        self.addCleanup(connect4.configure, memory_mib=64)
        connect4.configure(memory_mib=1)
        self.assertEqual(connect4.solve(["4455", "6x4:"]), [18, -1])
        with self.assertRaisesRegex(connect4.Error, "memoryMiB"):
            connect4.configure(memory_mib=0)


class OneOrMany(unittest.TestCase):
    def test_one_game_is_refused(self) -> None:
        with self.assertRaisesRegex(connect4.Error, "one in a list"):
            connect4.solve("4455")

    def test_an_array_that_could_be_one_board_or_two_is_refused(self) -> None:
        for game, mover in [("", RED), ("4", YELLOW), ("45", RED), ("4455", RED), ("5x4:3", YELLOW)]:
            array = planes_of(game, mover).transpose(2, 0, 1)
            with self.assertRaisesRegex(connect4.Error, "two boards, or the two planes of one"):
                connect4.solve(array)
            with self.assertRaisesRegex(connect4.Error, "two boards, or the two planes of one"):
                connect4.scores(array, return_errors=True)

    def test_each_way_out_of_that(self) -> None:
        array = planes_of("4", YELLOW).transpose(2, 0, 1).astype(int)
        self.assertEqual(connect4.solve([array]), [-1])
        self.assertEqual(connect4.solve(list(array)), [1, -1])

    def test_an_array_that_can_only_be_two_boards(self) -> None:
        self.assertEqual(connect4.solve(np.array([rows_of("4455"), rows_of("44553")])), [18, -18])
        self.assertEqual(connect4.solve(np.array([rows_of("4"), rows_of("4")])), [-1, -1])


class Failures(unittest.TestCase):
    def test_a_bad_position_has_its_index(self) -> None:
        for position, code in BAD_POSITIONS:
            with self.assertRaisesRegex(connect4.Error, "^position 1234: ") as raised:
                connect4.scores([*["44"] * 1234, position, "4"])
            error = pickle.loads(pickle.dumps(raised.exception))
            self.assertEqual((error.index, error.code), (1234, code))

    def test_the_first_bad_position_is_the_one_reported(self) -> None:
        with self.assertRaisesRegex(connect4.Error, "^position 0: "):
            connect4.solve(["448", np.zeros((3, 6, 7))])

    def test_returned_errors_lose_no_other_position(self) -> None:
        good = ["4455"] * 497  # The first request ends among the bad positions.
        bad = [position for position, _ in BAD_POSITIONS]
        results = connect4.solve([*good, *bad, "44553"], return_errors=True)
        got = [(item.index, item.code) if isinstance(item, connect4.Error) else item for item in results]
        errors = [(index, code) for index, (_, code) in enumerate(BAD_POSITIONS, start=len(good))]
        self.assertEqual(got, [*[18] * len(good), *errors, -18])

    def test_scores_returns_errors_too(self) -> None:
        error, points = connect4.scores(["448", "4x4:4444"], return_errors=True)
        assert isinstance(error, connect4.Error)
        self.assertEqual((error.move, error.game), (3, "44"))
        self.assertEqual(points, [0, 0, 0, -1000])

    def test_the_time_runs_out(self) -> None:
        with self.assertRaisesRegex(connect4.Error, "position 0: there was not enough time"):
            connect4.solve(["9x9:"], timeout_ms=10)

    def test_the_time_is_for_all_requests_together(self) -> None:
        def slowly() -> Iterator[str]:
            yield from ["4455"] * 501
            time.sleep(0.5)
            yield "5x5c3:"

        last = connect4.solve(slowly(), timeout_ms=500, return_errors=True)[-1]
        assert isinstance(last, connect4.Error)
        self.assertEqual(last.code, "timeout")
