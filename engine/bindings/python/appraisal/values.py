"""What a program tells an engine, and is told in return.

Half-lives are in seconds, and above 0. A custom function may read its engine, but not change it.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple, get_args

GoalKind = Literal["achievement", "maintenance"]
"""The first is settled by its first outcome, until set_likelihood reopens it; the second never."""

LikingSource = Literal["events", "groups", "other"]
"""Deeds of one defined kind; what the agent's groups think of the other's; and all the rest."""

DecayFunction = Callable[[float, float], float]
"""(distance, seconds): what is left, in 0..1, of an emotion's distance from its baseline."""

RelationFunction = Callable[[int, int, float, float], float]
"""(owner, cause, liking, desirability): the owner's new liking for the cause, in -1..1."""

LikelihoodFunction = Callable[[int], float]
"""(owner): a goal's likelihood, in 0..1, whatever the belief says."""


class Pad(NamedTuple):
    """Each axis runs from -1 to 1."""

    pleasure: float = 0
    arousal: float = 0
    dominance: float = 0


# Generated from the headers by engine/bindings/generate.py. Do not edit.
Emotion = Literal[
    "joy",
    "distress",
    "hope",
    "fear",
    "satisfaction",
    "fear_confirmed",
    "relief",
    "disappointment",
    "gratification",
    "remorse",
    "happy_for",
    "resentment",
    "pity",
    "gloating",
    "gratitude",
    "anger",
    "admiration",
    "reproach",
    "pride",
    "shame",
    "surprise",
    "envy",
    "regret",
]


@dataclass(frozen=True, kw_only=True)
class Settings:
    """See also game_settings and paper_settings."""

    decay: Literal["exponential", "linear"] = "exponential"
    """exponential: distance * decay_factor ^ seconds, with a factor in 0..1.

    linear: distance - decay_factor * seconds, with a factor of 0 or more."""
    decay_factor: float = 0.8
    """The share left after a second, 0..1; if linear, what is lost in one."""
    relations: Literal["fixed", "additive", "diminishing"] = "fixed"
    """What a deed does to the liking for its cause.

    fixed: The liking stays as it is.

    additive: The deed's desirability is added.

    diminishing: Each favour adds less, and a grave wrong undoes them all."""
    belief_rules: Literal["sensible", "paper"] = "sensible"
    """How a belief moves a likelihood, and what follows from that.

    sensible: GAMYGDALA's, corrected where they give absurd feelings.

    paper: GAMYGDALA's, exactly."""
    pad: Literal["paper", "balanced"] = "balanced"
    """How several emotions combine in PAD. The balanced way suits faces.

    paper: As in GAMYGDALA: the most positive emotion dominates.

    balanced: Treats both signs alike, and is continuous as an emotion fades."""
    attribution: bool = False
    """Also raise pride, shame, admiration and reproach."""
    mood_half_life: float = 60
    """In seconds, above 0."""
    memory: int = 0
    """How many events each agent remembers, 0..64."""
    memory_half_life: float = 600
    """In seconds, above 0."""
    habituation: float = 0.75
    """0..1: the factor by which each recent event dulls the next of the same kind, subject and
    cause."""
    stranger_liking: float = 0.2
    """-1..1: of a witness for a subject that it has no relation to."""
    half_lives: Mapping[Emotion, float] = field(default_factory=dict)
    """For these emotions, in place of any other decay."""
    liking_half_life: float | None = None
    """Above 0: unpinned likings fade to the groups' or 0."""
    max_relations: int = 0
    """How many an agent keeps besides its pinned ones; 0 for any number."""
    custom_decay: DecayFunction | None = None
    """If set, in place of `decay`."""
    custom_relations: RelationFunction | None = None
    """If set, in place of `relations`."""


# End of the generated part.

EMOTIONS: tuple[Emotion, ...] = get_args(Emotion)
"""In the order of the columns of Engine.read_emotions."""


def game_settings(**changes: Any) -> Settings:
    """Where to start in a game, with any changes to the fields of Settings."""
    return replace(Settings(relations="diminishing", attribution=True, memory=16), **changes)


def paper_settings(**changes: Any) -> Settings:
    """For repeating research: GAMYGDALA's published beliefs and PAD, with any changes."""
    return replace(Settings(belief_rules="paper", pad="paper"), **changes)


@dataclass(frozen=True)
class Goal:
    """A definition, with the fields that Engine.create_goal describes."""

    name: str = ""
    utility: float = 0
    kind: GoalKind = "achievement"
    prior: float | None = None
    likelihood_decay: float = 0
    likelihood_half_life: float | None = None
    custom_likelihood: LikelihoodFunction | None = None


@dataclass(frozen=True)
class Temperament:
    """How an agent tends to feel. Only an agent that has one has a mood."""

    resting_mood: Pad = field(default_factory=Pad)
    reactivity: float = 1
    """0..2. Above 1 it sharpens the unpleasant emotions, and dulls the pleasant."""


@dataclass(frozen=True)
class EventKind:
    """A definition, with the fields that Engine.define_kind describes."""

    name: str = ""
    desirability: float = 0
    lasts: float = 0
    stacks: int = 1


@dataclass(frozen=True)
class Event:
    """What Engine.happen returns. Keep it, and tell it at any later time."""

    id: int
    subject: int
    desirability: float
    expected: float = 0
    cause: int | None = None
    kind: int = 0
    already_felt: bool = False
    probability: float | None = None
    sacrifice: float | None = None
    intent: float = 1
    chosen: bool = False
    rival: int | None = None
    rival_gain: float = 0
    time: float = 0
    """The Engine.time at which it happened."""


@dataclass(frozen=True)
class Memory:
    """An event that an agent underwent, saw or was told of."""

    event: Event
    teller: int | None
    emotion: Emotion | None
    """The strongest that it raised."""
    intensity: float
    """Of that emotion, at the time."""
    age: float
    freshness: float
    """0..1. It halves in each memory_half_life, or in its kind's lasts if that is longer."""


@dataclass(frozen=True)
class MoraleReason:
    """The events of one kind and subject that weigh on an agent."""

    kind: int
    subject: int | None
    """The agent itself, or one whom it likes. None if that one has been removed."""
    count: int
    value: float
    """Their part of the morale, together."""
    time_left: float
    """Until the last of them stops weighing."""


@dataclass(frozen=True)
class MoraleCrossing:
    """An agent whose morale has crossed a level, or several."""

    agent: int
    user_data: int
    morale: float
    band: int
    """The number of levels that the morale is at or above."""
    previous_band: int
    """That of its last report, or at first that of a morale of 0."""


@dataclass(frozen=True)
class LikingReason:
    """A part of a liking. Only events have a kind and a count; else both are 0."""

    source: LikingSource
    kind: int
    count: int
    value: float


@dataclass(frozen=True)
class Record:
    """One emotion that was raised, and why."""

    agent: int
    emotion: Emotion
    intensity: float
    """How much was added, before any cap."""
    owner: int
    """The goal's owner or the event's subject."""
    cause: int | None
    toward: int | None
    goal: int | None
    """None unless a belief raised it."""
    event: int | None
    """None unless an event raised it."""
    delta: float
    """The change in the goal's likelihood, or the event's net worth, -1..1."""
    habituation: float
    """0..1: the factor by which like events had dulled this one."""
