"""The package robot_waiter, as pip installs it. Its own tests are in tests/python."""

import sys

import pytest
from builds import ROOT, SCRATCH, examples_in, python_package, run

EXAMPLES = examples_in("laboratory.md", "python")


def python(*arguments):
    return run(sys.executable, *arguments, PYTHONPATH=python_package())


def test_its_own_tests_pass():
    python("-m", "pytest", "-p", "no:cacheprovider", ROOT / "tests/python")


@pytest.mark.parametrize("number", range(len(EXAMPLES)))
def test_the_manuals_examples_print_what_it_says(number):
    code, output = EXAMPLES[number]
    assert python("-c", code) == output


def test_the_package_and_its_example_type_check():
    options = "--config-file", ROOT / "pyproject.toml", "--cache-dir", SCRATCH / "mypy"
    sources = python_package() / "robot_waiter", ROOT / "app/python/examples/fit.py"
    run(sys.executable, "-m", "mypy", *options, *sources)
