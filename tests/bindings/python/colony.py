"""Kinds, morale, groups and reasons."""

import pickle
from enum import IntEnum

import numpy as np
import pytest
from appraisal import (
    Engine,
    EventKind,
    LikingReason,
    MoraleCrossing,
    MoraleReason,
    StaleIdError,
    game_settings,
)


class Kind(IntEnum):
    MEAL = 1
    INSULT = 7


@pytest.fixture
def engine():
    engine = Engine(game_settings(relations="additive"))
    engine.define_kind(Kind.INSULT, "insult", desirability=-0.25, lasts=100, stacks=2)
    engine.define_kind(Kind.MEAL, "meal", desirability=0.125, lasts=100)
    return engine


@pytest.fixture
def ada(engine):
    return engine.create_agent("ada")


@pytest.fixture
def ben(engine):
    return engine.create_agent("ben")


def test_a_kind_comes_back_as_it_was_defined(engine):
    assert engine.kind(Kind.INSULT) == EventKind("insult", -0.25, lasts=100, stacks=2)
    assert (engine.kind(2), engine.kinds()) == (None, list(Kind))
    assert (engine.find_kind("insult"), engine.find_kind("feast")) == (Kind.INSULT, None)


def test_morale_has_reasons_and_crosses_levels(engine, ada, ben):
    engine.set_morale_levels([-0.3, 0.5])
    engine.set_user_data(ada, 9)
    for kind in [Kind.MEAL] + 3 * [Kind.INSULT]:
        engine.happen(ada, kind=kind)
    engine.decay(40)

    later = pickle.loads(pickle.dumps(engine))
    assert later.morale(ada) == -0.375
    assert later.morale_reasons(ada)[0] == MoraleReason(Kind.INSULT, ada, 2, -0.5, time_left=60)
    assert later.morale_levels() == [-0.3, 0.5]
    assert later.read_morale_crossings() == [MoraleCrossing(ada, 9, -0.375, 0, previous_band=1)]
    out = np.ones(2, np.float32)
    assert later.read_morale([ben, ada], out=out) is out
    assert out.tolist() == [0, -0.375]


def test_all_of_a_crowds_crossings_come_in_one_call(engine):
    crowd = engine.create_agents(1000)
    engine.set_morale_levels(np.array([0.1]))
    for agent in crowd:
        engine.happen(agent, kind=Kind.MEAL)
    assert {crossing.agent for crossing in engine.read_morale_crossings()} == set(crowd)
    assert engine.read_morale(crowd).mean() == 0.125


def test_groups_are_among_the_reasons_for_a_liking(engine, ada, ben):
    colony, raiders = engine.create_group("colony"), engine.create_group("raiders")
    engine.join_group(ada, colony)
    engine.join_group(ben, raiders)
    engine.set_group_liking(colony, raiders, -0.5)
    assert (engine.effective_liking(ada, ben), engine.effective_liking(ben, ada)) == (-0.5, None)

    engine.happen(ada, kind=Kind.INSULT, cause=ben)
    engine.add_liking(ada, ben, 0.125)
    assert engine.liking_reasons(ada, ben) == [
        LikingReason("groups", 0, 0, -0.5),
        LikingReason("events", Kind.INSULT, 1, -0.25),
        LikingReason("other", 0, 0, 0.125),
    ]


def test_groups_are_listed_left_and_destroyed(engine, ben):
    colony, raiders = engine.create_group("colony"), engine.create_group("raiders")
    assert (engine.find_group("raiders"), engine.find_group("guild")) == (raiders, None)
    assert [engine.group_name(group) for group in engine.groups()] == ["colony", "raiders"]

    engine.join_group(ben, raiders)
    assert (engine.members(raiders), engine.groups(ben)) == ([ben], [raiders])
    engine.leave_group(ben, raiders)
    assert engine.members(raiders) == []

    engine.set_group_liking(raiders, colony, 0.5)
    assert engine.group_liking(raiders, colony) == 0.5
    assert engine.group_relations(raiders) == [colony]
    engine.remove_group_liking(raiders, colony)
    assert engine.group_liking(raiders, colony) is None

    engine.destroy_group(raiders)
    assert (engine.contains_group(colony), engine.contains_group(raiders)) == (True, False)
    with pytest.raises(StaleIdError):
        engine.join_group(ben, raiders)


def test_the_strongest_memory_fits_its_filter(engine, ada, ben):
    insult = engine.happen(ada, kind=Kind.INSULT, cause=ben)
    engine.decay(5)
    meal = engine.happen(ada, kind=Kind.MEAL)
    assert engine.strongest_memory(ada).event == insult
    for wanted in {"kind": Kind.MEAL}, {"emotion": "joy"}, {"max_age": 1}, {"news_to": ben}:
        assert engine.strongest_memory(ada, **wanted).event == meal
    for wanted in {"subject": ben}, {"cause": ada}:
        assert engine.strongest_memory(ada, **wanted) is None


def test_an_event_keeps_its_time_when_it_is_told(engine, ada, ben):
    engine.decay(5)
    meal = engine.happen(ada, kind=Kind.MEAL)
    engine.decay(2)
    engine.tell(ben, meal)
    assert (engine.memories(ben)[0].event.time, engine.time) == (5, 7)


def test_soothing_takes_a_share_of_one_emotion(engine, ada):
    for emotion in "fear", "anger", "joy":
        engine.feel(ada, emotion, 1)
    engine.soothe(ada, "fear", share=0.75)
    engine.soothe(ada, "anger")
    assert engine.emotions(ada) == {"joy": 1, "fear": 0.25}


def test_a_mistake_changes_nothing(engine, ada):
    before = engine.save()
    for error, mistake in [
        (ValueError, lambda: engine.define_kind(1, stacks=0)),
        (TypeError, lambda: engine.define_kind(1, stacks=1.5)),
        (TypeError, lambda: engine.define_kind(1, stacks=2**32 + 1)),
        (TypeError, lambda: engine.define_kind(-1)),
        (ValueError, lambda: engine.define_kind(1, "a\0b")),
        (ValueError, lambda: engine.create_group("a\0b")),
        (ValueError, lambda: engine.set_morale_levels([0.5, 0])),
        (ValueError, lambda: engine.strongest_memory(ada, emotion="glee")),
        (ValueError, lambda: engine.read_morale([ada], out=np.empty(2, np.float32))),
    ]:
        with pytest.raises(error):
            mistake()
    assert engine.save() == before
