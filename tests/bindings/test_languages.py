"""Each language's own tests, its examples, and what a frame costs in it."""

import statistics
import sys

import pytest
from builds import (
    EVERYWHERE,
    EXAMPLES,
    ROOT,
    SCRATCH,
    examples_in,
    programs,
    python_package,
    run,
)


@pytest.mark.parametrize("where", EVERYWHERE)
@pytest.mark.parametrize("part", ["api", "colony"])
def test_its_own_tests_pass(where, part):
    programs(where).run(part)


@pytest.mark.parametrize("where", EVERYWHERE)
def test_the_village_speaks_as_in_cpp(where):
    [(_, dialogue)] = examples_in("village.md", "cpp")
    assert programs(where).run("village") == dialogue


@pytest.mark.parametrize(
    ("where", "language"),
    [("sanitized c", "c"), ("dotnet", "csharp"), ("mono", "csharp"), ("python", "python")],
)
def test_the_manuals_examples_print_what_it_says(where, language):
    examples = examples_in(f"{language}.md", language)
    assert examples
    for number, (_, output) in enumerate(examples):
        assert programs(where).run(f"example{number}") == output


def test_the_python_package_and_its_examples_type_check():
    sources = [EXAMPLES / "village.py"]
    for number, (code, _) in enumerate(examples_in("python.md", "python")):
        sources.append(SCRATCH / f"example{number}.py")
        sources[-1].write_text(code)
    mypy = sys.executable, "-m", "mypy", "--config-file", ROOT / "pyproject.toml"
    run(*mypy, python_package() / "appraisal", *sources)


@pytest.mark.parametrize("where", ["dotnet", "mono", "python"])
def test_the_towns_frames_give_the_results_of_cpp(where, capsys):
    """The program compares the results. The times are only shown."""
    turns = [line.split() for line in programs(where).run("frames").splitlines()]
    ratio = statistics.median(float(ours) / float(cpp) for ours, cpp in turns)
    with capsys.disabled():
        print(f"\na frame of 10,000 agents in {where} costs {ratio:.2f} of one in C++")
