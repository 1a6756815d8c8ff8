"""Lets the conformance checker test game.py. Copy it, and call your own game instead."""

import json
import sys

from game import Game, IllegalMoveError


def reply(rules: str, moves: list[int]) -> dict[str, object]:
    if rules != "7x6":
        return {}  # Skip the request: this game has only the standard rules.
    game = Game()
    try:
        for column in moves:
            game.drop(column)
    except IllegalMoveError as error:
        return {"error": str(error)}  # "invalid-column", "game-over" or "column-full"
    return {"legal": game.legal(), "turn": game.turn(), "over": game.is_over(), "winner": game.winner}


for line in sys.stdin:
    rules, *moves = line.split()
    print(json.dumps(reply(rules, [int(move) for move in moves])), flush=True)
