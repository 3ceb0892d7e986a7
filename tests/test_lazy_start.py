"""A first board imports and builds only what it needs, and programs cannot tell."""

import subprocess
import sys
from inspect import isfunction
from typing import get_type_hints

import pytest

import solitaire_widget as sw
from tests.support import ROOT


@pytest.mark.parametrize("name", ["companion", "daily", "home", "lesson", "play", "puzzles", "replay"])
def test_a_boards_function_has_types_that_resolve(name):
    assert get_type_hints(getattr(sw, name))["return"] is sw.Board


@pytest.mark.parametrize("name", [name for name in sw.__all__ if isfunction(getattr(sw, name))])
def test_every_public_function_has_types_that_resolve(name):
    assert "return" in get_type_hints(getattr(sw, name))


def test_other_types_resolve():
    assert get_type_hints(sw.lesson)["lesson"] == str | sw.Lesson
    assert get_type_hints(sw.picture)["game"] == sw.Game | sw.Step
    assert get_type_hints(sw.Lesson.check)["return"].__name__ == "CheckReport"


def test_a_loaded_lesson_has_plain_steps():
    assert {type(step) for step in sw.load_lesson("klondike/first-win").steps} == {sw.Step}


def test_a_lessons_page_builds_only_its_own_steps():
    code = """
import gc, sys
import solitaire_widget as sw
from solitaire_widget.site.browser.page import Page
from solitaire_widget.teaching.spec import StepSpec
Page("page")
sw.lesson("klondike/table")
print(sum(type(one) is StepSpec for one in gc.get_objects()), *sys.modules)
"""
    built, *loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert int(built) == len(sw.load_lesson("klondike/table").steps)
    unwanted = (
        "anywidget",
        "records.sol.reader",
        "strategy.hints",
        "course.klondike.strategy",
        "judge.rating",
    )
    assert not [name for name in loaded if name.endswith(unwanted)]


def test_a_first_visit_loads_only_the_options_of_a_game_that_it_does_not_open():
    code = """
import sys
from tests.ui.view import View
import solitaire_widget as sw
View(sw.home()), View(sw.play("klondike", seed=1)), sw.loads("[Game klondike] [Seed 1] draw")
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    others = [name for name in loaded if ".freecell." in name or ".spider." in name]
    assert {name.rpartition(".")[2] for name in others} == {"options"}


def test_the_home_board_builds_no_lesson():
    code = """
import sys
from tests.ui.view import View
import solitaire_widget as sw
view = View(sw.home())
print(ascii(view.frame), *sys.modules)
"""
    shown = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, encoding="utf-8")
    assert "Have you played" in shown and "game/spider" in shown
    for unwanted in (
        "course.klondike",
        "screens.game",
        "screens.play",
        "screens.summing_up",
        "storage.practice",
    ):
        assert unwanted not in shown
