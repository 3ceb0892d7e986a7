"""What all the tests share, which of them each kind of run has, and their order."""

import gc
from pathlib import Path

import pytest

from solitaire_widget.coach.judge import plans, trial
from tests import proofs

TESTS = Path(__file__).parent

# Each of these lists the beginnings of tests' ids.
QUICK = (
    *("engine/", "records/test_reading.py", "records/test_files.py", "records/test_other_games.py"),
    *("test_adding_a_game.py", "test_boundaries.py", "test_words.py"),
)
"""With the conformance tests of each game, these are what `scripts/test --quick` runs."""

OTHER_PYTHONS = (
    # Every module is imported, and the engine gives the same deals and moves.
    *(
        "test_boundaries.py::test_every_module",
        "test_lazy_start.py",
        "test_adding_a_game.py",
        "engine/test_game.py",
    ),
    *("engine/test_klondike.py", "engine/test_numpy_values.py", "solver/test_solver.py"),
    # Files, paths and encodings, and pysol-cards.
    *("records/test_reading.py", "records/test_files.py", "records/test_overwriting.py"),
    *("records/test_foreign.py", "test_copying.py"),
    # anywidget, ipywidgets and traitlets; and a real kernel.
    *("ui/test_session.py", "ui/test_routes.py", "ui/test_saves.py"),
    "test_notebooks.py::test_a_notebook_is_committed_clean_and_runs[11",
    # Jinja and openpyxl; processes, joblib, Dask, pandas and tqdm.
    *("ui/test_handout.py", "teaching/test_class_report.py", "teaching/test_report_files.py"),
    *("coach/test_simulate.py", "coach/test_tournament.py"),
    # Python's syntax trees and audit events, nbconvert, mistune and Beautiful Soup.
    *("site/test_needs.py", "site/test_pages.py", "site/test_links.py", "site/test_boards.py::test_boards"),
)
"""What `scripts/test-pythons` runs: the first case of each. They use what differs between versions."""

FIRST = (
    *("browser/test_jupyterlite.py", "browser/test_faults.py", "browser/test_hosts.py", "browser/"),
    *("test_install.py", "test_notebooks.py", "ui/test_clumsy.py", "site/", "conformance/", "coach/"),
)
"""The longest, so that no core is left with one of them at the end."""


def pytest_configure():
    files = {start.partition("::")[0] for start in (*QUICK, *OTHER_PYTHONS, *FIRST)}
    if missing := sorted(file for file in files if not (TESTS / file).exists()):
        raise pytest.UsageError(f"tests/conftest.py lists tests that are not there: {missing}")


def pytest_ignore_collect(collection_path, config):
    """Saves importing what will not run, which the other Pythons could not even do."""
    part = {"quick": (*QUICK, "conformance/"), "other_pythons": OTHER_PYTHONS}.get(config.option.markexpr)
    if not part:
        return None
    name = collection_path.relative_to(TESTS).as_posix()
    return not any(name.startswith(start) or start.startswith(name) for start in part) or None


def _name(item):
    return item.nodeid.removeprefix("tests/")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    proved, met = config.option.markexpr != "proof" and proofs.are_current(), set()
    for item in items:
        name = _name(item)
        function = name.partition("[")[0]
        if item.get_closest_marker("proof"):
            if proved:
                item.add_marker(pytest.mark.skip("Nothing has changed since it passed. `-m proof` runs it."))
            continue
        if name.startswith(QUICK):
            item.add_marker("quick")
        if name.startswith(OTHER_PYTHONS) and function not in met:
            item.add_marker("other_pythons")
            met.add(function)
    items.sort(key=lambda item: [not _name(item).startswith(start) for start in FIRST])


def pytest_collection_finish():
    # Or the collector would walk all that has been imported, again and again.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def patient_solver(monkeypatch):
    """So that the answer to "Can I still win?" is the same on a slow machine."""
    monkeypatch.setattr("solitaire_widget.ui.screens.play.solver_help._SECONDS", 3600)


@pytest.fixture(autouse=True)
def a_judge_with_no_memory():
    """It remembers by the rules, and some tests give the same rules other parts."""
    for remembering in (plans.seen_after, plans.moves_in, plans._count_unseen, plans._tips_move):
        remembering.cache_clear()
    trial._remembered.clear()
