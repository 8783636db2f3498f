"""One run, a step at a time."""

import copy
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, TypeAlias, cast, get_args

import numpy as np
from numpy.typing import NDArray

from robot_waiter._documents import (
    MAX_COUNT,
    MAX_SEED,
    InputError,
    Inputs,
    Settings,
    SettingWriter,
    Source,
    native,
    whole,
)
from robot_waiter._record import Record, WaiterRecord

# A mind's actions, and then four moves. A move is `go`, but by that cell.
ACTIONS = tuple(native.choice_names())

# For the first waiter, or by waiter. None leaves the choice to its mind.
Actions: TypeAlias = str | Mapping[int, str | None] | None
# By waiter: an action, and any way to take in place of its own.
Forced: TypeAlias = dict[int, tuple[str, list[tuple[int, int]]]]
Click: TypeAlias = Literal["add", "remove", "wet", "dry"]


class View:
    """One waiter, and the room as it sees it."""

    def __init__(self, view: native.View) -> None:
        self._view = view

    def __getitem__(self, expression: str) -> float:
        """A name or an expression, as a rule has them: `view["elapsed / expected"]`."""
        return self._view.evaluate(expression)

    @property
    def waiter(self) -> int:
        return self._view.waiter()

    @property
    def possible(self) -> tuple[str, ...]:
        """Those of ACTIONS that it can take. Empty unless this is its turn."""
        return tuple(self._view.possible())

    @property
    def position(self) -> tuple[int, int]:
        return self._view.position()

    @property
    def goal(self) -> tuple[int, int] | None:
        """Its table, or its start on the way back. None while it is off the floor."""
        return self._view.goal()

    @property
    def floor(self) -> NDArray[np.int8]:
        """By row and column: 0 floor, 1 block, 2 wall and 3 table."""
        return cast(NDArray[np.int8], self._view.floor())


Policy: TypeAlias = Callable[[View], str]


