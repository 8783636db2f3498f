"""Fits the learner's parameters to ratings of its fear, and plots the fit.

The ratings here are made up: the fear of a learner whose parameters are known, with noise.
To fit real ones, put them in place of those. usage: python fit.py PICTURE.png
"""

import sys

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray
from scipy.optimize import least_squares

import robot_waiter as rw

TRUE = {"rate": 0.3, "extinction": 0.2, "discount": 0.7}
NOISE = 0.05

# What the raters saw. Every candidate retraces it, whichever way it would rather go.
TRACE = rw.Run("wet-floor").play(rounds=16)


def fear(parameters: NDArray[np.float64]) -> NDArray[np.float64]:
    settings = {f"parameter.{name}": value for name, value in zip(TRUE, parameters, strict=True)}
    records = rw.Run("wet-floor", settings).follow(TRACE)
    return np.array([each["feelings"]["waiter"]["emotions"].get("fear", 0) for each in records])


ratings = fear(np.array(list(TRUE.values())))
ratings += np.random.default_rng(1).normal(0, NOISE, len(ratings))

# Emotions have about seven digits, so the default step for a gradient would be too small.
fit = least_squares(lambda x: fear(x) - ratings, [0.5, 0.5, 0.5], bounds=(0.01, 1), diff_step=1e-3)
variance = 2 * fit.cost / (len(ratings) - len(TRUE))
errors = np.sqrt(variance * np.diag(np.linalg.inv(fit.jac.T @ fit.jac)))
for (name, true), value, error in zip(TRUE.items(), fit.x, errors, strict=True):
    print(f"{name}: {value:.3f} ± {1.96 * error:.3f}, truly {true}")

figure = Figure(figsize=(9, 3), layout="constrained")
axes = figure.subplots()
axes.plot(ratings, ".", color="0.6", label="made-up ratings")
axes.plot(fear(fit.x), color="firebrick", label="fitted learner")
starts = [i for i, record in enumerate(TRACE) if record["step"] == 0]
axes.set_xticks(starts, [str(TRACE[i]["round"]) for i in starts])
axes.set(xlabel="Round", ylabel="Fear")
axes.legend()
figure.savefig(sys.argv[1] if len(sys.argv) > 1 else "fit.png")
