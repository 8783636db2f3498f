"""What an experiment costs from Python, over the same on the command line. They take turns.

usage: python from_python.py ROBOT_WAITER_CLI
"""

import statistics
import subprocess
import sys
import time

import robot_waiter as rw

RUNS, ROUNDS = 4000, 5


def seconds(work, *arguments, **options):
    start = time.perf_counter()
    work(*arguments, **options)
    return time.perf_counter() - start


for scenario in "random", "wet-floor":
    command = [sys.argv[1], "experiment", scenario, f"--runs={RUNS}", f"--rounds={ROUNDS}"]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    ratios = [
        seconds(rw.experiment, scenario, runs=RUNS, rounds=ROUNDS)
        / seconds(subprocess.run, command, check=True, **quiet)
        for _ in range(9)
    ]
    print(f"{scenario}: {statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})")
