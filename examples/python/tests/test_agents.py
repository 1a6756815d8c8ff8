"""What people who train agents need: boards, scores in bulk, a rating, and a way to stop."""

import pickle
import random
import re
import signal
import subprocess
import sys
import unittest
from collections.abc import Callable
from pathlib import Path

import numpy as np

import connect4
from connect4._rating import RATINGS, Agent, likeliest

DOCS = Path(__file__).parents[3] / "docs"


def rows_of(game: str) -> list[list[int]]:
    return [[".RY".index(cell) for cell in row] for row in connect4.state(game)["board"].split(":")[-1].split("/")]


def planes_of(game: str, observer: int) -> np.ndarray:
    rows = np.array(rows_of(game))
    return np.stack([rows == observer, rows == 3 - observer], axis=2)


def run(code: str) -> subprocess.Popen[str]:
    return subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, text=True)


class Boards(unittest.TestCase):
    def test_every_form_is_the_same_board(self) -> None:
        for game, rules, mover in [
            ("4455", None, 1),
            ("445", None, 2),
            ("7x6y:4455", "7x6y", 2),
            ("5x4:334", "5x4", 2),
        ]:
            rows, planes, waiting = rows_of(game), planes_of(game, mover), planes_of(game, 3 - mover)
            forms: list[connect4.Position] = [
                rows,
                tuple(cell for row in rows for cell in row),
                np.array(rows, dtype=np.float32),
                list(np.array(rows)),
                planes,
                planes.astype(np.int8).tolist(),
                planes.transpose(2, 0, 1),
                {"observation": planes, "action_mask": np.ones(7)},
                {"observation": waiting, "action_mask": np.zeros(7)},
            ]
            for form in forms:
                with self.subTest(game=game, form=form):
                    self.assertEqual(connect4.state(form, rules=rules)["board"], connect4.state(game)["board"])

    def test_what_is_ambiguous_names_the_way_out(self) -> None:
        for board, says in [
            (np.zeros((3, 6, 7)), "give two planes"),
            (np.ones((6, 7, 2)), "at most one plane"),
            (np.array(rows_of("4455"))[::-1], "upside down"),
            (np.array(rows_of("4455")) - 1, "-1 for empty"),
            (np.zeros((7, 6)), "six rows of seven"),
        ]:
            with self.assertRaisesRegex(connect4.Error, says):
                connect4.hints(board)


class Bulk(unittest.TestCase):
    def test_points(self) -> None:
        self.assertEqual(connect4.solve(iter(["", "4455", rows_of("44553"), "6x4:"])), [1, 18, -18, -1])
        self.assertEqual(connect4.solve(np.array([planes_of("4455", 1), planes_of("44553", 2)])), [18, -18])
        self.assertEqual(connect4.solve(np.array(["4455"])), [18])
        self.assertEqual(connect4.solve([]), [])
        self.assertEqual(connect4.scores(["", "4x4:4444"]), [[-2, -1, 0, 1, 0, -1, -2], [0, 0, 0, -1000]])

    def test_many_keep_their_order_and_report_progress(self) -> None:
        done: list[int] = []
        padded = "4455" + " " * 400
        self.assertEqual(connect4.solve([padded, "44553", ""] * 900, progress=done.append), [18, -18, 1] * 900)
        self.assertEqual((done[-1], done), (2700, sorted(set(done))))
        self.assertGreater(len(done), 1)

    def test_a_bad_position_has_its_index(self) -> None:
        bad: list[tuple[connect4.Position, str]] = [
            ("448", "syntax"),
            ("1122334", "game-over"),
            (np.zeros((3, 6, 7)), "bad-option"),
            ("4" * 200_000, "too-large"),
        ]
        for position, code in bad:
            with self.assertRaisesRegex(connect4.Error, "^position 1234: ") as raised:
                connect4.scores([*["44"] * 1234, position, "4"])
            error = pickle.loads(pickle.dumps(raised.exception))
            self.assertEqual((error.index, error.code), (1234, code))
        with self.assertRaisesRegex(connect4.Error, "one in a list"):
            connect4.solve("4455")
        with self.assertRaisesRegex(connect4.Error, "position 0: there was not enough time"):
            connect4.solve(["9x9:"], timeout_ms=10)


