"""A lesson's ticks outlast changes to the lesson."""

import json
from pathlib import Path

import pytest

import solitaire_widget as sw
from solitaire_widget.ui.storage.lessons import TickKeys
from solitaire_widget.ui.storage.migrations import migrated

RELEASED = json.loads((Path(__file__).parent / "lesson_keys_version1.json").read_text())
MOVES = ("9H>TC", "9H>TS", "9H")


def mine(title="Mine", texts=("One.", "Two.", "One."), moves=MOVES, ids=(None,) * 3, id=None):
    steps = [
        sw.Step(text, sw.goals.move(move), columns=["9H", "10C", "10S"], id=name)
        for text, move, name in zip(texts, moves, ids, strict=True)
    ]
    return sw.Lesson(title, steps, id=id)


def done(lesson, keys):
    return TickKeys(lesson).done(migrated(dict.fromkeys(keys, "1")).stored)


@pytest.mark.parametrize("name", RELEASED)
def test_every_tick_of_the_first_release_ticks_its_step_and_no_other(name):
    lesson = sw.load_lesson(name)
    for key, id in RELEASED[name].items():
        assert [lesson.steps[index].id for index in done(lesson, [key])] == [id]
    assert not done(lesson, [key for other in RELEASED if other != name for key in RELEASED[other]])


def test_the_course_is_kept_by_id_alone():
    for name in sw.lessons():
        lesson = sw.load_lesson(name)
        for index, step in enumerate(lesson.steps):
            assert TickKeys(lesson).written[index] == [f"lesson/id/{name.replace('/', '%2F')}/id-{step.id}"]


@pytest.mark.parametrize("ids", [{}, {"id": "mine", "ids": "abc"}], ids=["no ids", "ids added"])
def test_a_teachers_lesson_keeps_the_ticks_of_the_first_release(ids):
    for index, end in enumerate(["70277bfc409b-0", "1eb32d1ee445-0", "70277bfc409b-1"]):
        assert done(mine(**ids), [f"lesson/klondike/f57afb7d275a/{end}"]) == {index}


@pytest.mark.parametrize(
    ("edited", "ticks"),
    [
        (mine(texts=("A.", "B.", "C.")), {1}),
        (mine("New", ("A.", "B.", "C.")), {1}),
        (mine(texts=("B.", "A.", "C."), moves=("9H>TS", "9H>TC", "9H")), {0}),
        (mine(moves=("9H>TC", "draw", "9H")), {1}),
        (mine(texts=("One.", "B.", "One."), moves=("9H>TC", "draw", "9H")), set()),
        (mine("New", moves=("draw", "9H>TS", "9H")), set()),
    ],
)
def test_with_no_ids_the_words_or_the_task_can_change(edited, ticks):
    assert done(edited, TickKeys(mine()).written[1]) == ticks


def test_with_ids_everything_else_can_change_and_a_new_id_starts_afresh():
    keys = TickKeys(mine(id="a/b", ids="xyz")).written[1]
    assert done(mine("New", "ABC", ["draw"] * 3, "yxz", "a/b"), keys) == {0}
    assert done(mine(id="a", ids="xyz"), keys) == done(mine(id="a/b", ids="xwz"), keys) == set()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"ids": "aba"}, "Steps 1 and 3 both have the id 'a'"),
        ({"ids": (1, 2, 3)}, "A step's id must be text"),
        ({"id": " "}, "A lesson's id cannot be empty"),
    ],
)
def test_a_bad_id_fails_on_the_teachers_line(options, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        mine(**options)
