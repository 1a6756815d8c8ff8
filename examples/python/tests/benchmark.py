"""Compares the processor time of connect4.solve with that of the solve program: python benchmark.py PROGRAM"""

import os
import random
import subprocess
import sys
import time

import connect4
from support import random_position


def main(program: str) -> None:
    chance = random.Random(1)
    games = [random_position(chance) for _ in range(100_000)]

    printed = subprocess.run([program], input="\n".join(games), capture_output=True, text=True, check=True).stdout
    program_seconds = os.times().children_user + os.times().children_system

    start = time.process_time()
    points = connect4.solve(games)
    package_seconds = time.process_time() - start

    assert points == [int(line.split()[1]) for line in printed.splitlines()]
    ratio = package_seconds / program_seconds
    print(f"the program {program_seconds:.1f} s, the package {package_seconds:.1f} s: {ratio:.2f} times")


if __name__ == "__main__":
    main(sys.argv[1])
