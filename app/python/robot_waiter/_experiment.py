"""Many runs, as NumPy columns."""

import functools
import os
import warnings
from collections.abc import Iterable, Mapping
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from robot_waiter._documents import (
    MAX_COUNT,
    MAX_SEED,
    InputError,
    Inputs,
    Settings,
    SettingValue,
    SettingWriter,
    Source,
    native,
    whole,
)

Columns: TypeAlias = dict[str, NDArray[Any]]

# Enough work to dwarf the cost of handing it over, and little enough for Ctrl-C to be prompt.
MOST_ROUNDS_A_JOB = 2000
LEAST_JOBS = 32


@dataclass(frozen=True)
class Request:
    """What a worker needs. It is small, and can be pickled."""

    inputs: Inputs
    varied: tuple[str, ...]
    runs: int
    first_seed: int
    rounds: int
    by_step: bool


@functools.lru_cache(maxsize=4)
def design_of(request: Request) -> native.Design:
    inputs = request.inputs
    return native.Design(
        inputs.scenario,
        dict(inputs.minds),
        inputs.settings,
        request.varied,
        request.runs,
        request.first_seed,
        request.rounds,
        inputs.max_steps,
    )


def run_job(request: Request, first: int, end: int) -> tuple[dict[str, Any], list[str]]:
    return design_of(request).rows(first, end, request.by_step)


def experiment(
    scenario: Source,
    settings: Settings | None = None,
    *,
    runs: int,
    vary: Mapping[str, Iterable[SettingValue]] | None = None,
    rounds: int = 1,
    first_seed: int = 1,
    max_steps: int = 1000,
    by: Literal["round", "step"] = "round",
    executor: Executor | None = None,
) -> Columns:
    """Runs the same seeds for each combination of `vary`, and returns columns for a DataFrame.

    By round they are those of `robot-waiter-cli experiment`, and by step those of a CSV trace,
    after the varied settings and the seed. A missing number is NaN, and a missing word None.
    The rows are the same with any executor. The default is a thread for each core.
    """
    if by not in ("round", "step"):
        raise InputError(f'by must be "round" or "step", not {by!r}')
    writer = SettingWriter()
    varied = tuple(_axis(name, values, writer) for name, values in (vary or {}).items())
    request = Request(
        Inputs.of(scenario, settings, max_steps, writer),
        varied,
        whole("runs", runs, 1, 10**12),
        whole("first_seed", first_seed, 0, MAX_SEED),
        whole("rounds", rounds, 1, MAX_COUNT),
        by == "step",
    )
    if executor is None:
        with ThreadPoolExecutor(_core_count()) as threads:
            columns = _conduct(request, threads)
    else:
        columns = _conduct(request, executor)
    return _varied_columns(request, list(vary or {}), columns.pop("combination")) | columns


def _core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _axis(name: str, values: Iterable[SettingValue], writer: SettingWriter) -> str:
    if isinstance(values, str | Mapping) or not isinstance(values, Iterable):
        raise TypeError(f"vary takes a list of values for {name}")
    texts = [writer.text(name, value) for value in values]
    if not texts:
        raise InputError(f"vary has no values for {name}")
    titles = [writer.minds[text][0] for text in texts if text in writer.minds]
    if len(set(titles)) < len(titles):
        raise InputError(f"the minds of {name} need different names, to tell their rows apart")
    return f"{name}={','.join(texts)}"


def _conduct(request: Request, executor: Executor) -> Columns:
    count = design_of(request).combination_count() * request.runs
    size = max(1, min(MOST_ROUNDS_A_JOB // request.rounds, count // LEAST_JOBS))
    jobs = [
        executor.submit(run_job, request, first, min(first + size, count))
        for first in range(0, count, size)
    ]
    try:
        results = [job.result() for job in jobs]
    finally:
        for job in jobs:
            job.cancel()

    # Each fault is told once, with the first seed and step at which it arose.
    faults: dict[str, str] = {}
    for text in (text for _, texts in results for text in texts):
        faults.setdefault(text.partition(": ")[2], text)
    for text in faults.values():
        warnings.warn(text, RuntimeWarning, stacklevel=3)

    parts = [columns for columns, _ in results]
    return {name: _joined([part.pop(name) for part in parts]) for name in list(parts[0])}


def _joined(parts: list[Any]) -> NDArray[Any]:
    if isinstance(parts[0], tuple):
        parts = [np.array([w or None for w in words], dtype=object)[at] for words, at in parts]
    column = np.concatenate(parts)
    if column.dtype == np.uint8:
        return column.view(np.bool_)
    # Signed numbers are the safer to subtract. Only a seed can be too large for them.
    return column.view(np.int64) if column.dtype == np.uint64 and column.max() < 2**63 else column


def _varied_columns(request: Request, names: list[str], combinations: NDArray[Any]) -> Columns:
    design, minds = design_of(request), dict(request.inputs.minds)
    grid = [design.values_of(each) for each in range(design.combination_count())]
    columns = {}
    for name, values in zip(names, zip(*grid, strict=True), strict=True):
        if native.names_a_mind(name):
            values = tuple(minds[str(label)][0] for label in values)
        are_numbers = all(isinstance(value, float) for value in values)
        columns[name] = np.array(values, dtype=float if are_numbers else object)[combinations]
    return columns
