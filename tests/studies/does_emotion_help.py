"""The study in docs/does-emotion-help.md. It needs the package robot_waiter, pandas and SciPy.

usage: python does_emotion_help.py hidden|counters|tune
"""

import sys

import numpy as np
import pandas as pd
from scipy import stats

import robot_waiter as rw

UNSEEN_SEEDS = 1_000_001


def orders(scenario, settings, **options):
    # A slow waiter that learned its pace would come to promise more time, and so seem to satisfy.
    return pd.DataFrame(rw.experiment(scenario, {"learning_rate": 0} | settings, **options))


def by_run(rows, measure="final_satisfaction"):
    """The rounds of a run are not independent, so each run counts as one value."""
    return rows.groupby("seed")[measure].mean()


def with_interval(values, form="{:.3f} ± {:.3f}"):
    return form.format(values.mean(), stats.sem(values) * stats.t.ppf(0.975, len(values) - 1))


def print_row(*cells):
    print("|", " | ".join(cells), "|")


# Rooms that hide a regime.


def room(board, crates, safe, risky, **more):
    """Each regime is a chance of a spill, and one of help."""
    regimes = {"safe": safe, "risky": risky}
    return {
        "board": board,
        "events": [{"step": step, "add": cell} for step, cell in crates],
        "regimes": [
            {"name": name, "spill_chance": spill, "help_chance": aid}
            for name, (spill, aid) in regimes.items()
        ],
        "customer_patience": 4,
        "switch_chance": 0.02,
    } | more


DOOR = rw.scenario("changing-luck")["board"], [(2, [2, 6])]
HALL = ["W........#.........", "...................", ".........#........T"], [(4, [1, 9])]
TWO_DOORS = (
    ["......#......#......", "W..................T", "......#......#......"],
    [(2, [1, 6]), (2, [1, 13])],
)
WET_DOOR = [row if i != 2 else ".......~......" for i, row in enumerate(DOOR[0])], DOOR[1]

FOR_TUNING = [
    rw.scenario("changing-luck") | {"switch_chance": 0.02},
    room(*HALL, (0.02, 0.02), (0.25, 0.15)),
]
FOR_TESTING = {
    "other odds": room(*HALL, (0.01, 0), (0.4, 0.2), switch_chance=0.03, push_time=3),
    "two doors": room(*TWO_DOORS, (0, 0.01), (0.2, 0.12)),
    "quick changes": room(*DOOR, (0, 0), (0.3, 0.1), switch_chance=0.1),
    "other troubles": room(*WET_DOOR, (0, 0), (0.3, 0.1), slip_chance=0.25),
    "only help changes": room(*DOOR, (0.12, 0), (0.12, 0.3)),
}
ROUNDS = 100
LONGEST_WAIT = 30

# The odds of each sign in the risky regime over the safe one, as in Changing luck but never 0.
EVIDENCE = (
    "took_risk ? (spilled ? 0.3 / 0.02 : 0.7 / 0.98) : "
    "helped ? 0.41 / 0.05 : unanswered ? 0.59 / 0.95 : 1"
)

# Each gives `signal` its next value, from -1 to 1.
SIGNALS = {
    "engine's mood": {"signal": "mood_pleasure"},
    "mean pleasure": {"signal": "signal + rate * (pleasure - signal)"},
    "mean pride": {"signal": "signal + rate * (delivered or lost) * (pride - signal)"},
    "estimator": {
        "prior": "(1 + signal * (elapsed == 1 ? 1 - rate : 1)) / 2",
        "odds": f"prior / (1 - prior) * ({EVIDENCE})",
        "signal": "clamp((odds - 1) / (odds + 1), -0.999, 0.999)",
    },
}


def play(scenario, signal, values, **options):
    """It asks for help, and pushes once it has waited as long as the signal says."""
    mind = {
        "parameters": dict(zip(("if_low", "if_high", "level", "rate"), values, strict=True)),
        "variables": [{"name": name, "next": formula} for name, formula in signal.items()],
        "coping": [
            {"when": "blocked and waited >= (signal < level ? if_low : if_high)", "do": "push"},
            {"when": "blocked", "do": "ask"},
        ],
    }
    # A trait of 0 gives it a mood, and no leaning.
    settings = {"mind": mind, "personality.openness": 0}
    return orders(scenario, settings, rounds=ROUNDS, **options)


def play_fixed(scenario, patience, **options):
    return play(scenario, {"signal": "0"}, (patience, patience, 0, 0), **options)


