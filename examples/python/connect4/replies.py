"""The types of the replies. Columns count from 0 at the left, and rows from 0 at the bottom."""

from typing import Literal, NotRequired, TypedDict

Player = Literal["red", "yellow", "none"]


class Cell(TypedDict):
    """A place on the board."""

    column: int
    row: int


class Disc(Cell):
    """A cell and who holds it."""

    player: Player


class Rules(TypedDict):
    """Which game is played."""

    columns: int
    rows: int
    connect: int
    first: Player


class State(TypedDict):
    """All that is needed to draw a game. The discs come oldest first."""

    game: str
    discs: list[Disc]
    turn: Player
    legal: list[int]
    over: bool
    winner: Player
    winningLine: list[Cell]
    board: str
    rules: Rules


class Score(TypedDict):
    """The value of a move, for the player who makes it."""

    outcome: Literal["win", "draw", "loss", "unknown"]
    plies: int
    points: int
    eval: int


class MoveScore(TypedDict):
    """A move and its score."""

    column: int
    score: Score


class Verdict(TypedDict):
    """How a drop compares with the best one."""

    player: Player
    played: MoveScore
    best: MoveScore
    grade: Literal["best", "inaccuracy", "blunder"]


class Why(TypedDict):
    """A reason, and what shows it."""

    reason: str
    cells: list[Cell]
    line: list[int]
    sentence: str


class Explanation(Why):
    """The verdict on one drop, and why."""

    verdict: Verdict


class Reviewed(Verdict, Why):
    """One drop of a review, which has `move` drops before it."""

    move: int


class Analysis(TypedDict):
    """Every move, best first. Hints have an explanation of the choice, if it could be proved."""

    moves: list[MoveScore]
    choice: int
    line: list[int]
    depth: int
    nodes: int
    explanation: NotRequired[Explanation]


class Puzzle(TypedDict):
    """A game that the player to move wins in so many moves, by the line."""

    game: str
    line: list[int]
    moves: int
    seed: int
