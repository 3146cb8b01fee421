"""Jobs for the tests, which workers import, and a small program that runs them."""

import os
import sys
import time
from pathlib import Path

from huntbox.core.errors import BadInput
from huntbox.jobs.ledger import Ledger
from huntbox.jobs.runner import run_jobs


def square(number):
    time.sleep(0.02 if number % 5 == 0 else 0)  # so that they finish out of order
    return {"square": number * number, "pid": os.getpid()}


def noisy(number):
    print("noise")
    return number


def refuse(number):
    raise BadInput("no good", "Mend it.", "file.txt", 3)


def die(number):
    os._exit(9)


def hang_after_three(number):
    if number >= 3:
        with Path("pids").open("a") as pids:
            print(os.getpid(), file=pids)
        time.sleep(120)
    return square(number)


if __name__ == "__main__":
    from tests.jobs import tasks

    with Ledger(Path("ledger"), "test", {}) as ledger:
        try:
            run_jobs(tasks.hang_after_three, range(8), 8, ledger, label="Test", cores=2)
        except KeyboardInterrupt as interruption:
            sys.exit(str(interruption))
