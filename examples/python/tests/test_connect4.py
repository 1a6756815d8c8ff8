"""Run build.sh, then: python -m unittest discover -s tests"""

import json
import pickle
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import connect4

TABLE = Path(__file__).parents[2] / "internal/service/servicetest/calls.json"


def trimmed(got: object, want: object) -> object:
    """Returns got with only the fields that want has."""
    if isinstance(got, dict) and isinstance(want, dict):
        return {name: trimmed(got.get(name), part) for name, part in want.items()}
    if isinstance(got, list) and isinstance(want, list) and len(got) == len(want):
        return [trimmed(item, part) for item, part in zip(got, want, strict=True)]
    return got


class Calls(unittest.TestCase):
    def test_the_table_of_calls(self) -> None:
        for row in json.loads(TABLE.read_text()):
            request = row["request"]
            with self.subTest(request):
                if "reply" in row:
                    self.assertEqual(trimmed(connect4.call(request["call"], **request), row["reply"]), row["reply"])
                    continue
                with self.assertRaises(connect4.Error) as raised:
                    connect4.call(request["call"], **request)
                self.assertEqual(raised.exception.code, row["code"])
                self.assertIn(row["says"], str(raised.exception))
                self.assertEqual(trimmed(vars(raised.exception), row.get("has", {})), row.get("has", {}))

    def test_each_function(self) -> None:
        for got, want in [
            (connect4.state("d1", rules="8x7")["game"], "8x7:4"),
            (connect4.drop("4", 0)["game"], "41"),
            (connect4.undo("445", player="yellow")["game"], "4"),
            (connect4.move("12121"), 0),
            (connect4.analyze("", timeout_ms=0)["depth"], 2),
            (connect4.hints("4455")["explanation"]["reason"], "double-threat"),
            ([drop["grade"] for drop in connect4.review("1")], ["blunder"]),
            (connect4.explain("112233", 3)["reason"], "wins"),
            (connect4.puzzle(2, seed=7)["seed"], 7),
            ([len(puzzle["line"]) for puzzle in connect4.puzzles(3, 2, seed=7)], [5, 5]),
            (connect4.report("4141414")["turningPoint"], 5),
            (connect4.explain("8x7:141424", 7, partial=True)["reason"], "misses-block"),
            (connect4.hints(connect4.state("4455")["board"])["choice"], 2),
            (connect4.agent({"board": [0] * 34 + [2, 1, 1, 0, 0, 0, 0, 2], "mark": 1}, {"inarow": 3}), 2),
        ]:
            self.assertEqual(got, want)

    def test_what_json_cannot_hold(self) -> None:
        for value in [float("nan"), object()]:
            with self.assertRaises(connect4.Error) as raised:
                connect4.call("state", game="", timeoutMs=value)
            self.assertEqual(pickle.loads(pickle.dumps(raised.exception)).code, "bad-option")

    def test_threads_agree(self) -> None:
        def choose(seed: int) -> int:
            return connect4.move("4453", "skill5", seed=seed)

        alone = [choose(seed) for seed in range(200)]
        with ThreadPoolExecutor(8) as threads:
            self.assertEqual(list(threads.map(choose, range(200))), alone)
        self.assertGreater(len(set(alone)), 1)
