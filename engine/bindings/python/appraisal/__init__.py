"""Say what agents want and what has happened, and read what they feel. It builds on GAMYGDALA.

Agents, goals, groups and kinds of event are integers, emotions are words, times are seconds, and
crowds are NumPy arrays.
"""

from appraisal._engine import Engine, instruction_set, mood_name, temperament_of
from appraisal.errors import LoadError, StaleIdError
from appraisal.values import (
    EMOTIONS,
    Emotion,
    Event,
    EventKind,
    Goal,
    LikingReason,
    Memory,
    MoraleCrossing,
    MoraleReason,
    Pad,
    Record,
    Settings,
    Temperament,
    game_settings,
    paper_settings,
)

__all__ = [
    "EMOTIONS",
    "Emotion",
    "Engine",
    "Event",
    "EventKind",
    "Goal",
    "LikingReason",
    "LoadError",
    "Memory",
    "MoraleCrossing",
    "MoraleReason",
    "Pad",
    "Record",
    "Settings",
    "StaleIdError",
    "Temperament",
    "game_settings",
    "instruction_set",
    "mood_name",
    "paper_settings",
    "temperament_of",
]
