import copy
import json
import pickle
from pathlib import Path

import numpy as np
import pytest

import robot_waiter as rw

PRINTED = Path(__file__).parents[1] / "playthroughs/printed"

SHUT = {"board": ["Wo.T", ".#.."], "spill_chance": 0, "push_time": 2}


def rounded(value):
    if isinstance(value, dict):
        return {key: rounded(member) for key, member in value.items() if key != "choice"}
    if isinstance(value, list):
        return [rounded(item) for item in value]
    return pytest.approx(value, abs=1e-6) if isinstance(value, float) else value


def printed(name):
    return [json.loads(line) for line in (PRINTED / name).read_text().splitlines()]


def places(trace):
    return [[each["position"] for each in record.get("waiters", [record])] for record in trace]


def test_records_are_the_command_lines_trace():
    assert printed("narrow-door.jsonl") == rounded(rw.Run("narrow-door").play())
    settings = {"personality": "worrier", "expected_time": np.int64(24)}
    assert printed("worrier.jsonl") == rounded(rw.Run("random", settings, seed=2).play())

    run = rw.Run("wet-floor")
    run.step()
    assert printed("wet-floor.jsonl")[1] == rounded(run.explained)


def test_the_types_name_every_key_of_a_record():
    run = rw.Run("full-house", {"mind": "learner", "waiter.1.mind": "coper"})
    record = run.explained
    assert set(record) <= set(rw.Record.__annotations__)
    assert all(set(each) <= set(rw.WaiterRecord.__annotations__) for each in record["waiters"])
    assert rw.Record.__required_keys__ <= set(rw.Run("joy").record)


def test_play_goes_on_from_where_it_stopped():
    run = rw.Run("random")
    assert run.play(2) + run.play() == rw.Run("random").play(3)


def test_scenarios_and_minds_come_from_names_files_or_dictionaries(tmp_path):
    mind = rw.mind("learner")
    mind["parameters"]["rate"] = np.float32(0.5)
    expected = rw.Run("wet-floor", {"parameter.rate": 0.5}).play(3)
    assert rw.Run(rw.scenario("wet-floor") | {"mind": mind}).play(3) == expected

    path = tmp_path / "a, b.json"
    path.write_text("// mine\r\n" + json.dumps(rw.mind(mind)), encoding="utf-8-sig")
    assert rw.Run("Wet_Floor", {"mind": path}).play(3) == expected
    assert rw.Run("wet-floor", {"mind": str(path)}).play(3) == expected


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: rw.Run("nowhere"), "no such file.*wet-floor"),
        (lambda: rw.Run({"board": ["W"]}), "has no table"),
        (lambda: rw.Run("joy", {"spill_chance": 2}), "from 0 to 1"),
        (lambda: rw.Run("joy", {"parameter.x": 2}), "no parameter"),
        (lambda: rw.Run("joy", {"mind": {"cost": "1 +"}}), "the cost, at character"),
        (lambda: rw.Run("joy", seed=-1), "seed must be"),
        (lambda: rw.Run("joy").click((8, 0)), "off the board"),
        (lambda: rw.Run("joy").step("fly"), "unknown action"),
        (lambda: rw.Run("joy").step({1: "go"}), "waiter must be from 0 to 0"),
        (lambda: rw.Run("joy").view()["elapsd"], 'nearest is "elapsed"'),
        (lambda: rw.Run("wet-floor").map("threat"), "no variable per cell"),
    ],
)
def test_a_mistake_is_named(mistake, words):
    with pytest.raises(rw.InputError, match=words):
        mistake()


def test_a_copy_or_a_pickle_goes_on_alike_and_apart():
    run = rw.Run("wet-floor")
    run.play(2)
    run.click((3, 2))
    run.force(["up", "wait"])
    run.click((3, 4), "wet")
    twins = [run.copy(), copy.deepcopy(run), pickle.loads(pickle.dumps(run))]
    other = run.copy()
    other.click((2, 1))

    expected = run.play(3)
    assert all(twin.play(3) == expected for twin in twins)
    assert pickle.loads(pickle.dumps(other)).play(3) == other.play(3) != expected
    assert np.array_equal(twins[2].map("risk"), run.map("risk"))


def test_a_click_shows_in_the_next_step_and_in_the_recording():
    run = rw.Run({"board": ["W..T", "...."]})
    run.click((0, 2))
    run.click((1, 1), "wet")
    assert run.step()["changes"] == [{"add": [0, 2], "by": "user"}, {"wet": [1, 1], "by": "user"}]
    assert run.view().floor.tolist() == [[0, 0, 1, 3], [0, 0, 0, 0]]
    assert np.argwhere(run.slippery).tolist() == [[1, 1]]
    assert run.recording()["clicks"][0] == {"round": 1, "step": 1, "add": [0, 2]}

    run.step("wait")
    with pytest.raises(rw.InputError, match="forced"):
        run.recording()


