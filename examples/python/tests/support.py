"""What several tests and benchmarks share."""

import random
import re
import subprocess
import sys
import textwrap
from pathlib import Path

import numpy as np

import connect4

DOCS = Path(__file__).parents[3] / "docs"

RED, YELLOW = 1, 2

# Not a measure of speed: it only keeps a child that hangs from holding up the tests for ever.
PATIENCE_SECONDS = 120

DASK_HEADING = "## Label millions on Dask"


def rows_of(game: str) -> list[list[int]]:
    picture = connect4.state(game)["board"].split(":")[-1]
    return [[".RY".index(cell) for cell in row] for row in picture.split("/")]


def planes_of(game: str, observer: int) -> np.ndarray:
    """Returns the board as PettingZoo shows it to one player."""
    rows = np.array(rows_of(game))
    opponent = YELLOW if observer == RED else RED
    return np.stack([rows == observer, rows == opponent], axis=2)


def random_position(chance: random.Random) -> str:
    """Returns a game of 8 to 35 random drops, or fewer if the next drop would end it."""
    state = connect4.state("")
    for _ in range(chance.randrange(8, 36)):
        after = connect4.drop(state["game"], chance.choice(state["legal"]))
        if after["over"]:
            break
        state = after
    return state["game"]


def python_blocks(markdown: str) -> list[str]:
    return re.findall(r"^```python\n(.*?)^```", markdown, re.MULTILINE | re.DOTALL)


def start_python(code: str) -> subprocess.Popen[str]:
    return subprocess.Popen([sys.executable, "-c", textwrap.dedent(code)], stdout=subprocess.PIPE, text=True)


def output_of(code: str) -> str:
    """Runs code in a new Python, which must succeed, and returns what it printed."""
    command = [sys.executable, "-c", textwrap.dedent(code)]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True, timeout=PATIENCE_SECONDS).stdout
