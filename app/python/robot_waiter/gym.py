"""The waiter as a Gymnasium environment. Importing this registers it as "RobotWaiter-v0"."""

import functools
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from robot_waiter._documents import Settings, Source
from robot_waiter._run import ACTIONS, Run, View

Observation: TypeAlias = dict[str, NDArray[Any]]
Info: TypeAlias = dict[str, Any]

LARGEST_VALUE = 1e9


class WaiterEnv(gymnasium.Env[Observation, np.int64]):
    """An episode is a round, and an action is a position in `robot_waiter.ACTIONS`.

    `observe` has expressions of the mind language, and `reward` is one, or a function of the View
    after a step. So any emotion or variable can be part of either. Other waiters follow their
    minds. `reset` with a seed starts a new run, and without one goes on to the next round, in
    which variables, moods and regimes last. The mind first finishes a round that was begun.
    """

    def __init__(
        self,
        scenario: Source = "storeroom",
        settings: Settings | None = None,
        *,
        observe: Sequence[str] = (
            "blocked",
            "waited",
            "elapsed",
            "pleasure",
            "arousal",
            "dominance",
        ),
        reward: str | Callable[[View], float] = "delivered - lost - 0.01",
        waiter: int = 0,
        max_steps: int = 1000,
    ) -> None:
        if isinstance(observe, str):
            raise TypeError("observe takes a list of expressions")
        self._new_run = functools.partial(Run, scenario, settings, max_steps=max_steps)
        self._observed, self._waiter, self._max_steps = tuple(observe), waiter, max_steps
        self._reward = (lambda view: view[reward]) if isinstance(reward, str) else reward
        self.run = self._new_run()
        self._was_reset = False
        self._turn: View | None = None

        view = self.run.view(waiter)
        for expression in (*observe, *([reward] if isinstance(reward, str) else [])):
            view[expression]  # Any mistake is found now.
        size = view.floor.shape
        self.action_space = spaces.Discrete(len(ACTIONS))
        self.observation_space = spaces.Dict(
            floor=spaces.Box(0, 3, size, np.int8),
            position=spaces.MultiDiscrete(list(size)),
            goal=spaces.MultiDiscrete(list(size)),
            values=spaces.Box(-LARGEST_VALUE, LARGEST_VALUE, (len(observe),), np.float32),
        )

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each possible action. With no choice it is only `go`: on with what it is doing."""
        possible = self._turn.possible if self._turn else ("go",)
        return np.array([action in possible for action in ACTIONS], dtype=np.int8)

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        if seed is not None or not self._was_reset:
            self.run = self._new_run(
                seed=int(self.np_random.integers(2**63)) if seed is None else seed
            )
            self._was_reset = True
        elif self.run.ends_round or self.run.record["step"] > 0:
            while not self.run.ends_round:
                self.run.step()
            self.run.step()
        return self._observe(), {"action_mask": self.action_masks(), "record": self.run.record}

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, Info]:
        """An impossible action counts as `go`, and the info says so."""
        if not self.action_space.contains(action):
            raise ValueError(f"an action is from 0 to {len(ACTIONS) - 1}, not {action!r}")
        if self.run.ends_round:
            raise gymnasium.error.ResetNeeded("the round is over")
        was_possible = bool(self.action_masks()[action])
        record = self.run.step({self._waiter: ACTIONS[action] if was_possible else "go"})
        reward = float(self._reward(self.run.view(self._waiter)))
        outcomes = [each["outcome"] for each in record.get("waiters", [])] or [record["outcome"]]
        is_cut_off = "cut_off" in outcomes or (
            record["step"] == self._max_steps and not any(outcomes)
        )
        observation = self._observe()
        info = {"action_mask": self.action_masks(), "was_possible": was_possible, "record": record}
        return observation, reward, self.run.ends_round and not is_cut_off, is_cut_off, info

    def _observe(self) -> Observation:
        self._turn = self.run.turn(self._waiter)
        view = self._turn or self.run.view(self._waiter)
        values = np.nan_to_num([view[each] for each in self._observed], posinf=0, neginf=0)
        return {
            "floor": view.floor,
            "position": np.array(view.position),
            "goal": np.array(view.goal or view.position),
            "values": np.clip(values, -LARGEST_VALUE, LARGEST_VALUE).astype(np.float32),
        }


gymnasium.register("RobotWaiter-v0", entry_point="robot_waiter.gym:WaiterEnv")
