"""What a program can read of a lesson."""

import pytest

import solitaire_widget as sw


def test_a_step_shows_its_id_its_game_and_its_replies_and_no_more():
    replies = {"9H>10C": "Not there.", "draw, draw": "Too far."}
    step = sw.Step("Go.", sw.goals.move("9H>TS"), id="go", columns=["9H", "TC", "TS"], replies=replies)
    assert (step.id, step.replies) == ("go", replies)
    step.game.play("draw")
    assert step.game.moves == []
    with pytest.raises(TypeError):
        step.replies["draw"] = "No."
    assert [name for name in dir(step) if name[0] != "_"] == ["game", "id", "replies", "text"]
    assert [name for name in dir(sw.goals.win()) if name[0] != "_"] == []


def test_changing_a_loaded_lesson_leaves_the_course_alone():
    lesson = sw.load_lesson(" Klondike/Reveal ")
    assert lesson.id == "klondike/reveal"
    lesson.title = lesson.steps[0].text = "Mine"
    again = sw.load_lesson("klondike/reveal")
    assert "Mine" not in (again.title, again.steps[0].text)


def test_a_wrong_name_is_explained():
    with pytest.raises(ValueError, match="Did you mean 'klondike/reveal'"):
        sw.load_lesson("reveal")
    with pytest.raises(TypeError, match="Give the name of a lesson"):
        sw.load_lesson(3)
