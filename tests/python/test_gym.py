import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

import robot_waiter as rw
from robot_waiter.gym import WaiterEnv

GO = rw.ACTIONS.index("go")


def finish_round(env):
    rewards = []
    while not env.run.ends_round:
        observation, reward, terminated, truncated, _ = env.step(GO)
        rewards.append(reward)
    return observation, rewards, terminated, truncated


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("scenario", ["storeroom", "wet-floor", "full-house"])
def test_it_passes_gymnasiums_checks(scenario):
    check_env(gymnasium.make("RobotWaiter-v0", scenario=scenario).unwrapped)


@pytest.mark.parametrize(("scenario", "waiter"), [("rush-hour", 0), ("full-house", 2)])
def test_the_mask_allows_just_what_the_next_step_takes(scenario, waiter):
    env = WaiterEnv(scenario, waiter=waiter)
    env.action_space.seed(1)
    _, info = env.reset(seed=1)
    refused = 0
    for _ in range(150):
        for action, is_allowed in zip(rw.ACTIONS, info["action_mask"], strict=True):
            if env.run.turn(waiter) and not is_allowed:
                refused += 1
                with pytest.raises(rw.InputError):
                    env.run.copy().step({waiter: action})
        observation, _, *ended, info = env.step(env.action_space.sample(info["action_mask"]))
        assert info["was_possible"]
        assert observation in env.observation_space
        if any(ended):
            _, info = env.reset()
    assert refused > 100


def test_emotions_can_be_observed_and_rewarded_and_learning_lasts():
    env = WaiterEnv("wet-floor", observe=["round", "confidence"], reward="-fear")
    env.reset(seed=1)
    assert sum(finish_round(env)[1]) == 0
    observation, _ = env.reset()
    assert observation["values"] == pytest.approx([2, 0.36])
    assert sum(finish_round(env)[1]) < -1
    assert env.reset(seed=1)[0]["values"] == pytest.approx([1, 0.4])


def test_the_step_limit_truncates_and_a_delivery_terminates():
    for max_steps, ending in (5, (False, True)), (14, (True, False)):
        env = WaiterEnv("joy", max_steps=max_steps)
        env.reset(seed=1)
        assert finish_round(env)[2:] == ending


def test_an_impossible_action_counts_as_go():
    env = WaiterEnv("joy")
    env.reset(seed=1)
    info = env.step(rw.ACTIONS.index("barge"))[-1]
    assert (info["was_possible"], info["record"]["action"]) == (False, "go")


def test_a_reset_within_a_round_keeps_what_was_learned():
    env = WaiterEnv("wet-floor")
    env.reset(seed=1)
    env.step(0)
    record = env.reset()[1]["record"]
    assert (record["round"], record["step"]) == (2, 0)
    assert env.run.map("risk").max() > 0
    assert env.reset()[1]["record"] == record