def tune_signal(signal):
    """Signals differ in scale, so the levels tried are quantiles of each one's own values."""
    waits = [(short, long) for short in (0, 1) for long in (12, LONGEST_WAIT)]
    waits += [(long, short) for short, long in waits]
    candidates = []
    for rate in 0.01, 0.05, 0.2, 0.6:
        seen = play(FOR_TUNING[0], signal, (1, 1, 0, rate), runs=16)["final_variable_signal"]
        levels = seen.quantile([0.1, 0.3, 0.5, 0.7, 0.9])
        candidates += [(*pair, level, rate) for pair in waits for level in levels]

    def score(values):
        return np.mean([by_run(play(one, signal, values, runs=16)) for one in FOR_TUNING])

    return max(candidates, key=score)


def hidden():
    tried = pd.concat(
        play_fixed(one, patience, runs=16).assign(patience=patience)
        for one in FOR_TUNING
        for patience in range(LONGEST_WAIT + 1)
    )
    fixed = tried.groupby("patience")["final_satisfaction"].mean().idxmax()
    by_regime = (
        tried.groupby(["patience", "regime"])["final_satisfaction"].mean().unstack().idxmax()
    )
    tuned = {name: tune_signal(signal) for name, signal in SIGNALS.items()}
    print("fixed", fixed, "oracle", by_regime.to_dict())
    for name, values in tuned.items():
        print(name, np.round(values, 3))

    options = {"runs": 200, "first_seed": UNSEEN_SEEDS}
    print_row("Room", "fixed rule", *tuned, "oracle")
    for title, one in ({"one tuned for": FOR_TUNING[0]} | FOR_TESTING).items():
        base = by_run(play_fixed(one, fixed, **options))
        others = [play(one, SIGNALS[name], values, **options) for name, values in tuned.items()]
        # A fixed rule has no state, so the oracle's rounds are those of the rule for each regime.
        oracle = pd.concat(
            play_fixed(one, patience, **options).query(f"regime == '{regime}'")
            for regime, patience in by_regime.items()
        )
        gains = [by_run(rows) - base for rows in (*others, oracle)]
        print_row(
            title, with_interval(base), *(with_interval(g, "{:+.3f} ± {:.3f}") for g in gains)
        )


# Rooms that hide nothing.

PLAIN_ROOMS = "random", "dining-room", "rush-hour"
NEVER_GIVES_UP = {"parameter.hopeless": 1e9}


def plain(scenario, settings, **options):
    return orders(scenario, {"customer_patience": 3} | settings, rounds=3, **options)


def counters():
    minds = {"classic": {"mind": "classic"}, "clockwork": {"mind": "clockwork"}}
    for personality in "none", "optimist", "worrier", "stoic", "hothead":
        minds[f"coper, {personality}"] = {"mind": "coper", "personality": personality}
    options = {"runs": 4000, "first_seed": UNSEEN_SEEDS}
    print_row("Mind", *PLAIN_ROOMS, "storeroom", "delivered there", "if it may give up")
    for title, mind in minds.items():
        patient = mind | (NEVER_GIVES_UP if title != "classic" else {})
        rows = [plain(name, patient, **options) for name in (*PLAIN_ROOMS, "storeroom")]
        shares = [
            by_run(each, "delivered") for each in (rows[-1], plain("storeroom", mind, **options))
        ]
        print_row(
            title,
            *(with_interval(by_run(each)) for each in rows),
            *(with_interval(100 * share, "{:.0f} ± {:.0f}%") for share in shares),
        )


def tune():
    grids = {
        "coper": {
            "tolerance": [0.05, 0.1, 0.3, 0.5],
            "haste": [0.1, 0.3, 0.6, 0.9],
            "strain": [0.2, 0.5, 0.8],
        },
        "clockwork": {"patience": [0, 1, 3, 6], "haste": [0.75, 1, 1.5, 2], "worth": [6, 10, 16]},
    }
    for mind, grid in grids.items():
        vary = {f"parameter.{name}": values for name, values in grid.items()}
        settings = {"mind": mind} | NEVER_GIVES_UP
        rows = pd.concat(plain(name, settings, runs=500, vary=vary) for name in PLAIN_ROOMS)
        print(mind, rows.groupby(list(vary))["final_satisfaction"].mean().nlargest(3), sep="\n")


{"hidden": hidden, "counters": counters, "tune": tune}[sys.argv[1]]()
