import subprocess
import sys
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from distributed import Client, LocalCluster

import robot_waiter as rw

ROOT = Path(__file__).parents[2]


def assert_as_printed(columns, name):
    ours = pd.DataFrame(columns).dropna(axis="columns", how="all")
    theirs = pd.read_csv(ROOT / "tests/playthroughs/printed" / name)
    assert list(columns) == list(theirs)
    theirs = theirs.dropna(axis="columns", how="all")
    pd.testing.assert_frame_equal(ours, theirs, check_dtype=False, atol=1e-6)


def test_rounds_are_the_command_lines_rows():
    vary = {"personality": ["none", "optimist"], "chance.add": np.array([0.2, 0.4])}
    assert_as_printed(
        rw.experiment("random", {"expected_time": 40}, runs=3, rounds=2, vary=vary),
        "experiment.csv",
    )
    assert_as_printed(rw.experiment("narrow-door", runs=2, rounds=2), "restaurant-experiment.csv")
    vary = {"mind": ["coper", "learner"]}
    assert_as_printed(
        rw.experiment("changing-luck", {"switch_chance": 0.5}, runs=2, rounds=3, vary=vary),
        "learning-experiment.csv",
    )


def test_steps_are_the_command_lines_trace():
    columns = rw.experiment("full-house", runs=1, by="step")
    assert set(columns.pop("seed")) == {1}
    assert columns["blocked"].dtype == bool
    assert_as_printed(columns, "full-house.csv")


def test_minds_with_different_variables_share_columns():
    counter = {"name": "counter", "variables": [{"name": "n", "next": "n + 1"}]}
    vary = {"mind": ["classic", counter]}
    steps = pd.DataFrame(rw.experiment("joy", runs=1, by="step", vary=vary))
    assert steps[steps["mind"] == "counter"]["variable_n"].tolist() == list(range(15))
    assert steps[steps["mind"] == "classic"]["variable_n"].isna().all()


def conduct(executor, folder):
    (folder / "mind.json").write_text('{"coping": [{"when": "random < 0.1", "do": "hurry"}]}')
    vary = {"mind": ["learner", folder / "mind.json"], "slip_chance": [0.2, 0.9]}
    return pd.DataFrame(rw.experiment("wet-floor", runs=25, rounds=4, vary=vary, executor=executor))


@pytest.fixture
def on_one_thread(tmp_path):
    with ThreadPoolExecutor(1) as executor:
        rows = conduct(executor, tmp_path)
    assert len(rows) == 400
    return rows


def test_processes_give_the_rows_of_one_thread(on_one_thread, tmp_path):
    with ProcessPoolExecutor(2, get_context("spawn")) as executor:
        assert conduct(executor, tmp_path).equals(on_one_thread)


def test_a_dask_cluster_gives_the_rows_of_one_thread(on_one_thread, tmp_path):
    options = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": None}
    with (
        LocalCluster(host="127.0.0.1", local_directory=tmp_path, **options) as cluster,
        Client(cluster) as client,
    ):
        assert conduct(client.get_executor(), tmp_path).equals(on_one_thread)


def test_other_threads_run_during_a_job():
    """No thread is ever made to give way, so this one can run only if the job lets go."""
    design = rw._native.Design(("random", None), {}, [], [], 1, 1, 5000, 1000)
    done = []
    job = threading.Thread(target=lambda: done.append(design.rows(0, 1, False)))
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        job.start()
        was_done = bool(done)
        job.join()
    finally:
        sys.setswitchinterval(usual)
    assert done
    assert not was_done


def test_the_last_seeds_keep_every_digit():
    assert rw.experiment("joy", runs=2, first_seed=2**64 - 2)["seed"].tolist() == [
        2**64 - 2,
        2**64 - 1,
    ]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"runs": 0}, "runs must be"),
        ({"by": "order"}, "by must be"),
        ({"vary": {"spill_chance": []}}, "no values"),
        ({"vary": {"spill_chance": [0, 0.0]}}, "given twice"),
        ({"vary": {"parameter.nope": [1, 2]}}, "no parameter"),
        ({"vary": {"mind": [{"name": "a"}, {"name": "a", "cost": 1}]}}, "different names"),
    ],
)
def test_a_mistake_is_named(options, words):
    with pytest.raises(rw.InputError, match=words):
        rw.experiment("joy", **{"runs": 1} | options)


def test_a_result_that_is_not_finite_warns_once():
    with pytest.warns(RuntimeWarning, match="seed 1, round 1, step 1") as caught:
        rw.experiment("joy", {"formula.joy": "1 / 0"}, runs=100)
    assert len(caught) == 1


def test_the_example_recovers_known_parameters_and_plots_the_fit(tmp_path):
    command = [sys.executable, ROOT / "app/python/examples/fit.py", tmp_path / "fit.png"]
    lines = subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines()
    assert len(lines) == 3
    for line in lines:
        _, found, _, _, _, true = line.replace(",", "").split()
        assert float(found) == pytest.approx(float(true), abs=0.04)
    assert (tmp_path / "fit.png").read_bytes().startswith(b"\x89PNG")
