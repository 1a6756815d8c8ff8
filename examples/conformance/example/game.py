"""A small Connect Four on the standard board. It stands for the program that you want to test."""

COLUMNS = 7
ROWS = 6
DIRECTIONS = [(0, 1), (1, 0), (1, 1), (1, -1)]


class IllegalMoveError(Exception):
    """A drop that the rules do not allow. Its text says why."""


class Game:
    """One game, from the empty board. Red drops first."""

    def __init__(self) -> None:
        self.discs: dict[tuple[int, int], str] = {}
        self.winner: str | None = None

    def is_over(self) -> bool:
        return self.winner is not None or len(self.discs) == COLUMNS * ROWS

    def turn(self) -> str | None:
        if self.is_over():
            return None
        return "red" if len(self.discs) % 2 == 0 else "yellow"

    def legal(self) -> list[int]:
        if self.is_over():
            return []
        return [column for column in range(COLUMNS) if (column, ROWS - 1) not in self.discs]

    def drop(self, column: int) -> None:
        player = self.turn()
        if column not in range(COLUMNS):
            raise IllegalMoveError("invalid-column")
        if player is None:
            raise IllegalMoveError("game-over")

        row = 0
        while (column, row) in self.discs:
            row += 1
        if row == ROWS:
            raise IllegalMoveError("column-full")

        self.discs[column, row] = player
        for right, up in DIRECTIONS:
            ahead = self._count_neighbors(column, row, right, up)
            behind = self._count_neighbors(column, row, -right, -up)
            if behind + 1 + ahead >= 4:
                self.winner = player

    def _count_neighbors(self, column: int, row: int, right: int, up: int) -> int:
        """Counts the discs of the same color that follow a disc in one direction."""
        steps = 1
        while self.discs.get((column + steps * right, row + steps * up)) == self.discs[column, row]:
            steps += 1
        return steps - 1
