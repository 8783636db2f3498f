"""Scenarios, minds and settings as users give them, in the form that the native module takes."""

import json
import numbers
import operator
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias, cast

try:
    import robot_waiter._native as native
except ModuleNotFoundError as missing:
    raise ImportError(
        "robot_waiter was installed without fmt, nlohmann-json or utfcpp, which its build needs. "
        "On Debian: apt install libfmt-dev nlohmann-json3-dev libutfcpp-dev. "
        "Then install it again, with pip's --force-reinstall and --no-cache-dir."
    ) from missing

__all__ = ["native"]

InputError = native.InputError

SCENARIOS = tuple(native.scenario_names())
MINDS = tuple(native.mind_names())

MAX_SEED = 2**64 - 1
MAX_COUNT = 10**9
MAX_DOCUMENT_BYTES = 16 * 2**20

# A built-in name, a path, or what such a file would hold.
Source: TypeAlias = str | os.PathLike[str] | Mapping[str, Any]
SettingValue: TypeAlias = float | Source
Settings: TypeAlias = Mapping[str, SettingValue]

# A name for messages, and JSON; or a built-in name, and None.
Document: TypeAlias = tuple[str, bytes | None]


def whole(name: str, value: int, low: int, high: int) -> int:
    if not hasattr(value, "__index__"):
        raise TypeError(f"{name} takes an int, not {value!r}")
    number = operator.index(value)
    if not low <= number <= high:
        raise InputError(f"{name} must be from {low} to {high}, not {number}")
    return number


def _plain(value: Any) -> Any:
    """Lets JSON take NumPy's numbers and arrays."""
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"a scenario or a mind cannot hold a {type(value).__name__}")


def document(source: Source, built_in: tuple[str, ...], noun: str) -> Document:
    if isinstance(source, Mapping):
        name = str(source.get("name") or noun)
        try:
            return name, json.dumps(dict(source), default=_plain, allow_nan=False).encode()
        except ValueError as error:
            raise InputError(f"{name}: {error}") from error
    if isinstance(source, str) and (native.is_among(source, built_in) or not Path(source).exists()):
        return source, None
    with Path(source).open("rb") as file:
        # One byte more is enough for a refusal.
        return os.fspath(source), file.read(MAX_DOCUMENT_BYTES + 1)


def scenario(source: Source) -> dict[str, Any]:
    """A scenario, checked, as a dictionary that you can change and pass on."""
    return cast(dict[str, Any], native.scenario(document(source, SCENARIOS, "scenario")))


def mind(source: Source) -> dict[str, Any]:
    """A mind, checked, as a dictionary that you can change and pass on."""
    return cast(dict[str, Any], native.mind(document(source, MINDS, "mind")))


class SettingWriter:
    """Writes values as the command line has them. A mind becomes a label, with its document."""

    def __init__(self) -> None:
        self.minds: dict[str, Document] = {}

    def text(self, name: str, value: SettingValue) -> str:
        if native.names_a_mind(name):
            label = f"mind {len(self.minds) + 1}"
            self.minds[label] = document(cast(Source, value), MINDS, label)
            return label
        if isinstance(value, str):
            return value
        if isinstance(value, numbers.Real):
            return repr(float(value))
        raise TypeError(f"{name} takes a number or a word, not a {type(value).__name__}")

    def assignments(self, settings: Settings | None) -> tuple[str, ...]:
        if not isinstance(settings, Mapping | None):
            raise TypeError(f"settings take a dictionary, not {settings!r}")
        return tuple(f"{name}={self.text(name, value)}" for name, value in (settings or {}).items())


@dataclass(frozen=True)
class Inputs:
    """All that was read from files, so that another process or machine needs none of them."""

    scenario: Document
    minds: tuple[tuple[str, Document], ...]
    settings: tuple[str, ...]
    max_steps: int

    @classmethod
    def of(
        cls, source: Source, settings: Settings | None, max_steps: int, writer: SettingWriter
    ) -> "Inputs":
        assignments = writer.assignments(settings)
        return cls(
            document(source, SCENARIOS, "scenario"),
            tuple(writer.minds.items()),
            assignments,
            whole("max_steps", max_steps, 1, MAX_COUNT),
        )
