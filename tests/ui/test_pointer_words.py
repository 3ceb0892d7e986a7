"""Instructions fit the device and the One tap setting."""

import re

import pytest

import solitaire_widget as sw
from solitaire_widget.course.lesson import load_lesson
from solitaire_widget.games import MENU
from solitaire_widget.table.base import table_of
from solitaire_widget.table.scene import Pointer, worded
from solitaire_widget.teaching.step import spec_of, text_for
from tests.ui.view import View


@pytest.mark.parametrize(
    ("pointer", "wrong"),
    [
        (Pointer(), r"double.tap"),
        (Pointer(touch=True), r"click"),
        (Pointer(touch=True, one_tap=True), r"click|double.tap|and then tap"),
    ],
)
def test_no_lesson_or_guide_names_a_gesture_that_the_player_does_not_have(pointer, wrong):
    said = []
    for offer in MENU:
        guide = table_of(offer).guide
        said += [worded(guide.pointer, pointer), *(does for _, does in guide.keys)]
    for step in (step for name in sw.lessons() for step in load_lesson(name).steps):
        spec = spec_of(step)
        said += [text_for(step, pointer), spec.success, spec.nudge, spec.otherwise, *step.replies.values()]
    assert len(said) > 500 and [words for words in said if re.search(wrong, str(words), re.IGNORECASE)] == []


def test_a_lesson_is_reworded_as_it_goes_and_its_progress_stays():
    view = View(sw.lesson("klondike/foundations"))
    view.play(["AS>F"])
    view.press("Next step")
    stored, texts = dict(view.stored), [view.frame["text"]]
    for fields in ({"touch": True}, {"touch": True, "one_tap": True}):
        view.hello(**fields)
        texts.append(view.frame["text"])
    assert [text.split("**")[1] for text in texts] == ["double-click", "double tap", "One tap"]
    assert "obvious place" in view.frame["guide"]["pointer"] and view.stored == stored
    later = View(sw.lesson("klondike/foundations"), stored)
    later.hello(touch=True, one_tap=True)
    assert later.frame["pickers"]["steps"]["items"][:2] == [True, False]