class Stopping(unittest.TestCase):
    def test_ctrl_c_stops_the_search(self) -> None:
        child = run(
            "import connect4, signal, threading\n"
            "signal.signal(signal.SIGINT, signal.default_int_handler)\n"  # A background job starts with it ignored.
            "threading.Timer(0.3, print, ['searching'], {'flush': True}).start()\n"
            "try: connect4.call('explain', game='9x7:', column=4, timeoutMs=86_400_000, id=1)\n"
            "except KeyboardInterrupt: print(connect4.call('cancel', id=1))"
        )
        self.addCleanup(child.kill)
        assert child.stdout
        self.assertEqual(child.stdout.readline(), "searching\n")
        child.send_signal(signal.SIGINT)
        self.assertEqual(child.communicate(timeout=120)[0], "{'cancelled': False}\n")

    def test_a_search_at_exit(self) -> None:
        child = run("import atexit, connect4; atexit.register(lambda: print(connect4.move('121212', 'easy')))")
        self.assertEqual(child.communicate(timeout=120)[0], "0\n")

    def test_a_forked_child_is_told_to_spawn(self) -> None:
        child = run(
            "import connect4, multiprocessing\n"
            "connect4.state('')\n"
            "print(multiprocessing.get_context('spawn').Pool(1).map(connect4.solve, [['4455']]))\n"
            "try: multiprocessing.get_context('fork').Pool(1).map(connect4.state, [''])\n"
            "except connect4.Error as error: print(error)"
        )
        self.assertRegex(child.communicate(timeout=120)[0], r'^\[\[18\]\]\n.*"spawn"')


def level(name: str) -> Agent:
    seeds = random.Random(1)
    return lambda board: connect4.move(board, name, seed=seeds.getrandbits(32))


class Ratings(unittest.TestCase):
    def published(self, player: str) -> tuple[int, int]:
        row = re.search(rf"^\| \**{player}\** \| (\d+)(?: ± (\d+))? \|", (DOCS / "performance.md").read_text(), re.M)
        assert row, player
        return int(row[1]), int(row[2] or 0)

    def test_the_scale_is_the_published_one(self) -> None:
        self.assertEqual(list(RATINGS), [self.published(f"skill {n}")[0] for n in range(1, 21)])

    def test_our_own_levels_come_out_within_their_error(self) -> None:
        for name in ["Easy", "Medium"]:
            got = connect4.rate(level(name), seed=1)
            self.assertLess(abs(got.rating - self.published(name)[0]), got.error, name)
            self.assertLess(got.error, 60)

    def test_three_points_in_four_are_191_over(self) -> None:
        got = likeliest([(1, 1), (1, 0.5)] * 5000)
        self.assertEqual((got.rating, got.error), (190, 8))

    def test_a_faulty_agent(self) -> None:
        agents: list[tuple[Callable[[list[list[int]]], int], str]] = [
            (lambda _: 1 // 0, "raised ZeroDivisionError"),
            (lambda _: 7, r"played 7 in the game '', where the legal columns are \[0, "),
            (lambda _: eval("3.0"), "played 3.0"),
        ]
        for agent, says in agents:
            with self.assertRaisesRegex(connect4.Error, says):
                connect4.rate(agent)


class Manual(unittest.TestCase):
    def test_its_code_runs_and_prints_what_it_says(self) -> None:
        code = "\n".join(re.findall(r"^```python\n(.*?)^```", (DOCS / "agents.md").read_text(), re.M | re.S))
        child = run(code)
        printed = child.communicate()[0]
        self.assertEqual(child.returncode, 0)
        promised = re.findall(r"^print\(.*\)  # (.*)$", code, re.M)
        self.assertTrue(promised)
        for line in promised:
            self.assertIn(line, printed.splitlines())
