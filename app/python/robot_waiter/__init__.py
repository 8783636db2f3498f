"""A laboratory of robot waiters: step a run, write minds, and run experiments.

`robot_waiter.gym` has a Gymnasium environment. Cells are (row, column), and waiters count from 0.
"""

from robot_waiter._documents import MINDS, SCENARIOS, InputError, mind, native, scenario
from robot_waiter._experiment import experiment
from robot_waiter._record import Record, WaiterRecord
from robot_waiter._run import ACTIONS, Run, View

__version__ = native.version()

__all__ = [
    "ACTIONS",
    "MINDS",
    "SCENARIOS",
    "InputError",
    "Record",
    "Run",
    "View",
    "WaiterRecord",
    "experiment",
    "mind",
    "scenario",
]