class Run:
    """A scenario at work, round after round. It starts at step 0 of round 1.

    `scenario` is a built-in name, a path or a dictionary, and so is the setting "mind". The other
    settings are those of `--set`. A run can be copied and pickled.
    """

    def __init__(
        self,
        scenario: Source,
        settings: Settings | None = None,
        *,
        seed: int = 1,
        max_steps: int = 1000,
    ) -> None:
        self._start(
            Inputs.of(scenario, settings, max_steps, SettingWriter()),
            whole("seed", seed, 0, MAX_SEED),
        )

    def _start(self, inputs: Inputs, seed: int) -> None:
        self._inputs, self._seed = inputs, seed
        self._run = native.SteppedRun(
            inputs.scenario, dict(inputs.minds), inputs.settings, seed, inputs.max_steps
        )
        # What was done to it, by the number of steps before.
        self._steps = 0
        self._clicks: list[tuple[int, Click, tuple[int, int]]] = []
        self._forced: dict[int, Forced] = {}

    @property
    def record(self) -> Record:
        """Of the latest step."""
        return cast(Record, self._run.record(False))

    @property
    def explained(self) -> Record:
        """The same with the key "explanation", which has the lines of Why."""
        return cast(Record, self._run.record(True))

    @property
    def ends_round(self) -> bool:
        """If so, the next step is step 0 of a new round, in which no one acts."""
        return self._run.ends_round()

    @property
    def slippery(self) -> NDArray[np.bool_]:
        """By row and column. No waiter sees it."""
        return np.asarray(self._run.slippery(), dtype=np.bool_)

    def view(self, waiter: int = 0) -> View:
        """As the latest step left it."""
        return View(self._run.view(self._waiter(waiter)))

    def turn(self, waiter: int = 0) -> View | None:
        """As it will be when it chooses, in the next step, once the room has changed.

        None if it will have no choice: it goes on with a push or a favour, loses the step, is off
        the floor, or a new round begins.
        """
        view = self._run.next_turn({}, [self._waiter(waiter)])
        return None if view is None else View(view)

    def map(self, variable: str, waiter: int = 0) -> NDArray[np.float64]:
        """A variable per cell, by row and column."""
        return cast(NDArray[np.float64], self._run.map_of(self._waiter(waiter), variable))

    def click(self, cell: tuple[int, int], what: Click = "add") -> None:
        """It is tried at the start of the next step in which waiters act."""
        row, column = cell
        self._run.click(what, row, column)
        self._clicks.append((self._steps, what, (row, column)))

    def step(self, actions: Actions = None) -> Record:
        """Takes a step. An impossible action raises InputError, and changes nothing.

        A waiter that has no choice in this step ignores its action.
        """
        forced = self._by_waiter(actions)
        if forced and self.ends_round:
            raise InputError("the round is over: call step() with no action to begin the next")
        self._advance(forced)
        return self.record

    def play(
        self, rounds: int = 1, *, policy: Policy | None = None, waiters: Iterable[int] | None = None
    ) -> list[Record]:
        """Plays until that many more rounds have ended, and returns the record of each step.

        `policy` is given each turn of `waiters` (all, by default), and returns an action.
        """
        asked = self._all_waiters() if waiters is None else [self._waiter(w) for w in waiters]
        last = self._run.round() + whole("rounds", rounds, 1, MAX_COUNT) - (not self.ends_round)
        records = self._first_records()
        while not (self.ends_round and self._run.round() == last):
            self._advance(self._chosen_by(policy, asked) if policy else {})
            records.append(self.record)
        return records

    def force(self, actions: Iterable[Actions]) -> list[Record]:
        """Takes a step for each action, starting new rounds as needed, and returns the records.

        None is skipped, so the "action" of each record of a trace can be passed as it is.
        """
        if isinstance(actions, str):
            raise TypeError("force takes a list of actions; step takes one")
        records = self._first_records()
        for action in actions:
            if action is not None:
                records += [self.step()] if self.ends_round else []
                records.append(self.step(action))
        return records

    def follow(self, trace: Iterable[Record]) -> list[Record]:
        """Retraces the clicks, actions and route of another run of this scenario and seed.

        So two minds can be compared on one trajectory.
        It raises InputError, before that step, where the two would part.
        """
        records = self._first_records()
        for wanted in trace:
            if not isinstance(wanted, Mapping) or "changes" not in wanted:
                raise TypeError("follow takes the records of a Run, or of a JSON trace")
            if (wanted["round"], wanted["step"]) != (1, 0):
                records.append(self._retrace(wanted))
        return records

    def recording(self) -> dict[str, Any]:
        """As JSON in a file, it opens in the window."""
        if self._forced:
            raise InputError("a recording holds clicks, but no forced actions; pickle this run")
        return cast(dict[str, Any], self._run.recording())

    def copy(self) -> "Run":
        """It goes on as this one does, and apart from it."""
        twin = object.__new__(type(self))
        twin.__dict__ = {
            name: copy.copy(value) for name, value in vars(self).items() if name != "_run"
        }
        twin._run = self._run.copy()
        return twin

    def __copy__(self) -> "Run":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Run":
        return self.copy()

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_run"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._start(state["_inputs"], state["_seed"])
        for steps, what, cell in [*state["_clicks"], (state["_steps"], None, None)]:
            while self._steps < steps:
                self._run.step(state["_forced"].get(self._steps, {}))
                self._steps += 1
            if what:
                self.click(cell, what)
        vars(self).update(state)

    def _waiter(self, waiter: int) -> int:
        return whole("waiter", waiter, 0, self._run.waiter_count() - 1)

    def _all_waiters(self) -> list[int]:
        return list(range(self._run.waiter_count()))

    def _by_waiter(self, actions: Actions) -> Forced:
        given = actions if isinstance(actions, Mapping) else {0: actions}
        return {
            self._waiter(w): (_word(action), [])
            for w, action in given.items()
            if action is not None
        }

    def _first_records(self) -> list[Record]:
        """A trace starts with step 0."""
        return [] if self._steps else [self.record]

    def _advance(self, forced: Forced) -> None:
        faults = self._run.step(forced)
        if forced:
            self._forced[self._steps] = forced
        self._steps += 1
        for fault in faults:
            warnings.warn(fault, RuntimeWarning, stacklevel=3)

    def _chosen_by(self, policy: Policy, asked: list[int]) -> Forced:
        """One waiter's choice can change what is possible for the next."""
        chosen: Forced = {}
        while waiting := [waiter for waiter in asked if waiter not in chosen]:
            view = self._run.next_turn(chosen, waiting)
            if view is None:
                break
            chosen[view.waiter()] = _word(policy(View(view))), []
        return chosen

    def _retrace(self, wanted: Record) -> Record:
        forced = {
            waiter: choice
            for waiter, each in enumerate(_waiters(wanted)[: self._run.waiter_count()])
            if (choice := _choice_in(each))
        }
        clicks = _clicks_in(wanted)
        trial = self._run.copy()
        for what, cell in clicks:
            trial.click(what, *cell)
        trial.step(forced)
        found = cast(Record, trial.record(False))
        if fault := _difference(found, wanted):
            raise InputError(
                f"cannot follow round {wanted['round']}, step {wanted['step']}: {fault}"
            )
        for what, cell in clicks:
            self.click(cell, what)
        self._advance(forced)
        return found


def _word(action: object) -> str:
    if not isinstance(action, str):
        raise TypeError(f"an action is one of the words in ACTIONS, not {action!r}")
    return action


def _waiters(record: Record) -> Sequence[Record | WaiterRecord]:
    if "waiters" in record:
        return record["waiters"]
    return [record]


def _choice_in(record: Mapping[str, Any]) -> tuple[str, list[tuple[int, int]]] | None:
    if "choice" not in record:  # The command line's traces have the action, but not the way.
        return (record["action"], []) if record["action"] else None
    choice = record["choice"]
    return (choice["action"], [(row, column) for row, column in choice["way"]]) if choice else None


def _clicks_in(record: Mapping[str, Any]) -> list[tuple[Click, tuple[int, int]]]:
    return [
        (what, tuple(change[what]))
        for change in record["changes"]
        for what in get_args(Click)
        if what in change and change.get("by") == "user"
    ]


def _difference(found: Record, wanted: Record) -> str:
    """Empty if the two steps are on one trajectory."""
    if (found["round"], found["step"]) != (wanted["round"], wanted["step"]):
        return f"this run is at round {found['round']}, step {found['step']}"
    if found["changes"] != wanted["changes"] or len(_waiters(found)) != len(_waiters(wanted)):
        return "the room differs; use the trace's scenario, settings and seed"
    for waiter, (ours, theirs) in enumerate(zip(_waiters(found), _waiters(wanted), strict=True)):
        for key in "position", "outcome", "action":
            if ours.get(key) != theirs.get(key):
                return f"the {key} of waiter {waiter} is {ours.get(key)}, not {theirs.get(key)}"
    return ""
