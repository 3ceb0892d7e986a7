"""The script that fills the bank can be stopped and started, and adds nothing twice."""

import importlib.util
import json
from collections import Counter
from pathlib import Path

import pytest

from solitaire_widget.teaching.puzzles.puzzle import from_line


@pytest.fixture
def script(tmp_path):
    spec = importlib.util.spec_from_file_location(
        "mine", Path(__file__).parents[1] / "scripts/mine_puzzles.py"
    )
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.COURSE, module.NEXT_DEALS = tmp_path, tmp_path / "mined.json"
    (tmp_path / "pyramid").mkdir()
    return module


def test_two_short_runs_find_what_one_long_run_does_and_a_rerun_adds_nothing(script, capsys):
    path = script.COURSE / "pyramid" / "puzzles.jsonl"
    script.MOST_GUESSED = 1  # What is passed over for that may be taken by a later run.

    def run(deals):
        script.main(["pyramid", "--deals", str(deals), "--seconds", "inf"])
        return path.read_text("utf-8") if path.exists() else ""

    half, whole = run(3), run(5)
    assert half and half != whole and all(map(from_line, whole.splitlines()))
    assert list(json.loads(script.NEXT_DEALS.read_text()).values()) == [8]
    deals = Counter(line.partition(":")[0] for line in capsys.readouterr().out.splitlines())
    assert max(deals.values()) == 2
    script.NEXT_DEALS.unlink()
    assert run(8) == whole
    script.NEXT_DEALS.unlink()
    path.unlink()
    assert run(8) == whole


@pytest.mark.parametrize(("share", "taken"), [(0.6, False), (1, True)])
def test_a_theme_does_not_begin_with_a_choice_that_drawing_solves(script, share, taken):
    script.MOST_GUESSED = share
    script.main(["pyramid", "--deals", "1", "--theme", "pyramid/last-partner"])
    first = (script.COURSE / "pyramid" / "puzzles.jsonl").read_text("utf-8").splitlines()[0]
    assert ("draw" in from_line(first).answers) == taken


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["chess"], "no game called"),
        (["pyramid", "passes"], "a name and a value"),
        (["pyramid", "--theme", "links/count"], "no theme called"),
    ],
)
def test_bad_arguments_are_refused_and_no_deal_is_marked_done(script, capsys, arguments, words):
    with pytest.raises(SystemExit):
        script.main(arguments)
    assert words in capsys.readouterr().err and not script.NEXT_DEALS.exists()