def test_a_function_is_a_policy_as_the_same_rules_are():
    mind = rw.mind("coper")

    def policy(turn):
        for rule in mind["coping"]:
            if turn[rule["when"]] and rule["do"] in turn.possible:
                return rule["do"]
        return "go"

    ruled = rw.Run("storeroom").play(3)
    played = rw.Run("storeroom", {"mind": mind | {"coping": []}}).play(3, policy=policy)
    assert len({record["action"] for record in ruled}) > 4
    assert [(r["action"], r["pad"]) for r in played] == [(r["action"], r["pad"]) for r in ruled]


def test_a_policy_is_asked_only_for_its_waiters_and_may_fail_without_harm():
    asked = set()
    run = rw.Run("full-house")
    run.play(policy=lambda turn: asked.add(turn.waiter) or "go", waiters=[1, 3])
    assert asked == {1, 3}

    twin = run.copy()
    with pytest.raises(ZeroDivisionError):
        run.play(policy=lambda turn: 1 / 0)
    assert run.play() == twin.play()[1:]


def test_an_impossible_action_changes_nothing_and_a_push_goes_on():
    run = rw.Run(SHUT)
    assert run.turn().possible == ("go", "wait", "push", "ask", "reframe", "give_up")
    with pytest.raises(rw.InputError, match="no way is open"):
        run.step("hurry")
    assert run.step("push")["step"] == 1
    assert run.turn() is None
    assert run.step("wait")["action"] == "push"
    assert places(run.force(["right", "right", "down"])) == [[[0, 1]], [[0, 2]], [[1, 2]]]


def test_forced_actions_give_another_mind_the_same_trajectory():
    trace = rw.Run("storeroom").play(3)
    forced = rw.Run("storeroom", {"mind": "classic"}).force(record["action"] for record in trace)
    assert (
        places(forced) == places(trace) != places(rw.Run("storeroom", {"mind": "classic"}).play(3))
    )


@pytest.mark.parametrize(
    ("scenario", "leader", "follower"),
    [
        ("wet-floor", "learner", "classic"),
        ("wet-floor", "classic", "learner"),
        ("full-house", "coper", "classic"),
    ],
)
def test_following_retraces_the_route_too(scenario, leader, follower):
    rounds = 10 if scenario == "wet-floor" else 2
    trace = rw.Run(scenario, {"mind": leader}).play(rounds)
    assert places(rw.Run(scenario, {"mind": follower}).follow(trace)) == places(trace)
    with pytest.raises(rw.InputError, match="cannot"):
        rw.Run(scenario, seed=2).follow(trace)


def test_following_gets_past_a_last_move_that_the_trace_does_not_show():
    trace = rw.Run("full-house", seed=4).play(2)
    assert places(rw.Run("full-house", {"mind": "learner"}, seed=4).follow(trace)) == places(trace)


def test_a_follower_foresees_the_route_that_it_is_led_along():
    trace = rw.Run("wet-floor", {"mind": "classic"}).play(4)
    bold, wary = (rw.Run("wet-floor", {"parameter.caution": c}).follow(trace) for c in (0, 20))
    assert [record["variables"] for record in bold] == [record["variables"] for record in wary]
    assert max(record["variables"]["threat"] for record in wary) > 0.5


@pytest.mark.parametrize("scenario", ["wet-floor", "storeroom", "full-house"])
@pytest.mark.parametrize("has_ways", [True, False])
def test_following_repeats_the_clicks_also_of_a_trace_without_ways(scenario, has_ways):
    run = rw.Run(scenario)
    trace = run.force(["go"])
    run.click((0, 4), "wet")
    run.click((0, 5))
    trace += run.play(2)
    assert any(change.get("by") == "user" for change in trace[2]["changes"])
    given = copy.deepcopy(trace)
    if not has_ways:
        for record in given:
            for each in [record, *record.get("waiters", [])]:
                del each["choice"]
    assert places(rw.Run(scenario).follow(given)) == places(trace)


def test_an_action_after_the_end_of_a_round_is_refused_and_not_dropped():
    run = rw.Run("wet-floor")
    last = run.play()[-1]
    with pytest.raises(rw.InputError, match="the round is over"):
        run.step("up")
    assert run.record == last


def test_an_argument_of_the_wrong_type_is_named():
    with pytest.raises(TypeError, match="settings take a dictionary"):
        rw.Run("wet-floor", 1)
    with pytest.raises(TypeError, match="seed takes an int"):
        rw.Run("wet-floor", seed=1e2)


def test_a_position_can_index_a_map():
    run = rw.Run("wet-floor")
    assert run.map("risk")[0, 0] == 0
    position = tuple(run.play()[-1]["position"])
    assert run.map("risk")[position] == 0.4


def test_a_result_that_is_not_finite_warns_once():
    with pytest.warns(RuntimeWarning, match="step 1: the formula for joy") as caught:
        rw.Run("joy", {"formula.joy": "1 / 0"}).play()
    assert len(caught) == 1
