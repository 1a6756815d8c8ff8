"""Compares the processor time of connect4.solve with that of the solve program: python benchmark.py PROGRAM"""

import os
import random
import subprocess
import sys
import time

import connect4


def random_position(chance: random.Random) -> str:
    state = connect4.state("")
    for _ in range(chance.randrange(8, 36)):
        after = connect4.drop(state["game"], chance.choice(state["legal"]))
        if after["over"]:
            break
        state = after
    return state["game"]


if __name__ == "__main__":
    chance = random.Random(1)
    games = [random_position(chance) for _ in range(100_000)]
    printed = subprocess.run([sys.argv[1]], input="\n".join(games), capture_output=True, text=True, check=True).stdout
    program, start = os.times().children_user + os.times().children_system, time.process_time()
    points = connect4.solve(games)
    package = time.process_time() - start
    assert points == [int(line.split()[1]) for line in printed.splitlines()]
    print(f"the program {program:.1f} s, the package {package:.1f} s: {package / program:.2f} times")
