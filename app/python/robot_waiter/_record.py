"""The types of a step's record. docs/files.md and docs/restaurant.md give their meanings."""

from typing import Any, TypedDict


class Choice(TypedDict):
    """What a waiter set out to do. A colleague may then have made it do otherwise."""

    action: str
    way: list[list[int]]


class _Sometimes(TypedDict, total=False):
    variables: dict[str, float]
    mood: dict[str, Any]
    explanation: list[str]


class _Shared(_Sometimes):
    position: list[int] | None
    choice: Choice | None
    pairs: dict[str, float]
    pad: dict[str, float]
    face: str
    shown_face: str
    appraisal: dict[str, Any] | None
    action: str | None
    outcome: str | None


class WaiterRecord(_Shared):
    """One of a restaurant's waiters."""

    name: str
    table: int | None
    likes: dict[str, float]
    emotions: dict[str, float]
    social_face: str | None


class _OfSomeRooms(TypedDict, total=False):
    regime: str
    waiters: list[WaiterRecord]
    impressions: list[dict[str, Any]]


class Record(_Shared, _OfSomeRooms):
    """A line of a JSON trace, with no rounding, and with each waiter's `choice`.

    Outside `waiters`, it is about the first.
    """

    round: int
    step: int
    changes: list[dict[str, Any]]
    blocked: bool
    delivered: bool
    knowledge: dict[str, float]
    feelings: dict[str, Any]
    customer_face: str
